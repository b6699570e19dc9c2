"""Saves, large files, failing files and failing watchers."""

import asyncio
import errno
import os
import random
import sqlite3
import tracemalloc

import pytest
from watchdog.events import EventsLostEvent
from watchdog.observers import Observer

from staffroom_desktop.engine.errors import Refused, Unreachable
from staffroom_desktop.engine.mirror import pace, reading
from staffroom_desktop.engine.mirror.store import Store
from staffroom_desktop.engine.mirror.watch import Watch
from tests.desktop.test_mirror_kit import DENIED, contents, deny, meis_laptop, numbered
from tests.kit.waiting import eventually

MB = 1024 * 1024


@pytest.fixture
async def laptop(office, tmp_path, monkeypatch):
    async with meis_laptop(office, tmp_path, monkeypatch) as laptop:
        yield laptop


def noise(size, seed=0):
    return random.Random(seed).randbytes(size)


@pytest.mark.parametrize("aside", ["~WRL0001.tmp", "plan.bak"])
async def test_an_editors_save_is_one_new_version(laptop, monkeypatch, aside):
    monkeypatch.setattr(pace, "GONE", 30)
    await laptop.watches({"plan.docx": b"first", "other.txt": b"other"})

    laptop.saves({"~$plan.docx": b"lock", "~WRD0000.tmp": b"second"})
    (laptop.root / "plan.docx").rename(laptop.root / aside)
    await eventually(lambda: "~WRD0000.tmp" in laptop.left_out and laptop.status.state == "syncing")
    (laptop.root / "~WRD0000.tmp").rename(laptop.root / "plan.docx")

    await laptop.cloud_gets("plan.docx", b"second")
    await laptop.reaches("synced")
    assert [version["size"] for version in await laptop.history("plan.docx")] == [6, 5]
    assert await laptop.paths_in_cloud() - {"plan.bak"} == {"plan.docx", "other.txt"}


async def test_a_file_whose_writer_pauses_is_not_sent_by_halves(laptop, monkeypatch):
    monkeypatch.setattr(pace, "STILL_OPEN", 60)
    await laptop.watches({"export.csv": b"old"})

    with (laptop.root / "export.csv").open("wb", buffering=0) as file:
        file.write(b"first half,")
        await laptop.reaches("problems")
        assert laptop.left_out == {"export.csv": "changing"}
        laptop.saves({"other.txt": b"goes on"})
        await laptop.cloud_gets("other.txt", b"goes on")
        file.write(b"second half")

    await laptop.cloud_gets("export.csv", b"first half,second half")
    assert len(await laptop.history("export.csv")) == 2


async def test_a_file_that_changes_during_its_upload_is_never_published_as_a_mixture(laptop):
    second = noise(2 * MB, seed=2) + b"appended"

    async def change(path, _):
        if path == "/chunks/missing":
            laptop.cloud.before = None
            laptop.saves({"data.bin": second})

    laptop.cloud.before = change
    await laptop.mirrors({"data.bin": noise(2 * MB, seed=1)})

    assert await laptop.reads("data.bin") == second
    assert len(await laptop.history("data.bin")) == 1


async def test_an_edit_that_keeps_the_size_and_time_is_noticed_but_a_touch_is_no_version(laptop):
    await laptop.mirrors({"a.txt": b"aaa", "b.txt": b"bbb", "empty": b""})
    before = (laptop.root / "a.txt").stat()
    await laptop.reopens()

    laptop.saves({"a.txt": b"AAA", "b.txt": b"bbb"})
    os.utime(laptop.root / "a.txt", ns=(before.st_atime_ns, before.st_mtime_ns))
    await laptop.syncs()

    assert await laptop.in_cloud() == {"a.txt": b"AAA", "b.txt": b"bbb", "empty": b""}
    assert len(await laptop.history("b.txt")) == 1


async def test_content_is_compressed_and_sent_once(laptop):
    big = noise(6 * MB)
    await laptop.mirrors({"big.bin": big, "copy.bin": big, "plain.txt": b"the same words " * 200_000})
    first = laptop.cloud.uploaded

    laptop.saves({"big.bin": b"x" * 1024 + big})
    await laptop.syncs()

    assert 6 * MB < first < 6.1 * MB
    assert laptop.cloud.uploaded - first < 0.6 * MB
    assert await laptop.in_cloud() == contents(laptop.root)


async def test_memory_does_not_grow_with_a_file(laptop):
    with (laptop.root / "video.bin").open("wb") as file:
        file.writelines(noise(MB, seed) for seed in range(80))

    async def forget_batches(*_):
        laptop.cloud.batches.clear()

    laptop.cloud.before = forget_batches
    tracemalloc.start()
    try:
        status = await laptop.mirrors()
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()

    assert (status.state, status.file_count) == ("synced", 1)
    assert peak < 25 * MB


async def test_an_upload_resumes_after_the_app_and_then_the_server_are_killed(office, laptop):
    laptop.saves({"big.bin": noise(14 * MB)})
    stalled = asyncio.Event()

    async def stall(path, _):
        if path == "/chunks" and len(laptop.cloud.batches) == 2:
            stalled.set()
            await asyncio.Event().wait()

    async def kill(path, _):
        if path == "/chunks" and len(laptop.cloud.batches) == 4:
            laptop.cloud.before = None
            office.server.kill()

    laptop.cloud.before = stall
    await laptop.folders.add(laptop.root, [])
    laptop.starts()
    await stalled.wait()
    await laptop.reopens()
    assert await laptop.in_cloud() == {}

    laptop.cloud.before = kill
    laptop.starts()
    try:
        await laptop.reaches("offline")
    finally:
        await office.restart()
    laptop.folders.retry_now()

    await laptop.reaches("synced")
    assert await laptop.in_cloud() == contents(laptop.root)
    assert laptop.cloud.uploaded < 14.1 * MB


async def test_a_long_upload_holds_up_neither_a_save_nor_a_new_ignore_rule(laptop):
    await laptop.watches({"a.txt": b"old"})
    stalled = asyncio.Event()

    async def stall(_, body):
        if isinstance(body, bytes) and len(body) > MB:
            stalled.set()
            await asyncio.Event().wait()

    laptop.cloud.before = stall
    laptop.saves({"private.mov": noise(9 * MB)})
    await stalled.wait()

    laptop.saves({"a.txt": b"new"})
    await laptop.cloud_gets("a.txt", b"new")
    assert laptop.status.state == "syncing"
    laptop.saves({".staffroomignore": b"*.mov"})

    await laptop.reaches("synced")
    assert await laptop.paths_in_cloud() == {".staffroomignore", "a.txt"}


async def test_a_full_disk_is_shown_and_outlived(laptop, monkeypatch):
    await laptop.watches()

    async def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(Store, "remember", full)
        laptop.saves({"a.txt": b"a"})
        await eventually(lambda: "disk is full" in laptop.status.detail)

    await laptop.reaches("synced", file_count=1)
    assert len(await laptop.history("a.txt")) == 1


async def test_retry_now_cuts_the_back_off_short(laptop, monkeypatch):
    monkeypatch.setattr(pace, "FIRST_RETRY", 3600)
    await laptop.watches()

    async def unplugged(*_):
        raise Unreachable("unreachable", "No network.")

    laptop.cloud.before = unplugged
    laptop.saves({"a.txt": b"a"})
    await laptop.reaches("offline", detail="No network.")
    laptop.cloud.before = None
    laptop.folders.retry_now()

    await laptop.reaches("synced", file_count=1, detail="")


async def test_problem_files_are_named_and_retried_while_the_rest_arrive(laptop, monkeypatch):
    async def proxy_with_a_limit(_, body):
        if isinstance(body, bytes) and len(body) > MB:
            raise Refused(413, "refused", "Too large.")

    laptop.cloud.before = proxy_with_a_limit
    errors = deny(monkeypatch, "open", {laptop.root / "1.txt": errno.EBUSY, laptop.root / "2.txt": DENIED})

    status = await laptop.mirrors(numbered(99) | {"large.bin": noise(5 * MB)})

    assert (status.state, status.file_count) == ("problems", 98)
    assert [(item.path, item.reason, item.detail) for item in status.left_out] == [
        ("1.txt", "unreadable", "Device or resource busy."),
        ("2.txt", "unreadable", "Permission denied."),
    ]
    assert await laptop.reads("large.bin") == noise(5 * MB)
    laptop.starts()
    await eventually(lambda: laptop.status.synced_at != status.synced_at)
    errors.clear()
    await laptop.reaches("synced", file_count=100, left_out=[])


async def test_a_file_over_the_limit_is_named(laptop):
    with (laptop.root / "disk.img").open("wb") as file:
        file.truncate(reading.MAX_FILE_BYTES + 1)

    status = await laptop.mirrors({"a.txt": b"a"})

    assert (status.state, status.file_count) == ("problems", 1)
    assert "over the limit of 20 GB" in status.left_out[0].detail


async def test_lost_events_lead_to_a_rescan(laptop, monkeypatch):
    await laptop.watches()
    dispatch, watches = Watch.dispatch, set()
    monkeypatch.setattr(Watch, "dispatch", lambda watch, _: watches.add(watch))

    await asyncio.to_thread(laptop.saves, numbered(10_500, "many/"))
    await eventually(lambda: watches)
    assert await laptop.paths_in_cloud() == set()
    dispatch(watches.pop(), EventsLostEvent(str(laptop.root), is_directory=True))

    await laptop.reaches("synced", file_count=10_500)
    await laptop.reopens()
    await laptop.employee.gateway.post(
        f"/laptop/mirrors/{laptop.status.id}/changes", changes=[{"path": "stray.txt", "chunks": []}]
    )
    uploaded = laptop.cloud.uploaded
    status = await laptop.syncs()
    assert (status.state, status.file_count, laptop.cloud.uploaded) == ("synced", 10_500, uploaded)


async def test_the_manifest_is_fetched_only_when_the_server_has_something_else(office, laptop):
    files = {name: name.encode() for name in ["a/b", "a b", "a-b", "B", "é", "报告", "🙂", "\uff21"]}
    await laptop.mirrors(files)
    await laptop.reopens()
    await laptop.syncs()
    assert not any("manifest" in request for request in laptop.cloud.requests)

    # As after a restore from last night's backup.
    await office.sql("DELETE FROM file_versions WHERE volume_id = $1 AND path = 'B'", laptop.status.id)
    await laptop.syncs()

    assert await laptop.in_cloud() == files


async def test_where_watching_cannot_start_it_polls_and_says_so(laptop, monkeypatch):
    def no_watches_left(*_, **__):
        raise OSError(errno.ENOSPC, "inotify watch limit reached")

    with monkeypatch.context() as patch:
        patch.setattr(Observer, "schedule", no_watches_left)
        await laptop.watches()
        laptop.saves({"a.txt": b"a"})
        await laptop.reaches("synced", file_count=1, polling=True)
        requests = len(laptop.cloud.requests)
        laptop.saves({"b.tmp": b"b"})
        await eventually(lambda: laptop.left_out)
        assert len(laptop.cloud.requests) == requests

    await laptop.reaches("synced", polling=False)


async def test_equivalent_names_overwrite_nothing(laptop):
    composed, decomposed = "r\u00e9sum\u00e9.txt", "re\u0301sume\u0301.txt"
    await laptop.watches({decomposed: b"first", "Plan.md": b"upper", "plan.md": b"lower"})

    laptop.saves({composed: b"second"})

    await laptop.reaches("problems")
    assert laptop.left_out == {composed: "collision"}
    assert await laptop.in_cloud() == {composed: b"first", "Plan.md": b"upper", "plan.md": b"lower"}
    assert len(contents(laptop.root)) == 4

    (laptop.root / composed).rename(laptop.root / "cv.txt")
    await laptop.reaches("synced", file_count=4)


async def test_names_that_the_cloud_cannot_hold_are_named_and_odd_ones_arrive(laptop):
    odd = {name: name.encode() for name in ["季度 报告.md", "100% #1?.txt", " space ", "-rf", "a'\"b", "🙂/x"]}
    bad = ["line\nbreak", "back\\slash", os.fsdecode(b"caf\xe9.txt"), "/".join(["d" * 250] * 5)]

    status = await laptop.mirrors(odd | dict.fromkeys(bad, b"bad"))

    assert await laptop.in_cloud() == odd
    assert (status.state, list(laptop.left_out.values())) == ("problems", ["bad_name"] * 4)
    await laptop.reopens()
    assert laptop.status == status


async def test_what_is_newly_ignored_or_gains_a_credential_is_withdrawn(laptop):
    await laptop.watches({"a.txt": b"a", "notes.md": b"clean"} | numbered(3, "private/"))
    batches = len(laptop.cloud.batches)

    laptop.saves({"notes.md": b"token: ghp_" + b"a1B2" * 9})
    await laptop.cloud_gets("notes.md", None)
    assert len(laptop.cloud.batches) == batches
    laptop.saves({".staffroomignore": b"private/\n"})
    await laptop.cloud_gets("private/1.txt", None)

    await laptop.reaches("synced", file_count=2)
    assert laptop.left_out == {"notes.md": "credential", "private": "ignored"}
    (laptop.root / ".staffroomignore").unlink()
    await laptop.reaches("synced", file_count=4)


async def test_nothing_of_a_large_file_leaves_if_its_last_line_is_a_credential(laptop):
    await laptop.mirrors({"dump.log": noise(6 * MB).hex().encode() + b"\nkey=AKIA" + b"Q7" * 8})

    assert (laptop.left_out, laptop.cloud.uploaded) == ({"dump.log": "credential"}, 0)
