"""What each of the four roles may do."""

from tests.kit.model import say
from tests.kit.office import PASSWORD

ACCOUNT = {"name": "New", "email": "new@example.com", "password": PASSWORD}


async def visible(person):
    return [agent["name"] for agent in await person.items("/agents")]


async def test_running_the_company_is_for_its_admins(office):
    (model,) = await office.mei.items("/models")
    connection = {"provider": "custom", "model": "m", "base_url": office.model.base_url}

    for person in (office.mei, await office.adds("Ben", role="agent_admin")):
        for method, path, body in (
            ("POST", "/users", ACCOUNT),
            ("PATCH", f"/users/{person.id}", {"role": "org_admin"}),
            ("POST", "/invitations", {"email": "new@example.com"}),
            ("GET", "/invitations", None),
            ("PATCH", "/company", {"floor": {}}),
            ("POST", "/models", connection),
            ("POST", "/models/test", connection),
            ("DELETE", f"/models/{model['id']}", None),
            ("GET", "/audit", None),
            ("POST", "/departments", {"name": "Mine"}),
            ("GET", f"/users/{office.manager.id}/holdings", None),
            ("POST", "/agents", {"name": "Gift", "owner_id": office.manager.id}),
            ("PATCH", f"/agents/{office.analyst.id}", {"job": "Anything"}),
            ("POST", "/relationships", {"agent_id": office.analyst.id, "participant_id": person.id}),
        ):
            assert await person.status(method, path, body) == 403, path
        assert await person.status("PATCH", "/me", {"role": "org_admin"}) == 422


async def test_a_company_admin_has_no_say_over_the_platform(office):
    for method, path, body in (
        ("GET", "/tenants", None),
        ("POST", "/tenants", {"name": "Other", "admin": ACCOUNT}),
        ("POST", "/users", ACCOUNT | {"role": "platform_admin"}),
        ("POST", "/invitations", {"email": "new@example.com", "role": "platform_admin"}),
        ("PATCH", f"/users/{office.mei.id}", {"role": "platform_admin"}),
    ):
        assert await office.manager.status(method, path, body) == 403, path
    assert await office.manager.status("PATCH", f"/users/{office.manager.id}", {"role": "member"}) == 409


async def test_a_platform_admin_sees_nothing_inside_another_company(office):
    assert await office.root.status("GET", f"/agents/{office.analyst.id}") == 404
    assert office.mei.id not in str(await office.root.items("/users"))


async def test_a_platform_admin_lists_the_companies_by_name_and_size(new_office):
    offices = [await new_office(), await new_office()]
    for number, office in enumerate(offices):
        await office.manager.patch("/company", name=f"{offices[0].id} {number}")
    await offices[1].adds("Ben")

    listed = await offices[0].root.all_pages("/tenants", q=offices[0].id.upper(), limit=1)

    assert [(it["id"], it["people"], it["agents"]) for it in listed] == [(offices[0].id, 2, 1), (offices[1].id, 3, 1)]


async def test_an_agent_admin_manages_the_employees_given_to_them_while_they_have_the_role(office):
    ben, agent = await office.adds("Ben", role="agent_admin"), f"/agents/{office.analyst.id}"

    await office.manager.patch(agent, admin_ids=[ben.id])

    assert (await ben.patch(agent, job="Forecasts"))["can_manage"]
    assert (await office.analyst.gets_file("soul.md", b"Be brief.", by=ben))["shared"]
    assert await ben.status("PATCH", agent, {"admin_ids": [ben.id, office.mei.id]}) == 403
    await office.manager.patch(f"/users/{ben.id}", role="member")
    assert await ben.status("PATCH", agent, {"job": "Anything"}) == 403


async def test_an_owner_can_lower_a_budget_but_not_raise_it(office):
    agent = f"/agents/{(await office.mei.hires('Helper')).id}"

    await office.mei.patch(agent, max_llm_calls_per_day=5, max_tokens_per_day=9000)

    for raised in ({"max_llm_calls_per_day": 6}, {"max_tokens_per_day": None}):
        assert await office.mei.status("PATCH", agent, raised) == 403
        assert await office.manager.status("PATCH", agent, raised) == 200


async def test_an_employee_is_seen_as_widely_as_its_visibility_says(office):
    sales = (await office.manager.post("/departments", name="Sales"))["id"]
    ben, chen = await office.adds("Ben", department_id=sales), await office.adds("Chen", department_id=sales)
    diary = await ben.hires("Diary")
    await ben.hires("Quotes", visibility="department")
    await office.mei.hires("Homeless", visibility="department")

    assert await visible(ben) == ["Analyst", "Diary", "Quotes"]
    assert await visible(chen) == ["Analyst", "Quotes"]
    assert await visible(await office.adds("Dara")) == ["Analyst"]
    assert await visible(office.manager) == ["Analyst", "Diary", "Homeless", "Quotes"]
    assert await chen.status("POST", "/conversations", {"agent_id": diary.id}) == 404
    assert await chen.status("GET", f"{diary.volume}/files/soul.md") == 404


async def test_making_an_employee_private_ends_its_chats_with_others(office):
    office.model.will(say("Hello."))
    await office.mei.tells(office.analyst, "hi")

    await office.manager.patch(f"/agents/{office.analyst.id}", visibility="private")

    assert await office.mei.status("POST", f"{office.mei.conversation}/messages", {"text": "again"}) == 404
    assert len(await office.mei.lines()) == 2


async def test_runs_are_listed_for_their_requester_and_the_employees_managers(office):
    office.model.always(lambda _: say("Hello."))
    runs = [(await person.tells(office.analyst, "hi"))["id"] for person in (office.mei, office.manager, office.mei)]

    assert [run["id"] for run in await office.manager.all_pages("/runs", limit=1)] == runs[::-1]
    assert [run["id"] for run in await office.mei.items("/runs")] == [runs[2], runs[0]]
    assert [run["id"] for run in await office.manager.items("/runs", q="omar")] == [runs[1]]
    assert await office.mei.status("GET", f"/runs/{runs[1]}") == 404
    assert (await office.manager.all_pages("/audit", limit=3))[::-1] == await office.audit()


async def test_an_admin_hands_an_employee_over_but_not_a_laptop(office):
    ben = await office.adds("Ben")
    helper, scout, laptop = [await office.mei.hires("Helper", host=host) for host in ("cloud", "external", "desktop")]
    assert await office.mei.status("PATCH", f"/agents/{helper.id}", {"owner_id": ben.id}) == 403

    for agent in (helper, scout):
        assert (await office.manager.patch(f"/agents/{agent.id}", owner_id=ben.id))["owner_name"] == "Ben"

    assert await office.mei.status("GET", f"/agents/{helper.id}") == 404
    assert await scout.gateway.status("GET", "/poll") == 401
    assert await office.manager.status("PATCH", f"/agents/{laptop.id}", {"owner_id": ben.id}) == 409
