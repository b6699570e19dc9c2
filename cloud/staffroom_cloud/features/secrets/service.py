"""Named secrets, which a request to one of their hosts can carry and which the model never sees."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from uuid import UUID

import httpx2
from sqlalchemy import select

from staffroom_cloud.features.secrets import echoes
from staffroom_cloud.features.secrets.tables import Secret
from staffroom_cloud.kit.db import Db
from staffroom_cloud.kit.errors import Invalid
from staffroom_cloud.kit.outbound import host_of

PLACEHOLDER = re.compile(r"\{\{\s*secret\s*:\s*([^{}\s]{0,100})\s*\}\}", re.IGNORECASE)


@dataclass(frozen=True)
class Keyring:
    """It fills in the secrets that may go to one host, and hides all of the company's."""

    values: Mapping[str, str] = field(default_factory=dict, repr=False)
    usable: frozenset[str] = frozenset()
    in_the_clear: bool = False

    def fill(self, text: str) -> str:
        """Puts values in for each `{{secret:NAME}}`. Raises `Invalid` for a name that is not here."""
        return PLACEHOLDER.sub(lambda blank: self._value(blank[1].upper()), text)

    def hide(self, text: str) -> str:
        """Takes the values out of what came back."""
        # The longest first, since one may hold another.
        for name, value in sorted(self.values.items(), key=lambda item: -len(item[1])):
            text = echoes.replace(text, value, f"[secret {name}]")
        return text

    def _value(self, name: str) -> str:
        if name not in self.usable:
            others = ", ".join(sorted(self.usable)) or "none"
            raise Invalid("no_such_secret", f"No secret named {name} may be used here. Those that may: {others}.")
        if self.in_the_clear:
            raise Invalid("secret_in_the_clear", "A secret is only sent over https.")
        return self.values[name]


async def keyring_for(db: Db, host: str | None, agent_id: UUID | None) -> Keyring:
    """Without an agent, an admin wrote the text. Without a host, it is for a process that a platform admin added."""
    secrets = (await db.scalars(select(Secret))).all()
    usable = (s.name for s in secrets if (host is None or s.goes_to(host)) and (not agent_id or s.is_for(agent_id)))
    return Keyring({s.name: db.kit.vault.unseal(s.sealed_value) for s in secrets}, frozenset(usable))


async def keyring_for_url(db: Db, url: str | httpx2.URL, agent_id: UUID | None) -> Keyring:
    """It fills in nothing for plain HTTP, unless a platform admin allowed the host."""
    url = httpx2.URL(url)
    keyring = await keyring_for(db, host_of(url), agent_id)
    return replace(keyring, in_the_clear=url.scheme != "https" and not db.kit.outbound.allows(url))


async def usable_by(db: Db, agent_id: UUID) -> list[Secret]:
    return [secret for secret in await db.scalars(select(Secret).order_by(Secret.name)) if secret.is_for(agent_id)]
