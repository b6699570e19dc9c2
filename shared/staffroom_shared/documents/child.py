"""The child process: it does one job and ends."""

import faulthandler
import json
import pickle
import sys
from base64 import b64encode
from importlib import import_module

from staffroom_shared.documents.output import DocumentProblem, Output

MAX_MEMORY_BYTES = 2 << 30


def main() -> None:
    module, function, arguments, seconds = pickle.load(sys.stdin.buffer)
    # In case the parent is killed first. This timer needs no GIL, so it fires inside a C library too.
    faulthandler.dump_traceback_later(seconds + 5, exit=True)
    _limit_memory()
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    try:
        output: Output = getattr(import_module(f"staffroom_shared.documents.{module}"), function)(*arguments)
        answer = {"text": output.text, "files": [b64encode(file).decode() for file in output.files]}
    except DocumentProblem as problem:
        answer = {"problem": str(problem)}
    except MemoryError:
        answer = {"problem": f"It needs more than {MAX_MEMORY_BYTES >> 30} GB of memory. Split it."}
    answers.write(json.dumps(answer, ensure_ascii=False).encode(errors="replace"))
    answers.flush()


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if hard == resource.RLIM_INFINITY or hard > MAX_MEMORY_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


if __name__ == "__main__":
    main()
