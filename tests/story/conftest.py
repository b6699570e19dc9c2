from tests.kit.screen import screen
from tests.kit.window import window

__all__ = ["screen", "window"]
