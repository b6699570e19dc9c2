"""The skills of a workspace, as the prompt lists them."""

from collections.abc import Mapping


def skill_index(files: Mapping[str, bytes]) -> str:
    """`files` holds every `skills/x.md` and `skills/x/SKILL.md` by path. Empty if there is nothing to say."""
    return ""
