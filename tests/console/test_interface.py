import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
import websockets
from playwright.async_api import expect

from tests.kit.browser import PHONE
from tests.kit.model import call

SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll('main *')]
    .filter(part => part.scrollWidth > part.clientWidth + 1 && getComputedStyle(part).overflowX !== 'hidden')
    .filter(part => part === document.documentElement || getComputedStyle(part).overflowX === 'auto')
    .map(part => part.className)"""


async def test_every_page_fits_a_phone_and_speaks_chinese(office, console_of):
    await office.manager.hires("一台名字特别特别特别特别特别特别长的电脑", host="desktop")
    office.model.will(call("delete_file", path="soul.md"))
    await office.manager.tells(office.analyst, "删" * 60)
    phone = await console_of(office.manager, locale="zh-CN", **PHONE)
    await phone.opens("/start")
    for name in ("对话", "审批", "员工", "文件", "设备", "运行记录", "成员", "模型", "审计"):
        await phone.clicks("菜单")
        await phone.dialog.get_by_role("link", name=name).click()
        await expect(phone.page.locator("main").get_by_role("heading", name=name, exact=True)).to_be_visible()
        await expect(phone.page.locator("[aria-busy=true]")).to_have_count(0)
        assert await phone.page.evaluate(SIDEWAYS) == [], name
        assert not re.search(r"\{\{|\b(ui|shell|audit|chat)\.[a-z]", await phone.page.locator("main").inner_text())


async def test_the_theme_follows_the_system_until_it_is_chosen_and_times_are_the_readers(office, console_of):
    omar = await console_of(office.manager, color_scheme="dark", timezone_id="Asia/Kolkata", locale="en-GB")
    await omar.opens("/audit")
    await expect(omar.page.locator("body")).to_have_css("background-color", "rgb(19, 20, 22)")
    latest = datetime.fromisoformat((await office.audit())[-1]["at"]).astimezone(ZoneInfo("Asia/Kolkata"))
    assert (await omar.rows())[0][-1].endswith(f"{latest.hour}:{latest:%M}")

    for menu, choice in (("Account", "Light"), ("Account", "简体中文")):
        await omar.clicks(menu)
        await omar.page.get_by_role("menuitemradio", name=choice).click()
    await omar.sees("雇用了员工")
    await omar.page.reload()
    await omar.sees("雇用了员工")
    await expect(omar.page.locator("body")).to_have_css("background-color", "rgb(247, 247, 245)")


async def test_an_employee_is_hired_from_the_keyboard_alone(mei):
    await mei.opens("/employees")
    await mei.sees("Analyst")
    keyboard = mei.page.keyboard
    for key in ("Tab", "Enter", "Tab", "Enter"):
        await keyboard.press(key)
    await expect(mei.field("Name")).to_be_focused()
    await keyboard.press("Escape")
    await expect(mei.button("Hire an employee")).to_be_focused()

    await keyboard.press("Enter")
    await expect(mei.field("Name")).to_be_focused()
    await keyboard.type("Scribe\n")
    await expect(mei.field("Message Scribe")).to_be_focused()


async def test_any_address_but_the_apis_is_a_page_and_only_assets_are_cached(office):
    url = office.server.url
    page = await office.http.get(f"{url}/files/some/where")
    assert page.headers["cache-control"] == "no-cache"
    script = await office.http.get(url + re.search(r'src="(/assets/[^"]+)"', page.text)[1])
    assert "immutable" in script.headers["cache-control"]
    assert script.headers["content-encoding"] == "gzip"
    for missing in ("/assets/gone.js", "/api/nothing"):
        assert (await office.http.get(url + missing)).status_code == 404
    with pytest.raises(websockets.InvalidStatus, match="403"):
        await websockets.connect(f"{url.replace('http', 'ws')}/nothing", proxy=None)
