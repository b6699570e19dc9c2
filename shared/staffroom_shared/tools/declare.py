"""`@tool`: a typed function becomes a tool, with its schema taken from the signature."""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, create_model

from staffroom_shared.files.paths import clean_file_path, clean_path
from staffroom_shared.files.workspace import Workspace
from staffroom_shared.wire.policy import Risk

_A_FILE = AfterValidator(clean_file_path)

WorkspacePath = Annotated[str, _A_FILE]
"""A file that the call acts on. The gate looks at it, and an approval is tied to its content."""
WorkspaceFolder = Annotated[str, AfterValidator(clean_path)]


class ToolError(Exception):
    """Becomes the call's result, so its text tells the model what to do instead."""


@dataclass(frozen=True)
class ToolContext:
    files: Workspace
    seen_before: Mapping[str, str]
    """The version of each file as this conversation last read or wrote it."""
    seen: dict[str, str] = field(default_factory=dict)


ToolFunction = Callable[..., Awaitable[str]]


@dataclass(frozen=True)
class Tool:
    name: str
    risk: Risk
    summary: str
    arguments: type[BaseModel]
    spec: dict[str, Any]
    run: ToolFunction
    preview: ToolFunction | None
    """Takes the same arguments as `run`, changes nothing, and shows an approver what would happen."""

    def summarise(self, arguments: BaseModel) -> str:
        return self.summary.format_map({name: value or "/" for name, value in arguments})

    def paths(self, arguments: BaseModel) -> list[str]:
        fields = self.arguments.model_fields
        return [value for name, value in arguments if _A_FILE in fields[name].metadata]


def tool(*, risk: Risk, summary: str, preview: ToolFunction | None = None) -> Callable[[ToolFunction], Tool]:
    def declare(function: ToolFunction) -> Tool:
        _context, *parameters = inspect.signature(function).parameters.values()
        fields: dict[str, Any] = {
            p.name: (p.annotation, ... if p.default is p.empty else p.default) for p in parameters
        }
        arguments = create_model(function.__name__, **fields)
        spec = {"name": function.__name__, "description": inspect.getdoc(function), "parameters": _schema(arguments)}
        return Tool(
            function.__name__, risk, summary, arguments, {"type": "function", "function": spec}, function, preview
        )

    return declare


def _schema(arguments: type[BaseModel]) -> dict[str, Any]:
    """Titles only repeat the names, and every request would pay for them."""
    schema = arguments.model_json_schema()
    for part in (schema, *schema["properties"].values()):
        del part["title"]
    return schema
