"""OpenAI's request, as far as it means something to an employee. Sampling settings are its model's, and ignored."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, model_validator


def _text_of(content: object) -> object:
    if not isinstance(content, list):
        return content or ""
    if not all(isinstance(part, dict) and isinstance(part.get("text"), str) for part in content):
        raise ValueError("only text is taken here. Put a file in the employee's workspace, and name it")
    return "\n".join(part["text"] for part in content)


class ClientMessage(BaseModel):
    role: Literal["system", "developer", "user", "assistant"]
    content: Annotated[str, BeforeValidator(_text_of)] = ""


class _StreamOptions(BaseModel):
    include_usage: bool | None = None


class _PlainText(BaseModel):
    type: Literal["text"]


class CompletionRequest(BaseModel):
    model: str = Field(max_length=200, pattern=r"^[^\x00]+$")
    messages: list[ClientMessage] = Field(min_length=1, max_length=10_000)
    stream: bool | None = None
    stream_options: _StreamOptions | None = None
    n: Literal[1] | None = None
    response_format: _PlainText | None = None
    tools: list[object] | None = None
    tool_choice: object = None

    @model_validator(mode="after")
    def _can_be_answered(self) -> Self:
        if self.tools and self.tool_choice != "none":
            raise ValueError("an employee works with its own tools, and cannot call a client's. Leave `tools` out")
        if self.messages[-1].role != "user" or not self.messages[-1].content.strip():
            raise ValueError("the last message must be a user's, with some text")
        return self
