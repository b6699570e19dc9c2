"""Adding, sharing and removing a mirrored folder."""

import asyncio
from uuid import UUID, uuid4

import pytest

from staffroom_desktop.engine.errors import Trouble, Unreachable
from tests.desktop.test_mirror_kit import Laptop, fingerprint, meis_laptop, write
from tests.kit.model import call, say
from tests.kit.waiting import eventually


@pytest.fixture
async def laptop(office, tmp_path, monkeypatch):
    async with meis_laptop(office, tmp_path, monkeypatch) as laptop:
        yield laptop


async def asks_for(office, person, employee, path):
    office.model.will(call("read_file", path=path), say("Done."))
    await person.tells(employee, f"Read {path}")
    return office.model.tool_results[-1]


async def test_a_saved_file_reaches_the_employee_it_is_shared_with_and_nobody_else(office, laptop, new_office):
    scout = await office.manager.hires("Scout", visibility="company")
    await laptop.watches(share_with=[office.analyst])

    laptop.saves({"2027/q3.md": b"Revenue rose in Lisbon"})

    await laptop.cloud_gets("2027/q3.md", b"Revenue rose in Lisbon")
    path = "mirrors/Reports/2027/q3.md"
    assert "Lisbon" in await asks_for(office, office.mei, office.analyst, path)
    assert "No such folder is shared" in await asks_for(office, office.mei, scout, path)
    assert "No such folder is shared" in await asks_for(office, office.manager, office.analyst, path)
    for stranger in (office.manager, (await new_office()).manager):
        assert await stranger.reads(laptop.volume, "2027/q3.md") is None
    await laptop.reaches("synced", file_count=1)
    assert laptop.changes

    await laptop.folders.share(laptop.status.id, [])
    assert "No such folder is shared" in await asks_for(office, office.mei, office.analyst, path)


async def test_a_colleagues_laptop_can_neither_touch_the_mirror_nor_claim_its_content(office, laptop):
    await laptop.mirrors({"pay.csv": b"Mei,100"})
    other = (await office.manager.hires("Omar's laptop", host="desktop")).gateway
    mirror, own = f"/laptop/mirrors/{laptop.status.id}", f"/laptop/mirrors/{uuid4()}"
    [(chunks,)] = await office.sql("SELECT chunks FROM file_versions WHERE volume_id = $1", laptop.status.id)
    claim = {"changes": [{"path": "pay.csv", "chunks": chunks}]}
    await other.put(own, name="Mine")

    assert await other.status("GET", mirror) == 404
    assert await other.status("GET", f"{mirror}/manifest") == 404
    assert await other.status("PUT", mirror, {"name": "Taken"}) == 404
    assert await other.status("PATCH", mirror, {"share_with": []}) == 404
    assert await other.status("POST", f"{mirror}/changes", claim) == 404
    assert await other.status("DELETE", mirror) == 404
    assert await other.post("/laptop/chunks/missing", hashes=chunks) == {"hashes": chunks}
    assert list((await other.post(f"{own}/changes", **claim))["rejected"]) == ["pay.csv"]
    assert await laptop.in_cloud() == {"pay.csv": b"Mei,100"}


async def test_only_cloud_employees_that_mei_can_see_are_readers(office, laptop):
    private = await office.manager.hires("Omar's own")

    assert [reader.name for reader in await laptop.folders.readers()] == ["Analyst"]
    with pytest.raises(Trouble, match="no such cloud employee"):
        await laptop.folders.add(laptop.root, [UUID(private.id)])
    assert laptop.folders.statuses == []
    assert await laptop.employee.gateway.items("/laptop/mirrors") == []


async def test_adding_again_adds_to_the_sharing_that_the_console_left(office, laptop):
    scout = await office.manager.hires("Scout", visibility="company")
    clerk = await office.manager.hires("Clerk", visibility="company")
    await laptop.mirrors(share_with=[office.analyst, scout])
    await office.mei.patch(laptop.volume, share_with=[scout.id])
    (laptop.disk / "shortcut").symlink_to(laptop.root)

    status = await laptop.folders.add(laptop.disk / "shortcut", [UUID(clerk.id)])

    assert [reader.name for reader in status.shared_with] == ["Clerk", "Scout"]
    assert laptop.folders.statuses == [status]


async def test_two_folders_of_one_name_stay_apart(office, laptop):
    await laptop.mirrors({"a.txt": b"first"})
    write(laptop.disk / "old/Reports", {"a.txt": b"second"})

    second = await laptop.folders.add(laptop.disk / "old/Reports", [])
    await laptop.folders.sync_once(second.id)

    assert second.name == "Reports (2)"
    assert await laptop.in_cloud() == {"a.txt": b"first"}
    assert await office.mei.reads(f"/volumes/{second.id}", "a.txt") == b"second"


async def test_adding_again_after_a_lost_reply_makes_no_second_mirror(laptop, monkeypatch):
    send = laptop.cloud.send

    async def lose_reply(*arguments, **options):
        await send(*arguments, **options)
        raise Unreachable("unreachable", "No answer.")

    with monkeypatch.context() as patch:
        patch.setattr(laptop.cloud, "send", lose_reply)
        with pytest.raises(Unreachable):
            await laptop.folders.add(laptop.root, [])
    await laptop.folders.add(laptop.root, [])

    assert [mirror["name"] for mirror in await laptop.employee.gateway.items("/laptop/mirrors")] == ["Reports"]


async def test_statuses_outlast_the_app_but_belong_to_one_employee(office, laptop):
    status = await laptop.mirrors({"a.txt": b"a", ".env": b"A=1"}, share_with=[office.analyst])

    await laptop.reopens()
    other = Laptop(office, await office.manager.hires("Omar's laptop", host="desktop"), laptop.disk)

    assert laptop.folders.statuses == [status]
    assert other.folders.statuses == []
    await other.close()


async def test_removing_a_folder_removes_the_mirror_and_leaves_the_files(office, laptop):
    await laptop.watches({"a.txt": b"a"})
    before, volume, folder_id = fingerprint(laptop.root), laptop.volume, laptop.status.id

    await laptop.folders.remove(folder_id)

    assert await office.mei.status("GET", volume) == 404
    assert fingerprint(laptop.root) == before
    await laptop.reopens()
    assert laptop.folders.statuses == []
    with pytest.raises(Trouble, match="not mirrored"):
        await laptop.folders.sync_once(folder_id)


async def test_a_mirror_removed_in_the_console_comes_back_only_when_added_again(office, laptop):
    await laptop.watches({"a.txt": b"a"}, share_with=[office.analyst])
    await office.mei.delete(laptop.volume)

    laptop.saves({"b.txt": b"b"})

    await laptop.reaches("removed")
    with pytest.raises(Trouble, match="removed in the console"):
        await laptop.folders.share(laptop.status.id, [UUID(office.analyst.id)])
    await laptop.reopens()
    laptop.starts()
    assert (await laptop.syncs()).state == "removed"
    assert await laptop.employee.gateway.items("/laptop/mirrors") == []

    await laptop.folders.add(laptop.root, [])
    await laptop.reaches("synced", file_count=2, shared_with=[])


async def test_a_revoked_key_backs_off_without_ending_the_run(office, laptop):
    await laptop.watches()
    await office.manager.delete(f"/agents/{laptop.employee.id}/key")

    laptop.saves({"a.txt": b"a"})

    await laptop.reaches("offline")
    assert "revoked" in laptop.status.detail
    tried = len(laptop.cloud.requests)
    await eventually(lambda: len(laptop.cloud.requests) > tried + 1)
    assert await laptop.reads("a.txt") is None


async def test_an_idle_mirror_sends_nothing_even_around_the_apps_own_data(office, laptop):
    laptop.saves({"a.txt": b"a"})
    await laptop.folders.add(laptop.disk, [])
    laptop.starts()
    await laptop.reaches("synced", file_count=1)
    await asyncio.sleep(0.2)
    before = (len(laptop.cloud.requests), laptop.changes, fingerprint(laptop.root))

    write(laptop.home.workspace, {"memory.md": b"Mei likes tea"})
    (laptop.root / "a.txt").read_bytes()
    refusal = await office.mei.status("PUT", f"{laptop.volume}/files/Reports/a.txt", content=b"edited in the cloud")
    await asyncio.sleep(0.8)

    assert refusal == 403
    assert (len(laptop.cloud.requests), laptop.changes, fingerprint(laptop.root)) == before
    assert await laptop.in_cloud() == {"Reports/a.txt": b"a"}
    assert laptop.left_out == {"app": "ignored"}
