"""Finding tools, running them side by side, temporary workers, and what ends a run."""

import json
from itertools import count

from tests.kit.model import call, say, text_of


def task_of(messages):
    """Of a worker's request."""
    words = text_of(messages[1])
    return words.split("\n")[2] if "temporary worker" in words else None


async def test_a_tool_outside_the_request_is_found_and_called_and_the_request_stays_the_same(clerk):
    await clerk.gets_file("报价单（终版） 2.csv", "a,b")
    sending = call("call_tool", name="send_file", arguments={"path": "报价单（终版） 2.csv"})
    wrong = call("call_tool", name="send_file", arguments={}) & call("call_tool", name="fly", arguments={})
    clerk.model.will(call("find_tools", query="attach a file for download"), wrong, sending, say("Here."))

    await clerk.hears("Send me the quote")

    found, incomplete, unknown, sent = clerk.model.tool_results
    assert json.loads(found.splitlines()[1])["name"] == "send_file"
    assert ("It takes:" in incomplete, "no such tool" in unknown, sent[:8]) == (True, True, "Attached")
    assert len({json.dumps(request["tools"]) for request in clerk.model.requests}) == 1
    [file] = [file for line in await clerk.mei.lines() for file in line["attachments"]]
    download = await clerk.mei.request("GET", f"{clerk.mei.conversation}/attachments/{file['id']}")
    assert (file["name"], download.content) == ("报价单（终版） 2.csv", b"a,b")


async def test_an_attachment_reaches_the_workspace_and_replaces_nothing(clerk):
    await clerk.gets_file("attachments/q3.csv", "older")
    await clerk.mei.opens_chat(clerk.employee)
    chat = clerk.mei.conversation = clerk.mei.conversations[clerk.employee.id]
    content = bytes(range(256)) * 4000
    upload = await clerk.mei.request(
        "POST", f"{chat}/attachments", content=content, params={"name": "C:\\fakepath\\q3.csv"}
    )
    clerk.model.will(say("Got it."))

    run = await clerk.mei.post(f"{chat}/messages", attachment_ids=[upload.json()["id"]])
    await clerk.mei.waits_for(run["id"])

    assert "attachments/q3 (2).csv" in clerk.model.last_prompt
    assert (await clerk.file("attachments/q3.csv"), await clerk.file("attachments/q3 (2).csv")) == (b"older", content)
    assert await clerk.mei.status("POST", f"{chat}/messages", {"attachment_ids": [upload.json()["id"]]}) == 404
    too_large = {"content": bytes(51 << 20), "params": {"name": "big"}}
    assert await clerk.mei.status("POST", f"{chat}/attachments", **too_large) == 413


async def test_a_guest_puts_no_file_on_a_laptop(on_a_laptop):
    omar = on_a_laptop.office.manager
    chat = (await omar.post("/conversations", agent_id=on_a_laptop.employee.id))["id"]

    assert await omar.status("POST", f"/conversations/{chat}/attachments", content=b"x", params={"name": "a"}) == 403


async def test_workers_run_side_by_side_under_their_employees_rules(clerk):
    await clerk.gets_file("old.csv", "stale")
    north, south = call("write_file", path="north.md", content="468").held(), call("delete_file", path="old.csv").held()

    def script(messages):
        task, results = task_of(messages), [message["content"] for message in messages if message["role"] == "tool"]
        if task is None:
            return say("Both done.") if results else call("run_worker", task="North") & call("run_worker", task="South")
        if not results:
            return north if task == "North" else south
        return call("run_worker", task="More") if len(results) == 1 else say(f"{task}: {' '.join(results)}")

    clerk.model.always(script)
    browser = await clerk.mei.listens()
    run_id = await clerk.mei.sends(clerk.employee, "The private question")
    await north.reached()
    await south.reached()
    south.release()
    north.release()

    run = await clerk.mei.waits_for(run_id)

    first, second = clerk.model.tool_results
    assert first.startswith("North: Wrote north.md. A worker cannot start workers.")
    assert second.startswith("South: This needs a person's approval")
    assert (await clerk.file("north.md"), await clerk.file("old.csv")) == (b"468", b"stale")
    assert (run["status"], run["model_calls"]) == ("answered", 8)
    assert not any("private question" in str(r) for r in clerk.model.requests if task_of(r["messages"]))
    steps = [(line["text"], line["step"]["by_worker"]) for line in await clerk.mei.lines() if line["step"]]
    assert steps[:2] == [("Worker: North", False), ("Write north.md", True)]
    assert len(await clerk.office.audit(action="tool.called")) == 6
    await browser.until("run.ended")
    assert browser.text == "Both done."


async def test_workers_draw_on_their_employees_rounds(in_the_cloud):
    clerk, numbers = in_the_cloud, count()
    await clerk.is_set(max_tool_rounds=10)
    clerk.model.will(call("run_worker", task="Dig"))
    clerk.model.always(lambda m: call("search_files", pattern=str(next(numbers))) if task_of(m) else say("It gave up."))

    run = await clerk.hears("Go")

    assert (run["status"], run["model_calls"]) == ("answered", 9)
    assert clerk.model.tool_results[0].startswith("The worker did not finish.")


async def test_a_run_is_warned_then_told_to_save_its_progress_then_stopped(in_the_cloud):
    clerk, numbers = in_the_cloud, count()
    clerk.model.always(lambda _: call("search_files", pattern=str(next(numbers))))

    run = await clerk.hears("Keep digging")

    told = {
        at: text_of(r["messages"][-1])
        for at, r in enumerate(clerk.model.requests)
        if r["messages"][-1]["role"] == "user"
    }
    assert (run["status"], run["model_calls"], list(told)) == ("out_of_budget", 50, [0, 40, 48])
    assert ("40 of 50" in told[40], "Save your progress" in told[48]) == (True, True)


async def test_a_run_that_goes_round_in_circles_is_stopped_whatever_its_results_say(clerk):
    numbers = count()
    clerk.model.always(
        lambda _: call("list_files") if next(numbers) % 2 else call("execute_code", language="bash", code="date +%N")
    )

    run = await clerk.hears("Watch the folder")

    assert (run["status"], run["model_calls"], await clerk.notices()) == ("failed", 12, ["repeating"])
    assert "You keep making the same calls" in clerk.model.last_prompt


async def test_the_same_call_goes_on_while_its_results_move_on(in_the_cloud):
    clerk = in_the_cloud
    await clerk.gets_file("queue.txt", "\n".join("abcdefgh"))
    clerk.model.will(
        *[call("execute_code", language="bash", code="head -1 queue.txt; sed -i 1d queue.txt")] * 8, say("Done.")
    )

    assert (await clerk.hears("Work through the queue"))["status"] == "answered"


async def test_code_reads_nothing_that_read_file_may_not(in_the_cloud):
    clerk = in_the_cloud
    await clerk.is_set(autonomy={"read": "L4"})
    clerk.model.will(call("execute_code", language="bash", code="cat soul.md"), say("No."))

    await clerk.hears("Go")

    assert clerk.model.tool_results == ["The rules set for you forbid this action."]
