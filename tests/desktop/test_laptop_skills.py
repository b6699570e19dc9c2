"""Starter files and the library, on a laptop."""

import json
import random

from tests.kit.laptop import Laptop
from tests.kit.model import call, say
from tests.kit.office import Employee
from tests.kit.skills import skill_file, upload, zipped


async def test_a_laptop_gets_its_starter_files_once_and_installs_from_the_library(office, tmp_path):
    large = {f"data/{number}.bin": random.Random(number).randbytes(5 << 20) for number in range(2)}
    starters = {
        "soul.md": "Theirs.",
        "notes.md": "Theirs.",
        "skills/tax.md": skill_file("tax", "Files returns."),
        **large,
    }
    manifest = {"format": "staffroom-employee", "version": 1, "settings": {"name": "Sam"}}
    archive = zipped({"employee.json": json.dumps(manifest)} | {f"workspace/{p}": data for p, data in starters.items()})
    hired = await office.mei.request("POST", "/agents/import?host=desktop", content=archive)
    sam = Employee(office, office.mei, hired.json())
    await upload(office.manager, zipped({"SKILL.md": skill_file("refunds"), "logo.png": b"\x89PNG\0\xff"}))

    async with Laptop(tmp_path, sam.key) as laptop:
        await laptop.runs("enroll", "--server", office.server.url)
        laptop.file("SOUL.md", "Mine.")
        laptop.file("notes.md", "Mine.")
        await laptop.start()
        office.model.will(say("Hello."))
        await office.mei.tells(sam, "hi")

        assert "- skills/tax.md: Files returns." in office.model.last_prompt
        assert "Theirs." not in office.model.last_prompt
        assert laptop.file("notes.md").read_text() == "Mine."
        assert all(laptop.file(path).read_bytes() == data for path, data in large.items())

        laptop.file("skills/tax.md").unlink()
        office.model.will(call("find_skills", query="refund"), call("install_skill", name="refunds"), say("Learnt."))
        await office.mei.tells(sam, "Learn to do refunds")
        assert "+Ask for the invoice number." in (await office.mei.pending("Install the skill refunds"))["preview"]
        assert not laptop.file("skills/refunds").exists()
        await office.mei.approves("Install the skill refunds")

        assert "- refunds: Use for: refunds" in office.model.tool_results[0]
        assert laptop.file("skills/refunds/logo.png").read_bytes() == b"\x89PNG\0\xff"
        assert not laptop.file("skills/tax.md").exists()

    assert await office.mei.status("POST", f"/agents/{sam.id}/skills", {"name": "refunds"}) == 403
