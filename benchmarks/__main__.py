"""Prints each figure beside its target. Every part gets a new server, on embedded Postgres with durable commits."""

import argparse
import asyncio
import os
import platform
import tempfile

from benchmarks import (
    autonomy,
    budgets,
    completions,
    delegation,
    documents,
    gateway,
    groups,
    heartbeat,
    mcp,
    memory,
    oversight,
    people,
    process,
    sandbox,
    scim,
    skills,
    sync,
    triggers,
    turn,
    web,
)
from benchmarks.gauges import Row
from tests.kit.model import ModelServer
from tests.kit.office import Office
from tests.kit.server import Server

PARTS = {
    "turn": turn.measure,
    "gateway": gateway.measure,
    "server": process.measure_server,
    "laptop": process.measure_laptop,
    "tray": process.measure_tray,
    "sync": sync.measure,
    "memory": memory.measure,
    "documents": documents.measure,
    "sandbox": sandbox.measure,
    "web": web.measure,
    "mcp": mcp.measure,
    "skills": skills.measure,
    "v1": completions.measure,
    "people": people.measure,
    "scim": scim.measure,
    "autonomy": autonomy.measure,
    "budgets": budgets.measure,
    "oversight": oversight.measure,
    "triggers": triggers.measure,
    "heartbeat": heartbeat.measure,
    "delegation": delegation.measure,
    "groups": groups.measure,
    "idle-laptops": gateway.measure_idle_laptops,
}


def _figure(value: float | str | None) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


async def _measure(part: str, server: Server, models: ModelServer) -> list[Row]:
    async with Office(server, server.set_up(), models.new_script()) as office:
        return [Row(*row) for row in await PARTS[part](office)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench ARGS=")
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    parts = parser.parse_args().parts
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}")
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}, Python {platform.python_version()}")
    print(f"{'':<56}{'Measured':>9}{'Target':>9}")
    for part in parts:
        with (
            tempfile.TemporaryDirectory(prefix="staffroom-") as data_dir,
            ModelServer() as models,
            Server(data_dir, STAFFROOM_ALLOWED_HOSTS='["127.0.0.1"]') as server,
        ):
            for row in asyncio.run(_measure(part, server, models)):
                print(f"{row.label:<56}{_figure(row.value):>9}{_figure(row.target):>9}  {row.unit}", flush=True)


main()
