"""The file tools give the same answers on a volume and on a laptop's folder."""

import random

from tests.kit.model import Turn, call, say

NAMES = ["a", "a.md", "a-b", "b", "é 计划.md", "100%_"]
TEXTS = ["", "one\ntwo\n", "Two\r\nthree", "预算 two two"]


def _path(dice):
    return "/".join(dice.choices(NAMES, [6, 3, 2, 3, 1, 1], k=dice.choice([1, 2, 2, 3])))


def _any_call(dice, written):
    known = dice.choice(written)
    path = dice.choice([known, known, known.rpartition("/")[0] or known, _path(dice), f"/{known}/", f"../{known}"])
    fresh = _path(dice)
    written.append(fresh)
    return dice.choice(
        [
            *[call("write_file", path=fresh, content=dice.choice(TEXTS))] * 4,
            *[call("move_file", path=path, new_path=fresh)] * 3,
            call("read_file", path=path, start_line=dice.randrange(3)),
            call("edit_file", path=path, old_string="two", new_string="2"),
            call("delete_file", path=path),
            call("list_files", path=path),
            call("find_files", pattern=dice.choice(["*", "*.md", f"{path}/**", "a/*/a*"])),
            call("search_files", pattern=dice.choice(["two", "预算", "a-"]), path=dice.choice(["", path])),
        ]
    )


async def _outcomes(office, employee, turn):
    await office.mei.opens_chat(employee)
    office.model.will(turn, say("Done."))
    await office.mei.tells(employee, "Go")
    steps = [line["step"] for line in await office.mei.lines() if line["role"] == "tool"]
    results = office.model.tool_results
    assert len(steps) == len(results) == len(turn.calls)
    return [text if step["status"] == "done" else "failed" for step, text in zip(steps, results, strict=True)]


async def test_any_calls_end_alike(office, assistant, laptop):
    for employee in (office.analyst, assistant):
        await office.manager.patch(f"/agents/{employee.id}", autonomy={"delete": "L1"})
    await office.manager.delete(f"{office.analyst.volume}/files/soul.md")
    dice, written = random.Random(7), ["a"]
    moved = 0

    for _ in range(4):
        calls = [made for _ in range(30) for made in _any_call(dice, written).calls]
        turn = Turn(calls=[*calls, *call("find_files", pattern="**").calls])
        in_cloud = await _outcomes(office, office.analyst, turn)
        on_laptop = await _outcomes(office, assistant, turn)

        assert list(zip(turn.calls, in_cloud, strict=True)) == list(zip(turn.calls, on_laptop, strict=True))
        moved += sum(" to " in text and "trash" not in text and text.startswith("Moved") for text in in_cloud)
    assert moved >= 3
