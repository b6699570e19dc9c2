"""What an agent can look up of what it was told and has noted."""

from typing import Protocol


class Memory(Protocol):
    """One run's view of it."""

    async def recall(self, message: str) -> str:
        """The few passages that bear most on a message, as the model is to read them. Empty if none does."""
