"""Ana, an ordinary member, and one of everything that is hers alone."""

from dataclasses import dataclass
from uuid import uuid4

from tests.cloud.walk import connect, rows_of
from tests.kit.colleagues import hears, introduce
from tests.kit.groups import Group
from tests.kit.heartbeats import rests
from tests.kit.model import call, say
from tests.kit.office import Employee, Person
from tests.kit.triggers import triggers_of

MARKER, CLUE = "heron", "wetland"
"""Others search for the clue, so that the marker is in nothing that they send."""
SECRET = f"{CLUE} {MARKER}"


@dataclass
class Confidences:
    ana: Person
    owner: Person
    """Olga, a member, who owns the clerk."""
    clerk: Employee
    """Works for everyone."""
    laptop: Employee
    ids: dict
    """Of what is private, by the names that routes give them."""
    revision: int

    async def rows(self):
        """Those that hold her words or name her things. The audit log may grow."""
        rows = await rows_of(self.ana.office, "|".join([MARKER, *self.ids.values()]))
        return {row for row in rows if row[0] != "audit_events"}


async def shared_clerk(office):
    owner = await office.adds("Olga")
    clerk = await owner.hires("Clerk", visibility="company")
    await introduce(office.manager, clerk, office.analyst)
    return owner, clerk


async def confide(office):
    owner, clerk = await shared_clerk(office)
    ana = await office.adds("Ana")
    office.model.always(lambda _: say("Done."))
    written = await clerk.gets_file("plan.md", SECRET.encode(), by=ana)
    for path in (f"{SECRET}.md", f"old {SECRET}.md", f"older {SECRET}.md"):
        await clerk.gets_file(path, SECRET.encode(), by=ana)
    laptop, on_laptop = await _laptop(ana, clerk)
    ids = on_laptop | await _group(ana, clerk) | await _chat(ana, clerk) | await _approvals(ana, clerk)
    ids["api_token_id"] = (await ana.post("/tokens", name=SECRET))["id"]
    ids["token_id"] = (await ana.items("/auth/tokens"))[0]["id"]
    await ana.get("/search", q=CLUE)
    await rests(office)
    return Confidences(ana, owner, clerk, laptop, ids, written["revision"])


async def _laptop(ana, clerk):
    laptop, mirror = await ana.hires("Notebook", host="desktop"), str(uuid4())
    await connect(laptop)
    await laptop.gateway.put(f"/laptop/mirrors/{mirror}", name="Papers", share_with=[clerk.id])
    await laptop.gateway.post(f"/laptop/mirrors/{mirror}/changes", changes=[{"path": f"{SECRET}.md", "chunks": []}])
    return laptop, {"mirror_id": mirror, "message_id": await ana.sends(laptop, SECRET)}


async def _group(ana, clerk):
    group = await Group.of(ana, SECRET, clerk)
    ana.office.model.will(say(SECRET))
    return {"group_id": group.id, "group_message_id": (await group.asks(ana, f"@Clerk {SECRET}"))["id"]}


async def _chat(ana, clerk):
    """The clerk takes a note, opens a focus item, sets a trigger and delegates."""
    office = ana.office
    await ana.opens_chat(clerk)
    chat = ana.conversations[clerk.id]
    upload = {"content": SECRET.encode(), "params": {"name": f"{SECRET}.txt"}}
    attachment = (await ana.request("POST", f"{chat}/attachments", **upload)).json()["id"]
    office.model.will(
        call("remember", fact=SECRET) & call("write_file", path="focus.md", content=f"- [ ] birds: {SECRET}\n"),
        call("set_trigger", name="Watch", type="interval", config={"minutes": 600}, reason=SECRET, focus_ref="birds"),
        say(f"Noted: {SECRET}"),
    )
    run = await ana.waits_for((await ana.post(f"{chat}/messages", text=SECRET, attachment_ids=[attachment]))["id"])
    office.model.will(call("send_file_to_agent", agent_name="Analyst", file_path="plan.md", message=SECRET))
    office.model.will(say(SECRET), say(SECRET), say(f"All about {SECRET}"))
    await ana.sends(clerk, "Ask Analyst")
    await hears(ana, "All about")
    (trigger,) = await triggers_of(ana, clerk)
    sent = "SELECT a.id FROM attachments a JOIN tasks ON tasks.id = run_id WHERE a.tenant_id = $1"
    notice = uuid4()
    await office.sql(
        "INSERT INTO notices VALUES ($1, $2, 'key', 'code', $3, '/', '{}', now(), NULL, $4)",
        *(notice, ana.id, SECRET, office.id),
    )
    return {
        "conversation_id": run["conversation_id"],
        **dict.fromkeys(("run_id", "own_message_id"), run["id"]),
        "attachment_id": attachment,
        "received_file_id": str((await office.sql(f"{sent} ORDER BY a.created_at DESC", office.id))[0]["id"]),
        "trigger_id": trigger.id,
        "notice_id": str(notice),
    }


async def _approvals(ana, clerk):
    """One that she has given for good, and one that waits."""
    await ana.opens_chat(clerk)
    ana.office.model.will(call("delete_file", path=f"older {SECRET}.md"), call("delete_file", path=f"old {SECRET}.md"))
    run = await ana.tells(clerk, "Tidy up")
    first = await ana.pending(f"Delete older {SECRET}.md")
    await ana.post(f"/approvals/{first['id']}/decision", approve=True, always="exact")
    waiting = await ana.pending(f"Delete old {SECRET}.md")
    return {"approval_id": waiting["id"], "permission_id": (await ana.items("/permissions"))[0]["id"], "saw": run["id"]}
