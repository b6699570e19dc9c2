from sqlite3 import Connection
from uuid import UUID

TABLES = ""
"""Part of the store's first migration."""


def forget(sql: Connection, conversation_id: UUID) -> None:
    """Some or all of the conversation's entries were deleted, in this transaction."""
