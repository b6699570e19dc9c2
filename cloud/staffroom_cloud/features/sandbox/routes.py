import time

from fastapi import APIRouter

from staffroom_cloud.features.identity.access import PatientAdmin
from staffroom_cloud.features.identity.tables import Role
from staffroom_cloud.kit.errors import Conflict
from staffroom_cloud.kit.schemas import Out
from staffroom_shared.sandbox import settings
from staffroom_shared.sandbox.job import MAX_SECONDS, Job, Kind, Language, Limits, Obstacle
from staffroom_shared.sandbox.pool import NoSandbox, Pool, the_pool
from staffroom_shared.sandbox.survey import Sandbox

router = APIRouter(tags=["sandbox"])

_COPY: dict[Language, str] = {
    "python": "from pathlib import Path\nPath('out.txt').write_text(Path('in.txt').read_text())",
    "bash": "cp in.txt out.txt",
    "node": "require('fs').copyFileSync('in.txt', 'out.txt')",
}


class SandboxLimits(Out):
    seconds: float
    max_seconds: int
    memory_bytes: int
    processes: int
    disk_bytes: int
    saved_files: int
    saved_bytes: int
    at_once: int


class PassedOver(Out):
    kind: Kind
    obstacle: Obstacle
    detail: str | None
    """In the machine's own words, so only for a platform admin."""


class SandboxOut(Out):
    """Of the process that answers. A separate worker or a laptop finds its own."""

    kind: Kind | None
    choice: str
    """STAFFROOM_SANDBOX."""
    languages: list[Language]
    libraries: list[str]
    limits: SandboxLimits
    passed_over: list[PassedOver]
    build_command: str
    """Makes the image that the Docker sandbox needs."""


class SandboxTrial(Out):
    language: Language
    worked: bool
    milliseconds: int
    output: str


@router.get("/sandbox")
async def get_sandbox(actor: PatientAdmin) -> SandboxOut:
    found = await the_pool().survey()
    sandbox, operator = found.sandbox, actor.role == Role.PLATFORM_ADMIN
    return SandboxOut(
        kind=sandbox.kind if sandbox else None,
        choice=settings.choice(),
        languages=sandbox.languages if sandbox else [],
        libraries=sandbox.libraries if sandbox else [],
        limits=SandboxLimits.of(Limits(), max_seconds=MAX_SECONDS, at_once=settings.slots()),
        passed_over=[
            PassedOver(kind=kind, obstacle=reason.obstacle, detail=(str(reason) or None) if operator else None)
            for kind, reason in found.passed_over.items()
        ],
        build_command=settings.build_command(),
    )


@router.post("/sandbox/trial")
async def try_sandbox(_: PatientAdmin) -> list[SandboxTrial]:
    """Look again for the strongest sandbox, and have each of its languages copy a file."""
    pool = the_pool()
    try:
        await pool.survey(again=True)
        sandbox = await pool.sandbox()
        async with pool.slot():
            return [await _try(pool, sandbox, language) for language in sandbox.languages]
    except NoSandbox as cause:
        raise Conflict("no_sandbox", str(cause)) from cause


async def _try(pool: Pool, sandbox: Sandbox, language: Language) -> SandboxTrial:
    start = time.perf_counter()
    outcome = await pool.run(sandbox, Job(language, _COPY[language], {"in.txt": b"hello"}, limits=Limits(seconds=20)))
    return SandboxTrial(
        language=language,
        worked=outcome.written == {"out.txt": b"hello"},
        milliseconds=round((time.perf_counter() - start) * 1000),
        output=str(outcome.output),
    )
