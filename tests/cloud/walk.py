"""Requests for every route in the OpenAPI schema, so that a new route is tested without being named."""

import itertools
import json
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from urllib.parse import quote, urlencode
from uuid import uuid4

from tests.kit.heartbeats import rests
from tests.kit.model import API_KEY, call, say
from tests.kit.office import PASSWORD, Client
from tests.kit.server import SETUP_TOKEN

WITHOUT_A_TENANT = {"alembic_version", "attempts", "installation"}
SEALED_IN_THE_BACKGROUND = {"audit_links", "audit_unsealed"}
TABLES = "SELECT * FROM pg_class WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace"


async def tenant_tables(office):
    return [table["relname"] for table in await office.sql(TABLES) if table["relname"] not in WITHOUT_A_TENANT]


async def rows_of(office, matching=""):
    """The company's rows as (table, text), or those in which a regular expression is found."""
    query = "SELECT '{0}', t::text FROM {0} t WHERE tenant_id = $1 AND t::text ~* $2"
    tables = set(await tenant_tables(office)) - SEALED_IN_THE_BACKGROUND
    return set(map(tuple, await office.sql(" UNION ALL ".join(map(query.format, tables)), office.id, matching)))


async def connect(laptop):
    """As the desktop app does. Returns the installation."""
    hello = {"agent_id": laptop.id, "installation": str(uuid4()), "acknowledged": 0, "issued": 0}
    await laptop.gateway.post("/laptop/hello", hostname="laptop", version="1", **hello)
    return hello["installation"]


async def furnish(office, marker):
    """Give the office's manager one of everything. Returns a good value for each field and parameter, by name.

    Each module of `furniture` adds a feature's. A key such as `("POST /api/things", "name")` is for one route only.
    """
    manager = office.manager
    laptop, outsider = await manager.hires("Laptop", host="desktop"), await manager.hires("Scout", host="external")
    installation, mirror = await connect(laptop), str(uuid4())
    await laptop.gateway.put(f"/laptop/mirrors/{mirror}", name="Reports", share_with=[office.analyst.id])
    await laptop.gateway.post(f"/laptop/mirrors/{mirror}/changes", changes=[{"path": "plan.md", "chunks": []}])
    written = await office.analyst.gets_file("plan.md", marker.encode())
    await office.analyst.gets_file(f"{marker}.md", b"")
    office.model.will(call("delete_file", path="plan.md"))
    office.model.always(lambda _: say("Done."))
    told = await manager.tells(office.analyst, marker)
    conversation = manager.conversation.rpartition("/")[2]
    upload = {"content": marker.encode(), "params": {"name": f"{marker}.txt"}}
    attachment = (await manager.request("POST", f"/conversations/{conversation}/attachments", **upload)).json()["id"]
    run, other_run = await manager.sends(laptop, marker), await manager.sends(laptop, marker)
    link = await manager.post("/relationships", agent_id=laptop.id, participant_id=office.mei.id, description=marker)
    await manager.post("/inspections", object_id=conversation, reason=marker)
    await manager.patch(f"/agents/{office.analyst.id}", job=marker)
    more = {}
    for piece in sorted(Path(__file__).with_name("furniture").glob("*.py")):
        more |= await import_module(f"tests.cloud.furniture.{piece.stem}").furnish(office, marker)
    await rests(office)
    return more | {
        "key": laptop.key,
        "installation": installation,
        "agent_id": outsider.id,
        "approval_id": (await manager.pending("Delete plan.md"))["id"],
        "conversation_id": conversation,
        "object_id": conversation,
        "own_message_id": told["id"],
        **dict.fromkeys(("attachment_id", "attachment_ids"), attachment),
        ("POST /api/gateway/laptop/errand", "name"): "ListModels",
        "invitation_id": (await manager.post("/invitations", email=f"{marker}@example.com"))["id"],
        "mirror_id": mirror,
        **dict.fromkeys(
            ("model_id", "fallback_model_id", "background_model_id"), (await manager.items("/models"))[0]["id"]
        ),
        "relationship_id": link["id"],
        "share_with": office.analyst.id,
        "token_id": (await (await office.signs_in("Omar")).items("/auth/tokens"))[0]["id"],
        "volume_id": office.analyst.volume.rpartition("/")[2],
        "message_id": other_run,
        **dict.fromkeys(("run_id", "holding", "working_on", "saw"), run),
        **dict.fromkeys(("person_id", "owner_id", "participant_id", "admin_ids"), office.mei.id),
        **dict.fromkeys(("id", "call_id", "decided", "erased", "start", "dropped"), str(uuid4())),
        "path": "plan.md",
        "revision": written["revision"],
        "target": "Mei",
        "provider": "custom",
        "base_url": office.model.base_url,
        "api_key": API_KEY,
        "email": f"{uuid4().hex}@example.com",
        "password": PASSWORD,
        "new_password": PASSWORD,
        "setup_token": SETUP_TOKEN,
        "messages": {"role": "user", "content": "hi"},
        "hashes": "0" * 64,
        "chunks": "0" * 64,
    }


@dataclass(frozen=True)
class Slot:
    """One place in a request where the caller puts a value."""

    name: str
    schema: dict
    fill: Callable


_steps = itertools.count(1)


class Route:
    def __init__(self, office, good, method, path, operation, schemas):
        self.method, self.path = method.upper(), path
        self._office, self._good, self._schemas = office, good, schemas
        self.body = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema")
        parameters = [item for item in operation.get("parameters", ()) if item["in"] != "header"]
        self._schema = {
            "properties": {item["name"]: item["schema"] for item in parameters} | {"body": self.body or {}},
            "required": [item["name"] for item in parameters if item["required"]] + ["body"] * bool(self.body),
        }
        if not self.body:
            del self._schema["properties"]["body"]

    def __str__(self):
        return f"{self.method} {self.path}"

    def id_slots(self):
        return [slot for slot in self.slots() if slot.schema.get("format") == "uuid" and slot.name != "installation"]

    def good(self):
        return self._example(self._schema, "")

    def slots(self):
        return list(self._slots(self._schema, ""))

    async def send(self, values, content=None, headers=None):
        values = dict(values)
        body, url = values.pop("body", None), self.path
        for name in [name for name in values if f"{{{name}}}" in url]:
            url = url.replace(f"{{{name}}}", quote(str(values.pop(name)), safe="", errors="surrogatepass"))
        if headers is None:
            headers = self._office.manager.headers | {"x-api-key": self._good["key"]}
        # From an address of its own, so that its failed sign-ins count against no other test.
        headers = headers | {"content-type": "application/json", "x-forwarded-for": self._office.address}
        query = urlencode(values, doseq=True, errors="surrogatepass")
        content = json.dumps(body) if content is None and self.body else content
        return await Client(self._office, "", headers).request(self.method, f"{url}?{query}", content=content)

    def _choices(self, schema):
        if "$ref" in schema:
            return self._choices(self._schemas[schema["$ref"].rpartition("/")[2]])
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return [choice for option in options if option.get("type") != "null" for choice in self._choices(option)]
        return [schema]

    def _example(self, schema, name):
        schema = self._choices(schema)[0]
        if "properties" in schema:
            wanted = {*schema.get("required", ()), *(("base_url", "api_key") * ("provider" in schema["properties"]))}
            wanted |= {"text"} if "attachment_ids" in schema["properties"] else set()
            return {
                field: self._example(part, field)
                for field, part in schema["properties"].items()
                if field in wanted or "const" in part
            }
        if schema.get("type") == "array":
            return [self._example(schema["items"], name)]
        if name == "number" and "/laptop/" in self.path:
            return next(_steps)
        if name == "volume_id" and str(self) in ("PATCH /api/volumes/{volume_id}", "DELETE /api/volumes/{volume_id}"):
            return self._good["mirror_id"]
        if (str(self), name) in self._good:
            return self._good[str(self), name]
        if name in self._good:
            return self._good[name]
        assert schema.get("format") != "uuid", f"{self} takes a new kind of id, {name}. Make one in `furniture`."
        if fixed := schema.get("const") or schema.get("enum", [None])[0]:
            return fixed
        if schema.get("format") == "date-time":
            return "2099-01-01T00:00:00Z"
        return {"integer": 1, "number": 1, "boolean": True, "object": {}}.get(schema.get("type"), "word")

    def _slots(self, whole, name):
        for schema in self._choices(whole):
            if "properties" in schema:
                for field, part in schema["properties"].items():
                    for slot in self._slots(part, field):
                        yield self._within(slot, lambda v, s=schema, f=field: self._example(s, name) | {f: v})
            elif schema.get("type") == "array":
                yield from (self._within(slot, lambda value: [value]) for slot in self._slots(schema["items"], name))
            elif schema.get("type") == "object":
                yield Slot(name, {"type": "string"}, lambda value: {str(value): value})
            else:
                yield Slot(name, schema, lambda value: value)

    def _within(self, slot, wrap):
        return Slot(slot.name, slot.schema, lambda value: wrap(slot.fill(value)))


async def routes(office, good):
    """Those that delete come last, the most specific first."""
    api = await office.nobody.get("/openapi.json")
    found = [
        Route(office, good, method, path, operation, api["components"]["schemas"])
        for path, operations in api["paths"].items()
        for method, operation in operations.items()
    ]
    return sorted(found, key=lambda route: (route.method == "DELETE", -len(route.path)))
