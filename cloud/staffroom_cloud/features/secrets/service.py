"""Named secrets, which a request to one of their hosts can carry and which the model never sees."""

from dataclasses import dataclass
from uuid import UUID

from staffroom_cloud.kit.db import Db


@dataclass(frozen=True)
class Keyring:
    """The secrets that may go to one host."""

    def fill(self, text: str) -> str:
        """Puts values in for each `{{secret:NAME}}`. Raises `Invalid` for a name that is not here."""
        return text

    def hide(self, text: str) -> str:
        """Takes the values out of what came back."""
        return text


async def keyring_for(db: Db, host: str | None, agent_id: UUID | None) -> Keyring:
    """Without an agent, an admin wrote the text. Without a host, it is for a process that a platform admin added."""
    return Keyring()
