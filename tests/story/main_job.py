"""From an empty server to a cloud employee and a laptop employee at work."""

from types import SimpleNamespace

from playwright.async_api import expect

from tests.kit.browser import chromium
from tests.kit.model import call, say
from tests.kit.waiting import eventually

AUDITED = [
    ("Staffroom", "Created the company"),
    ("Omar", "Added a person Platform admin"),
    ("Omar", "Added a model scripted"),
    ("Omar", "Invited someone Member"),
    ("Mei", "Added a person Member"),
    ("Omar", "Hired an employee Cloud"),
    ("Omar", "Hired an employee Laptop"),
    ("Omar", "Issued a key"),
    ("Mei's laptop", "Issued a key"),
    ("Mei", "Connected a laptop"),
    ("Mei", "Started mirroring a folder"),
    ("Mei", "Shared a mirror"),
    ("Mei", "Synced a mirror 1 written"),
    ("Mei", "Sent a message"),
    ("Analyst", "Used a tool read_file · L1 · Done · Cloud"),
    ("Analyst", "Ended a run Answered"),
    ("Mei", "Sent a message"),
    ("Mei's laptop", "Asked for approval delete_file"),
    ("Mei", "Decided an approval Approved"),
    ("Mei's laptop", "Used a tool delete_file · L3 · Done · Laptop"),
    ("Mei's laptop", "Ended a run Answered"),
]


async def main_job(server, model, app, screen, reports):
    """`app` is Mei's desktop app, on its first launch."""
    async with chromium() as browser:
        omar, mei = await browser.console(server.url), await browser.console(server.url)

        await omar.sets_up("Acme", "Omar", "omar@acme.example")
        model.will(say("ready"))
        await omar.adds_model(model.base_url)
        await mei.joins(await omar.invites("mei@acme.example"), "Mei")
        await omar.hires("Analyst", job="Reads reports.")
        link = await omar.issues_laptop_key("Mei")

        reports.mkdir()
        await app.pastes(link)
        await app.shares(reports, SimpleNamespace(name="Analyst"))
        (reports / "第三季度 q3.md").write_text("Revenue rose 12%.")
        await mei.opens("/files")
        await mei.page.get_by_role("link", name="Reports").click()
        await mei.sees("第三季度 q3.md")

        answer = say("Revenue rose by twelve percent.").held(after_words=2)
        model.will(call("read_file", path="mirrors/Reports/第三季度 q3.md"), answer)
        await mei.asks("Analyst", "How was Q3?")
        await expect(mei.lines("streaming")).to_have_text("Revenue rose")
        answer.release()
        await mei.sees_reply("Revenue rose by twelve percent.")
        assert await mei.steps() == [("Read mirrors/Reports/第三季度 q3.md", "done")]
        assert model.tool_results == ["Revenue rose 12%."]

        old = app.workspace / "old.csv"
        old.write_text("stale")
        model.will(call("delete_file", path="old.csv"), say("It is in the trash."))
        await mei.asks("Mei's laptop", "Clear out old.csv")
        assert "Clear out old.csv" in (await eventually(screen.notifications))["Delete old.csv"]
        assert old.exists()
        await screen.press("Delete old.csv", "Approve")
        await mei.sees_reply("It is in the trash.")
        assert (old.exists(), screen.trashed()) == (False, ["old.csv"])

        audit = [(who, what) for who, what, _ in await omar.reads_audit() if what != "Signed in"]
        # Connecting and sharing a folder do not wait for each other.
        assert sorted(audit) == sorted(AUDITED), audit
        runs = await omar.reads_runs()
        assert runs == [(f"{name} For Mei", "Answered", "2,100", "$0.0050") for name in ("Analyst", "Mei's laptop")], (
            runs
        )
