from playwright.async_api import expect

from tests.cloud.test_pages import asks_to_publish, publishes

CURIOUS = b"""<title>Curious</title><pre id="out"></pre><script>
const tries = {
  sum: () => 1 + 1,
  origin: () => window.origin,
  storage: () => localStorage.getItem("staffroom.session"),
  cookie: () => document.cookie,
  database: () => indexedDB.databases(),
  api: async () => (await fetch("/api/health", { mode: "no-cors" })).type,
  worker: () => navigator.serviceWorker.register("/index.html"),
  window: async () => {
    const opened = open("/pages");
    await new Promise((done) => setTimeout(done, 300));
    return opened.localStorage.getItem("staffroom.session");
  },
};
(async () => {
  const lines = [];
  for (const [name, attempt] of Object.entries(tries))
    try { lines.push(`${name}=${await attempt()}`); } catch { lines.push(`${name}=refused`); }
  out.textContent = lines.join(" ");
})();
</script>"""


async def test_a_pages_scripts_run_but_reach_nothing_of_the_console(office, mei):
    await publishes(office, CURIOUS)
    await mei.opens("/pages")

    async with mei.page.context.expect_page() as opening:
        await mei.follows("Curious")
    tab = await opening.value

    await expect(tab.locator("#out")).to_have_text(
        "sum=2 origin=null storage=refused cookie=refused database=refused api=refused worker=refused window=refused"
    )


async def test_a_page_is_approved_copied_opened_and_taken_down(office, console_of):
    mei = await console_of(office.mei, permissions=["clipboard-read", "clipboard-write"])
    await mei.opens("/pages")
    await mei.sees("Nothing is published")
    await asks_to_publish(office, b"# Q3 review\n\nSales rose.", "q3.md")

    await office.mei.approves("Publish q3.md")

    await expect(mei.row("Q3 review")).to_contain_text("Analyst")
    await mei.clicks("Copy")
    link = await mei.page.evaluate("navigator.clipboard.readText()")
    async with mei.page.context.expect_page() as opening:
        await mei.chooses("Open", on="Q3 review")
    tab = await opening.value
    await expect(tab.get_by_role("heading")).to_have_text("Q3 review")
    assert tab.url == link

    await mei.chooses("Take down", on="Q3 review")
    await mei.clicks("Take down")

    await mei.sees("Nothing is published")
    await tab.reload()
    await expect(tab.get_by_text("This page was taken down")).to_be_visible()
