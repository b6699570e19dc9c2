import os
import unicodedata

import pytest

from staffroom_desktop.engine.home import Home
from staffroom_desktop.engine.workspace import FolderWorkspace
from staffroom_shared.files.workspace import FileProblem


@pytest.fixture
def home(tmp_path):
    return Home.open(tmp_path / "data")


@pytest.fixture
def files(home):
    return FolderWorkspace(home)


async def test_no_link_is_followed(home, files, tmp_path):
    (tmp_path / "secret.txt").write_text("secret")
    (home.workspace / "soul.md").write_text("rules")
    (home.workspace / "out").symlink_to(tmp_path)
    (home.workspace / "harmless.md").symlink_to("soul.md")
    (home.workspace / "memory.md").symlink_to(tmp_path / "secret.txt")
    (home.workspace / "dangling").symlink_to(tmp_path / "new.txt")

    for attempt in (
        files.read("out/secret.txt"),
        files.children("out"),
        files.trash("out/secret.txt"),
        files.write("out/new.txt", b"x"),
        files.write("dangling", b"x"),
        files.write("harmless.md", b"new rules"),
        files.move("soul.md", "out/new.txt"),
        files.move("soul.md", "dangling"),
    ):
        with pytest.raises(FileProblem, match="links are not followed"):
            await attempt

    assert await files.read_existing(["memory.md", "soul.md"]) == {"soul.md": b"rules"}
    assert [item async for item in files.walk("")] == [("soul.md", b"rules")]
    assert await files.listing(["out", "out/secret.txt", "memory.md"], 10) == []
    assert await files.read_many(["out/secret.txt", "memory.md"], 100) == {}
    with pytest.raises(FileProblem, match="no file"):
        await files.move("out/secret.txt", "mine.txt")
    assert not (tmp_path / "new.txt").exists()


async def test_what_a_write_replaces_is_kept(home, files):
    script = home.workspace / "bin/run.sh"
    await files.write("bin/run.sh", b"one")
    script.chmod(0o755)
    await files.write("bin/run.sh", b"two")
    await files.write("bin/run.sh", b"three")

    assert (script.read_bytes(), script.stat().st_mode & 0o777) == (b"three", 0o755)
    assert {copy.read_bytes() for copy in home.replaced.glob("*/bin/run.sh")} == {b"one", b"two"}


async def test_a_name_from_a_mac_is_the_same_file(home, files):
    (home.workspace / unicodedata.normalize("NFD", "résumé.txt")).write_text("old")

    await files.write("résumé.txt", b"new")

    assert [child.name for child in await files.children("")] == ["résumé.txt"]
    assert (await files.read("résumé.txt"))[0] == b"new"


async def test_what_is_not_a_plain_file_is_a_problem_that_names_no_place(home, files):
    await files.write("folder/a.txt", b"a")
    os.mkfifo(home.workspace / "pipe")

    for attempt in (
        files.read("pipe"),
        files.read("folder"),
        files.trash("folder"),
        files.write("folder", b"x"),
        files.write("folder/a.txt/b.txt", b"x"),
        files.write("n" * 300, b"x"),
        files.children("folder/a.txt"),
    ):
        with pytest.raises(FileProblem) as problem:
            await attempt
        assert str(home.root) not in str(problem.value)
