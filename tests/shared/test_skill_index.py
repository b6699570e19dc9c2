"""Skill files as people write and save them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from staffroom_shared.skills.header import REASONS, Header, read_header
from staffroom_shared.skills.index import MAX_LIST_BYTES, full_index, skill_index, survey
from staffroom_shared.skills.matching import best_matches
from staffroom_shared.skills.showing import shown_text

REFUNDS = "---\nname: refunds\ndescription: Invoices. Use for: refunds\n---\n\n# Refunds\n\n---\nAsk for the number.\n"


def skill(*lines):
    return "\n".join(["---", *lines, "---", "The steps."]).encode()


@pytest.mark.parametrize(
    "saved",
    [
        REFUNDS,
        "\ufeff" + REFUNDS.replace("\n", "\r\n"),
        REFUNDS.replace("\n", "\r"),
        REFUNDS.replace("\n", " \t\n"),
        REFUNDS.replace("\n", "\n\n"),
        "\n\n" + REFUNDS,
        "<!-- Licence: MIT -->\n" + REFUNDS,
        REFUNDS.replace("description: ", "Description："),
        REFUNDS.replace("name: refunds\nd", "  name: refunds\n  d"),
        REFUNDS.replace("name: refunds", "# Who it is\nname: 'refunds' # short"),
        REFUNDS.partition("\n\n")[0],
    ],
)
def test_a_colon_in_a_description_loads_however_the_file_was_saved(saved):
    header = read_header(saved.encode())
    assert (header.name, header.description) == ("refunds", "Invoices. Use for: refunds")


@pytest.mark.parametrize(
    ("lines", "description"),
    [
        (["description: >-", "  Two lines,", "  note: folded", "license: MIT"], "Two lines, note: folded"),
        (["description: |", "  Steps:", "  ---", "  - one"], "Steps: --- - one"),
        (["description:", '  "Quoted \\"twice\\",', '  \\u4e2d"'], 'Quoted "twice", 中'),
        (["description: 'It''s here'"], "It's here"),
        (['description: "Deck" or "slides" requests'], '"Deck" or "slides" requests'),
        (["description: Posts to #billing & *ops"], "Posts to #billing & *ops"),
        (["description: [Beta] {x} @you `y`"], "[Beta] {x} @you `y`"),
        (["description: See", "https://example.com/a"], "See https://example.com/a"),
        (["description: no"], "no"),
        (["description: Tax.", "when_to_use: In April.", "allowed-tools: Bash(git:*), Read"], "Tax. In April."),
        (["argument-hint: [file] [format]", "description: 处理发票：退款", "metadata: {broken"], "处理发票：退款"),
    ],
)
def test_a_description_is_read_whole_in_every_style(lines, description):
    assert read_header(skill(*lines)).description == description


@pytest.mark.parametrize(
    "metadata",
    [
        ['metadata: {"openclaw": {"emoji": "🧾", "requires": {"bins": ["gh"], "env": ["GH_TOKEN"]}}}'],
        ["metadata:", "  {", '    "clawdbot": { "requires": { "anyBins": ["gh"], "env": ["GH_TOKEN",], }, },', "  }"],
        ["metadata:", "  requires:", "    bins: [gh]", "    env:", "      - GH_TOKEN"],
    ],
)
def test_what_a_skill_needs_is_found_in_its_metadata(metadata):
    assert read_header(skill("description: Pull requests.", *metadata)).needs() == ["GH_TOKEN", "gh"]


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (REFUNDS.removeprefix("---\n").encode(), "no_header"),
        (b"", "no_header"),
        (b"---\ndescription: x\n\n# Title\n", "unclosed_header"),
        (skill("name: x", "description:"), "no_description"),
        (REFUNDS.encode("utf-16"), "not_utf8"),
        (REFUNDS.encode("utf-16-le"), "not_utf8"),
        ("---\ndescription: 发票\n---\n".encode("gbk"), "not_utf8"),
        (REFUNDS.encode() * 5000, "too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_does_not_load_is_listed_with_its_reason_and_the_others_load(data, fault):
    files = {"skills/bad/SKILL.md": data, "skills/refunds.md": REFUNDS.encode(), "skills/README.md": b"Ours."}

    assert [found.path for found in survey(files)[0]] == ["skills/refunds.md"]
    for index in (skill_index(files), full_index(files)):
        assert "- skills/refunds.md: Invoices. Use for: refunds" in index
        assert f"- skills/bad/SKILL.md: {REASONS[fault]}" in index
        assert "README" not in index


@pytest.mark.parametrize("count", [1, 20, 60, 200, 2000])
@pytest.mark.parametrize("words", ["Reconciles accounts. ", "核对账目。"])
def test_the_prompt_stays_short_and_the_full_index_has_everything(count, words):
    files = {f"skills/ledger-{number}/SKILL.md": skill(f"description: {words * 15}") for number in range(count)}

    index = skill_index(files)

    assert len(index.encode()) < MAX_LIST_BYTES + 300
    assert index == skill_index(dict(reversed(files.items())))
    assert index.count("ledger-") == count or count == 2000
    assert ("SKILL_INDEX.md" in index) == (index.count(words.strip()) < count * 15)
    assert full_index(files).count(words.strip()) == count * 15


def test_a_skill_for_use_on_request_is_only_in_the_full_index():
    files = {"skills/deploy.md": skill("description: Ships it.", "disable-model-invocation: true")}

    assert "Ships it" not in skill_index(files)
    assert "SKILL_INDEX.md" in skill_index(files)
    assert "Ships it. (Use it only when asked for it by name.)" in full_index(files)
    assert skill_index({}) == ""


PIECES = [
    "---\n",
    "description:",
    "metadata:",
    "name: ",
    '"',
    "'",
    "\\ud800",
    "\\U99999999",
    "[",
    "{",
    "*a",
    "&a ",
    "\n",
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=14))
def test_any_front_matter_gives_one_line_or_a_reason(pieces):
    header = read_header(skill("".join(pieces)))

    if isinstance(header, Header):
        assert len(header.description.encode().splitlines()) == 1
        assert all(isinstance(need, str) for need in header.needs())
    else:
        assert header in REASONS


def test_a_search_finds_other_forms_of_a_word_and_chinese():
    texts = ["Use for meeting notes", "Use for invoices", "整理会议纪要"]

    assert best_matches("use for invoicing", texts, str)[0] == "Use for invoices"
    assert best_matches("帮我写会议记录", texts, str) == ["整理会议纪要"]
    assert (best_matches("", texts, str), best_matches("zebra", texts, str)) == (texts, [])


def test_nothing_in_a_script_is_hidden_from_its_reviewer():
    assert shown_text("run.sh", b"echo \xff\0; rm x") == "echo \ufffd<U+0000>; rm x"
    assert shown_text("SKILL.md", "Be kind.\U000e0041\u202e".encode()) == "Be kind.<U+E0041><U+202E>"
    assert shown_text("logo.png", b"\x89PNG\0") is None
