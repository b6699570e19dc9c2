async def furnish(office, marker):
    post = await office.mei.post("/plaza/posts", content=marker)
    comment = await office.manager.post(f"/plaza/posts/{post['id']}/comments", content=marker)
    await office.mei.put(f"/plaza/entries/{comment['id']}/like")
    return {"post_id": post["id"], "entry_id": comment["id"]}
