"""Files as people really save them."""

import pytest

from staffroom_desktop.engine.home import Home
from staffroom_desktop.engine.workspace import FolderWorkspace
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
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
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
