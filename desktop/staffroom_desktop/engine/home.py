"""Where the app keeps its own data."""

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs


@dataclass(frozen=True)
class Home:
    root: Path

    @classmethod
    def open(cls, root: Path | None = None) -> "Home":
        default = platformdirs.user_data_path("staffroom-desktop", appauthor=False)
        home = cls(Path(root or os.environ.get("STAFFROOM_DESKTOP_DIR") or default).expanduser().resolve())
        home.root.mkdir(mode=0o700, parents=True, exist_ok=True)
        home.workspace.mkdir(exist_ok=True)
        return home

    @property
    def workspace(self) -> Path:
        """The laptop employee's files."""
        return self.root / "workspace"

    @property
    def replaced(self) -> Path:
        """What the employee's writes replaced."""
        return self.root / "replaced"
