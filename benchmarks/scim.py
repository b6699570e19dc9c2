"""A directory's requests, in a company of 10,000."""

import itertools
import json
from functools import partial
from typing import Any
from uuid import uuid4

from benchmarks.gauges import Row, cpu_seconds, median_ms, timed
from staffroom_cloud.features.scim.documents import terms
from tests.kit.directory import Directory, patch, user

USERS = 10_000
REPEATS = 15

_SEED = """
    WITH sent AS (SELECT * FROM jsonb_to_recordset($2) AS (id uuid, name text, document jsonb, terms text[])),
    participants AS (
        INSERT INTO participants (id, kind, name, created_at, tenant_id) SELECT id, 'person', name, now(), $1 FROM sent
    ), people AS (
        INSERT INTO people (id, email, role, timezone, disabled, tenant_id)
        SELECT id, name, 'member', 'UTC', false, $1 FROM sent
    )
    INSERT INTO scim_resources (id, kind, name, external_id, document, terms, created_at, changed_at, tenant_id)
    SELECT id, 'User', name, document->>'externalId', document, terms, now(), now(), $1 FROM sent
"""


def _user(number: int) -> dict[str, Any]:
    address = f"person{number}@acme.example"
    return user(
        address,
        {"department": f"Team {number % 40}", "employeeNumber": str(number)},
        externalId=f"E{number}",
        name={"givenName": "Person", "familyName": str(number)},
        emails=[{"type": "work", "primary": True, "value": address}],
        title="Buyer",
    )


async def _seed(office: Any) -> list[str]:
    rows = [
        {"id": str(uuid4()), "name": sent["userName"], "document": sent, "terms": list(terms(sent))}
        for sent in map(_user, range(USERS))
    ]
    await office.sql(_SEED, office.id, json.dumps(rows))
    await office.sql("ANALYZE")
    return [row["id"] for row in rows]


async def measure(office: Any) -> list[Row]:
    directory, ids, numbers = await Directory.of(office.manager), await _seed(office), itertools.count()
    rows = [Row("SCIM: the first request", await timed(partial(directory.finds, 'userName eq "x"')) * 1000, "ms")]
    everyone = directory.path(await directory.groups("Everyone", *({"id": one} for one in ids[REPEATS:])))
    leave = patch({"op": "Replace", "path": "active", "value": "False"})
    cases = {
        "find by userName": lambda: directory.finds(f'userName eq "person{next(numbers)}@acme.example"'),
        "find by e-mail": lambda: directory.finds('emails[type eq "work"].value eq "person77@acme.example"'),
        "the first page of 100": lambda: directory.get("/Users", startIndex=1, count=100),
        "the last page of 100": lambda: directory.get("/Users", startIndex=USERS - 99, count=100),
        "add a user": lambda: directory.post("/Users", **_user(USERS + next(numbers))),
        "deactivate a user": lambda: directory.patch(f"/Users/{ids[next(numbers)]}", **leave),
        "add to a group of all": lambda: directory.patch(
            everyone, **patch({"op": "Add", "path": "members", "value": [{"value": ids[next(numbers) % REPEATS]}]})
        ),
        "read a group of all": lambda: directory.get(everyone),
    }
    for label, request in cases.items():
        before = cpu_seconds(office.server)
        times = [await timed(request) for _ in range(REPEATS)]
        cpu = (cpu_seconds(office.server) - before) / REPEATS * 1000
        rows += [Row(f"SCIM, {USERS:,} users: {label}", median_ms(times), "ms"), Row("  CPU", cpu, "ms")]
    return rows
