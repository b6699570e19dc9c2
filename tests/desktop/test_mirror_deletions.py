"""What leaves a folder, and whether it leaves the mirror."""

import shutil

import pytest

from staffroom_desktop.engine.mirror import pace
from staffroom_desktop.engine.mirror.deletions import Deletions
from tests.desktop.test_mirror_kit import DENIED, contents, deny, meis_laptop, numbered


@pytest.fixture
async def laptop(office, tmp_path, monkeypatch):
    async with meis_laptop(office, tmp_path, monkeypatch) as laptop:
        yield laptop


async def test_a_deleted_file_leaves_the_mirror_and_stays_in_its_trash(office, laptop):
    await laptop.watches({"a.txt": b"a", "old/b.txt": b"b"})

    (laptop.root / "old/b.txt").unlink()

    await laptop.cloud_gets("old/b.txt", None)
    [last] = await office.mei.items(f"{laptop.volume}/trash")
    kept = await office.mei.request("GET", f"{laptop.volume}/files/old/b.txt", params={"revision": last["revision"]})
    assert kept.content == b"b"


async def test_a_folder_that_is_missing_or_replaced_by_an_empty_one_deletes_nothing(laptop):
    await laptop.watches(numbered(500))

    laptop.root.rename(laptop.disk / "unplugged")
    await laptop.reaches("missing")
    laptop.root.mkdir()
    await laptop.reaches("confirm_deletions", deletions_to_confirm=500)
    assert len(await laptop.paths_in_cloud()) == 500

    laptop.root.rmdir()
    (laptop.disk / "unplugged").rename(laptop.root)
    await laptop.reaches("synced", deletions_to_confirm=0)
    laptop.saves({"back.txt": b"watched again"})
    await laptop.cloud_gets("back.txt", b"watched again")
    assert len(await laptop.history("7.txt")) == 1


async def test_an_unreadable_folder_or_subfolder_deletes_nothing(laptop, monkeypatch):
    await laptop.watches({"a.txt": b"a", "locked/b.txt": b"b"})
    errors = deny(monkeypatch, "scandir", {laptop.root: DENIED})

    laptop.folders.retry_now()
    await laptop.reaches("missing")
    assert "Permission denied" in laptop.status.detail
    errors[laptop.root / "locked"] = errors.pop(laptop.root)
    laptop.saves({"locked/c.txt": b"c"})
    await laptop.reaches("problems")

    assert laptop.left_out == {"locked": "unreadable"}
    await laptop.syncs()
    assert await laptop.paths_in_cloud() == {"a.txt", "locked/b.txt"}
    errors.clear()
    await laptop.reaches("synced", file_count=3)


async def test_an_emptied_subfolder_waits_across_a_restart_while_the_rest_goes_on(laptop):
    await laptop.mirrors(numbered(5) | numbered(3, "drive/"))
    shutil.rmtree(laptop.root / "drive")
    assert (await laptop.syncs()).deletions_to_confirm == 3

    laptop.saves({"drive/new.txt": b"new"})
    await laptop.syncs()
    await laptop.reopens()
    (laptop.root / "0.txt").unlink()
    status = await laptop.syncs()

    assert (status.state, status.deletions_to_confirm) == ("confirm_deletions", 3)
    assert await laptop.in_cloud() == contents(laptop.root) | numbered(3, "drive/")


async def test_a_mass_deletion_asks_first_even_if_the_files_are_all_alike(laptop):
    await laptop.watches(dict.fromkeys(numbered(500), b"alike"))

    for path in numbered(400):
        (laptop.root / path).unlink()

    await laptop.reaches("confirm_deletions", deletions_to_confirm=400)
    assert len(await laptop.paths_in_cloud()) == 500
    await laptop.folders.confirm_deletions(laptop.status.id)
    await laptop.reaches("synced", file_count=100)
    assert await laptop.paths_in_cloud() == set(numbered(100, start=400))


async def test_a_confirmation_covers_only_what_the_person_was_told(laptop):
    await laptop.mirrors({"keep.txt": b"keep"} | numbered(3, "a/") | numbered(4, "b/"))
    shutil.rmtree(laptop.root / "a")
    await laptop.syncs()
    await laptop.reopens()
    shutil.rmtree(laptop.root / "b")

    await laptop.folders.confirm_deletions(laptop.status.id)

    assert laptop.status.deletions_to_confirm == 4
    assert await laptop.paths_in_cloud() == {"keep.txt", *numbered(4, "b/")}


async def test_renaming_a_large_folder_neither_asks_nor_sends_content(laptop):
    await laptop.watches(numbered(300, "drafts/"))
    uploaded = laptop.cloud.uploaded

    (laptop.root / "drafts").rename(laptop.root / "final")

    await laptop.cloud_gets("drafts/1.txt", None)
    await laptop.reaches("synced", file_count=300)
    assert await laptop.paths_in_cloud() == set(contents(laptop.root))
    assert laptop.cloud.uploaded == uploaded


def test_a_slow_mass_deletion_is_stopped_too():
    manifest, deletions, gone = set(numbered(1000)), Deletions(set()), set()

    for step in range(80):
        gone |= set(numbered(10, start=step * 10))
        deletions.notice(gone, set(), now=step * pace.GONE)
        deleted = deletions.decide(manifest, now=step * pace.GONE)
        deletions.done(deleted)
        manifest, gone = manifest.difference(deleted), gone.difference(deleted)

    assert len(manifest) > 900
    assert len(deletions.held) > 700
