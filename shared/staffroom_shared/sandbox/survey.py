"""Finds the strongest sandbox that works here, by running a job in it."""

import threading
from dataclasses import dataclass, field
from typing import get_args

from staffroom_shared.sandbox import settings
from staffroom_shared.sandbox.job import Backend, Job, Kind, Language, Limits, Unavailable

KINDS: tuple[Kind, ...] = get_args(Kind)
"""The strongest first."""

_LIBRARIES = (
    *("openpyxl", "xlsxwriter", "docx", "pptx", "reportlab", "PIL", "pypdfium2"),
    *("bs4", "lxml", "yaml", "numpy", "pandas", "matplotlib"),
)
"""Those that the model is told of, if the sandbox has them."""
_LOOK_AROUND = f"""
import importlib.machinery, os
folders = os.environ["PATH"].split(":")
print("python", *(name for name in ("bash", "node") for at in folders if os.access(at + "/" + name, os.X_OK)))
print(*filter(importlib.machinery.PathFinder.find_spec, {_LIBRARIES}))
"""


@dataclass(frozen=True)
class Sandbox:
    kind: Kind
    backend: Backend
    languages: list[Language]
    libraries: list[str]

    @property
    def abilities(self) -> str:
        """For the model."""
        if self.kind == "monty":
            return (
                "This sandbox runs only a subset of Python (Monty): few standard modules, no other libraries, "
                "no bash or node, and no network. open() and pathlib work on the workspace."
            )
        libraries = (
            f"the standard library and {', '.join(self.libraries)}" if self.libraries else "its standard library"
        )
        return (
            f"This sandbox runs {', '.join(self.languages)}. Python has {libraries}. "
            "There is no network, so nothing can be installed."
        )


@dataclass
class Survey:
    sandbox: Sandbox | None = None
    passed_over: dict[Kind, Unavailable] = field(default_factory=dict)


def survey(stop: threading.Event) -> Survey:
    found = Survey()
    for kind in KINDS:
        try:
            if settings.choice() not in ("auto", kind):
                raise Unavailable("not_chosen")
            found.sandbox = _try(kind, stop)
            break
        except Unavailable as reason:
            found.passed_over[kind] = reason
    return found


def _try(kind: Kind, stop: threading.Event) -> Sandbox:
    backend = _open(kind)
    code = "print('python')" if kind == "monty" else _LOOK_AROUND
    outcome = backend.run(Job("python", code, limits=Limits(seconds=30)), stop)
    if outcome.exit_code != 0:
        raise Unavailable("failed", str(outcome.output) or f"A test job was ended early ({outcome.halt}).")
    words = str(outcome.output).split()
    languages = [language for language in get_args(Language) if language in words]
    return Sandbox(kind, backend, languages, [name for name in _LIBRARIES if name in words])


def _open(kind: Kind) -> Backend:
    """Each loads its library only when its turn comes."""
    if kind == "docker":
        from staffroom_shared.sandbox.container import Docker

        return Docker()
    if kind == "bubblewrap":
        from staffroom_shared.sandbox.bubblewrap import Bubblewrap

        return Bubblewrap()
    from staffroom_shared.sandbox.monty import MontyInterpreter

    return MontyInterpreter()
