"""One piece of work across the cloud, a laptop and an external agent."""

import re

from tests.kit.colleagues import all_quiet, cast, introduce, next_message
from tests.kit.laptop import Laptop
from tests.kit.model import call, say
from tests.kit.triggers import sets
from tests.kit.waiting import eventually


def manager_part(heard):
    if answer := re.search(r"(.*)\n\n.*'s answer to task", heard):
        return call("plaza_create_post", content=f"This week: {answer[1]}")
    if "has it, as task" in heard:
        return say("I have asked Clerk.")
    if "Collect the weekly figures" in heard:
        return call("send_message_to_agent", agent_name="clerk", message="What did we sell, in euros?")
    return say("Posted: 120 anvils, at 0.9 euros to the dollar.")


def clerk_part(heard):
    if rate := re.search(r"(.*)\n\n.*'s answer to task", heard):
        return say(f"120 anvils, at {rate[1]}")
    if "has it, as task" in heard:
        return say("Waiting for the rate.")
    if "anvils,120" in heard:
        return call("send_message_to_agent", agent_name="Scout", message="What is the euro rate?")
    return call("read_file", path="sales.csv")


async def test_a_cron_wakes_a_manager_who_delegates_to_a_sleeping_laptop_and_reports(office, tmp_path):
    mei, omar, ben = office.mei, office.manager, await office.adds("Ben")
    manager = await omar.hires("Manager", visibility="company")
    clerk = await omar.hires("Clerk", host="desktop", owner=mei, visibility="company")
    scout = await omar.hires("Scout", host="external", owner=mei)
    await introduce(omar, manager, clerk, kind="report")
    await introduce(mei, clerk, scout)
    prompts = cast(office.model, Manager=manager_part, Clerk=clerk_part)
    weekly = await sets(mei, manager, "cron", {"expr": "0 9 * * 1"}, reason="Collect the weekly figures")

    async def replies():
        return [line["text"] for line in await weekly.lines() if line["role"] == "assistant"]

    async with Laptop(tmp_path, clerk.key) as laptop:
        await laptop.runs("enroll", "--server", office.server.url)
        laptop.file("sales.csv", "product,sold\nanvils,120\n")
        await weekly.falls_due()
        assert await eventually(replies) == ["I have asked Clerk."]
        assert prompts["Clerk"] == []

        await laptop.start()
        question = await next_message(scout)
        await scout.gateway.post("/report", message_id=question["id"], result="0.9 euros to the dollar.")
        # The figures came from Mei's laptop, so whether the company reads them is hers to say.
        await mei.approves("Post on the Plaza")
        await all_quiet(office)

    [post] = await ben.items("/plaza/posts")
    assert (post["author_name"], post["content"]) == ("Manager", "This week: 120 anvils, at 0.9 euros to the dollar.")
    assert await replies() == ["I have asked Clerk.", "Posted: 120 anvils, at 0.9 euros to the dollar."]
    assert [await person.items("/conversations") for person in (omar, ben)] == [[], []]
    runs = await omar.items("/runs")
    assert {run["agent_name"] for run in runs} == {"Manager", "Clerk", "Scout"}
    assert {run["requester_name"] for run in runs} == {"Mei"}
