from tests.kit.model import call, say


async def furnish(office, marker):
    await office.manager.patch(f"/agents/{office.analyst.id}", autonomy={"publish": "L1"})
    await office.analyst.gets_file("page.html", f"<title>{marker}</title>".encode(), by=office.mei)
    office.model.will(call("publish_page", path="page.html"), say("Published."))
    await office.mei.tells(office.analyst, "Publish it")
    return {"page_id": (await office.manager.items("/pages"))[0]["id"]}
