"""Where the app keeps its own data."""

import os
import tempfile
from dataclasses import dataclass
from pathlib import Path
from uuid import UUID

import platformdirs


@dataclass(frozen=True)
class Home:
    root: Path
    suffix: str = ""

    @classmethod
    def open(cls, root: Path | None = None) -> "Home":
        default = platformdirs.user_data_path("staffroom-desktop", appauthor=False)
        home = cls(Path(root or os.environ.get("STAFFROOM_DESKTOP_DIR") or default).expanduser().resolve())
        home.root.mkdir(mode=0o700, parents=True, exist_ok=True)
        home.workspace.mkdir(exist_ok=True)
        return home

    def of_employee(self, agent_id: UUID) -> "Home":
        """The first employee keeps the plain folders. A later one may work for someone else, and gets its own."""
        first = self.root / "first-employee"
        if not first.exists():
            self.write(first, str(agent_id).encode())
        home = Home(self.root, "" if first.read_text() == str(agent_id) else f"-{agent_id}")
        home.workspace.mkdir(exist_ok=True)
        return home

    @property
    def workspace(self) -> Path:
        """The laptop employee's files."""
        return self.root / f"workspace{self.suffix}"

    @property
    def replaced(self) -> Path:
        """What the employee's writes replaced."""
        return self.root / f"replaced{self.suffix}"

    @property
    def log(self) -> Path:
        return self.root / "desktop.log"

    def write(self, path: Path, data: bytes, mode: int = 0o600) -> None:
        """After a crash, a file in this folder has either all of its old content or all of the new."""
        with tempfile.TemporaryDirectory(prefix="writing-", dir=self.root) as folder:
            draft = Path(folder, "draft")
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.chmod(mode)
            draft.replace(path)
