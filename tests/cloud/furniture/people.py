from uuid import uuid4


async def furnish(office, marker):
    manager = office.manager
    listed = f"Name,E-mail,Employee number\n{marker},{uuid4().hex}@example.com,7".encode()
    digest = (await manager.request("POST", "/directory/import/preview", content=listed)).json()["digest"]
    await manager.request("POST", "/directory/import", content=listed, params={"digest": digest})
    (leaver,) = await manager.items("/users", q=marker)
    department, parent = [(await manager.post("/departments", name=f"{marker} {n}"))["id"] for n in (1, 2)]
    return {
        **dict.fromkeys(("department_id", "department_ids"), department),
        **dict.fromkeys(("manager_id", "successor_id"), manager.id),
        "parent_id": parent,
        ("POST /api/users/{person_id}/offboarding", "person_id"): leaver["id"],
    }
