"""Using pages in the browser."""

import re

import pytest

from staffroom_cloud.features.web.browser.outline import Outline
from staffroom_cloud.kit.errors import Invalid
from staffroom_shared.wire.web import Click, Glance, Open, Scroll, Type
from tests.kit.model import call, say, text_of
from tests.kit.site import reply

SHOP = """<title>Shop</title><h1>Pens</h1><div><p>Our <b>best</b> pens. <a href="about?x=1">About</a></p></div>
<table><tr><th>Pen<th>Price<tr><td>Blue<td>3</table><a href="/about" target=_blank>Help</a><a href="/list.zip">List</a>
<button onclick="fetch('/stock').then(r => r.text()).then(t => this.after(t))">Stock</button>
<button onclick="this.after(confirm('Sure?') ? 'Cancelled order' : 'Kept order')">Cancel</button>
<form method=post action=/order><label>Name <input name=name></label><input type=password name=pin aria-label=PIN>
<select name=size aria-label=Size><option>Small<option>Large</select>
<input type=checkbox name=gift aria-label=Gift><button>Order</button></form>"""


def ref(outline, name):
    return re.search(rf"\[(\w+) \w+ {name}\b", outline)[1]


def clicking(outline, name, **more):
    return Click(**{"ref": ref(outline, name), "submit": False} | more)


@pytest.fixture
def shop(site):
    site.pages |= {
        "/": SHOP,
        "/about": "<title>About</title>Since 1990",
        "/stock": "Seven left",
        "/list.zip": reply(b"PK", "application/zip"),
        "/order": lambda asked: f"Thanks for {asked.body.decode()}",
    }
    return site


async def test_a_page_is_outlined_and_used(rig, shop):
    page = await rig.make(Open(url=rig.url))
    assert re.sub(r"\[\w+ ", "[", page).splitlines()[:7] == [
        "Shop",
        f"{rig.url}/",
        "",
        "# Pens",
        f"Our best pens. [link About {rig.url}/about?x=1]",
        "| Pen | Price |",
        "| Blue | 3 |",
    ]
    assert "combobox Size (Small* / Large)]" in page

    page = await rig.make(clicking(page, "Stock"))
    assert "Seven left" in page
    page = await rig.make(clicking(page, "Cancel"))
    assert "Kept order" in page
    page = await rig.make(clicking(page, "Size", option="Large"))
    assert "(Small / Large*)" in page
    page = await rig.make(clicking(page, "List"))
    assert "That is a file" in page
    for link in ("About", "Help"):
        assert (await rig.make(clicking(page, link))).endswith("Since 1990")
        page = await rig.make(Glance(kind="back"))
        assert page.startswith("Shop")
    with pytest.raises(Invalid, match="no e999"):
        await rig.make(Click(ref="e999", submit=False))

    with pytest.raises(Invalid, match="Repeat it with `submit`"):
        await rig.make(clicking(page, "Order"))
    typed = {"Name": "梅", "PIN": "hunter2-1234", "Size": "Small", "Gift": "on"}
    page = await rig.make(Type(fields={ref(page, name): text for name, text in typed.items()}, submit=False))
    with pytest.raises(Invalid, match="Repeat it with `submit`"):
        await rig.make(clicking(page, "Stock"))
    page = await rig.make(clicking(page, "Cancel", submit=True))
    assert "Cancelled order" in page
    done = await rig.make(clicking(page, "Order", submit=True))
    assert done.endswith("Thanks for name=%E6%A2%85&pin=hunter2-1234&size=Small&gift=on")
    assert set(rig.looked_up) == {"site.test"}, "Chromium should ask nobody about a form or a password"


async def test_a_long_page_is_scrolled_through_and_loads_more_at_its_end(rig, site):
    rows = "".join(f'<p>Row {number} of the long list <a href="#">open</a></p>' for number in range(400))
    site.pages["/"] = f"""{rows}<script>onscroll = () => {{
        if (scrollY + innerHeight > document.body.offsetHeight) {{ onscroll = null; document.body.append("More rows") }}
    }}</script>"""

    first, second = await rig.make(Open(url=rig.url)), await rig.make(Scroll(direction="down"))

    assert "(Part 1 of 2" in first
    assert re.findall(r"Row (\d+)", first + second) == [str(number) for number in range(400)]
    assert "More rows" not in second
    assert (await rig.make(Scroll(direction="down"))).endswith("More rows")
    assert "Row 0 " in await rig.make(Scroll(direction="up"))


async def test_typing_asks_first_and_says_where_the_text_goes(office, shop):
    await office.manager.patch(f"/agents/{office.analyst.id}", autonomy={"outward": "L1"})
    office.model.will(call("browser_open", url=shop.url))
    office.model.always(lambda seen: call("browser_type", fields={ref(text_of(seen[-1]), "Name"): "Omar"}, submit=True))

    await office.manager.tells(office.analyst, "Order a pen")
    approval = await office.manager.pending("Type into a web page")
    assert approval["preview"] == f"On {shop.url}/\nFill in textbox “Name” with:\nOmar\nPress Enter"
    assert "/order" not in [asked.path for asked in shop.asked]

    office.model.will(call("browser_look", screenshot=True), say("Ordered."))
    await office.manager.approves(approval["summary"])
    assert "Thanks for name=Omar" in office.model.tool_results[1]
    entries = await office.sql("SELECT body FROM entries WHERE tenant_id = $1 AND kind = 'result'", office.id)
    assert sum('"image/jpeg","data":"/9j/' in entry["body"] for entry in entries) == 1

    office.model.will(call("browser_look"), say("Nothing."))
    await office.mei.tells(office.analyst, "What did Omar order?")
    assert "No page is open" in office.model.tool_results[0]


def test_a_card_keeps_its_controls_and_a_frame_its_own_address():
    button = {"role": "button", "name": "Buy", "ref": "e3"}
    card = {"role": "generic", "cursor": "pointer", "ref": "e2", "children": ["Blue pen", button]}
    link = {"role": "link", "name": "Terms", "ref": "f1e1", "url": "terms"}
    frame = {"role": "iframe", "ref": "e4", "baseURI": "https://pay.example/v2/", "children": [link]}

    outline = Outline.of([card, frame], "https://shop.example/")

    assert outline.text == "[e2 clickable Blue pen [e3 button Buy]]\n[f1e1 link Terms https://pay.example/v2/terms]"
    assert outline.name_of("e2") == "clickable “Blue pen Buy”"
