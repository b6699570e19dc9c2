"""How this person likes the window."""

import asyncio
from typing import Literal

from pydantic import BaseModel, PrivateAttr, ValidationError

from staffroom_desktop.engine.home import Home
from staffroom_desktop.ui.look.theme import Theme
from staffroom_desktop.ui.words import Language

_FILE = "preferences.json"


class Preferences(BaseModel):
    format: Literal[1] = 1
    language: Language = "system"
    theme: Theme = "system"
    _saving: asyncio.Lock = PrivateAttr(default_factory=asyncio.Lock)

    @classmethod
    def load(cls, home: Home) -> "Preferences":
        try:
            return cls.model_validate_json((home.root / _FILE).read_bytes())
        except (FileNotFoundError, ValidationError):
            return cls()

    async def save(self, home: Home) -> None:
        async with self._saving:
            await asyncio.to_thread(home.write, home.root / _FILE, self.model_dump_json(indent=2).encode())
