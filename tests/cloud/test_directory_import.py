"""HR's list, as HR saves it."""

import io
from dataclasses import replace
from uuid import UUID

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from staffroom_cloud.features.directory.importing import columns, records, sheets
from staffroom_cloud.features.directory.importing.plan import Plan
from staffroom_cloud.features.directory.importing.records import Record
from staffroom_cloud.features.directory.importing.roster import Card
from staffroom_cloud.features.directory.tree import Tree, split
from staffroom_cloud.features.identity.tables import Role
from tests.kit.staff_list import imports, previews

LIST = """Employee ID,Name,Email,Department,Job title,Manager,Status
0042,Zoë Müller,zoe@acme.example,Sales / Europe,Buyer,7,Active
7,José García,jose@acme.example,Sales,Head of Sales,,Active
"""
PEOPLE = [
    Record(0, "Zoë Müller", "zoe@acme.example", "42", "Buyer", "Sales / Europe", ("7",), left=False),
    Record(0, "José García", "jose@acme.example", "7", "Head of Sales", "Sales", left=False),
]
ADMIN = Card(UUID(int=1), "Omar", "omar@acme.example", role=Role.ORG_ADMIN)


async def read(data):
    book = await sheets.read(data, None)
    tables = [columns.table_of(sheet) for sheet in book.sheets]
    return [record for record in records.read(tables[columns.likeliest(book.sheets, tables)]) if record.is_person]


def verdicts(preview):
    return [(row["outcome"], *(remark["code"] for remark in row["remarks"])) for row in preview["rows"]]


async def person(office, search):
    (found,) = await office.manager.items("/users", q=search)
    return found


@pytest.mark.parametrize(
    "saved",
    [
        LIST.encode(),
        LIST.replace("\n", "\r\n").encode("utf-8-sig"),
        LIST.replace(",", "\t").encode("utf-16"),
        LIST.replace(",", ";").encode("cp1252"),
        f"sep=;\n{LIST.replace(',', ';')}".encode(),
        f"Staff list\nAsk hr@acme.example\n\n{LIST}\n,,,\nTotal,2\n".encode(),
        LIST.replace(" ", "\xa0").replace(",zoe", ",\u200b ZOE").encode(),
        LIST.replace("0042", '="0042"').replace("\n7,", "\n7.0,").replace("Sales,,", "Sales,N/A,").encode(),
        LIST.replace("zoe@acme.example", "Zoë <mailto:zoe@acme.example>").encode(),
        LIST.replace("Name", "First name,Surname*").replace("ë M", "ë,M").replace("é G", "é,G").encode(),
        LIST.replace("Active", "\uff21ctive").replace("zoe@", "zoe\uff20").encode(),
        LIST.replace("Status", "Terminated?").replace("Active", "No").encode(),
        LIST.replace("Email", "Personal email,邮箱 Email")
        .replace(",zoe", ",z@home.example,zoe")
        .replace(",jo", ",,jo")
        .encode(),
    ],
    ids=range(13),
)
async def test_each_way_of_saving_reads_the_same(saved):
    assert await read(saved) == PEOPLE


async def test_a_chinese_list_in_gbk():
    listed = "员工花名册\n序号,工号,姓,名,企业邮箱,二级部门,一级部门,是否在职\n"
    listed += "1,A01,张,伟,wei@acme.example,后端组,研发部,否\n合计,1人\n"

    assert await read(listed.encode("gbk")) == [
        Record(0, "张伟", "wei@acme.example", "A01", department="研发部 / 后端组", left=True)
    ]


async def test_a_workbook_with_several_sheets_numbers_and_merged_cells(office):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    book.create_sheet("Leavers").append(["Name", "Email"])
    book["Leavers"].append(["Old", "old@acme.example"])
    staff = book.create_sheet("Staff")
    for row in (["Staff, 2027"], [], ["Dept", "Staff no.", "Name", "Email"], ["Sales", 42, "Ana", "ana@acme.example"]):
        staff.append(row)
    staff.append([None, 1043, "Ben", "ben@acme.example"])
    staff.merge_cells("A4:A5")
    staff["B4"].number_format, staff["B5"].number_format = "00000", "#,##0"
    book.save(saved := io.BytesIO())

    preview = await previews(office.manager, saved.getvalue())

    assert (preview["sheet"], [sheet["rows"] for sheet in preview["sheets"]][1:]) == (2, [1, 2])
    assert [(row["line"], *(change["after"] for change in row["changes"])) for row in preview["rows"]] == [
        (4, "42", "Sales"),
        (5, "1043", "Sales"),
    ]
    assert (await previews(office.manager, saved.getvalue(), sheet=1))["rows"][0]["name"] == "Old"


async def test_a_preview_changes_nothing_and_importing_twice_is_importing_once(office):
    assert (await previews(office.manager, LIST))["new_departments"] == ["Sales", "Sales / Europe"]
    assert (len(await office.manager.items("/users")), await office.manager.get("/departments")) == (2, [])

    await imports(office.manager, LIST)

    zoe, (_, europe) = await person(office, "zoe"), await office.manager.get("/departments")
    assert (zoe["manager_name"], zoe["department_id"], zoe["title"]) == ("José García", europe["id"], "Buyer")
    assert len(await office.audit(action="person.added")) == 4
    before = await office.manager.items("/users")
    assert verdicts(await imports(office.manager, LIST)) == [("unchanged",)] * 2
    emptied = "Employee ID,Name,Email,Department,Job title,Manager,Role\n42,,,,-,,org_admin"
    assert verdicts(await imports(office.manager, emptied)) == [("unchanged",)]
    assert await office.manager.items("/users") == before


async def test_a_number_follows_a_person_to_a_new_address_and_namesakes_stay_apart(office):
    await imports(office.manager, f"ID,Name,Email\n1,Mei,{office.mei.email}\n2,Mei,other@acme.example")

    moved = await imports(
        office.manager,
        f"ID,Name,Email,Manager\n2,Mei,{office.mei.email},\n1,Mei,new@acme.example,\n3,Li,li@acme.example,Mei",
    )

    assert verdicts(moved) == [("changed",), ("changed",), ("added", "row_manager_unclear")]
    assert (await office.mei.get("/me"))["email"] == "new@acme.example"
    assert len(await office.manager.items("/users")) == 4


async def test_each_row_that_cannot_be_used_says_why(office):
    await imports(
        office.manager, f"ID,Name,Email\n1,Mei,{office.mei.email}\n2,Omar,{office.manager.email}\n3,Li,li@a.example"
    )
    rows = {
        "2,Omar,elsewhere@a.example,,": ("refused", "row_admin_email"),
        "3,Stranger,stranger@a.example,,": ("refused", "row_number_taken"),
        f"4,New Mei,{office.mei.email},,": ("refused", "row_email_reused"),
        "5,Ana,,,": ("refused", "row_no_email"),
        "6,Ben,ben lee@a.example,,": ("refused", "row_bad_email"),
        "1.23E+11,Cy,cy@a.example,,": ("refused", "row_rounded_number"),
        "8,Di,di@a.example,,Pending": ("refused", "row_unknown_status"),
        "9,Ed,ed@a.example,,": ("refused", "row_conflict"),
        "10,Eve,ed@a.example,,": ("refused", "row_conflict"),
        "11,Flo,flo@a.example,Gus,": ("added", "row_manager_cycle"),
        "12,Gus,gus@a.example,flo@a.example,": ("added", "row_manager_cycle"),
        "012,Gus,GUS@a.example,flo@a.example,": ("skipped", "row_repeated"),
        "13,Hal,hal@a.example,,Resigned": ("skipped", "row_never_joined"),
        "14,Ida,ida@a.example,Nobody Known,": ("added", "row_manager_unknown"),
        "Total: 14,,,,": ("skipped", "row_not_a_person"),
    }

    preview = await imports(office.manager, "\n".join(["ID,Name,Email,Manager,Status", *rows]))

    assert dict(zip(rows, verdicts(preview), strict=True)) == rows
    assert [it["name"] for it in await office.manager.items("/users")] == ["Flo", "Gus", "Ida", "Li", "Mei", "Omar"]


async def test_a_leaver_is_offboarded_and_an_old_list_does_not_bring_them_back(office):
    helper = await office.mei.hires("Helper")
    listed = f"Email,Status\n{office.mei.email},{{0}}\n{office.manager.email},{{0}}"

    assert verdicts(await imports(office.manager, listed.format("Left"))) == [
        ("offboarded",),
        ("refused", "row_yourself"),
    ]
    assert verdicts(await imports(office.manager, listed.format("Active")))[0] == ("unchanged", "row_stays_out")

    assert await office.mei.status("GET", "/me") == 401
    assert (await office.manager.get(f"/agents/{helper.id}"))["paused"] == "owner_left"


async def test_columns_can_be_corrected_and_only_what_was_previewed_is_applied(office):
    listed, meanings = f"Wer,Kontakt,Was\nMei Lin,{office.mei.email},Buyer", ["name", "email", "title"]
    guessed = await previews(office.manager, listed)
    assert [column["meaning"] for column in guessed["columns"]] == ["ignored", "email", "ignored"]
    asked = {"columns": meanings, "digest": (await previews(office.manager, listed, columns=meanings))["digest"]}

    await office.manager.patch(f"/users/{office.mei.id}", title="Chief Buyer")

    assert await office.manager.status("POST", "/directory/import", content=listed, params=asked) == 409
    assert (await office.mei.get("/me"))["name"] == "Mei"
    await imports(office.manager, listed, columns=meanings)
    assert (await office.mei.get("/me"))["name"] == "Mei Lin"
    assert await office.mei.status("POST", "/directory/import/preview", content=listed) == 403


async def test_a_file_that_is_no_list_is_refused_with_its_cause(office):
    for saved, cause in {
        b"": "empty",
        b"Name,Email\n": "no rows",
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1 old": ".xlsx",
        b"PK\x03\x04 cut short": "damaged",
        b"<html><table>": "real Excel",
        b'Name,Email\n"Ana,ana@a.example\n': "quotation marks",
        b"Name,Email\n" + b"a,b\n" * 50_001: "50,000 rows",
    }.items():
        reply = await office.manager.request("POST", "/directory/import/preview", content=saved)
        assert (reply.status_code, cause in reply.text) == (422, True), reply.text


def test_a_company_admins_list_leaves_a_platform_admin_alone():
    root = Card(UUID(int=2), "Root", "root@a.example", role=Role.PLATFORM_ADMIN)
    listed = [Record(1, "Root", root.email, "1", left=True), Record(2, "Ana", "ana@a.example", managers=("1",))]

    refused, added = Plan(listed, [replace(ADMIN), replace(root)], Tree([]), ADMIN).steps

    assert (refused.remarks[0].code, added.after.manager_id) == ("row_platform_admin", root.id)


def test_a_manager_with_an_unknown_number_is_not_their_namesake():
    listed = [Record(1, "Ana", "ana@a.example", managers=("Omar", "99"))]

    (step,) = Plan(listed, [replace(ADMIN)], Tree([]), ADMIN).steps

    assert (step.after.manager_id, step.remarks[0].code) == (None, "row_manager_unknown")


@pytest.mark.parametrize(
    ("path", "names"),
    [
        ("研发部/后端组", ["研发部", "后端组"]),
        ("Design > UI/UX", ["Design", "UI/UX"]),
        ("UI/UX", ["UI/UX"]),
        ("\\Sales\\ Europe", ["Sales", "Europe"]),
    ],
)
def test_department_paths(path, names):
    assert split(path) == names


NAMES, NUMBERS = ["", "Ana", "Ben", "Cy"], ["", "1", "2", "3", "4"]
ADDRESSES = ["", *(f"{letter}@a.example" for letter in "abcde")]
ROWS = st.builds(
    Record,
    line=st.just(0),
    name=st.sampled_from(NAMES),
    email=st.sampled_from(ADDRESSES),
    number=st.sampled_from(NUMBERS),
    department=st.sampled_from(["", "A", "B", "A > B", "C > B", "B > C"]),
    managers=st.lists(st.sampled_from(NAMES[1:] + NUMBERS[1:] + ADDRESSES[1:]), max_size=1).map(tuple),
    left=st.sampled_from([None, False, False, True]),
)


@given(st.lists(st.lists(ROWS, max_size=5), min_size=1, max_size=4))
def test_after_any_lists_the_chart_is_sound_and_the_last_changes_nothing_again(lists):
    def after(plan):
        return [replace(card) for card in plan.roster.by_id.values()], Tree(plan.tree.nodes.values())

    plan = Plan([], [replace(ADMIN)], Tree([]), ADMIN)
    for listed in lists:
        plan = Plan(listed, *after(plan), ADMIN)

    cards = plan.roster.by_id
    assert len({card.email for card in cards.values()}) == len(cards)
    assert [card for card in cards.values() if card.role != Role.MEMBER] == [ADMIN]
    for card in cards.values():
        for _ in cards:
            card = card and cards.get(card.manager_id)
        assert card is None
    again = Plan(lists[-1], *after(plan), ADMIN)
    assert (again.roster.by_id, again.new_departments) == (cards, [])
