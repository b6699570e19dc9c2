"""The part of a response that a poll watches."""

import json
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jsonpath import JSONPathEnvironment


@cache
def _language() -> "JSONPathEnvironment":
    """Standard JSONPath, less its regular expressions: one of those could keep the server busy for good."""
    from jsonpath import JSONPathEnvironment

    language = JSONPathEnvironment(strict=True)
    for name in ("match", "search"):
        del language.function_extensions[name]
    return language


def clean_path(typed: str) -> str:
    """Raises ValueError."""
    from jsonpath import JSONPathError

    if not typed:
        return ""
    path = typed if typed.startswith("$") else f"${'' if typed[0] in '.[' else '.'}{typed}"
    # Each of these multiplies the work by the size of the response.
    if path.count("$") > 1 or path.count("..") > 1 or path.count(",") > 4:
        raise ValueError("is too complex: use $ and .. at most once each")
    try:
        _language().compile(path)
    except JSONPathError as cause:
        raise ValueError("is not a JSONPath, such as $.status or $.items[0].price") from cause
    return path


def pick(body: str, path: str) -> str:
    """Raises ValueError, with words for a person. Without a path, it is the whole text."""
    from jsonpath import JSONPathError

    if not path:
        return body.strip()
    try:
        # The library would read a bare string as JSON a second time.
        document = json.loads(body)
        found = [document] * (path == "$") if isinstance(document, str) else _language().findall(path, document)
    except (ValueError, RecursionError, JSONPathError) as cause:
        raise ValueError("The answer is not JSON, or is nested too deeply.") from cause
    if not found and not any(mark in path for mark in ("*", "?", "..")):
        raise ValueError(f"The answer has nothing at {path}.")
    value = found[0] if len(found) == 1 else found
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, sort_keys=True)
