"""What each format needs beyond litellm's translation."""

import re
from collections import Counter
from typing import Any

from staffroom_cloud.features.models.providers import Format
from staffroom_cloud.features.models.translated.exchange import STAND_IN_ADDRESS
from staffroom_shared.llm.fitting import Message, fit
from staffroom_shared.llm.target import Target
from staffroom_shared.wire.model import ModelRequest


def arguments(wire: Format, target: Target, request: ModelRequest) -> dict[str, Any]:
    """For `litellm.acompletion`."""
    common = {
        "messages": _with_unique_ids(fit(request.messages, target)),
        "api_base": STAND_IN_ADDRESS,
        "api_key": "withheld",
        "stream": True,
        "stream_options": {"include_usage": True},
        "temperature": target.temperature,
        "reasoning_effort": target.reasoning_effort,
        "max_tokens": target.output_tokens,
        "num_retries": 0,
    }
    own = {"anthropic": _anthropic, "gemini": _gemini, "responses": _responses}[wire](target.model, request.tools)
    return {name: value for name, value in (common | own).items() if value is not None}


def _anthropic(model: str, tools: list[dict[str, Any]]) -> dict[str, Any]:
    return {"model": f"anthropic/{model}", "api_base": f"{STAND_IN_ADDRESS}/messages", "tools": tools or None}


def _gemini(model: str, tools: list[dict[str, Any]]) -> dict[str, Any]:
    """litellm would use `parameters`, where an object takes only the fields that it names. call_tool's takes any."""
    functions = [tool["function"] for tool in tools]
    declared = [
        {"name": each["name"], "description": each.get("description", ""), "parametersJsonSchema": each["parameters"]}
        for each in functions
    ]
    extra = {"tools": [{"functionDeclarations": declared}]} if tools else None
    return {"model": f"gemini/{model.removeprefix('models/')}", "extra_body": extra}


def _responses(model: str, tools: list[dict[str, Any]]) -> dict[str, Any]:
    """Here tools are strict unless they say otherwise, and reasoning that is not stored must travel encrypted."""
    lenient = [tool | {"function": tool["function"] | {"strict": False}} for tool in tools]
    extra = {"store": False, "include": ["reasoning.encrypted_content"]}
    return {"model": f"openai/responses/{model}", "tools": lenient or None, "extra_body": extra}


def _with_unique_ids(messages: list[Message]) -> list[Message]:
    """Another model may have numbered its calls from zero in every reply, or put punctuation in their ids."""
    uses: Counter[str] = Counter()

    def latest(call_id: str) -> str:
        plain = re.sub(r"[^a-zA-Z0-9_-]", "_", call_id)
        return plain if uses[call_id] < 2 else f"{plain}_{uses[call_id]}"

    renamed = []
    for message in messages:
        if calls := message.get("tool_calls"):
            uses.update(call["id"] for call in calls)
            message = message | {"tool_calls": [call | {"id": latest(call["id"])} for call in calls]}
        elif "tool_call_id" in message:
            message = message | {"tool_call_id": latest(message["tool_call_id"])}
        renamed.append(message)
    return renamed
