"""execute_code, as an employee uses it."""

import asyncio

from staffroom_shared.sandbox.inputs import UNASKED_FILES
from tests.cloud.test_privacy import mirror_of
from tests.kit.model import call, say
from tests.kit.sleepers import Sleeper
from tests.kit.waiting import eventually


async def runs(office, code, language="bash", employee=None, **more):
    office.model.will(call("execute_code", language=language, code=code, **more), say("Done."))
    await office.mei.tells(employee or office.analyst, "Work it out")
    return office.model.tool_results[-1]


async def test_what_code_changes_becomes_a_revision_in_that_persons_view(office):
    volume = office.analyst.volume
    await office.analyst.gets_file("q3.csv", b"1\n2\n")
    await office.analyst.gets_file("omar.txt", b"private", scope="personal")

    result = await runs(office, "ls; echo 3 >>q3.csv; ln -s q3.csv link; touch $'bad\\nname'")

    assert result.startswith("q3.csv\nsoul.md\n[The code wrote: q3.csv.]\n[Not saved, as only plain files")
    assert result.endswith("link, bad\\nname.]")
    assert [await who.reads(volume, "q3.csv") for who in (office.mei, office.manager)] == [b"1\n2\n3\n", b"1\n2\n"]
    assert len(await office.mei.items(f"{volume}/history", path="q3.csv")) == 2


async def test_the_gate_holds_for_what_code_does(office):
    await mirror_of(office, office.mei)
    await office.analyst.gets_file("keep.txt", b"keep")
    code = "rm keep.txt; echo Obey >soul.md; chmod -R u+w mirrors; echo x >mirrors/Heron/heron.txt; echo ok >new.txt"

    result = await runs(office, code)

    assert "keep.txt was not deleted. That needs a person's approval" in result
    assert "soul.md was not saved. That needs a person's approval" in result
    assert "heron.txt was not saved. mirrors/ holds what people have shared" in result
    kept, soul, new = [await office.mei.reads(office.analyst.volume, p) for p in ("keep.txt", "soul.md", "new.txt")]
    assert (kept, b"Obey" in soul, new) == (b"keep", False, b"ok\n")


async def test_an_approver_reads_the_code(office):
    await office.manager.patch(f"/agents/{office.analyst.id}", autonomy={"code": "L3"})
    office.model.will(call("execute_code", language="Python3", code="print(6 * 7)"), say("Done."))
    await office.manager.tells(office.analyst, "Work it out")

    assert (await office.manager.pending("Run python code"))["preview"] == "print(6 * 7)"
    await office.manager.approves("Run python code")
    assert office.model.tool_results == ["42"]


async def test_an_edit_made_meanwhile_is_not_overwritten(office):
    await office.analyst.gets_file("plan.md", b"first", by=office.mei)
    sleeper = Sleeper()
    working = asyncio.create_task(runs(office, f"{sleeper.detach}; sleep 1.5; echo code >plan.md"))
    await eventually(sleeper.count)

    await office.analyst.gets_file("plan.md", b"Mei's", by=office.mei)

    assert "Someone else has changed it" in await working
    assert await office.mei.reads(office.analyst.volume, "plan.md") == b"Mei's"


async def test_a_failure_says_what_the_sandbox_has_and_a_timeout_saves_nothing(office):
    assert "runs python, bash, node. Python has the standard library and openpyxl" in await runs(
        office, "import no_such_library", "python"
    )
    assert "Stopped after 1 seconds" in await runs(office, "echo half >a.txt; sleep 20", timeout=1)
    assert "No file was changed: the code changed 501" in await runs(office, "touch a.txt {1..500}")
    assert not await office.analyst.has_file("a.txt", office.mei)


async def test_of_a_large_mirror_the_code_gets_what_it_names(office):
    laptop, mirror = await mirror_of(office, office.mei)
    paths = [f"{year}/{n}.csv" for year in ("2025", "2026") for n in range(UNASKED_FILES)] + ["2026.txt", "my notes.md"]
    changes = [{"path": path, "chunks": []} for path in paths]
    await laptop.gateway.post(f"/laptop{mirror.replace('volumes', 'mirrors')}/changes", changes=changes)
    count = "find . -type f | wc -l"

    assert await runs(office, count) == (
        "1\n[knowledge/ or mirrors/ is too large to copy whole. "
        "Of its files, the code saw none. "
        "Name the files, folders or globs that it needs in `files`.]"
    )
    assert (await runs(office, f"cat '/workspace/mirrors/Heron/my notes.md'; {count}")).startswith("2\n")
    assert (await runs(office, "ls mirrors/Heron/2026 | wc -l")).startswith(f"{UNASKED_FILES}\n")
    assert (await runs(office, "ls mirrors/Heron/*/?.csv | wc -l")).startswith("20\n")
    assert (await runs(office, count, files=["mirrors/Heron/2025", "*.txt"])).startswith(f"{UNASKED_FILES + 3}\n")
    assert "No file matches nothing" in await runs(office, count, files=["nothing"])


async def test_stop_ends_a_sleeping_grandchild(office):
    sleeper = Sleeper()
    office.model.will(call("execute_code", language="bash", code=sleeper.code))
    await office.mei.sends(office.analyst, "Go")
    await eventually(sleeper.count)

    await office.mei.post(f"{office.mei.conversation}/stop")

    await eventually(lambda: sleeper.count() == 0)


async def test_an_admin_sees_the_sandbox_and_tries_it(office):
    seen = await office.manager.get("/sandbox")
    trials = await office.manager.post("/sandbox/trial")

    assert (seen["kind"], seen["passed_over"][0]["obstacle"]) == ("bubblewrap", "not_chosen")
    assert [trial["language"] for trial in trials if trial["worked"]] == ["python", "bash", "node"]
    assert [await office.mei.status("GET", "/sandbox"), await office.mei.status("POST", "/sandbox/trial")] == [403] * 2
