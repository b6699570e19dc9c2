"""The compiler sees to it that each of the console's own strings has its Chinese. These check the rest."""

import json
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
CONSOLE = ROOT / "cloud/console/src"
STRING = r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""


def read(folder, pattern):
    return "\n".join(path.read_text(encoding="utf-8") for path in folder.rglob(pattern))


def test_both_languages_have_the_same_blanks_to_fill():
    pairs = re.findall(rf"\[\s*{STRING},\s*{STRING},?\s*\]", read(CONSOLE, "text.ts"))
    assert len(pairs) > 300
    for english, chinese in pairs:
        assert set(re.findall(r"\{\{\w+\}\}", english)) == set(re.findall(r"\{\{\w+\}\}", chinese)), english


def test_every_error_and_notice_that_the_console_can_get_has_its_chinese():
    source = "\n".join(read(ROOT / folder, "*.py") for folder in ("cloud/staffroom_cloud/features", "shared"))
    raised = (
        r'(?:Unauthorized|Forbidden|Conflict|Invalid|TooManyAttempts|ModelError|Notice|worded)\(\s*(?:code=)?"(\w+)"'
    )
    codes = set(re.findall(raised, source))
    assert {"wrong_login", "stopped", "model_key"} <= codes
    translated = set(re.findall(r"(?:^  |= \{ )(\w+):", read(CONSOLE, "codes.ts"), re.MULTILINE))
    translated |= json.loads((ROOT / "shared/staffroom_shared/zh.json").read_text("utf-8"))["advice"].keys()
    assert codes - translated == set(), "Add them to the feature's codes.ts in cloud/console/src."
