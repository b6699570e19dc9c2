"""The real server is killed with -9 in the middle of its work."""

import asyncio
import random

from tests.kit.model import call, say
from tests.kit.waiting import eventually

# Uncommitted, this row holds up whoever writes the same file.
OCCUPY = """
    INSERT INTO file_versions
        (tenant_id, volume_id, layer, path, current, deleted, briefing, size, digest, chunks, author_id, created_at)
    VALUES ($1, $2, $3, 'second.md', true, false, false, 0, '', '{}', $3, now())
"""
BLOCKED = "SELECT FROM pg_stat_activity WHERE $1 = ANY(pg_blocking_pids(pid))"


def append(line):
    """Done twice, it would show."""
    return call("edit_file", path="log.md", old_string="END", new_string=f"{line} END")


async def test_between_two_results_the_first_call_is_not_repeated_and_the_second_still_runs(office):
    await office.analyst.gets_file("log.md", b"END")
    office.model.will(append("once") & call("write_file", path="second.md", content="x"), say("Both done."))
    async with office.server.database() as blocker, blocker.transaction():
        await blocker.execute("SAVEPOINT occupied")
        await blocker.execute(OCCUPY, office.id, office.analyst.volume.rpartition("/")[2], office.mei.id)
        run = await office.mei.sends(office.analyst, "Do two things")
        await eventually(lambda: office.sql(BLOCKED, blocker.get_server_pid()))
        newest = await office.mei.sends(office.analyst, "And be brief")

        office.server.kill()

        await blocker.execute("ROLLBACK TO occupied")
    await office.restart()

    assert [(await office.mei.waits_for(each))["status"] for each in (run, newest)] == ["answered"] * 2
    assert office.model.tool_results == ["Edited log.md.", "Wrote second.md."]
    assert office.model.requests[-1]["messages"][-1]["content"].startswith("And be brief")
    assert await office.mei.reads(office.analyst.volume, "log.md") == b"once END"


async def test_during_the_model_call_the_request_is_made_again_and_half_a_reply_is_not_kept(office):
    half = say("This reply is never finished").held(after_words=2)
    office.model.will(half, say("A whole reply."))
    run = await office.mei.sends(office.analyst, "hi")
    await half.reached()

    await office.restart()

    run = await office.mei.waits_for(run)
    assert await office.mei.transcript() == [("user", "hi"), ("assistant", "A whole reply.")]
    assert office.model.requests[0] == office.model.requests[1]
    assert (run["model_calls"], run["estimated"]) == (2, True), "the provider bills the lost call too"


async def test_at_any_point_no_message_is_lost_and_no_call_is_repeated(office):
    steps, chance = 24, random.Random(7)
    people = [office.mei, office.manager, await office.adds("Ben"), await office.adds("Chen")]
    await office.analyst.gets_file("log.md", b"END")

    def next_step(messages):
        done = sum(message["role"] == "tool" for message in messages)
        return append(done) & append(done + 1) if done < steps else say("Finished.")

    office.model.always(next_step)
    runs = await asyncio.gather(*(person.sends(office.analyst, "Count") for person in people))
    for _ in range(4):
        wanted = min(len(office.model.requests) + chance.randint(2, 6), steps // 2 * len(people))
        await eventually(lambda wanted=wanted: len(office.model.requests) >= wanted)
        await asyncio.sleep(chance.uniform(0, 0.05))
        await office.restart()

    for person, run in zip(people, runs, strict=True):
        assert (await person.waits_for(run))["status"] == "answered"
        assert (await person.reads(office.analyst.volume, "log.md")).split() == [
            *(b"%d" % step for step in range(steps)),
            b"END",
        ]
        assert [role for role, _ in await person.transcript()] == ["user", *["tool"] * steps, "assistant"]
    assert len(await office.audit(action="tool.called")) == steps * len(people)


async def test_stop_at_any_point_leaves_each_effect_with_its_result(office):
    chance = random.Random(3)
    await office.analyst.gets_file("log.md", b"END")
    office.model.always(lambda _: append("x") & append("x"))

    for _ in range(15):
        await office.mei.sends(office.analyst, "Go on")
        await asyncio.sleep(chance.uniform(0, 0.15))
        await office.mei.post(f"{office.mei.conversation}/stop")

    done = [line for line in await office.mei.lines() if line["step"] and line["step"]["status"] == "done"]
    assert (await office.mei.reads(office.analyst.volume, "log.md")).count(b"x") == len(done)
    office.model.always(lambda _: say("Still here."))
    assert (await office.mei.tells(office.analyst, "Are you there?"))["status"] == "answered"
