"""Whatever happens to the laptop, the server or the wire between them, each step happens once."""

import asyncio
import random
import shutil

import pytest

from tests.kit.laptop import Laptop
from tests.kit.model import call, say
from tests.kit.waiting import eventually


def append_line(number):
    return call("edit_file", path="log.txt", old_string="END", new_string=f"line {number}\nEND")


async def device_of(office, assistant, **wanted):
    async def listed():
        device = (await office.manager.get(f"/agents/{assistant.id}"))["device"]
        return wanted.items() <= device.items()

    await eventually(listed)


async def test_a_message_waits_for_a_laptop_that_is_off(office, assistant, enrolled):
    office.model.will(say("Here now."))
    run_id = await office.mei.sends(assistant, "Are you there?")
    assert (await office.mei.get(f"/runs/{run_id}"))["status"] == "queued"

    await enrolled.start()

    await office.mei.waits_for(run_id, "answered")
    assert office.mei.last_reply == "Here now."


async def test_a_laptop_that_slept_replaces_its_own_dead_connection(office, assistant, laptop, cable):
    await device_of(office, assistant, online=True)
    cable.sleep()
    laptop.kill()
    office.model.will(say("First."), say("Second."))
    swallowed = await office.mei.sends(assistant, "Sent during sleep")

    await laptop.start()

    await office.mei.waits_for(swallowed, "answered")
    await office.mei.tells(assistant, "Sent after waking")
    assert [text for role, text in await office.mei.transcript() if role == "assistant"] == ["First.", "Second."]
    await device_of(office, assistant, online=True)
    await laptop.stop()
    await device_of(office, assistant, online=False)


@pytest.mark.parametrize("loss", ["loses_requests", "loses_answers"])
async def test_a_step_that_was_not_acknowledged_is_sent_again_and_counts_once(office, assistant, laptop, cable, loss):
    laptop.file("log.txt", "END")
    office.model.will(append_line(1), say("Appended."))
    setattr(cable, loss, b"/laptop/report")
    run_id = await office.mei.sends(assistant, "Append a line")
    await eventually(lambda: cable.losses > 1 and len(office.model.requests) == 2)
    await laptop.reaches(working=False)

    await office.restart()
    setattr(cable, loss, None)

    await office.mei.waits_for(run_id, "answered")
    await laptop.reaches(unreported_steps=0)
    assert laptop.file("log.txt").read_text() == "line 1\nEND"
    assert await office.mei.transcript() == [
        ("user", "Append a line"),
        ("tool", "Edit log.txt"),
        ("assistant", "Appended."),
    ]
    assert len(await office.audit(action="tool.called")) == 1


async def test_a_reply_that_the_server_dies_in_is_asked_for_again(office, assistant, laptop):
    half = say("This is cut off").held(after_words=2)
    office.model.will(half, say("This is whole."))
    run_id = await office.mei.sends(assistant, "Hello")
    await half.reached()

    await office.restart()

    await office.mei.waits_for(run_id, "answered")
    assert await office.mei.transcript() == [("user", "Hello"), ("assistant", "This is whole.")]


async def test_kills_at_any_point_lose_no_message_and_repeat_no_tool(office, assistant, laptop):
    steps, chance = 45, random.Random(7)
    log = laptop.file("log.txt", "END")

    def next_step(messages):
        done = sum(message["role"] == "tool" for message in messages)
        return append_line(done) & append_line(done + 1) & append_line(done + 2) if done < steps else say("Done.")

    office.model.always(next_step)
    run_id = await office.mei.sends(assistant, "Append the lines")
    for _ in range(6):
        await asyncio.sleep(chance.uniform(0, 0.06))
        laptop.kill()
        await laptop.start()

    await office.mei.waits_for(run_id, "answered")
    written = [int(line.split()[1]) for line in log.read_text().splitlines()[:-1]]
    results = office.model.tool_results
    assert written == sorted(set(written))
    assert len(results) == len(await office.audit(action="tool.called")) == steps
    for number, result in enumerate(results):
        assert number in written if result == "Edited log.txt." else result.startswith("Interrupted")


async def test_a_second_computer_takes_the_key_and_the_first_says_so(office, assistant, laptop, tmp_path_factory):
    laptop.file("old.csv", "stale")
    office.model.will(say("Noted."), call("delete_file", path="old.csv"), say("Your word was plum."))
    await office.mei.tells(assistant, "My word is plum")
    begun = await office.mei.tells(assistant, "Delete old.csv")

    async with Laptop(tmp_path_factory.mktemp("new"), assistant.key) as new:
        await new.runs("enroll", "--server", office.server.url)
        await new.start()

        assert (await laptop.reaches(connection="refused"))["problem"]["code"] == "replaced"
        await office.mei.waits_for(begun["id"], "failed")
        await office.mei.tells(assistant, "What was my word?")
        assert "My word is plum" in office.model.last_prompt
        assert office.mei.last_reply == "Your word was plum."

    await laptop.stop()
    await laptop.start()
    await laptop.reaches(connection="online", approvals=[])
    assert laptop.file("old.csv").exists()


async def test_a_laptop_restored_from_a_backup_is_still_heard(office, assistant, laptop, tmp_path_factory):
    office.model.will(say("One."), say("Two."))
    backup = tmp_path_factory.mktemp("backup") / "data"
    await laptop.stop()
    shutil.copytree(laptop.home.root, backup)
    await laptop.start()
    await office.mei.tells(assistant, "First")
    await laptop.stop()
    shutil.rmtree(laptop.home.root)
    shutil.copytree(backup, laptop.home.root)

    await laptop.start()
    await office.mei.tells(assistant, "Second")

    assert office.mei.last_reply == "Two."


async def test_a_revoked_key_is_explained_and_a_new_one_carries_on(office, assistant, laptop):
    await office.manager.delete(f"/agents/{assistant.id}/key")
    assert "wrong, used or revoked" in (await laptop.reaches(state="needs_you"))["problem"]["text"]
    assert "The message is kept" in (await laptop.types("ask", "Hello")).stderr
    office.model.always(lambda _: say("Back."))
    run_id = await office.mei.sends(assistant, "Hello")
    await laptop.stop()

    laptop.key = (await office.manager.post(f"/agents/{assistant.id}/key"))["api_key"]
    await laptop.start()

    await office.mei.waits_for(run_id, "answered")


async def test_swapping_the_key_survives_a_lost_answer_and_ends_every_other_key(office, assistant):
    async def works(key):
        return await assistant.gateway.status("GET", "/laptop/badge", headers={"x-api-key": key}) == 200

    lost, own = [(await assistant.gateway.post("/laptop/key"))["key"] for _ in range(2)]
    await assistant.gateway.request("DELETE", "/laptop/other-keys", headers={"x-api-key": own})

    assert [await works(key) for key in (assistant.key, lost, own)] == [False, False, True]
    await office.manager.delete(f"/agents/{assistant.id}/key")
    assert not await works(own)
