"""The routes that the OpenAPI schema leaves out, and that the walks over it therefore miss."""

import re
from pathlib import Path
from uuid import uuid4

from fastapi.routing import iter_route_contexts

from staffroom_cloud.app import create_app
from tests.cloud.furniture import pages
from tests.cloud.walk import rows_of
from tests.kit.directory import Directory, patch, user
from tests.kit.heartbeats import rests
from tests.kit.office import Client
from tests.kit.triggers import sets

OPEN_TO_ANYONE = {"/api/openapi.json": "the schema", "": "the console's files"}
TRIED_BY = {
    "/api/events": "test_events_reach_neither_another_company_nor_a_colleague",
    "/hooks/{secret}": "test_a_webhook_or_a_page_opens_to_its_secret_and_to_no_id",
    "/p/{secret:path}": "test_a_webhook_or_a_page_opens_to_its_secret_and_to_no_id",
    "/scim/v2{path:path}": "test_scim_finds_and_changes_nobody_in_another_company",
    **dict.fromkeys(
        ("/v1/chat/completions", "/v1/models", "/v1/models/{name:path}"),
        "test_v1_knows_no_employee_of_another_company_nor_a_colleagues_private_one",
    ),
}


def test_every_unlisted_route_is_another_name_for_a_listed_one_or_has_a_test():
    routes = list(iter_route_contexts(create_app().routes))
    listed = [route for route in routes if getattr(route, "include_in_schema", False) and "openapi" not in route.path]
    walked = {route.endpoint for route in listed}
    tests = "".join(file.read_text() for file in Path(__file__).parent.glob("test_*.py"))

    # A route says who may call it in its own signature, so another name for it has the same guard.
    others = {route.path for route in routes if getattr(route, "endpoint", None) not in walked}

    assert others == OPEN_TO_ANYONE.keys() | TRIED_BY.keys()
    assert set(TRIED_BY.values()) <= set(re.findall(r"def (test_\w+)", tests))


async def test_the_gateways_other_names_ask_for_a_key(office):
    anyone = Client(office, "", office.manager.headers)
    api = await office.nobody.get("/openapi.json")
    others = [
        (method, route.path)
        for route in iter_route_contexts(create_app().routes)
        if "/gateway/" in route.path and route.path not in api["paths"]
        for method in route.methods
    ]

    assert len(others) > 5
    body = {"target": "Mei", "content": "hi"}
    for method, path in others:
        assert (
            await anyone.status(method, re.sub(r"{\w+}", office.analyst.id, path), body, params=body | {"name": "a"})
            == 401
        ), path


async def test_v1_knows_no_employee_of_another_company_nor_a_colleagues_private_one(new_office):
    ours, theirs = await new_office(), await new_office()
    hidden = [await ours.manager.hires("Heron"), await theirs.manager.hires("Egret", visibility="company")]
    mei = Client(ours, "/v1", {"authorization": f"Bearer {(await ours.mei.post('/tokens', name='App'))['token']}"})
    nobody = Client(ours, "/v1", {})

    assert [model["id"] for model in (await mei.get("/models"))["data"]] == ["Analyst"]
    assert await nobody.status("GET", "/models") == 401
    for name in [*(name for agent in hidden for name in (agent.id, agent.name)), theirs.analyst.id]:
        asked = {"model": name, "messages": [{"role": "user", "content": "hi"}]}
        for caller, status in ((mei, 404), (nobody, 401)):
            assert await caller.status("GET", f"/models/{name}") == status
            assert await caller.status("POST", "/chat/completions", asked) == status


async def test_scim_finds_and_changes_nobody_in_another_company(new_office):
    ours, theirs = await new_office(), await new_office()
    directory, foreign = await Directory.of(ours.manager), await Directory.of(theirs.manager)
    person = await foreign.adds(theirs.mei.email, displayName="Heron")
    group = await foreign.groups("Heron", person)
    rename = patch({"op": "replace", "path": "displayName", "value": "Taken"})
    await rests(theirs)
    before = await rows_of(theirs)

    for thing, whole in ((person, user(ours.mei.email)), (group, {"schemas": group["schemas"], "displayName": "x"})):
        for method, body in (("GET", None), ("PUT", whole), ("PATCH", rename), ("DELETE", None)):
            assert await directory.status(method, Directory.path(thing), body) == 404, method
            for headers in ({}, theirs.manager.headers):
                assert await Client(ours, "/scim/v2", headers).status(method, Directory.path(thing), body) == 401
    members = {"schemas": group["schemas"], "displayName": "Ours", "members": [{"value": person["id"]}]}
    await directory.request("POST", "/Groups", members)

    for path in ("/Users", "/Groups", '/Users?filter=displayName eq "Heron"'):
        assert "Heron" not in (await directory.request("GET", path)).text
    assert await rows_of(theirs) == before


async def test_a_webhook_or_a_page_opens_to_its_secret_and_to_no_id(office):
    trigger = await sets(office.mei, office.analyst, "webhook", remind=True)
    address = "/hooks/" + trigger.made["webhook_url"].rpartition("/")[2]
    page_id = (await pages.furnish(office, "Heron"))["page_id"]
    (page,) = await office.mei.items("/pages")
    anyone = Client(office, "", {})

    for other in (office.manager, await office.adds("Ben")):
        for view in (trigger.path, f"/agents/{office.analyst.id}/triggers", "/audit"):
            assert address.rpartition("/")[2] not in (await other.request("GET", view)).text
    for guess in (trigger.id, page_id, office.id, uuid4().hex, "%00"):
        assert await anyone.status("POST", f"/hooks/{guess}", {}) == 404
        assert await anyone.status("GET", f"/p/{guess}") == 404
    assert await trigger.history() == []

    assert await anyone.status("POST", address, {}) == 202
    assert "Heron" in (await anyone.request("GET", "/p/" + page["link"].partition("/p/")[2])).text
