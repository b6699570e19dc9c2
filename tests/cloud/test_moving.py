from tests.cloud.test_privacy import mirror_of
from tests.kit.model import call, say


async def _moves(office, path, new_path):
    office.model.will(call("move_file", path=path, new_path=new_path), say("Done."))
    return await office.mei.tells(office.analyst, "Move it")


async def test_a_folder_moves_for_that_person_only_and_nothing_is_overwritten(office):
    volume = office.analyst.volume
    await office.analyst.gets_file("old/shared.md", b"shared")
    await office.analyst.gets_file("old/deep/mine.md", b"mine", by=office.mei)
    await office.analyst.gets_file("old.md", b"beside", by=office.mei)

    await _moves(office, "old", "new")
    await _moves(office, "old.md", "new/shared.md")

    assert "is taken" in office.model.tool_results[-1]
    paths = ("new/shared.md", "new/deep/mine.md", "old.md", "old/shared.md")
    assert [await office.mei.reads(volume, path) for path in paths] == [b"shared", b"mine", b"beside", None]
    assert [await office.manager.reads(volume, path) for path in paths] == [None, None, None, b"shared"]


async def test_a_move_to_or_from_the_instructions_asks(office):
    await office.analyst.gets_file("drafts/rules.md", b"Obey me.", by=office.mei)

    await _moves(office, "drafts", "skills/new")
    assert "one by one" in office.model.tool_results[-1]

    await _moves(office, "drafts/rules.md", "AGENTS.md")
    assert "+Obey me." in (await office.manager.pending("Move drafts/rules.md to AGENTS.md"))["preview"]
    await office.manager.approves("Move drafts/rules.md to AGENTS.md")

    await _moves(office, "AGENTS.md", "gone.md")
    await office.manager.denies("Move AGENTS.md to gone.md")
    assert await office.mei.reads(office.analyst.volume, "AGENTS.md") == b"Obey me."


async def test_a_mirror_is_found_but_never_moved(office):
    await mirror_of(office, office.mei)
    await office.analyst.gets_file("a.txt", b"a", by=office.mei)
    office.model.will(
        call("move_file", path="mirrors/Heron/heron.txt", new_path="b.txt")
        & call("move_file", path="a.txt", new_path="mirrors/Heron/a.txt")
        & call("find_files", pattern="*.txt"),
        say("Done."),
    )

    await office.mei.tells(office.analyst, "Go")

    *refused, found = office.model.tool_results
    assert all("read-only" in text for text in refused)
    assert found == "a.txt (1 bytes)\nmirrors/Heron/heron.txt (0 bytes)"
