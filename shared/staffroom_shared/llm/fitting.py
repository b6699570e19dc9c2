"""A conversation's messages, as one model can take them. The transcript itself keeps everything."""

from typing import Any

from staffroom_shared.llm.target import Target

Message = dict[str, Any]

NO_VISION = "[An image is left out here, because this model cannot take it.]"


def fit(messages: list[Message], target: Target) -> list[Message]:
    visible = messages if target.vision else map(without_images, messages)
    fitted = [_with_own_reasoning(message, target) for message in visible]
    return _marked_for_cache(fitted) if target.marks_cache else fitted


def without_reasoning(message: Message) -> Message:
    return {name: value for name, value in message.items() if name != "reasoning"}


def without_images(message: Message) -> Message:
    if not isinstance(parts := message.get("content"), list):
        return message
    return message | {"content": "\n".join(part.get("text", NO_VISION) for part in parts)}


def _with_own_reasoning(message: Message, target: Target) -> Message:
    if message.get("role") != "assistant":
        return message
    fitted, reasoning = without_reasoning(message), message.get("reasoning")
    if target.demands_reasoning and fitted.get("tool_calls"):
        fitted["reasoning_content"] = " "
    if not reasoning or reasoning["origin"] != target.origin:
        return fitted
    state = reasoning["state"]
    if "inline" in state:
        fitted["content"] = f"{state['inline']}{fitted.get('content') or ''}"
    if extras := state.get("calls"):
        fitted["tool_calls"] = [call | extras.get(call["id"], {}) for call in fitted.get("tool_calls", ())]
    return {**fitted, **state.get("message", {})}


def _marked_for_cache(messages: list[Message]) -> list[Message]:
    """The system prompt, which conversations share; the end of the request before this one; and the end of this one."""
    replies = [at for at, message in enumerate(messages) if message["role"] == "assistant"]
    ends = {0, len(messages) - 1, *(at - 1 for at in replies[-1:])}
    return [
        _marked(message) if at in ends and message.get("content") else message for at, message in enumerate(messages)
    ]


def _marked(message: Message) -> Message:
    content = message["content"]
    *parts, last = content if isinstance(content, list) else [{"type": "text", "text": content}]
    return message | {"content": [*parts, last | {"cache_control": {"type": "ephemeral"}}]}
