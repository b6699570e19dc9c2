"""From what a model wrote to a tool and its arguments."""

import json
from contextlib import suppress
from typing import Any

from pydantic import BaseModel, ValidationError

from staffroom_shared.tools.builtin import BUILT_IN, CORE
from staffroom_shared.tools.context import Company, ToolError
from staffroom_shared.tools.declare import Tool, spec_of
from staffroom_shared.tools.mcp import connected_tools
from staffroom_shared.wire.transcript import ToolCall

CALL_TOOL = "call_tool"

_ENVELOPE = {
    "type": "object",
    "properties": {"name": {"type": "string"}, "arguments": {"type": "object", "additionalProperties": True}},
    "required": ["name", "arguments"],
}

SPECS = [
    *(BUILT_IN[name].spec for name in CORE),
    spec_of(CALL_TOOL, "Call a tool that find_tools gave you.", _ENVELOPE),
]
"""The same in every request, whatever else is connected, so that providers' caches hit."""


class _Envelope(BaseModel):
    name: str
    arguments: dict[str, Any] | str = {}


def unwrap(call: ToolCall) -> tuple[str, str]:
    """The name and the arguments of the tool that is meant."""
    if call.name == CALL_TOOL:
        with suppress(ValidationError):
            inner = _Envelope.model_validate_json(call.arguments)
            return inner.name, inner.arguments if isinstance(inner.arguments, str) else json.dumps(inner.arguments)
    return call.name, call.arguments


async def resolve(call: ToolCall, company: Company) -> Tool:
    name, _ = unwrap(call)
    if name == CALL_TOOL:
        raise ToolError("Nothing was run. Give the tool's `name`, and its `arguments` as an object.")
    tool = BUILT_IN.get(name) or next(iter(await connected_tools(company, name)), None)
    if tool is None:
        raise ToolError("There is no such tool. find_tools tells you which there are.")
    return tool


def arguments_of(call: ToolCall, tool: Tool) -> BaseModel:
    try:
        return tool.arguments.model_validate_json(unwrap(call)[1])
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, item['loc'])) or 'arguments'}: {item['msg']}" for item in error.errors())
        schema = "" if tool.name in CORE else f"\nIt takes: {json.dumps(tool.spec['function']['parameters'])}"
        raise ToolError(f"Nothing was run. {'; '.join(problems)}{schema}") from error
