from tests.kit.staff_list import imports


async def furnish(office, marker):
    manager = office.manager
    await imports(manager, f"E-mail,Employee number\n{office.mei.email},{marker}")
    department, parent = [(await manager.post("/departments", name=f"{marker} {n}"))["id"] for n in (1, 2)]
    return {
        **dict.fromkeys(("department_id", "department_ids"), department),
        **dict.fromkeys(("manager_id", "successor_id"), manager.id),
        "parent_id": parent,
        # Which is refused, so that the other routes still have Mei.
        ("POST /api/users/{person_id}/offboarding", "person_id"): manager.id,
    }
