async def furnish(office, marker):
    department = (await office.manager.post("/departments", name=marker))["id"]
    return dict.fromkeys(("department_id", "department_ids", "parent_id"), department) | {
        "manager_id": office.manager.id
    }
