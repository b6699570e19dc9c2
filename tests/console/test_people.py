from playwright.async_api import expect

from tests.kit.office import PASSWORD
from tests.kit.staff_list import imports


async def test_an_admin_builds_departments_and_opens_an_employee_to_one(office, manager):
    await manager.opens("/people/departments")
    await manager.clicks("Add a department")
    await manager.fills({"Name": "Sales"})
    await manager.clicks("Save")
    await manager.chooses("Add a department inside", on="Sales")
    await manager.fills({"Name": "Europe"})
    await manager.clicks("Save")
    await manager.opens("/people")
    await manager.chooses("Edit", on="Mei")
    await manager.picks("Department", "Sales / Europe")
    await manager.picks("Manager", "Omar")
    await manager.page.get_by_role("radio", name="Employee admin").check()
    await manager.field("Analyst").check()
    await manager.clicks("Save")
    await expect(manager.row("Mei")).to_contain_text("OmarSales / EuropeEmployee admin")

    await manager.opens("/employees?new")
    await manager.fills({"Name": "Quotes"})
    await manager.picks("Who can talk to it", "Departments")
    await manager.field("Sales").check()
    await manager.clicks("Hire")
    await expect(manager.field("Message Quotes")).to_be_visible()

    seen = {agent["name"]: agent["can_manage"] for agent in await office.mei.items("/agents")}
    assert seen == {"Analyst": True, "Quotes": False}


async def test_an_admin_corrects_a_column_and_imports_what_the_preview_shows(office, manager):
    listed = "Name;E-Mail;Funktion\nJürgen;j@acme.example;Buyer\nNobody;;\n".encode("cp1252")
    await manager.opens("/people/import")
    file = {"name": "staff.csv", "mimeType": "text/csv", "buffer": listed}
    await manager.field("Choose a CSV or Excel file").set_input_files(file)
    await manager.sees("A new person needs an e-mail address.")
    await manager.picks("Funktion", "Job title")
    await expect(manager.section("Preview")).to_contain_text("Job titleBuyer")
    await manager.clicks("Import 1 row")
    await manager.sees("Imported: 1 added, 0 changed, 0 offboarded, 1 refused.")
    await manager.follows("See the people")
    await expect(manager.row("Jürgen")).to_contain_text("Buyer")


async def test_a_successor_is_found_by_search_and_named_after_the_leaver_has_gone(office, manager):
    helper = await office.mei.hires("Helper")
    await imports(office.manager, "Name,Email\n" + "".join(f"Zed {n:02},z{n}@acme.example\n" for n in range(60)))
    await manager.opens("/people")
    await manager.chooses("Offboard", on="Mei")
    await expect(manager.section("On hold until there is a successor")).to_contain_text("Helper")
    await manager.clicks("Offboard")

    await manager.chooses("Name a successor", on="Mei")
    await manager.fills({"Search for: Successor": "zed 59"})
    await manager.picks("Successor", "Zed 59")
    await manager.clicks("Hand over")

    await manager.sees("Handed over")
    assert (await office.manager.get(f"/agents/{helper.id}"))["owner_name"] == "Zed 59"


async def test_a_platform_admin_adds_a_company(office, browser):
    root = await browser.console(office.server.url, office.server.root_token)
    await root.opens("/companies")
    await root.clicks("Add a company")
    admin = {
        "Its admin's name": "Ana",
        "Its admin's e-mail": f"{office.id}@a.example",
        "Their first password": PASSWORD,
    }
    await root.fills({"Company name": f"Tea {office.id}"} | admin)
    await root.clicks("Create the company")
    await root.fills({"Search": office.id})
    await expect(root.row("")).to_have_count(1)
    await office.nobody.post("/auth/login", email=f"{office.id}@a.example", password=PASSWORD)
