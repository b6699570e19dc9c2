"""An admin brings in HR's list."""


async def previews(admin, listed, **reading):
    reply = await admin.request("POST", "/directory/import/preview", content=listed, params=reading)
    assert reply.is_success, reply.text
    return reply.json()


async def applies(admin, listed, preview, **reading):
    reply = await admin.request(
        "POST", "/directory/import", content=listed, params=reading | {"digest": preview["digest"]}
    )
    assert reply.json() == {"counts": preview["counts"]}, reply.text


async def imports(admin, listed, **reading):
    """The preview, once it has been applied."""
    preview = await previews(admin, listed, **reading)
    await applies(admin, listed, preview, **reading)
    return preview
