"""What a request from a laptop may hold. Anything else could make the server or a provider fetch or run things."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import AfterValidator, Field, TypeAdapter
from typing_extensions import TypedDict


class _Text(TypedDict):
    type: Literal["text"]
    text: str


class _Inline(TypedDict):
    url: Annotated[str, Field(pattern=r"^data:image/[a-z]+;base64,")]


class _Image(TypedDict):
    type: Literal["image_url"]
    image_url: _Inline


class _Called(TypedDict):
    name: str
    arguments: str


class _Call(TypedDict):
    id: str
    type: Literal["function"]
    function: _Called


_Extra = Literal["extra_content", "provider_specific_fields"]
_Returned = Literal[
    "reasoning_content", "reasoning_details", "reasoning_items", "thinking_blocks", "provider_specific_fields"
]


class _State(TypedDict, total=False):
    message: dict[_Returned, Any]
    calls: dict[str, dict[_Extra, Any]]
    inline: str


class _Reasoning(TypedDict):
    origin: str
    state: _State


class _Message(TypedDict):
    role: Literal["system", "user", "assistant", "tool"]
    content: NotRequired[str | list[_Text | _Image] | None]
    tool_calls: NotRequired[list[_Call]]
    tool_call_id: NotRequired[str]
    reasoning: NotRequired[_Reasoning]


class _Function(TypedDict):
    name: str
    description: NotRequired[str]
    parameters: dict[str, Any]


class _Tool(TypedDict):
    type: Literal["function"]
    function: _Function


_MESSAGE, _TOOL = TypeAdapter(_Message), TypeAdapter(_Tool)

ChatMessage = Annotated[dict[str, Any], AfterValidator(lambda message: _MESSAGE.validate_python(message))]
ToolSpec = Annotated[dict[str, Any], AfterValidator(lambda tool: _TOOL.validate_python(tool))]
