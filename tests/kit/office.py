"""A company on a real server, for tests that read as stories."""

import asyncio
import json
from contextlib import AsyncExitStack
from urllib.parse import quote
from uuid import uuid4

import httpx2
import websockets

from tests.kit.model import API_KEY
from tests.kit.waiting import eventually

PASSWORD = "correct horse"


class Client:
    """`get`, `post` and so on give the JSON of a success; `status` and `request` take any answer."""

    def __init__(self, office, prefix, headers):
        self.office = office
        self.prefix = prefix
        self.headers = headers

    async def request(self, method, path, body=None, headers=None, **options):
        url = f"{self.office.server.url}{self.prefix}{path}"
        return await self.office.http.request(method, url, json=body, headers=self.headers | (headers or {}), **options)

    async def status(self, method, path, body=None, **options):
        return (await self.request(method, path, body, **options)).status_code

    async def _json(self, method, path, body=None, **options):
        reply = await self.request(method, path, body, **options)
        assert reply.is_success, f"{method} {path}: {reply.status_code} {reply.text}"
        return reply.json() if reply.content else None

    async def get(self, path, /, **params):
        return await self._json("GET", path, params=params)

    async def items(self, path, /, **params):
        return (await self.get(path, **params))["items"]

    async def all_pages(self, path, /, **params):
        page = await self.get(path, **params)
        cursor = page["next_cursor"]
        return page["items"] + (await self.all_pages(path, **params | {"cursor": cursor}) if cursor else [])

    async def post(self, path, /, **body):
        return await self._json("POST", path, body)

    async def put(self, path, /, **body):
        return await self._json("PUT", path, body)

    async def patch(self, path, /, **body):
        return await self._json("PATCH", path, body)

    async def delete(self, path):
        return await self._json("DELETE", path)


class Employee:
    def __init__(self, office, owner, hired):
        self.owner = owner
        self.id = hired["id"]
        self.name = hired["name"]
        self.key = hired["api_key"]
        self.pairing_link = hired["pairing_link"]
        self.volume = f"/volumes/{hired['workspace_volume_id']}"
        self.gateway = Client(office, "/api/gateway", {"x-api-key": self.key or ""})

    async def has_file(self, path, seen_by=None):
        return await (seen_by or self.owner).reads(self.volume, path) is not None

    async def gets_file(self, path, content, by=None, **params):
        url = f"{self.volume}/files/{quote(path)}"
        return await (by or self.owner)._json("PUT", url, content=content, params=params)


class Person(Client):
    def __init__(self, office, token, me):
        super().__init__(office, "/api", {"authorization": f"Bearer {token}"})
        self.token = token
        self.id, self.name, self.email = me["id"], me["name"], me["email"]
        self.conversations = {}
        self.conversation = None
        """The path of the one last used."""
        self.last_reply = None

    async def hires(self, name, **settings):
        owner = settings.pop("owner", self)
        return Employee(self.office, owner, await self.post("/agents", name=name, owner_id=owner.id, **settings))

    async def opens_chat(self, employee):
        self.conversations[employee.id] = (
            f"/conversations/{(await self.post('/conversations', agent_id=employee.id))['id']}"
        )

    async def sends(self, employee, text):
        """The run's id, without waiting for it."""
        if employee.id not in self.conversations:
            await self.opens_chat(employee)
        self.conversation = self.conversations[employee.id]
        return (await self.post(f"{self.conversation}/messages", text=text))["id"]

    async def tells(self, employee, text):
        """The run, once it has ended or waits for someone."""
        return await self.waits_for(await self.sends(employee, text))

    async def waits_for(self, run_id, *statuses):
        async def settled():
            run = await self.get(f"/runs/{run_id}")
            return (
                run if (run["status"] in statuses if statuses else run["status"] not in ("queued", "running")) else None
            )

        run = await eventually(settled, seconds=30)
        if run["conversation_id"]:
            lines = await self.items(f"/conversations/{run['conversation_id']}/messages")
            self.last_reply = next((line["text"] for line in reversed(lines) if line["role"] == "assistant"), None)
        return run

    async def lines(self):
        return await self.items(f"{self.conversation}/messages")

    async def transcript(self):
        return [(line["role"], line["text"]) for line in await self.lines()]

    async def pending(self, summary):
        async def listed():
            return [item for item in await self.items("/approvals", status="pending") if item["summary"] == summary]

        return (await eventually(listed))[0]

    async def approves(self, summary):
        return await self._answers(summary, approve=True)

    async def denies(self, summary, reason=""):
        return await self._answers(summary, approve=False, reason=reason)

    async def _answers(self, summary, **decision):
        approval = await self.pending(summary)
        await self.post(f"/approvals/{approval['id']}/decision", **decision)
        requester = next(person for person in self.office.people if person.name == approval["requester_name"])
        return await requester.waits_for(approval["run_id"])

    async def reads(self, volume, path):
        """The file's bytes, or None."""
        reply = await self.request("GET", f"{volume}/files/{quote(path)}")
        return None if reply.status_code == 404 else reply.raise_for_status().content

    async def listens(self):
        socket = await self.office.stack.enter_async_context(
            websockets.connect(f"{self.office.server.url.replace('http', 'ws')}/api/events", proxy=None)
        )
        await socket.send(json.dumps({"token": self.token}))
        assert json.loads(await socket.recv()) == {"type": "ready"}
        return Listener(socket)


class Listener:
    def __init__(self, socket):
        self.socket = socket
        self.heard = []

    async def until(self, event_type):
        async with asyncio.timeout(20):
            while True:
                self.heard.append(json.loads(await self.socket.recv()))
                if self.heard[-1]["type"] == event_type:
                    return self.heard[-1]

    @property
    def text(self):
        return "".join(event["text"] for event in self.heard if event["type"] == "text.delta")


class Office:
    """Acme: `manager` is its admin and owns `analyst`, a cloud employee whom `mei` and everyone else can talk to."""

    def __init__(self, server, root_token, model):
        self.server = server
        self.model = model
        self.people = []
        self.stack = AsyncExitStack()
        self._root_token = root_token
        self._domain = f"{uuid4().hex[:12]}.example"
        self.address = f"2001:db8::{uuid4().hex[:4]}:{uuid4().hex[:4]}"
        """For X-Forwarded-For, where a test's failed sign-ins must count against no other test."""

    async def __aenter__(self):
        limits = httpx2.Limits(max_connections=None)
        self.http = await self.stack.enter_async_context(httpx2.AsyncClient(timeout=60, verify=False, limits=limits))
        self.nobody = Client(self, "/api", {})
        self.root = Client(self, "/api", {"authorization": f"Bearer {self._root_token}"})
        self.id = (await self.root.post("/tenants", name="Acme", admin=self._account("Omar")))["id"]
        self.manager = await self.signs_in("Omar")
        await self.manager.post(
            "/models",
            provider="custom",
            model="scripted",
            base_url=self.model.base_url,
            api_key=API_KEY,
            input_price=2,
            output_price=10,
        )
        # Only the tests of quotas want to meet them, and those put the defaults back.
        await self.manager.patch("/limits", max_messages=None, max_agents=None, agent_hours=None)
        self.mei = await self.adds("Mei")
        self.analyst = await self.manager.hires("Analyst", visibility="company")
        return self

    async def __aexit__(self, *_):
        await self.stack.aclose()

    async def adds(self, name, **settings):
        await self.manager.post("/users", **self._account(name), **settings)
        return await self.signs_in(name)

    async def signs_in(self, name):
        token = (await self.nobody.post("/auth/login", email=self._account(name)["email"], password=PASSWORD))["token"]
        person = Person(self, token, await Client(self, "/api", {"authorization": f"Bearer {token}"}).get("/me"))
        self.people.append(person)
        return person

    async def restart(self):
        """With kill -9."""
        self.server.kill()
        await asyncio.to_thread(self.server.start)

    async def sql(self, query, *arguments):
        """As the superuser, across all tenants."""
        async with self.server.database() as connection:
            return await connection.fetch(query, *arguments)

    async def audit(self, **filters):
        """Oldest first."""
        return (await self.manager.items("/audit", limit=1000, **filters))[::-1]

    def _account(self, name):
        return {"name": name, "email": f"{name.lower()}@{self._domain}", "password": PASSWORD}
