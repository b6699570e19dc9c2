import pytest
from hypothesis import given
from hypothesis import strategies as st

from staffroom_shared.agent.gate import level_for, risks_of
from staffroom_shared.files.paths import BadPath, clean_path
from staffroom_shared.tools.builtin import BUILT_IN
from staffroom_shared.wire.policy import Level, Policy, Risk

RULES = st.dictionaries(st.sampled_from(Risk), st.sampled_from(Level))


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


@given(st.text(alphabet="./\\ae\u0301报 \0", max_size=12))
def test_a_clean_path_has_one_spelling_and_stays_inside(raw):
    try:
        path = clean_path(raw)
    except BadPath:
        assert "\0" in raw or ".." in raw
        return
    assert clean_path(path) == path
    assert not path or not {"", ".", ".."} & set(path.split("/"))
