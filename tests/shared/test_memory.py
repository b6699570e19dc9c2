"""Terms and passages."""

import asyncio
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from staffroom_shared.agent.briefing import MAX_FILE_CHARS
from staffroom_shared.memory import vectors
from staffroom_shared.memory.cutting import BRIEFED_CHARS, PASSAGE_CHARS, cut_file
from staffroom_shared.memory.meaning import RECALL, Meaning
from staffroom_shared.memory.passages import Kind
from staffroom_shared.memory.terms import MAX_QUERY_TERMS, Query, terms_of

PIECES = ["预算", "批准。", "budget ", "Q3", "\n", "\n\n", "- ", "café, ", "x" * 400, "长" * 300, "word " * 90, ". "]
texts = st.lists(st.sampled_from(PIECES) | st.text(st.characters(categories=["L", "N", "Zs"]), max_size=5)).map("".join)


@pytest.mark.parametrize("message", ["hi", "Thanks!", "ok, go on", "你好", "好的，谢谢", "👍", "", "How are you?"])
def test_small_talk_has_no_terms(message):
    assert Query.of_message(message).terms == ()


@pytest.mark.parametrize(
    ("written", "asked"),
    [
        ("The invoices were approved", "approving an invoice"),
        ("Café Zürich", "cafe zurich"),
        ("Cafe\u0301", "café"),
        ("Ｑ３预算", "q3预算"),
        ("项目的目的", "目的"),
        ("to be or not to be", "not to be"),
        ("予算は承認されました", "承認"),
        ("예산이 승인되었습니다", "예산"),
    ],
)
def test_a_search_finds_other_spellings(written, asked):
    query = Query.of_search(asked)

    assert query.terms
    assert terms_of(written) >= set(query.terms)


def test_matches_are_marked_in_the_text_as_it_was_written():
    text = "华东区Ｑ３预算已经批准, Approved."

    spans = Query.of_search("q3预算批准 approval").spans(text)

    assert [text[start:end] for start, end in spans] == ["Ｑ３预算", "批准", "Approved"]


def test_a_pasted_document_is_judged_by_its_two_ends():
    query = Query.of_message(f"Translate {' '.join(f'w{n}' for n in range(30_000))} into Dutch")

    assert len(query.terms) == MAX_QUERY_TERMS
    assert (query.terms[0], query.terms[-1]) == ("translat", "dutch")


@given(texts, st.sampled_from(["report.txt", "memory/2026-01-05.md"]))
def test_cutting_loses_nothing_and_knows_each_passages_line(text, path):
    pieces = cut_file(path, text.encode())

    assert "".join("".join(piece.text.split()) for piece in pieces) == "".join(text.split())
    for piece in pieces:
        assert len(piece.text) <= PASSAGE_CHARS
        assert piece.text.partition("\n")[0] in text.split("\n")[piece.line - 1]


def test_each_item_of_a_note_is_a_passage_under_its_heading():
    note = "\ufeff# 2026-01-05\r\n\r\n- One\r\n  more\r\n- Two\r\n## Acme\r\nPays late.\r\n\r\n## Ask Mei\r\n"

    pieces = cut_file("Memory/2026-01-05.md", note.encode())

    assert [(piece.line, piece.title, piece.text) for piece in pieces] == [
        (3, "", "- One\n  more"),
        (5, "", "- Two"),
        (7, "Acme", "Pays late."),
        (9, "", "## Ask Mei"),
    ]


def test_a_note_of_countless_items_makes_a_bounded_number_of_passages():
    pieces = cut_file("memory/log.md", b"- a\n" * 100_000 + b"# " + b"long " * 100 + b"end\nLast")

    assert len(pieces) < 11_000
    assert pieces[-1].text.endswith("end\nLast")
    assert pieces[-1].line + pieces[-1].text.count("\n") == 100_002


def test_what_the_prompt_holds_of_memory_is_told_from_the_rest():
    text = "".join(f"- Fact {number:05}.\n" for number in range(2000))

    for piece in cut_file("MEMORY.md", text.encode()):
        assert (piece.kind is Kind.BRIEFED) == (f"{piece.text}\n" in text[:MAX_FILE_CHARS])
    assert BRIEFED_CHARS == MAX_FILE_CHARS


@given(st.lists(st.floats(-1e6, 1e6).filter(lambda value: abs(value) > 1e-3), min_size=1, max_size=600))
def test_a_packed_vector_is_as_close_as_can_be_to_itself(vector):
    packed = vectors.pack(vector)

    assert vectors.cosine(vectors.unpack(packed), packed) == pytest.approx(1, abs=0.01)
    assert len(vectors.signs(packed)) == vectors.SIGN_BITS


async def test_recall_waits_once_for_a_model_that_hangs():
    asked, meaning = [], Meaning()

    async def embed(texts):
        asked.append(texts)
        await asyncio.Event().wait()

    notes = SimpleNamespace(company="Acme", embed=embed)
    found = [await meaning.like(notes, message, RECALL) for message in ("first", "second")]
    await meaning.close()

    assert (found, asked) == ([[], []], [["first"]])
