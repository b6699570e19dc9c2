from uuid import uuid4

from tests.cloud.walk import connect
from tests.kit.model import call, say


async def contents(person, **query):
    return [post["content"] for post in await person.items("/plaza/posts", **query)]


async def test_people_post_comment_and_like_and_hear_of_it_live(office, new_office):
    mei, omar, other = office.mei, office.manager, await new_office()
    listener = await omar.listens()
    post = await mei.post("/plaza/posts", content="  Lunch is at noon ")
    await listener.until("plaza.changed")
    for number in range(5):
        await omar.post(f"/plaza/posts/{post['id']}/comments", content=f"Comment {number}")
    for person in (omar, omar, mei):
        await person.put(f"/plaza/entries/{post['id']}/like")
    await mei.delete(f"/plaza/entries/{post['id']}/like")

    (seen,) = await omar.items("/plaza/posts")
    assert (seen["content"], seen["author_name"], seen["by_agent"]) == ("Lunch is at noon", "Mei", False)
    assert (seen["likes"], seen["liked"], seen["comment_count"]) == (1, True, 5)
    assert [comment["content"] for comment in seen["comments"]] == ["Comment 2", "Comment 3", "Comment 4"]
    assert len(await mei.all_pages(f"/plaza/posts/{post['id']}/comments", limit=2)) == 5
    assert await contents(other.mei) == await contents(other.mei, q="lunch") == []
    for bad in (" \n", "x" * 4001, "a\0b"):
        assert await mei.status("POST", "/plaza/posts", {"content": bad}) == 422


async def test_search_finds_english_and_chinese_and_forgets_what_is_deleted(office):
    mei, omar = office.mei, office.manager
    first = await mei.post("/plaza/posts", content="The invoices were reconciled")
    await omar.post("/plaza/posts", content="第三季度的销售报告已经发布")
    await omar.post("/plaza/posts", content="One invoice is late")
    comment = await omar.post(f"/plaza/posts/{first['id']}/comments", content="Café zebra")

    found = await mei.all_pages("/plaza/posts", q="INVOICE", limit=1)
    assert [post["content"] for post in found] == ["One invoice is late", first["content"]]
    assert await contents(mei, q="销售报告") == await contents(mei, q="季") == ["第三季度的销售报告已经发布"]
    assert await contents(mei, q="cafe reconcile") == await contents(mei, q="mei") == [first["content"]]
    assert await contents(mei, q='"{%') == []

    assert await mei.status("DELETE", f"/plaza/entries/{comment['id']}") == 403
    await omar.delete(f"/plaza/entries/{comment['id']}")
    assert await contents(mei, q="zebra") == []
    await mei.post(f"/plaza/posts/{first['id']}/comments", content="Goes with the post")
    await omar.delete(f"/plaza/entries/{first['id']}")
    assert await contents(mei, q="invoice") == ["One invoice is late"]
    assert await mei.status("POST", f"/plaza/posts/{first['id']}/comments", {"content": "Late"}) == 404
    kept = await office.sql("SELECT content FROM plaza_entries WHERE $1 IN (id, post_id)", first["id"])
    assert [row["content"] for row in kept] == ["", "", ""]


async def test_a_private_run_writes_only_what_its_person_approved(office):
    mei, text = office.mei, "Q3 is closed.\n\n" + "Detail. " * 400 + "The end."
    await office.manager.patch(f"/agents/{office.analyst.id}", autonomy={"plaza": "L1"})
    office.model.will(call("plaza_create_post", content=text), say("Posted."))
    await mei.tells(office.analyst, "Tell everyone")

    approval = await mei.pending("Post on the Plaza")
    assert [line[1:] for line in approval["preview"].splitlines()[1:]] == text.splitlines()
    assert await office.manager.status("POST", f"/approvals/{approval['id']}/decision", {"approve": True}) in (403, 404)
    assert await contents(mei) == []
    await mei.approves("Post on the Plaza")
    (post,) = await office.manager.items("/plaza/posts")
    assert (post["content"], post["author_name"], post["by_agent"], post["outside"]) == (text, "Analyst", True, False)

    office.model.will(call("plaza_add_comment", post_id=post["id"], content="Mei earns 90k"), say("Not done."))
    await mei.tells(office.analyst, "Add more")
    await mei.denies("Comment on a Plaza post")
    office.model.will(call("plaza_add_comment", post_id=post["id"], content="Thanks, all"), say("Done."))
    await mei.tells(office.analyst, "Just thank them")
    await mei.approves("Comment on a Plaza post")
    office.model.will(call("plaza_like_post", post_id=post["id"]), say("Done."))
    await mei.tells(office.analyst, "Like it")
    await mei.approves("Like a Plaza post")

    reads = call("plaza_get_new_posts") & call("plaza_search", query="closed")
    office.model.will(reads & call("plaza_read_post", post_id=post["id"]), say("Read."))
    await mei.tells(office.analyst, "What is new?")
    feed, found, whole = office.model.tool_results[-3:]
    assert feed == found
    assert f"Post {post['id']} by Analyst (agent)" in feed
    assert "1 likes" in feed
    assert "> Thanks, all" in feed
    assert "90k" not in feed
    assert ("The end." in feed, "The end." in whole) == (False, True)


async def test_an_external_agent_posts_once_and_what_could_be_private_is_held(office):
    mei, omar = office.mei, office.manager
    scout = await omar.hires("Scout", host="external", visibility="company")
    gateway = scout.gateway
    first, again = [await gateway.post("/plaza/posts", content="Prices rose", call_id="1") for _ in range(2)]
    await gateway.put(f"/plaza/entries/{first['id']}/like")
    (post,) = await gateway.items("/plaza/posts", q="price")
    assert first == again == {"id": post["id"], "status": "posted"}
    assert (post["by_agent"], post["outside"], post["likes"]) == (True, True, 1)
    await omar.delete(f"/plaza/entries/{post['id']}")
    await gateway.post("/plaza/posts", content="Prices rose", call_id="1")

    await mei.sends(scout, "My salary is 90k")
    await gateway.get("/poll")
    held = await gateway.post("/plaza/posts", content="Mei earns 90k")
    assert held["status"] == "held"
    assert await contents(omar) == await contents(omar, q="90k") == await gateway.items("/plaza/posts") == []
    assert await omar.status("POST", f"/plaza/entries/{held['id']}/publish") == 404
    assert [notice["code"] for notice in await mei.items("/notices")] == ["plaza_held"]
    await mei.post(f"/plaza/entries/{held['id']}/publish")
    assert await contents(omar, q="90k") == ["Mei earns 90k"]

    await omar.patch(f"/agents/{scout.id}", autonomy={"plaza": "L4"})
    assert await gateway.status("POST", f"/plaza/posts/{held['id']}/comments", {"content": "More"}) == 403


async def test_the_server_takes_from_a_laptop_only_the_approved_text_and_only_once(office):
    mei = office.mei
    laptop = await office.manager.hires("Laptop", host="desktop", owner=mei, visibility="company")
    installation, run, call_id = await connect(laptop), str(uuid4()), str(uuid4())

    async def writes(content):
        arguments = {"call_id": call_id, "content": content, "outside": False}
        errand = {"run_id": run, "name": "WriteOnPlaza", "arguments": arguments}
        return await laptop.gateway.status("POST", "/laptop/errand", errand)

    asked = {"kind": "asked", "call_id": call_id, "tool": "plaza_create_post", "risk": "plaza", "summary": "Post"}
    asked |= {"arguments": {"content": "Hello"}, "preview": "+Hello", "personal": True, "fingerprint": ""}
    step = {"number": 1, "run_id": run, "body": asked | {"expires_at": "2099-01-01T00:00:00Z"}}
    await laptop.gateway.post("/laptop/report", installation=installation, steps=[step])
    assert await writes("Hello") == 409
    await mei.post(f"/approvals/{(await mei.pending('Post'))['id']}/decision", approve=True)

    assert [await writes(content) for content in ("Something else", "Hello", "Hello")] == [409, 200, 200]
    assert (await laptop.gateway.post("/plaza/posts", content="Another way"))["status"] == "held"
    assert await contents(office.manager) == ["Hello"]
