from dataclasses import replace
from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st

from staffroom_shared.agent.gate import Situation, decide, level_for, risks_of, rules_for
from staffroom_shared.agent.reach import origin_of
from staffroom_shared.files.paths import BadPath, clean_path
from staffroom_shared.tools.builtin import BUILT_IN
from staffroom_shared.wire.policy import Level, Policy, Risk

RULES = st.dictionaries(st.sampled_from(Risk), st.sampled_from(Level))
TOOLS = st.dictionaries(st.sampled_from(["this", "other"]), st.sampled_from(Level))
POLICIES = st.builds(
    Policy,
    floor=RULES,
    autonomy=RULES,
    tool_floor=TOOLS,
    tool_autonomy=TOOLS,
    needs_manager=st.lists(st.sampled_from(Risk), max_size=2),
)
CALLS = st.builds(
    lambda risks, **facts: Situation(risks, "this", risks[0], **facts),
    st.lists(st.sampled_from(Risk), min_size=1, max_size=2),
    guest=st.booleans(),
    exposed=st.booleans(),
    discloses=st.booleans(),
)


@pytest.mark.parametrize(
    ("tool", "path", "level"),
    [
        ("read_file", "soul.md", Level.LOG),
        ("write_file", "notes/soul.md", Level.LOG),
        ("write_file", "memory.md", Level.LOG),
        ("delete_file", "old.csv", Level.ASK),
        ("edit_file", "soul.md", Level.ASK),
        ("write_file", "./SOUL.md. ", Level.ASK),
        ("write_file", "soul.md::$DATA", Level.ASK),
        ("write_file", "\\skills\\mail\\SKILL.md", Level.ASK),
        ("write_file", "HEARTBEAT.md", Level.ASK),
    ],
)
def test_the_defaults(tool, path, level):
    assert level_for(Policy(), risks_of(BUILT_IN[tool].risk, [clean_path(path)])) is level


@given(RULES, RULES, st.sampled_from(Risk), st.booleans())
def test_no_setting_gets_under_the_floor_or_lets_a_guest_in(floor, autonomy, risk, guest):
    level = level_for(Policy(floor=floor, autonomy=autonomy), [risk], guest=guest)

    assert level >= floor.get(risk, Level.LOG)
    assert level >= autonomy.get(risk, Level.LOG)
    assert level >= Level.ASK or not guest


@given(POLICIES, CALLS, st.booleans())
def test_neither_a_tools_level_nor_a_permission_lifts_what_is_not_the_agents_own(policy, call, permitted):
    rule = decide(policy, replace(call, permission_id=uuid4() if permitted else None))

    assert rule.level >= max(policy.floor.get(risk, Level.LOG) for risk in call.risks)
    assert rule.level >= policy.tool_floor.get("this", Level.LOG)
    goes_out = call.exposed and {Risk.OUTWARD, Risk.PUBLISH} & set(call.risks)
    if call.guest or call.discloses or goes_out or set(policy.needs_manager) & set(call.risks):
        assert rule.level >= Level.ASK
    assert (rule.level is Level.NEVER) == (decide(policy, call).level is Level.NEVER)
    assert rule.source == "permission" or rule in rules_for(policy, call)
    assert decide(policy.model_copy(update={"paused": True}), call).source == "paused"


@pytest.mark.parametrize(
    ("policy", "path", "expected"),
    [
        ({}, "a.md", ("L1", "default", "write")),
        ({"autonomy": {"write": "L4"}, "tool_autonomy": {"write_file": "L2"}}, "a.md", ("L2", "tool", None)),
        ({"tool_autonomy": {"write_file": "L1"}}, "soul.md", ("L3", "default", "instruct")),
        ({"autonomy": {"write": "L3"}, "floor": {"write": "L3"}}, "a.md", ("L3", "floor", "write")),
        ({"floor": {"write": "L3"}, "tool_floor": {"write_file": "L4"}}, "a.md", ("L4", "tool_floor", None)),
        ({"tool_floor": {"edit_file": "L4"}, "needs_manager": ["write"]}, "a.md", ("L3", "manager", "write")),
    ],
)
def test_the_deciding_rule_is_named(policy, path, expected):
    rule = decide(Policy(**policy), Situation(risks_of(Risk.WRITE, [path]), "write_file", Risk.WRITE))
    assert (rule.level, rule.source, rule.risk) == expected


@pytest.mark.parametrize(
    "address",
    [
        "https://crm.test.evil.test/",
        "https://crm.test@evil.test/",
        "https://evil.test\\@crm.test/",
        "https://crm.test:8443/",
        "http://crm.test/",
        "https://[crm.test/",
    ],
)
def test_an_address_that_only_looks_like_a_host_is_another_target(address):
    assert origin_of("https://CRM.test/a?b#c") == "https://crm.test" != origin_of(address)


@given(st.text(alphabet="./\\ae\u0301报 \0", max_size=12))
def test_a_clean_path_has_one_spelling_and_stays_inside(raw):
    try:
        path = clean_path(raw)
    except BadPath:
        assert "\0" in raw or ".." in raw
        return
    assert clean_path(path) == path
    assert not path or not {"", ".", ".."} & set(path.split("/"))
