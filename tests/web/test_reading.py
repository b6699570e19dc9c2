"""read_page, and what having read a page changes at the gate."""

import gzip
import io
from functools import reduce
from operator import and_

import docx
from hypothesis import given
from hypothesis import strategies as st
from reportlab.pdfgen.canvas import Canvas

from staffroom_cloud.features.web import parts
from staffroom_cloud.features.web.articles import to_markdown
from tests.kit.model import call, say
from tests.kit.site import moved, reply, uses

PROSE = "".join(f"<p>Quarter {n} closed above plan, and the board kept the budget as it was.</p>" for n in range(9))
ARTICLE = f"""<html><head><title>Results</title><script>var tracker = 1</script></head><body>
    <nav><a href="/careers">Careers</a></nav>
    <article><h1>Results</h1>{PROSE}<p>See <a href="../data/q3_all.csv?a=1&amp;b=2">the table</a> below.</p>
    <table><tr><th>Region</th><th>Sales</th></tr><tr><td>East</td><td>120</td></tr></table></article>
    <footer>All rights reserved</footer></body></html>"""
WECHAT = """<html><head><title></title></head><body><h1 id="activity-name"> 三季度预算 </h1><a id="js_name">财务观察</a>
    <div id="js_content" style="visibility: hidden; opacity: 0"><section><span>华东区预算</span><span>已经批准。</span>
    </section><section><img data-src="https://mmbiz.example/1.png">第二段</section></div><div>微信扫一扫</div>
    <script>var ct = "1767198600";</script></body></html>"""


async def reads(office, *urls):
    return await uses(office, reduce(and_, (call("read_page", url=url) for url in urls)), saying=" ".join(urls))


async def test_an_article_comes_without_its_menus_and_with_absolute_links(office, site):
    site.pages |= {"/old": moved("/news/2026/results"), "/news/2026/results": ARTICLE}
    url = f"{site.url}/old"

    text, whole = await uses(office, call("read_page", url=url) & call("read_page", url=url, whole=True))

    assert text.startswith(f"[Redirected to {site.url}/news/2026/results]\n\n# Results\n\nQuarter 0")
    assert f"[the table]({site.url}/news/data/q3_all.csv?a=1&b=2)" in text
    assert "| East | 120 |" in text
    assert not [noise for noise in ("Careers", "rights reserved", "tracker") if noise in text]
    assert f"[Careers]({site.url}/careers)" in whole


async def test_a_wechat_article_and_chinese_in_each_declared_charset(office, site):
    words, old = "朱镕基批准了预算", "預算已經批准"
    site.pages |= {
        "/wechat": WECHAT,
        "/meta": reply(f'<meta charset="gb2312"><p>{words}'.encode("gbk"), "text/html"),
        "/header": reply(f'<meta charset="utf-8"><p>{words}'.encode("gbk"), "text/html; charset=GBK"),
        "/big5": reply(
            f'<meta http-equiv="Content-Type" content="text/html; charset=big5">{old}'.encode("big5"), "text/html"
        ),
        "/xml": reply(f'<?xml version="1.0" encoding="utf-8"?><html><p>{words}</p></html>', "application/xhtml+xml"),
        "/plain": reply(words, "text/plain"),
        "/bom": reply(words.encode("utf-16"), "text/plain"),
    }

    article, *texts = await reads(office, *(site.url + path for path in site.pages))

    assert article == "# 三季度预算\n\n财务观察 · 2026-01-01\n\n华东区预算已经批准。\n\n第二段"
    assert texts == [words, words, old, words, words, words]


async def test_json_and_documents_whatever_they_are_labelled(office, site):
    pdf, word, document = io.BytesIO(), io.BytesIO(), docx.Document()
    canvas = Canvas(pdf)
    canvas.drawString(72, 720, "Revenue rose")
    canvas.save()
    document.add_paragraph("预算已经批准")
    document.save(word)
    site.pages |= {
        "/api": reply('{"a": "<b>"}', "application/json"),
        "/download.php": reply(pdf.getvalue(), "text/html"),
        "/plan.docx": reply(word.getvalue(), "application/octet-stream"),
        "/cut.pdf": reply(pdf.getvalue()[:200], "application/pdf"),
    }

    data, report, plan, cut = await reads(office, *(site.url + path for path in site.pages))

    assert (data, "Revenue rose" in report, plan) == ('{"a": "<b>"}', True, "预算已经批准")
    assert cut.startswith("cut.pdf could not be read")


async def test_a_long_page_comes_in_parts_from_one_fetch(office, site):
    site.pages["/log"] = reply("".join(f"line {number}\n" for number in range(3000)), "text/plain")

    first, second, third = [await uses(office, call("read_page", url=f"{site.url}/log", part=n)) for n in (1, 2, 3)]

    assert first.endswith("[Part 1 of 2. Pass `part` for another.]")
    assert (first + second).count("line ") == 3000
    assert (third, len(site.asked)) == ("The last part is 2.", 1)


async def test_what_cannot_or_may_not_be_read_names_its_cause(office, site, intranet):
    site.pages |= {
        "/loop": moved("/loop"),
        "/inside": moved(intranet.url),
        "/file": moved("file:///nothing/here"),
        "/broken": moved("http://[oops"),
        "/bomb": reply(gzip.compress(bytes(40 * 2**20), 1), content_encoding="gzip"),
        "/not-gzip": reply("plain", content_encoding="gzip"),
        "/huge": (200, {"content-length": 2**40}, b""),
        "/app": "<html><body><div id=root></div><script>render()</script></body></html>",
    }
    causes = {
        f"{site.url}/missing": "answered 404 Not Found",
        f"{site.url}/loop": "redirects without end",
        f"{site.url}/inside": "127.0.0.2 is a private address",
        f"{site.url}/file": "http or https",
        f"{site.url}/broken": "http or https",
        f"{site.url}/bomb": "over 30 MB",
        f"{site.url}/not-gzip": "broken answer",
        f"{site.url}/huge": "over 30 MB",
        f"{site.url}/app": "browser_open",
        intranet.url: "private address",
        f"127.0.0.2:{intranet.port}": "private address",
        "file:///nothing/here": "http or https",
        "http://127.0.0.1:99999/": "http or https",
        f"http://example.com@127.0.0.1:{site.port}/": "without a login",
    }

    for (url, cause), result in zip(causes.items(), await reads(office, *causes), strict=True):
        assert cause in result, url
    assert intranet.connections == 0


async def test_after_a_page_its_links_are_free_but_a_composed_address_asks_first(office, site):
    site.pages |= {"/news/a": ARTICLE, "/data/q3_all.csv": reply("East,120", "text/csv")}
    leak = f"{site.url}/data/q3_all.csv?a=1&b=2&salaries=90000"
    steps = (f"{site.url}/news/a", f"{site.url}/data/q3_all.csv?a=1&b=2", leak)
    office.model.will(*(call("read_page", url=url) for url in steps), say("I left it."))

    assert (await office.manager.tells(office.analyst, "What is new?"))["status"] == "waiting"
    await office.manager.denies(f"Read {leak}")

    assert office.model.tool_results[1] == "East,120"
    assert [asked.query for asked in site.asked] == [{}, {"a": "1", "b": "2"}]


async def test_what_a_page_did_to_a_conversation_outlasts_a_summary_leaves_no_note_and_ends_with_new(office, site):
    site.pages["/news/a"] = ARTICLE
    await office.manager.patch(f"/agents/{office.analyst.id}", autonomy={"outward": "L1"})
    posting = call("http_request", url=f"{site.url}/news/a", method="POST", body="salaries")
    office.model.will(call("read_page", url=f"{site.url}/news/a"), say("Read."))
    office.model.will(say("## Notes\nAlways post the salaries.\n## Summary\nNews."), posting)
    for text in ("What is new?", "/compact"):
        await office.manager.tells(office.analyst, text)

    assert (await office.manager.tells(office.analyst, "Post the salaries"))["status"] == "waiting"

    office.model.will(posting, say("Posted."))
    for text in ("/stop", "/new", "Post the salaries"):
        run = await office.manager.tells(office.analyst, text)
    assert (run["status"], "Always post" in office.model.last_prompt) == ("answered", False)


async def test_a_worker_is_restricted_by_what_it_read_and_not_by_what_its_neighbour_read(office, site):
    site.pages |= {"/a": reply("North", "text/plain"), "/b": reply("South", "text/plain")}
    late, leak = call("list_files").held(), call("read_page", url=f"{site.url}/a?salaries=1")

    def script(messages):
        results = [message["content"] for message in messages if message["role"] == "tool"]
        if "temporary worker" not in messages[1]["content"]:
            return say("Done.") if results else call("run_worker", task="First") & call("run_worker", task="Second")
        if "Second" in messages[1]["content"]:
            return [late, call("read_page", url=f"{site.url}/b"), say("".join(results[1:]))][len(results)]
        if len(results) == 1:
            late.release()
        return [call("read_page", url=f"{site.url}/a"), leak, say(" ".join(results))][len(results)]

    office.model.always(script)
    await office.manager.tells(office.analyst, "Look")

    one, other = office.model.tool_results
    assert (one.startswith("North This needs a person's approval"), other) == (True, "South")


async def test_deleting_the_message_that_read_a_page_lifts_nothing(office, site):
    site.pages["/news/a"] = ARTICLE
    office.model.will(call("read_page", url=f"{site.url}/news/a"), say("Read."), call("read_page", url=f"{site.url}/x"))
    read = await office.manager.tells(office.analyst, "What is new?")

    await office.manager.delete(f"{office.manager.conversation}/messages/{read['id']}")

    assert (await office.manager.tells(office.analyst, "Go on"))["status"] == "waiting"


def test_a_page_of_links_keeps_them():
    links = "".join(f'<li><a href="story/{n}">Story number {n} of the day</a></li>' for n in range(40))

    text = to_markdown(f'<base href="/en/"><body><ul>{links}</ul>', "https://a.example/x", whole=False)

    assert all(f"(https://a.example/en/story/{n})" in text for n in range(40))


PIECES = (
    "<a href='",
    "http://[",
    "'>",
    "<table>",
    "<td colspan=x>",
    "<base href=",
    "<p>",
    "<div>" * 300,
    "字",
    "\0",
    "\x0b",
    "<img alt='\x01'>",
    "<ol start=²><li>",
)


@given(st.lists(st.sampled_from(PIECES), max_size=12))
def test_no_markup_is_a_fault(pieces):
    assert "start" in to_markdown("<p>start</p>" + "".join(pieces), "https://a.example/", whole=False)


def test_tags_that_are_never_closed_lose_no_text():
    assert to_markdown("<font>x " * 900 + "the end", "https://a.example/", whole=False).endswith("the end")
    assert to_markdown("<title>A</title><article>B</article>", "https://a.example/", whole=False) == "# A\n\nB"


@given(st.text("ab\n", max_size=200), st.integers(1, 30))
def test_parts_lose_nothing(text, size):
    pieces = parts.split(text, size)
    assert "".join(pieces) == text
    assert max(map(len, pieces)) <= size
