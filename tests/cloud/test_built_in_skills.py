"""The skills that we ship."""

import re

from staffroom_cloud.features.skills.library import built_in
from staffroom_shared.tools.builtin import BUILT_IN


def test_every_tool_that_a_built_in_skill_names_exists():
    named = {
        (name, word)
        for name, bundle in built_in().items()
        for word in re.findall(r"`([a-z_]+)`", bundle.files["SKILL.md"].decode())
    }

    assert len(named) > 40
    assert {(skill, word) for skill, word in named if word not in BUILT_IN} == set()
    assert all(bundle.header.name == name and bundle.header.chinese for name, bundle in built_in().items())
