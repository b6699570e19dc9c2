"""Files as people really save them."""

import pytest

from staffroom_desktop.engine.home import Home
from staffroom_desktop.engine.workspace import FolderWorkspace
from staffroom_shared.files import search
from staffroom_shared.skills.index import full_index
from staffroom_shared.tools import files as tools
from staffroom_shared.tools.context import ToolContext, ToolError

TEXT = "地区,收入\nCafé,12\nNorth,7\n"


@pytest.fixture
def home(tmp_path):
    return Home.open(tmp_path)


@pytest.fixture
def ctx(home):
    return ToolContext(FolderWorkspace(home), {})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
async def test_a_file_reads_the_same_and_an_edit_keeps_its_form(home, ctx, encoding, newline):
    file = home.workspace / "q3.csv"
    file.write_text(TEXT, encoding, newline=newline)

    assert await tools.read_file.run(ctx, "q3.csv") == TEXT
    assert await tools.search_files.run(ctx, "CAFÉ") == "q3.csv:2: Café,12"
    await tools.edit_file.run(ctx, "q3.csv", "12\nNorth", "13\nEast,1\nNorth")

    assert file.read_bytes() == "地区,收入\nCafé,13\nEast,1\nNorth,7\n".replace("\n", newline).encode(encoding)


@pytest.mark.parametrize("encoding", ["gbk", "utf-16"])
async def test_another_encoding_is_named_and_never_misread(home, ctx, encoding):
    (home.workspace / "q3.csv").write_text(TEXT, encoding)

    with pytest.raises(ToolError, match="not UTF-8"):
        await tools.read_file.run(ctx, "q3.csv")
    assert "1 searched by name only" in await tools.search_files.run(ctx, "North")


async def test_a_long_file_comes_whole_in_parts(home, ctx):
    text = "".join(f"第 {number} 行\n" for number in range(5000))
    (home.workspace / "long.txt").write_text(text)

    parts = [await tools.read_file.run(ctx, "long.txt", at) for at in range(0, len(text), tools.PAGE_CHARS)]

    assert "Continue with offset=20000" in parts[0]
    assert "".join(part[: tools.PAGE_CHARS] for part in parts) == text


async def test_an_ambiguous_edit_and_a_stale_write_change_nothing(home, ctx):
    file = home.workspace / "a.txt"
    file.write_text("x x")
    await tools.read_file.run(ctx, "a.txt")
    file.write_text("x x x")

    with pytest.raises(ToolError, match="occurs 3 times"):
        await tools.edit_file.run(ctx, "a.txt", "x", "y")
    with pytest.raises(ToolError, match="has changed since"):
        await tools.write_file.run(ToolContext(ctx.files, ctx.seen), "a.txt", "new")
    assert file.read_text() == "x x x"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
async def test_a_range_has_the_lines_that_search_numbers(home, ctx, newline):
    (home.workspace / "a.txt").write_text("one\fstill one\ntwo\nthree\nfour\n", newline=newline)

    assert await tools.search_files.run(ctx, "three") == "a.txt:3: three"
    assert await tools.read_file.run(ctx, "a.txt", start_line=3, end_line=3) == "three\n[Lines 3 to 3 of 4.]"
    assert await tools.read_file.run(ctx, "a.txt", start_line=3, end_line=99) == "three\nfour\n[Lines 3 to 4 of 4.]"
    with pytest.raises(ToolError, match="has lines 1 to 4"):
        await tools.read_file.run(ctx, "a.txt", start_line=5)


async def test_a_document_points_to_its_own_tool(home, ctx):
    (home.workspace / "Report.PDF").write_text("%PDF-1.4 can be all ASCII")

    with pytest.raises(ToolError, match="Use read_document"):
        await tools.read_file.run(ctx, "Report.PDF")


async def test_the_skill_index_is_made_up_unless_one_is_stored(home, ctx):
    skill = b"---\nname: refunds\ndescription: How to refund.\n---\nSteps."
    await ctx.files.write("skills/refunds/SKILL.md", skill)
    await ctx.files.write("soul.md", b"Not a skill.")

    expected = full_index({"skills/refunds/SKILL.md": skill})
    assert "How to refund." in expected
    assert await tools.read_file.run(ctx, "SKILL_INDEX.md") == expected
    await ctx.files.write("SKILL_INDEX.md", b"Mine.")
    assert await tools.read_file.run(ctx, "SKILL_INDEX.md") == "Mine."


@pytest.mark.parametrize(
    ("pattern", "found"),
    [
        ("*.csv", ["a.csv", "sales/2026/Q1.CSV", "sales/q2.csv"]),
        ("sales/*.csv", ["sales/q2.csv"]),
        ("sales/**/q?.{csv,xlsx}", ["sales/2026/Q1.CSV", "sales/q2.csv", "sales/q3.xlsx"]),
        ("**/2026/**", ["sales/2026/Q1.CSV"]),
        ("[draft] 计划.md", ["[draft] 计划.md"]),
        ("*a" * 100 + "b", []),
    ],
)
async def test_finding_by_pattern(ctx, pattern, found):
    for path in ("a.csv", "sales/q2.csv", "sales/q3.xlsx", "sales/2026/Q1.CSV", "[draft] 计划.md", "a" * 200):
        await ctx.files.write(path, b"")

    listed = "\n".join(f"{path} (0 bytes)" for path in found)
    assert await tools.find_files.run(ctx, pattern) == (listed or "No match in 6 files.")


async def test_a_search_that_stops_early_says_where(ctx, monkeypatch):
    monkeypatch.setattr(search, "MAX_OPENED_FILES", 2)
    for name in "abc":
        await ctx.files.write(name, name.encode() * 3)

    assert "No match in 2 files.\n[Stopped before c." in await tools.search_files.run(ctx, "ccc")


async def test_notes_that_were_never_read_are_not_written_over(ctx):
    path = "memory/2026-03-01.md"
    await ctx.files.write(path, b"- From another run\n")

    with pytest.raises(ToolError, match="already has notes"):
        await tools.write_file.run(ctx, path, "- Mine\n")
    await tools.read_file.run(ctx, path)
    assert await tools.write_file.run(ToolContext(ctx.files, ctx.seen), path, "- Both\n") == f"Wrote {path}."
