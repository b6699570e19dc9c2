from tests.kit.model import call, say


async def furnish(office, marker):
    publisher = await office.manager.hires("Publisher")
    await office.manager.patch(f"/agents/{publisher.id}", autonomy={"publish": "L1"})
    await publisher.gets_file("page.html", f"<title>{marker}</title>".encode())
    office.model.will(call("publish_page", path="page.html"), say("Published."))
    await office.manager.tells(publisher, "Publish it")
    return {"page_id": (await office.manager.items("/pages"))[0]["id"]}
