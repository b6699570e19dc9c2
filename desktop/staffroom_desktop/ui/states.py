"""The one word for how the app is doing, in the tray and in the sidebar."""

from typing import Literal

from staffroom_desktop.ui.words import tr

State = Literal["needs_you", "connecting", "offline", "working", "syncing", "ready", "not_connected"]


def describe(state: State) -> tuple[str, str]:
    """Its name, and its colour's."""
    return {
        "needs_you": (tr("Needs you"), "warning"),
        "connecting": (tr("Connecting…"), "muted"),
        "offline": (tr("Offline"), "muted"),
        "working": (tr("Working…"), "accent"),
        "syncing": (tr("Syncing"), "accent"),
        "ready": (tr("Ready"), "success"),
        "not_connected": (tr("Not connected"), "muted"),
    }[state]
