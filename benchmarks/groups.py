"""A group's messages, and the knowledge base."""

import random
from functools import partial
from typing import Any

from benchmarks.gauges import Row, median_ms, timed
from tests.kit.groups import Group
from tests.kit.model import say
from tests.kit.waiting import eventually

TRIES = 30
MESSAGES = 10_000
DOCUMENTS = 1_000

_FILL = """
    WITH counted AS (UPDATE groups SET last_seq = $3 WHERE id = $1 RETURNING tenant_id)
    INSERT INTO group_messages (id, group_id, seq, author_id, body, created_at, tenant_id)
    SELECT gen_random_uuid(), $1, n, $2, json_build_object('text', repeat('word ', 40)), now(), tenant_id
    FROM counted, generate_series(1, $3) AS n
"""


async def measure(office: Any) -> list[Row]:
    return [*await _group(office), *await _knowledge(office)]


async def _group(office: Any) -> list[Row]:
    group = await Group.of(office.mei, "Launch", office.manager, office.analyst)
    await office.sql(_FILL, group.id, office.mei.id, MESSAGES)
    office.model.always(lambda _: say("Hello."))
    events = await office.mei.listens()

    async def mention() -> None:
        await group.says(office.mei, "@Analyst hi")
        for _ in ("question", "answer"):
            await events.until("groups.changed")

    answers = [await timed(mention) for _ in range(TRIES)]
    pages = [await timed(group.messages) for _ in range(TRIES)]
    return [
        Row(f"Mention to answer, in a group of {MESSAGES:,} messages", median_ms(answers), "ms"),
        Row("  its latest page", median_ms(pages), "ms", 100),
    ]


async def _knowledge(office: Any) -> list[Row]:
    [volume] = await office.manager.items("/volumes", kind="knowledge")
    dice = random.Random(1)
    words = ["".join(dice.choices("abcdefghijklmnop", k=7)) for _ in range(20_000)]
    for number in range(DOCUMENTS):
        text = " ".join(dice.choices(words, k=1_500))
        await office.manager.request("PUT", f"/volumes/{volume['id']}/files/{number}.md", content=text)

    async def indexed() -> bool:
        return (await office.manager.get("/search", q=words[0], only="files"))["complete"]

    await eventually(indexed, seconds=120)
    scout = await office.manager.hires("Scout", host="external")
    searches = (partial(scout.gateway.get, "/knowledge", q=" ".join(dice.choices(words, k=2))) for _ in range(TRIES))
    return [
        Row(
            f"Knowledge search, {DOCUMENTS:,} documents of 12 KB",
            median_ms([await timed(s) for s in searches]),
            "ms",
            50,
        )
    ]
