import random

import pytest

from staffroom_shared.files import focus


def read(text):
    return [(item.id, item.text, item.state) for item in focus.items(text)]


@pytest.mark.parametrize(
    "line",
    [
        "- [ ] q3_report: Send it",
        "\ufeff* [] Q3_Report : Send it\r\n",
        "  + [\u3000] q3-report\uff1aSend it  ",
        "1. [ ] **q3_report**: Send it",
        "-[ ] **q3_report:** Send it",
        "•\u00a0【 】`q3_report`: Send it\r",
        "[ ] q3_report: Send it",
        "```\n- [ ] q3_report: Send it",
        "<!--\n- [ ] no: x\n-->\n```md\n- [ ] nor: y\n```\n- [x](https://example.com)\n- [ ]\n- [ ] q3_report: Send it",
    ],
)
def test_an_item_is_read_however_it_is_typed(line):
    assert read(line) == [("q3_report", "Send it", "open")]


def test_states_and_items_without_an_id():
    text = "- [X] a: one\n- [/] b: two\n- [ ] Call Bo: today\n- [ ] 10:30 call\n- [✓] 写周报\n- [ ] https://a.example"
    assert read(text) == [
        ("a", "one", "done"),
        ("b", "two", "doing"),
        ("call_bo_today", "Call Bo: today", "open"),
        ("10_30_call", "10:30 call", "open"),
        ("写周报", "写周报", "done"),
        ("https_a_example", "https://a.example", "open"),
    ]
    assert focus.open_ids(text) == {"b", "call_bo_today", "10_30_call", "https_a_example"}


def test_duties_are_the_points_that_are_not_ticked():
    text = "# Daily\nSome words\n---\n**Note**\n- [ ]\n- \n- [x] old\n- Read the inbox\n1、查库存\n* [ ] Water"
    assert focus.duties(text) == ["Read the inbox", "查库存", "Water"]


def test_adding_and_ticking_change_nothing_else():
    chance = random.Random(5)
    lines = ["# Now", "", "- [ ] a: one", "  a note", "* [X] b\uff1atwo", "- [/] no id", "Prose [x] here", "-[] a: bis"]
    for _ in range(300):
        end = chance.choice(["\n", "\r\n"])
        text = chance.choice(["", "\ufeff"]) + end.join(chance.choices(lines, k=chance.randrange(7)))
        words = chance.choice(["a: again", "No id", "写周报", "12", "two\nlines", "!!"])
        added = focus.with_item(text, words)
        *old, new = focus.items(added)
        assert read(added)[:-1] == read(text)
        assert new.id not in {item.id for item in old}
        assert new.state == "open"
        kept = [line for line in added.removeprefix("\ufeff").splitlines() if line and f" {new.id}: " not in line]
        assert kept == [line for line in text.removeprefix("\ufeff").splitlines() if line]
        ticked = focus.with_state(added, new, "done")
        assert read(ticked) == [*read(text), (new.id, new.text, "done")]
        assert focus.with_state(ticked, focus.items(ticked)[-1], "open") == added
