"""Skills and templates, through the routes that the console calls."""

import random
import time
from typing import Any

from benchmarks.gauges import Row, cpu_seconds, median_ms, timed
from benchmarks.turn import Chat, prompt_tokens
from staffroom_shared.skills.index import skill_index
from tests.kit.model import say
from tests.kit.office import Employee
from tests.kit.skills import skill_file, unzipped, zipped

SKILLS = 200
FILES = 1000
DESCRIPTION = "Reconciles the supplier statements of one region with its ledger. Use at month end or on request."


def _skills() -> dict[str, bytes]:
    steps = "Match each line of the statement with an invoice.\n" * 80
    names = (f"reconcile-region-{number}" for number in range(SKILLS))
    return {f"skills/{name}/SKILL.md": skill_file(name, DESCRIPTION, steps) for name in names}


async def measure(office: Any) -> list[Row]:
    office.model.always(lambda _: say("Hello."))
    return [_index(), *await _templates(office), *await _library(office), *await _copies(office)]


def _index() -> Row:
    files = _skills()
    skill_index(files)
    start = time.process_time()
    for _ in range(100):
        skill_index(files)
    return Row(f"Index of {SKILLS} skills, each turn", (time.process_time() - start) * 10, "ms CPU")


async def _tokens(office: Any, employee: Employee) -> int:
    await Chat(office.manager, await office.manager.listens(), employee).turn()
    return await prompt_tokens(office.model.requests[-1])


async def _templates(office: Any) -> list[Row]:
    manager, hired = office.manager, []

    async def hire(name: str) -> None:
        hired.append(Employee(office, manager, await manager.post(f"/templates/{name}/hire", name=name)))

    spans = [await timed(lambda name=item["id"]: hire(name)) for item in await manager.items("/templates")]
    largest = max([await _tokens(office, employee) for employee in hired])
    return [
        Row("Hire from a template", median_ms(spans), "ms"),
        Row('Prompt for "hi": the largest template', largest, "o200k tokens", 2500),
    ]


async def _cost(office: Any, label: str, method: str, path: str, **options: Any) -> tuple[Row, Any]:
    cpu, start = cpu_seconds(office.server), time.perf_counter()
    reply = (await office.manager.request(method, path, **options)).raise_for_status()
    wall, used = time.perf_counter() - start, cpu_seconds(office.server) - cpu
    return Row(label, wall * 1000, f"ms ({used * 1000:.0f} ms CPU)"), reply


async def _library(office: Any) -> list[Row]:
    install = f"/agents/{office.analyst.id}/skills"
    costs = [
        await _cost(office, f"Upload {SKILLS} skills", "POST", "/skills/import", content=zipped(_skills())),
        await _cost(office, "Search that library", "GET", "/skills?q=ledger"),
        await _cost(office, "Install one", "POST", install, body={"name": "reconcile-region-7"}),
    ]
    return [row for row, _ in costs]


async def _copies(office: Any) -> list[Row]:
    chance = random.Random(1)
    files = _skills() | {f"data/{number}.txt": chance.randbytes(10_000).hex().encode() for number in range(FILES)}
    bare = unzipped((await office.manager.request("GET", f"/agents/{office.analyst.id}/export")).content)
    archive = zipped(bare | {f"workspace/{path}": data for path, data in files.items()})
    label = f"Import {SKILLS} skills and {FILES:,} files of 20 KB"
    importing, reply = await _cost(office, label, "POST", "/agents/import", content=archive)
    hired = Employee(office, office.manager, reply.json())
    exporting, _ = await _cost(office, "Export that employee", "GET", f"/agents/{hired.id}/export")
    cloning, _ = await _cost(office, "Clone it", "POST", f"/agents/{hired.id}/clone", body={"name": "Twin"})
    prompt = Row(f'Prompt for "hi" with {SKILLS} skills', await _tokens(office, hired), "o200k tokens")
    return [importing, exporting, cloning, prompt]
