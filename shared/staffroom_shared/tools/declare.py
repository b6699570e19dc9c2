"""`@tool`: a typed function becomes a tool, with its schema taken from the signature."""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, StringConstraints, create_model

from staffroom_shared.files.paths import clean_file_path, clean_path
from staffroom_shared.tools.context import SlowContext
from staffroom_shared.wire.policy import Risk

MAX_SUMMARY_CHARS = 1024

_A_FILE = AfterValidator(clean_file_path)
_AN_ADDRESS = AfterValidator(str.strip)

WorkspacePath = Annotated[str, _A_FILE]
"""A file that the call acts on. The gate looks at it, and an approval is tied to its content."""
WorkspaceFolder = Annotated[str, AfterValidator(clean_path)]
WebAddress = Annotated[str, StringConstraints(max_length=8000), _AN_ADDRESS]
"""After outside content, the gate asks before one is fetched that the model composed itself."""

ToolFunction = Callable[..., Awaitable[str]]
Consent = Callable[..., Awaitable[bool]]
MoreRisks = Callable[[Any], list[Risk]]


@dataclass(frozen=True)
class Tool:
    name: str
    risk: Risk
    summary: str
    arguments: type[BaseModel]
    spec: dict[str, Any]
    run: ToolFunction
    slow: bool
    """Whether it takes a `SlowContext`."""
    preview: ToolFunction | None = None
    """Takes the same arguments as `run`, changes nothing, and shows an approver what would happen."""
    more_risks: MoreRisks | None = None
    """The classes that some arguments add."""
    outside: bool = False
    """Whether people outside the company could have written its result."""
    writes: bool = False
    """Whether it may change files, although its class is another."""
    alone: bool = False
    """Whether it keeps state, so that its calls must run in order whatever their class."""
    shared: bool = False
    """Whether it acts on what is the company's, so that a manager approves it."""
    consent: Consent | None = None
    """Takes the same arguments as `run`, and says whether the requester must agree first, whatever the rules."""

    def summarise(self, arguments: BaseModel) -> str:
        return self.summary.format_map({name: str(value or "/")[:MAX_SUMMARY_CHARS] for name, value in arguments})

    def paths(self, arguments: BaseModel) -> list[str]:
        return self._marked(arguments, _A_FILE)

    def addresses(self, arguments: BaseModel) -> list[str]:
        return self._marked(arguments, _AN_ADDRESS)

    def _marked(self, arguments: BaseModel, mark: AfterValidator) -> list[str]:
        marked = (name for name, field in self.arguments.model_fields.items() if mark in field.metadata)
        return [value for name in marked if (value := getattr(arguments, name))]


def tool(
    *,
    risk: Risk,
    summary: str,
    preview: ToolFunction | None = None,
    more_risks: MoreRisks | None = None,
    outside: bool = False,
    writes: bool = False,
    alone: bool = False,
    consent: Consent | None = None,
) -> Callable[[ToolFunction], Tool]:
    def declare(function: ToolFunction) -> Tool:
        context, *parameters = inspect.signature(function).parameters.values()
        fields: dict[str, Any] = {
            p.name: (p.annotation, ... if p.default is p.empty else p.default) for p in parameters
        }
        name = function.__name__
        arguments = create_model(name, **fields)
        spec = spec_of(name, inspect.getdoc(function) or "", _schema(arguments))
        slow = context.annotation is SlowContext
        return Tool(
            name,
            risk,
            summary,
            arguments,
            spec,
            function,
            slow,
            preview,
            more_risks,
            outside,
            writes,
            alone,
            consent=consent,
        )

    return declare


def spec_of(name: str, description: str, parameters: dict[str, Any]) -> dict[str, Any]:
    return {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}


def _schema(arguments: type[BaseModel]) -> dict[str, Any]:
    """Titles only repeat the names, and every request would pay for them."""
    schema = arguments.model_json_schema()
    for part in (schema, *schema["properties"].values()):
        part.pop("title", None)
    return schema
