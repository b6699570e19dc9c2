"""The sample company's stand-in for a model. It follows `script.toml`, and says so in every reply."""

import asyncio
import re
import tomllib
from importlib.resources import files
from uuid import uuid4

from pydantic import BaseModel, TypeAdapter

from staffroom_shared.llm.model import OnText, estimate_usage
from staffroom_shared.wire.model import ModelReply, ModelRequest
from staffroom_shared.wire.transcript import ToolCall


class _Scene(BaseModel):
    when: str
    calls: list[tuple[str, str]] = []
    say: str


_SCRIPT = tomllib.loads((files(__package__) / "script.toml").read_text("utf-8"))
_SCENES = TypeAdapter(list[_Scene]).validate_python(_SCRIPT["scene"])


class ScriptedModel:
    async def reply(self, request: ModelRequest, on_text: OnText) -> ModelReply:
        question, results = "", list[str]()
        for message in request.messages:
            words, signed, _ = (content := str(message.get("content"))).rpartition("\n\n[From ")
            if message.get("role") == "tool":
                results.append(content)
            elif message.get("role") == "user" and signed:
                question, results = words, []
        scene = next(scene for scene in _SCENES if re.search(scene.when, question, re.IGNORECASE))
        if len(results) < len(scene.calls):
            name, arguments = scene.calls[len(results)]
            call = ToolCall(provider_id=f"call_{uuid4().hex[:12]}", name=name, arguments=arguments)
            return ModelReply(text="", calls=(call,), usage=estimate_usage(request, arguments))
        text = scene.say.strip().replace("{result}", results[-1].strip() if results else "")
        for word in re.findall(r"\s*\S+", text):
            on_text(word)
            await asyncio.sleep(0.015)
        return ModelReply(text=text, usage=estimate_usage(request, text))
