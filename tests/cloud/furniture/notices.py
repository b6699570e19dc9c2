from uuid import uuid4


async def furnish(office, marker):
    notice_id = uuid4()
    await office.sql(
        "INSERT INTO notices VALUES ($1, $2, 'key', 'code', $3, '/', '{}', now(), NULL, $4)",
        *(notice_id, office.manager.id, marker, office.id),
    )
    return {"notice_id": str(notice_id)}
