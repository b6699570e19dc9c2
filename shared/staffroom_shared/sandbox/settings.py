"""Read from the environment, on a server and on a laptop alike."""

import os
from importlib.resources import files

SETTING = "STAFFROOM_SANDBOX"


def choice() -> str:
    return os.environ.get(SETTING, "").strip().lower() or "auto"


def image() -> str:
    return os.environ.get(f"{SETTING}_IMAGE") or "staffroom-sandbox"


def build_command() -> str:
    """Makes the image, from any folder."""
    recipe = files(__package__).joinpath("Dockerfile").read_text("utf-8")
    return f"docker build -t {image()} - <<'EOF'\n{recipe}EOF"


def slots() -> int:
    """How many jobs run at once."""
    return max(2, min(8, os.cpu_count() or 1))
