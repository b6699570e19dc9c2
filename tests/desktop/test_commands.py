import json
import socket

import pytest

from staffroom_desktop.control.client import address_file
from tests.kit.laptop import Laptop
from tests.kit.model import call, say
from tests.kit.server import free_port
from tests.kit.waiting import eventually


async def mirrors_of(person):
    return [volume for volume in await person.items("/volumes") if volume["kind"] == "mirror"]


async def test_a_watched_folder_reaches_the_employee_it_is_shared_with(office, enrolled):
    reports = enrolled.folder / "Reports"
    reports.mkdir()
    (reports / "q3.md").write_text("Revenue rose 12%.")
    (reports / ".env").write_text("PASSWORD=hunter2")

    printed = await enrolled.runs("watch", "Reports", "--share-with", "analyst")

    assert "  q3.md\n" in printed
    assert "left out: .env" in printed
    office.model.will(call("read_file", path="mirrors/Reports/q3.md"), say("It rose."))
    await office.mei.tells(office.analyst, "How was Q3?")
    assert office.model.tool_results == ["Revenue rose 12%."]

    await enrolled.start()
    (reports / "q4.md").write_text("Flat.")
    [mirror] = await mirrors_of(office.mei)
    assert await eventually(lambda: office.mei.reads(f"/volumes/{mirror['id']}", "q4.md")) == b"Flat."
    assert [folder["name"] for folder in json.loads(await enrolled.runs("status", "--json"))["folders"]] == ["Reports"]

    await enrolled.runs("unwatch", str(reports))
    assert await mirrors_of(office.mei) == []
    assert (reports / "q3.md").exists()


async def test_mistakes_get_one_line_each(office, laptop):
    for arguments, advice in [
        (["watch", "nowhere"], "nowhere"),
        (["watch", ".", "--share-with", "Nobody"], "Those you can share with: Analyst"),
        (["unwatch", "."], "is not mirrored"),
        (["ask", " "], "Write a message first"),
        (["approve", "12345678"], "No approval with that id"),
        (["run", "--headless"], "already running"),
    ]:
        done = await laptop.types(*arguments)
        assert (done.returncode, done.stderr.count("\n")) == (1, 1), done
        assert advice in done.stderr
    assert await laptop.stop() == 0
    stopped = await laptop.types("status", "--json")
    assert (stopped.returncode, json.loads(stopped.stdout)["state"]) == (1, "not_running")


async def test_enrolling_explains_what_is_wrong_and_keeps_nothing(office, assistant, tmp_path):
    outsider = await office.manager.hires("Bot", host="external")
    for key, server, advice in [
        ("wrong", office.server.url, "wrong, used or revoked"),
        ("密钥", office.server.url, "not a key"),
        (outsider.key, office.server.url, "not for a laptop"),
        (assistant.key, "", "server's address"),
        (assistant.key, f"http://127.0.0.1:{free_port()}", "Cannot reach"),
        (assistant.key, "http://staffroom.invalid", "unencrypted"),
    ]:
        async with Laptop(tmp_path, key) as laptop:
            assert advice in (await laptop.types("enroll", "--server", server)).stderr
    async with Laptop(tmp_path, "") as laptop:
        assert "no keyring" in (await laptop.types("enroll", stdin=f"{assistant.pairing_link}\n")).stderr
        assert "not connected yet" in (await laptop.types("run", "--headless")).stderr


async def test_the_key_is_in_no_file(assistant, laptop):
    await laptop.stop()
    assert not [
        path for path in laptop.folder.rglob("*") if path.is_file() and assistant.key.encode() in path.read_bytes()
    ]


async def test_asking_goes_on_with_the_latest_chat(office, laptop):
    office.model.will(say("Noted."), say("Plum.\x1b]0;owned\x07"), say("No idea."))

    await laptop.runs("ask", "My word is plum")
    assert await laptop.runs("ask", "What is my word?") == "Plum.\ufffd]0;owned\ufffd\n"
    assert "plum" in office.model.last_prompt
    await laptop.runs("ask", "--new", "What is my word?")
    assert "plum" not in office.model.last_prompt


@pytest.mark.parametrize("token", ["", "guess"])
async def test_only_who_can_read_the_data_folder_commands_the_app(laptop, token):
    address = address_file(laptop.home)
    assert address.stat().st_mode & 0o077 == 0

    with socket.create_connection(("127.0.0.1", json.loads(address.read_text())["port"])) as connection:
        connection.sendall(f'{token}\n{{"command": "status", "arguments": {{"as_json": true}}}}\n'.encode())
        assert connection.recv(100) == b""


async def test_someone_elses_key_opens_nothing_of_this_workspace(office, assistant, laptop):
    laptop.file("memory.md", "Mei keeps a diary.")
    omars = await office.manager.hires("Omar's laptop", host="desktop")
    office.model.always(lambda messages: say("Done.") if messages[-1]["role"] == "tool" else call("list_files"))

    for employee, sees_it in ((omars, False), (assistant, True)):
        await laptop.stop()
        laptop.key = employee.key
        await laptop.runs("enroll", "--server", office.server.url)
        await laptop.start()
        await employee.owner.tells(employee, "What is there?")
        assert ("diary" in office.model.last_prompt, "memory.md" in office.model.tool_results[0]) == (sees_it, sees_it)
