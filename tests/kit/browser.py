"""The console in a real Chromium, for tests that read as stories.

async with chromium() as browser:
    omar = await browser.console(server.url)
    await omar.sets_up("Acme", "Omar", "omar@acme.example")
"""

import json
import re
import shutil
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from playwright.async_api import async_playwright, expect

from tests.kit.model import API_KEY
from tests.kit.office import PASSWORD
from tests.kit.server import SETUP_TOKEN

PATIENCE_MS = 20_000
PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}

_KEEP_TO_THIS_MACHINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

expect.set_options(timeout=PATIENCE_MS)


@asynccontextmanager
async def chromium():
    """Fails at its end if a page logged an error, threw one, or asked another origin for anything."""
    program = shutil.which("chromium")
    assert program, "The console's tests need `chromium` on PATH."
    async with async_playwright() as playwright:
        browser = Browser(await playwright.chromium.launch(executable_path=program, args=_KEEP_TO_THIS_MACHINE))
        yield browser
        await browser.process.close()
    assert [fault for console in browser.consoles for fault in console.faults] == []


class Browser:
    def __init__(self, process):
        self.process = process
        self.consoles = []

    async def console(self, url, token=None, **options):
        """One person's browser profile, signed in if given a token. `options` are Playwright's, such as `locale`."""
        session = {"name": "staffroom.session", "value": json.dumps({"state": {"token": token}, "version": 1})}
        defaults = {
            "base_url": url,
            "locale": "en-US",
            "timezone_id": "UTC",
            "viewport": {"width": 1280, "height": 800},
            "storage_state": {"origins": [{"origin": url, "localStorage": [session]}]} if token else None,
        }
        context = await self.process.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE_MS)
        self.consoles.append(Console(await context.new_page(), url))
        return self.consoles[-1]


class Console:
    """Its verbs use the English console as a person would, and return once the effect is on screen."""

    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.faults = []
        self.requests = []
        self._expected = []
        page.on("console", self._logged)
        page.on("pageerror", lambda error: self.faults.append(f"Threw: {error}"))
        page.on("websocket", self._requested)
        page.context.on("request", self._requested)

    def _logged(self, message):
        if message.type == "error" and not any(text in message.text for text in self._expected):
            self.faults.append(f"Logged: {message.text} ({message.location['url']})")

    def _requested(self, request):
        self.requests.append(request)
        address = urlsplit(request.url)
        if address.scheme not in ("data", "blob") and address.netloc != urlsplit(self.url).netloc:
            self.faults.append(f"Asked for {request.url}")

    def expects_refusal(self, *statuses):
        """Chromium logs every refused request as an error."""
        self.expects_error(*(f"status of {status}" for status in statuses))

    def expects_error(self, *texts):
        self._expected += texts

    # What is on screen

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    @property
    def composer(self):
        return self.page.locator("main textarea")

    def button(self, name):
        """The open dialog's, if there is one: it hides the rest of the page from assistive technology."""
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True).and_(self.page.locator("input, textarea, select"))

    def section(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def row(self, text):
        return self.page.locator("tbody tr").filter(has_text=text)

    def lines(self, kind):
        """Of the open conversation: user, assistant, streaming, tool, notice or cost."""
        return self.page.locator(f"[data-line={kind}]")

    async def sees(self, text):
        await expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    async def rows(self):
        """The table's cells, once it has loaded."""
        await expect(self.page.locator("[aria-busy=false] tbody tr").first).to_be_visible()
        cells = "rows => rows.map(row => [...row.cells].map(cell => cell.innerText.replace(/\\s+/g, ' ').trim()))"
        return await self.page.locator("tbody tr").evaluate_all(cells)

    # Small moves

    async def opens(self, path):
        await self.page.goto(path)

    async def clicks(self, name):
        await self.button(name).click()

    async def follows(self, name):
        await self.page.get_by_role("link", name=name, exact=True).first.click()

    async def fills(self, fields):
        for label, value in fields.items():
            await self.field(label).fill(str(value))

    async def picks(self, label, option):
        """The first option that starts with these words."""
        chosen = self.field(label).locator("option").filter(has_text=re.compile(f"^{re.escape(option)}")).first
        await self.field(label).select_option(await chosen.get_attribute("value"))

    async def chooses(self, action, on):
        """From the menu of a row."""
        await self.clicks(f"Actions for {on}")
        await self.page.get_by_role("menuitem", name=action).click()

    # The story

    async def sets_up(self, company, name, email, password=PASSWORD, token=SETUP_TOKEN):
        """Ends at the choice of a model."""
        await self.opens(f"/setup#token={token}")
        await self.fills({"Company name": company, "Your name": name, "E-mail": email, "Password": password})
        await self.clicks("Create company")
        await self.sees("Choose a model")

    async def adds_model(self, base_url, model="scripted", api_key=API_KEY, prices=(2, 10)):
        """The console tests it with one call, so a scripted model needs a turn for that."""
        if not self.page.url.endswith("/setup/model"):
            await self.opens("/models?new")
        await self.picks("Provider", "OpenAI-compatible")
        await self.fills({"Address": base_url, "API key": api_key, "Model": model})
        await self.fills(dict(zip(("Input price", "Output price"), prices, strict=False)))
        await self.clicks("Test and add")
        await self.sees(f"{model} answered in")

    async def invites(self, email, role="Member"):
        """The invitation's link."""
        await self.opens("/people")
        await self.clicks("Invite a member")
        await self.fills({"E-mail": email})
        await self.page.get_by_role("radio", name=re.compile(f"^{role}")).check()
        await self.clicks("Create the link")
        return await self._takes("Invitation link")

    async def joins(self, link, name, password=PASSWORD):
        await self.opens(link)
        await self.fills({"Your name": name, "Password": password})
        await self.clicks("Join")
        await expect(self.button("Account")).to_contain_text(name)

    async def signs_in(self, email, password=PASSWORD):
        await self.fills({"E-mail": email, "Password": password})
        await self.clicks("Sign in")

    async def hires(self, name, job="", visibility="Everyone"):
        """A cloud employee. Ends in a new conversation with it."""
        await self.opens("/employees")
        await self.clicks("Hire an employee")
        await self.fills({"Name": name, "Job": job})
        await self.picks("Who can talk to it", visibility)
        await self.clicks("Hire")
        await expect(self.field(f"Message {name}")).to_be_visible()

    async def issues_laptop_key(self, owner=None, name=None):
        """The pairing link. The laptop's employee is called "<owner>'s laptop" unless it is given a name."""
        await self.opens("/devices")
        await self.clicks("Connect a laptop")
        if owner:
            await self.picks("Whose laptop", f"{owner} (")
        if name:
            await self.fills({"Its employee's name": name})
        await self.clicks("Issue a key")
        return await self._takes("Pairing link")

    async def _takes(self, label):
        value = await self.field(label).input_value()
        await self.clicks("Done")
        return value

    async def opens_chat(self, employee):
        await self.opens("/employees")
        await self.follows(f"Message {employee}")
        await expect(self.composer).to_be_visible()

    async def asks(self, employee, text):
        """In a new conversation, without waiting for the answer."""
        await self.opens_chat(employee)
        await self.says(text)

    async def says(self, text):
        """In the open conversation."""
        before = await self.lines("user").count()
        await self.composer.fill(text)
        await self.clicks("Send")
        await expect(self.lines("user")).to_have_count(before + 1)

    async def sees_reply(self, text):
        """The whole of the stored reply that holds these words, once its run has ended."""
        reply = self.lines("assistant").filter(has_text=text).last
        await expect(reply).to_be_visible()
        await expect(self.button("Stop")).to_be_hidden()
        return await reply.inner_text()

    async def steps(self):
        """The conversation's tool calls, such as ("Read q3.md", "done")."""
        read = "steps => steps.map(step => [step.querySelector('[data-summary]').textContent, step.dataset.status])"
        return [tuple(step) for step in await self.lines("tool").evaluate_all(read)]

    def approval(self, summary):
        return self.page.get_by_role("article", name=summary)

    async def approves(self, summary):
        """In the open conversation or in Approvals, whichever is on screen."""
        await self.approval(summary).get_by_role("button", name="Approve").click()
        await expect(self.approval(summary)).to_be_hidden()

    async def denies(self, summary, reason=""):
        await self.approval(summary).get_by_role("button", name="Deny").click()
        await self.fills({"Reason": reason})
        await self.dialog.get_by_role("button", name="Deny").click()
        await expect(self.page.locator("article").filter(has_text=summary)).to_be_hidden()

    async def reads_audit(self):
        """(who, event, concerning) of the latest 50 events, oldest first.

        For example ("Analyst", "Used a tool read_file · L1 · Done · Cloud", "Mei").
        """
        await self.opens("/audit")
        return [tuple(row[:3]) for row in reversed(await self.rows())]

    async def reads_runs(self):
        """(employee and requester, status, tokens, cost), oldest first.

        For example ("Analyst For Mei", "Answered", "2,100", "$0.0050").
        """
        await self.opens("/runs")
        return [(row[0], *row[3:6]) for row in reversed(await self.rows())]
