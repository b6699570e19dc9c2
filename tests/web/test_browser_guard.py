"""What a real Chromium can reach, and what it leaves running."""

import asyncio
import socket
from contextlib import suppress
from uuid import uuid4

import psutil
import pytest

from staffroom_cloud.features.web.browser import pool as pooling
from staffroom_cloud.features.web.browser.program import Program
from staffroom_cloud.kit.errors import Invalid
from staffroom_shared.wire.web import Click, Glance, Open, Type
from tests.kit.site import moved, reply
from tests.kit.waiting import eventually

PRYING = """<link rel=preconnect href="http://{at}"><link rel=stylesheet href="http://{at}/css">
<img src="http://{at}/img"><img src="/hop"><iframe src="http://{at}/frame"></iframe><iframe src="{file}"></iframe>
<a href="{file}">File</a><form><input name=email autocomplete=email><input type=password><input name=address></form>
<script>
const ended = (thing) => new Promise((done) => (thing.onerror = thing.onmessage = done));
const peer = new RTCPeerConnection({{ iceServers: [
    {{ urls: "stun:127.0.0.1:{udp}" }}, {{ urls: "turn:{at}?transport=tcp", username: "a", credential: "b" }},
] }});
peer.createDataChannel("x");
peer.setLocalDescription();
navigator.sendBeacon("http://{at}/beacon", "x");
const tries = [
    ...["{at}", "127.0.0.2:{port}", "127.0.0.1:{own}", "localhost:{own}"].map((to) => fetch(`http://${{to}}/in`)),
    ended(new WebSocket("ws://{at}/socket")), ended(new EventSource("http://{at}/events")), ended(new Worker("/w.js")),
    new Promise((done) => setTimeout(done, 500)),
];
Promise.allSettled(tries).then(() => {{ document.title = "Tried"; fetch("/tried") }});
</script>"""


async def test_nothing_in_a_page_gets_past_the_guard(rig, site, intranet, tmp_path):
    at, file = f"intranet.test:{intranet.port}", tmp_path / "private.txt"
    file.write_text("Salaries")
    with socket.socket(type=socket.SOCK_DGRAM) as udp:
        udp.bind(("127.0.0.1", 0))
        ports = {"udp": udp.getsockname()[1], "port": intranet.port, "own": site.port}
        site.pages |= {
            "/": PRYING.format(at=at, file=file.as_uri(), **ports),
            "/hop": moved(f"http://{at}/landed"),
            "/to-file": moved(file.as_uri()),
            "/w.js": reply(f"fetch('http://{at}/worker').catch(() => postMessage(1))", "text/javascript"),
        }

        first = await rig.make(Open(url=rig.url))
        await eventually(lambda: "/tried" in [asked.path for asked in site.asked])
        page = await rig.make(Glance(kind="look"))

        with pytest.raises(BlockingIOError):
            udp.recv(1, socket.MSG_DONTWAIT)
    assert "Not loaded: intranet.test is a private address" in first
    assert page.startswith("Tried")
    assert "Salaries" not in page
    link = page.partition(" link File")[0].rpartition("[")[2]
    for move, cause in (
        (Click(ref=link, submit=False), "only http and https"),
        (Open(url=f"{rig.url}/hop"), "intranet.test is a private address"),
        (Open(url=f"{rig.url}/to-file"), "ERR_UNSAFE_REDIRECT"),
        (Open(url=file.as_uri()), "http or https"),
        (Open(url="chrome://version"), "http or https"),
        (Open(url=f"view-source:{rig.url}"), "http or https"),
    ):
        with pytest.raises(Invalid, match=cause):
            await rig.make(move)
    assert intranet.connections == 0
    assert "/in" not in [asked.path for asked in site.asked]
    assert set(rig.looked_up) == {"site.test", "intranet.test", "localhost", "127.0.0.1", "127.0.0.2"}


async def test_profiles_are_apart_few_and_closed_when_idle(rig, site, monkeypatch):
    monkeypatch.setattr(pooling, "MAX_VISITS", 2)
    monkeypatch.setattr(pooling, "IDLE_SECONDS", 3)
    site.pages |= {"/in": reply("In", set_cookie="who=mei"), "/": lambda asked: asked.headers.get("cookie", "nobody")}

    await rig.make(Open(url=f"{rig.url}/in"), chat=1)
    assert (await rig.make(Open(url=rig.url), chat=1)).endswith("who=mei")
    assert (await rig.make(Open(url=rig.url), chat=2)).endswith("nobody")
    assert (await rig.make(Open(url=rig.url), chat=1, tenant=uuid4())).endswith("nobody")

    with pytest.raises(Invalid, match="No page is open"):
        await rig.make(Glance(kind="look"), chat=1)
    await eventually(lambda: not rig.started(), seconds=30)


async def test_a_frozen_page_and_a_dead_chromium_are_got_over(rig, site, monkeypatch):
    site.pages |= {"/": "<p>Fine</p>", "/frozen": "<script>setTimeout(() => { for (;;); }, 20)</script>"}
    await rig.make(Open(url=rig.url))

    with monkeypatch.context() as patch, pytest.raises(Invalid, match="stopped responding"):  # noqa: PT012
        patch.setattr(pooling, "MOVE_SECONDS", 1)
        await rig.make(Open(url=f"{rig.url}/frozen"))
    assert (await rig.make(Open(url=rig.url))).endswith("Fine")

    def parts(wanted):
        found = []
        for process in rig.started():
            with suppress(psutil.NoSuchProcess):
                found += [process] * wanted(" ".join(process.cmdline()))
        return found

    for renderer in parts(lambda command: "--type=renderer" in command):
        with suppress(psutil.NoSuchProcess):
            renderer.kill()
    await asyncio.sleep(0.5)
    assert (await rig.make(Open(url=rig.url))).endswith("Fine")

    [chromium] = parts(lambda command: "--remote-debugging-pipe" in command and "--type=" not in command)
    chromium.kill()
    await eventually(lambda: not chromium.is_running())
    await asyncio.sleep(0.2)
    with pytest.raises(Invalid):
        await rig.make(Type(fields={"e1": "x"}, submit=False))
    assert (await rig.make(Open(url=rig.url))).endswith("Fine")


def test_a_missing_browser_is_explained(tmp_path):
    with pytest.raises(Invalid, match="install Chromium, or set STAFFROOM_CHROMIUM"):
        Program().require(str(tmp_path / "chromium"))
