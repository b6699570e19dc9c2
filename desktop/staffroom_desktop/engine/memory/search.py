from dataclasses import dataclass

from staffroom_desktop.engine.store import Run, Store
from staffroom_desktop.engine.workspace import FolderWorkspace
from staffroom_shared.tools.context import Company
from staffroom_shared.wire.policy import Profile


@dataclass(frozen=True)
class LaptopMemory:
    store: Store
    files: FolderWorkspace
    company: Company
    run: Run
    profile: Profile

    async def recall(self, message: str) -> str:
        return ""
