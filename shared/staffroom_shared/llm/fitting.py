"""A conversation's messages, as one model can take them. The transcript itself keeps everything."""

from typing import Any

from staffroom_shared.llm.target import Target

Message = dict[str, Any]

NO_VISION = "[An image is left out here, because this model cannot see images.]"


def fit(messages: list[Message], target: Target) -> list[Message]:
    return [_with_own_reasoning(_without_images(message, target), target) for message in messages]


def _without_images(message: Message, target: Target) -> Message:
    if target.vision or not isinstance(parts := message.get("content"), list):
        return message
    return message | {"content": "\n".join(part.get("text", NO_VISION) for part in parts)}


def _with_own_reasoning(message: Message, target: Target) -> Message:
    if message.get("role") != "assistant":
        return message
    fitted = dict(message)
    reasoning = fitted.pop("reasoning", None)
    if target.demands_reasoning and fitted.get("tool_calls"):
        fitted["reasoning_content"] = " "
    if not reasoning or reasoning["origin"] != target.origin:
        return fitted
    state = reasoning["state"]
    if "inline" in state:
        fitted["content"] = state["inline"] + (fitted.get("content") or "")
    if extras := state.get("calls"):
        fitted["tool_calls"] = [call | extras.get(call["id"], {}) for call in fitted.get("tool_calls", ())]
    return fitted | state.get("message", {})
