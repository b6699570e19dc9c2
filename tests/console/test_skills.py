from playwright.async_api import expect

from tests.kit.model import call, say
from tests.kit.skills import skill_file, unzipped, zipped

SCRIPT = "print('<b>refunded</b>')"


async def chooses_file(console, name, data):
    await console.dialog.locator("input[type=file]").set_input_files({"name": name, "mimeType": "a/b", "buffer": data})


async def test_an_admin_uploads_skills_reads_one_and_installs_it(office, manager, mei):
    files = {"refunds/SKILL.md": skill_file("refunds"), "refunds/pay.py": SCRIPT, "bare/SKILL.md": "# Bare"}
    await office.analyst.gets_file("skills/notes.md", b"No front matter.")
    await manager.opens("/skills")
    await manager.clicks("Upload skills")
    await chooses_file(manager, "kit.zip", zipped(files))
    await manager.clicks("Upload")
    await manager.sees("refunds is in the library.")
    await expect(manager.dialog.get_by_role("listitem")).to_contain_text("bare/SKILL.mdIt has no front matter.")
    await manager.clicks("Done")

    await manager.clicks("refunds")
    await manager.sees(SCRIPT)
    await manager.clicks("Install")
    await manager.sees("Analyst now has refunds.")

    await mei.opens(f"/employees/{office.analyst.id}/skills")
    await mei.sees("Use for: refunds")
    await mei.sees("skills/notes.mdIt has no front matter.")
    await expect(mei.button("Add a skill").or_(mei.button("Actions for refunds"))).to_have_count(0)

    manager.expects_refusal(409)
    await manager.opens(f"/employees/{office.analyst.id}/skills")
    await manager.clicks("Add a skill")
    await manager.clicks("refunds")
    await manager.clicks("Install")
    await manager.clicks("Replace")
    await manager.chooses("Remove", on="refunds")
    await manager.clicks("Remove")
    await expect(mei.page.get_by_text("Use for: refunds")).to_be_hidden()


async def test_a_skill_installed_in_a_chat_is_marked_as_ones_own_until_it_is_shared(office, manager):
    office.model.will(call("install_skill", name="meeting-notes"), say("Learnt."))
    await manager.asks("Analyst", "Learn to take minutes")
    await manager.sees("It is only for Omar.")
    await manager.approves("Install the skill meeting-notes")
    await manager.sees_reply("Learnt.")

    await manager.opens(f"/employees/{office.analyst.id}/skills")
    await manager.sees("Only in your conversations")
    await manager.chooses("Share with everyone", on="meeting-notes")

    await expect(manager.page.get_by_text("Only in your conversations")).to_be_hidden()
    assert await office.analyst.has_file("skills/meeting-notes/SKILL.md", seen_by=office.mei)


async def test_a_laptops_employee_is_asked_to_install(office, mei):
    laptop = await office.mei.post("/templates/support/hire", name="Sam", host="desktop")
    await mei.opens(f"/employees/{laptop['id']}/skills")
    await mei.sees("Sam's skills are on its laptop")
    await mei.sees("triage-tickets")

    await mei.clicks("Add a skill")
    await mei.clicks("check-facts")
    await mei.clicks("Ask it to install")

    await expect(mei.composer).to_have_value("Install the skill check-facts from the library.")


async def test_an_employee_is_hired_from_a_template_then_cloned_exported_and_imported(office, mei):
    await mei.opens("/employees?new")
    await mei.page.get_by_role("button", name="Recruiter").click()
    await expect(mei.field("Name")).to_have_value("Recruiter")
    await mei.fills({"Name": "Ren"})
    await mei.page.get_by_role("button", name="Researcher").click()
    await mei.clicks("Hire")
    await expect(mei.field("Message Ren")).to_be_visible()
    await mei.sees("Researches markets")
    ren = mei.page.url.rpartition("/")[2]
    await office.mei.patch(f"/agents/{ren}", autonomy={"delete": "L1"})

    await mei.opens(f"/employees/{ren}")
    await mei.chooses("Export", on="Ren")
    async with mei.page.expect_download() as download:
        await mei.clicks("Export")
    exported = (await (await download.value).path()).read_bytes()
    assert "workspace/skills/check-facts/SKILL.md" in unzipped(exported)
    await mei.chooses("Clone", on="Ren")
    await mei.clicks("Clone")
    await expect(mei.field("Message Ren (copy)")).to_be_visible()

    await mei.opens("/employees")
    await mei.clicks("Import")
    await chooses_file(mei, "Ren.zip", exported)
    await mei.clicks("Look inside")
    await mei.sees("Delete files: L1")
    await mei.page.get_by_text("soul.md").click()
    await mei.sees("I cite only what I have opened")
    await mei.fills({"Name": "Ren II"})
    await mei.clicks("Hire")
    await expect(mei.field("Message Ren II")).to_be_visible()

    levels = {agent["name"]: agent["levels"]["delete"] for agent in await office.mei.items("/agents", q="Ren")}
    assert levels == {"Ren": "L1", "Ren (copy)": "L1", "Ren II": "L3"}
