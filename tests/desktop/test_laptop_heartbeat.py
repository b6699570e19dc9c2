import asyncio

from tests.cloud.test_focus_lists import LIST, does, live_triggers, shown, watch
from tests.kit.heartbeats import beat_now, beats, chats
from tests.kit.model import call, say
from tests.kit.waiting import eventually


async def becomes(expected, look, *arguments):
    async def same():
        return await look(*arguments) == expected

    await eventually(same)


async def test_an_item_that_ends_on_a_laptop_ends_its_triggers(office, assistant, laptop):
    mei = office.mei
    write = call("write_file", path="focus.md", content=f"{LIST}- [ ] trip: Book a trip\n")
    tick = call("edit_file", path="focus.md", old_string="[ ] trip", new_string="[x] trip")
    await does(mei, assistant, write & watch("report") & watch("audit") & watch("trip") & tick & call("list_triggers"))
    assert "trip" not in office.model.tool_results[-1]
    assert await live_triggers(mei, assistant) == ["audit", "report"]
    assert await shown(office.manager, assistant) == {}

    laptop.file("focus.md", "")
    await asyncio.sleep(0.05)
    laptop.file("focus.md", "- [/] audit: Book the audit")
    await becomes({"personal": [("audit", "doing")]}, shown, mei, assistant)
    assert await live_triggers(mei, assistant) == ["audit"]

    await laptop.stop()
    laptop.file("focus.md").unlink()
    await laptop.start()
    await becomes([], live_triggers, mei, assistant)


async def test_a_sleeping_laptop_wakes_to_one_beat_that_follows_its_own_checklist(office, assistant, laptop):
    mei = office.mei
    assert await beat_now(mei, assistant) == ["nothing"]
    laptop.file("HEARTBEAT.md", "- Check the stock")
    reported = "SELECT FROM reported_work WHERE agent_id = $1 AND work::jsonb->>'checklist' = 'true'"
    await eventually(lambda: office.sql(reported, assistant.id))
    await laptop.stop()
    await becomes(False, is_online, mei, assistant)

    assert [await beat_now(mei, assistant) for _ in range(3)] == [["queued"], ["away"], ["away"]]
    posts = call("plaza_create_post", content="Stock is low") & call("plaza_create_post", content="Very low")
    office.model.will(posts, say("Order more paper"))
    await laptop.start()
    for text in ("Stock is low", "Very low"):
        approval = await mei.pending("Post on the Plaza")
        assert text in approval["preview"]
        await mei.post(f"/approvals/{approval['id']}/decision", approve=True)

    await becomes(["Order more paper"], chats, mei)
    assert "- Check the stock" in office.model.last_prompt
    assert await beats(mei, assistant) == ["nothing", "answered", "away", "away"]
    assert [post["content"] for post in await mei.items("/plaza/posts")] == ["Stock is low"]


async def is_online(person, employee):
    return (await person.get(f"/agents/{employee.id}"))["device"]["online"]
