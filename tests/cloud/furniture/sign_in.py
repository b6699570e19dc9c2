from uuid import uuid4

from tests.kit.directory import Directory


async def furnish(office, marker):
    # An issuer on this machine, so that no request can leave it.
    await office.sql(
        "INSERT INTO sign_in_providers VALUES ($1, $2, $3, $4, 'sealed', $5, '{}', false)",
        *(office.id, uuid4().hex, office.model.base_url, marker, office.manager.id),
    )
    directory = await Directory.of(office.manager)
    mei = await directory.adds(office.mei.email, displayName="Mei")
    await directory.groups(marker, mei)
    return {}
