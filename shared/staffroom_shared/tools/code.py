"""Runs code on a copy of the workspace, and stages what it changed."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import BeforeValidator, Field

from staffroom_shared.files.paths import BadPath, clean_file_path
from staffroom_shared.sandbox import inputs
from staffroom_shared.sandbox.inputs import some
from staffroom_shared.sandbox.job import DEFAULT_SECONDS, MAX_SECONDS, MB, Job, Language, Limits, Outcome
from staffroom_shared.sandbox.pool import NoSandbox, the_pool
from staffroom_shared.tools.context import ABSENT, Change, SlowContext, ToolError
from staffroom_shared.tools.declare import tool
from staffroom_shared.wire.policy import Risk

_OTHER_NAMES = {"py": "python", "python3": "python", "sh": "bash", "shell": "bash", "js": "node", "javascript": "node"}


def _usual_name(language: object) -> object:
    return _OTHER_NAMES.get(language.lower(), language.lower()) if isinstance(language, str) else language


AnyLanguage = Annotated[Language, BeforeValidator(_usual_name)]
Code = Annotated[str, Field(max_length=1_000_000)]
Places = Annotated[tuple[str, ...], Field(max_length=200)]
Seconds = Annotated[int, Field(ge=1, le=MAX_SECONDS)]


async def _preview(ctx: SlowContext, language: Language, code: str, files: Places, timeout: int) -> str:  # noqa: ASYNC109
    return code


@tool(risk=Risk.CODE, summary="Run {language} code", preview=_preview, writes=True)
async def execute_code(
    ctx: SlowContext,
    language: AnyLanguage,
    code: Code,
    files: Places = (),
    timeout: Seconds = DEFAULT_SECONDS,  # noqa: ASYNC109
) -> str:
    """Run code offline in a fresh sandbox, on a copy of the workspace. Print results; files it writes are saved.
    In a large workspace, list the paths or globs it needs in `files`."""
    pool = the_pool()
    try:
        sandbox = await pool.sandbox()
        if language not in sandbox.languages:
            raise ToolError(f"Nothing was run. {sandbox.abilities}")
        async with pool.slot():
            async with ctx.reading() as workspace:
                chosen = await inputs.choose(workspace, code, files)
                loaded = await inputs.load(workspace, chosen)
            contents = {path: data for path, (data, _) in loaded.items()}
            read_only = {path for path, file in chosen.files.items() if file.read_only}
            job = Job(language, code, contents, read_only, Limits(seconds=timeout))
            outcome = await pool.run(sandbox, job)
    except NoSandbox as cause:
        raise ToolError(str(cause)) from cause
    lines = [str(outcome.output).rstrip() or "[It printed nothing.]"]
    if outcome.halt:
        raise ToolError(
            "\n".join([*lines, f"[{_why_halted(outcome, job.limits)} No file was changed.]", *chosen.notes])
        )
    if outcome.exit_code:
        lines.append(f"[Exit code {outcome.exit_code}. {sandbox.abilities} {_room(job.limits)}]")
    versions = {path: version for path, (_, version) in loaded.items()}
    return "\n".join([*lines, *await _stage(ctx, job, outcome, versions), *chosen.notes])


def _room(limits: Limits) -> str:
    return f"Limits: {limits.memory_bytes // MB} MB of memory, {limits.disk_bytes // MB} MB of disk."


def _why_halted(outcome: Outcome, limits: Limits) -> str:
    reasons = {
        "time": f"Stopped after {limits.seconds:g} seconds. `timeout` can be up to {MAX_SECONDS}.",
        "memory": f"Stopped for using more than {limits.memory_bytes // MB} MB of memory.",
        "disk": "Stopped for making too many files.",
        "output": f"Stopped for printing more than {limits.output_bytes // MB} MB.",
    }
    return reasons.get(outcome.halt or "", f"The sandbox ended before the code did. {_room(limits)}")


async def _stage(ctx: SlowContext, job: Job, outcome: Outcome, versions: Mapping[str, str]) -> list[str]:
    """What to tell the model. The gate adds what it withholds."""
    limits = job.limits
    written, skipped = _usable(outcome)
    written = {path: data for path, data in written.items() if data != job.files.get(path)}
    removed = [path for path in outcome.removed if path in versions and path not in written]
    if len(written) + len(removed) > limits.saved_files:
        count = len(written) + len(removed)
        return [f"[No file was changed: the code changed {count}, and the limit is {limits.saved_files}. Use /tmp.]"]
    unseen = await _stored(ctx, [path for path in written if path not in versions])
    written = {path: data for path, data in written.items() if path not in unseen}
    # A file that is gone may have been renamed to one that is not being saved.
    kept, removed = (removed, []) if skipped or unseen else ([], removed)
    ctx.changes.update({path: Change(None, versions[path]) for path in removed})
    ctx.changes.update({path: Change(data, versions.get(path, ABSENT)) for path, data in written.items()})
    sizes = f"{limits.saved_file_bytes // MB} MB each and {limits.saved_bytes // MB} MB in all"
    notes = {
        "The code wrote": sorted(written),
        "The code deleted": sorted(removed),
        f"Not saved, as only plain files with plain names are, up to {sizes}": skipped,
        "Not saved, as that would replace files that the code never saw (name them in `files`)": unseen,
        "Not deleted, as other files were not saved": kept,
        "Not copied in, for their names": outcome.unplaced,
    }
    return [f"[{label}: {some(paths)}.]" for label, paths in notes.items() if paths]


def _usable(outcome: Outcome) -> tuple[dict[str, bytes], list[str]]:
    """The written files under the workspace's spelling of their paths, and the names of all that are not."""
    written, skipped = {}, list(outcome.skipped)
    for name, data in outcome.written.items():
        try:
            path = clean_file_path(name)
        except BadPath:
            path = ""
        if path and (path == name or path not in outcome.written) and path not in written:
            written[path] = data
        else:
            skipped.append(name)
    return written, [repr(name)[1:-1] for name in skipped]


async def _stored(ctx: SlowContext, paths: list[str]) -> list[str]:
    if not paths:
        return []
    async with ctx.reading() as workspace:
        return await workspace.present(paths)


TOOLS = (execute_code,)
