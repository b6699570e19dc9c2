"""The sample company, whose model is a script."""

from types import SimpleNamespace

import pytest

from tests.kit.office import Client, Person


@pytest.fixture
async def visitor(office):
    token = (await office.root.post("/sample"))["token"]
    me = await Client(office, "/api", {"authorization": f"Bearer {token}"}).get("/me")
    assert me["company"]["is_sample"]
    office.people.append(Person(office, token, me))
    return office.people[-1]


async def test_it_opens_with_an_answer_and_an_approval_to_try(visitor):
    answered, waiting = [await visitor.waits_for(run["id"]) for run in await visitor.items("/runs")]
    assert (answered["status"], waiting["status"]) == ("answered", "waiting")

    await visitor.approves("Delete sales/old-forecast.csv")

    assert "Moved sales/old-forecast.csv to the trash." in visitor.last_reply


async def test_every_reply_says_that_it_is_scripted(visitor):
    analyst = SimpleNamespace(**(await visitor.items("/agents"))[0])
    english, chinese = "not a real model", "不是真实模型"

    for question, *expected in (
        ("How were sales in Q3?", "$538,000", english),
        ("Write a follow-up note", "Wrote notes/follow-up.md", english),
        ("What is the weather?", english),
        ("第三季度销售怎么样？", "$538,000", chinese),
        ("记下一条跟进笔记", "Wrote notes/follow-up.md", chinese),
        ("你好", chinese),
    ):
        await visitor.tells(analyst, question)
        assert all(part in visitor.last_reply for part in expected), visitor.last_reply

    (model,) = await visitor.items("/models")
    assert english in (await visitor.post(f"/models/{model['id']}/test"))["reply"]


async def test_the_script_and_a_real_company_never_meet(office, visitor):
    (scripted,) = await visitor.items("/models")
    real = {"provider": "custom", "model": "real", "base_url": office.model.base_url}

    assert await office.manager.status("POST", "/models", real | {"provider": scripted["provider"]}) == 422
    assert await office.manager.status("POST", "/models/test", real | {"provider": scripted["provider"]}) == 422
    assert await office.manager.status("PATCH", f"/agents/{office.analyst.id}", {"model_id": scripted["id"]}) == 404
    assert await visitor.status("POST", "/models", real) == 409
    assert await visitor.status("PATCH", "/company", {"is_sample": False}) == 422
    assert await visitor.status("POST", "/sample") == 403
    assert await office.nobody.status("POST", "/auth/login", {"email": visitor.email, "password": ""}) == 401
