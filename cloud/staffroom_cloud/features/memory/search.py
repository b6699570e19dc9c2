from dataclasses import dataclass
from uuid import UUID

from staffroom_cloud.features.errands.serving import Asker


@dataclass(frozen=True)
class CloudMemory:
    asker: Asker
    volume_id: UUID

    async def recall(self, message: str) -> str:
        return ""
