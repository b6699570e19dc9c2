import random

import pytest

from staffroom_cloud.features.relationships.names import matching

NAMES = ["Data Analyst", "data analyst 2", "Ann", "Anna Lee", "Joanna", "财务助理", "销售助理", "Zoë", "QA-Bot"]


@pytest.mark.parametrize(
    ("written", "found"),
    [
        ("Ann", ["Ann"]),
        (" ＡＮＮ ", ["Ann"]),
        ("@dataanalyst", ["Data Analyst"]),
        ("Zoe\u0308", ["Zoë"]),
        ("lee", ["Anna Lee"]),
        ("anna", ["Anna Lee"]),
        ("bot", ["QA-Bot"]),
        ("财务", ["财务助理"]),
        ("助理", ["财务助理", "销售助理"]),
        ("analyst", ["Data Analyst", "data analyst 2"]),
        ("oanna", []),
        (" ", []),
    ],
)
def test_a_name_is_found_exactly_and_then_loosely(written, found):
    assert [NAMES[at] for at in matching(written, NAMES)] == found


def test_a_whole_name_finds_only_its_bearer():
    chance = random.Random(5)
    for _ in range(300):
        names = list({"".join(chance.choices("aAbＢ 助-", k=chance.randint(1, 4))) for _ in range(8)})
        assert [matching(name, names) for name in names] == [[at] for at in range(len(names))]
