"""Strict stand-ins for three providers' own wire formats. Each signs its reasoning and demands it back."""

import base64
import json
import re
from uuid import uuid4

FRESH, CACHED, WRITTEN, OUTPUT = 100, 800, 100, 50
THOUGHT = "Let me see."


class Refused(Exception):
    pass


def require(condition, why):
    if not condition:
        raise Refused(why)


def only(value, *fields):
    require(set(value) <= set(fields), f"Unknown fields: {set(value) - set(fields)}")


class Format:
    wrong_key_status = 401

    def __init__(self, signatures):
        self.signatures = signatures

    def objection(self, body):
        try:
            self.check(body)
        except (Refused, KeyError) as refusal:
            return repr(refusal)
        return None

    def sign(self, *calls):
        signature = base64.b64encode(uuid4().bytes).decode()
        self.signatures[signature] = calls
        return signature

    def check_signed(self, call, given):
        """A call that this provider made comes back with its signature, and no signature is another's."""
        require(set(given) <= set(self.signatures), "Invalid signature.")
        issued = [signature for signature, calls in self.signatures.items() if call in calls]
        require(not issued or set(issued) & set(given), f"{call} lacks its signature.")


class Anthropic(Format):
    key_header = "x-api-key"

    def check(self, body):
        only(
            body,
            "model",
            "messages",
            "system",
            "tools",
            "max_tokens",
            "stream",
            "temperature",
            "thinking",
            "output_config",
        )
        require(body["max_tokens"] > 0 and body["stream"], "max_tokens is required.")
        require(json.dumps(body).count('"cache_control"') <= 4, "At most four blocks may have cache_control.")
        for tool in body.get("tools", []):
            only(tool, "name", "description", "input_schema", "type")
            require(tool["input_schema"]["type"] == "object", "input_schema must be an object.")
            require(not {"anyOf", "oneOf", "allOf"} & set(tool["input_schema"]), "No union at the top level.")
        used, unanswered = [], []
        for at, message in enumerate(body["messages"]):
            only(message, "role", "content")
            require(message["role"] == ("user", "assistant")[at % 2], "Roles must alternate.")
            blocks = message["content"]
            require([block.get("tool_use_id") for block in blocks[: len(unanswered)]] == unanswered, "Results first.")
            unanswered = [block["id"] for block in blocks if block["type"] == "tool_use"]
            used += unanswered
            self._check_blocks(blocks, unanswered)
        require(len(set(used)) == len(used), "tool_use ids must be unique.")
        require(body["messages"][-1]["role"] == "user", "The last message must be a user's.")

    def _check_blocks(self, blocks, calls):
        thinking = [block for block in blocks if block["type"] == "thinking"]
        for block in thinking:
            only(block, "type", "thinking", "signature")
            require(block["thinking"] in ("", THOUGHT) and blocks[0] is block, "Thinking cannot be modified.")
        require(all(block["text"].strip() for block in blocks if block["type"] == "text"), "Text must not be blank.")
        for call in calls or [None]:
            require(call is None or re.fullmatch(r"[\w-]+", call), "That id is not valid.")
            self.check_signed(call, [block["signature"] for block in thinking])

    def events(self, turn):
        ids = [f"toolu_{uuid4().hex[:20]}" for _ in turn.calls]
        usage = {"input_tokens": FRESH, "cache_read_input_tokens": CACHED, "cache_creation_input_tokens": WRITTEN}
        message = {"id": "msg_1", "type": "message", "role": "assistant", "model": "claude", "content": []}
        yield {"type": "message_start", "message": message | {"usage": usage | {"output_tokens": 1}}}
        thoughts = [("thinking_delta", "thinking", part) for part in (THOUGHT[:4], THOUGHT[4:]) if turn.text]
        blocks = [
            ({"type": "thinking", "thinking": ""}, [*thoughts, ("signature_delta", "signature", self.sign(*ids))])
        ]
        if turn.text:
            blocks.append(({"type": "text", "text": ""}, [("text_delta", "text", turn.text)]))
        for call_id, (name, arguments) in zip(ids, turn.calls, strict=True):
            pieces = [("input_json_delta", "partial_json", part) for part in ("", arguments[:5], arguments[5:])]
            blocks.append(({"type": "tool_use", "id": call_id, "name": name, "input": {}}, pieces))
        for index, (block, deltas) in enumerate(blocks):
            yield {"type": "content_block_start", "index": index, "content_block": block}
            yield {"type": "ping"}
            for kind, name, value in deltas:
                yield {"type": "content_block_delta", "index": index, "delta": {"type": kind, name: value}}
            yield {"type": "content_block_stop", "index": index}
        reason = "max_tokens" if turn.finish_reason == "length" else "tool_use" if ids else "end_turn"
        yield {"type": "message_delta", "delta": {"stop_reason": reason}, "usage": {"output_tokens": OUTPUT}}
        yield {"type": "message_stop"}


class Gemini(Format):
    key_header = "x-goog-api-key"
    wrong_key_status = 400
    NOT_ITS_OWN = base64.b64encode(b"skip_thought_signature_validator").decode()

    def check(self, body):
        only(body, "contents", "system_instruction", "tools", "generationConfig")
        for declared in (function for tool in body.get("tools", []) for function in tool["functionDeclarations"]):
            only(declared, "name", "description", "parametersJsonSchema")
        unanswered = []
        for content in body["contents"]:
            parts = content["parts"]
            require(parts and content["role"] in ("user", "model"), "A content needs parts and a role.")
            answered = [part["function_response"]["name"] for part in parts if "function_response" in part]
            require(answered == unanswered, "Each call needs its response, in the next turn.")
            calls = [part for part in parts if "function_call" in part]
            unanswered = [part["function_call"]["name"] for part in calls]
            signatures = [part["thoughtSignature"] for part in parts if "thoughtSignature" in part]
            require(len(set(signatures)) == len(signatures), "A signature belongs to one part.")
            require(set(signatures) <= {*self.signatures, self.NOT_ITS_OWN}, "Corrupted thought signature.")
            for first in calls[:1]:
                self.check_signed(first["function_call"]["args"], {first["thoughtSignature"]} - {self.NOT_ITS_OWN})
        require(body["contents"][-1]["role"] == "user", "The last turn must be a user's.")

    def events(self, turn):
        def event(*parts, **rest):
            return {"candidates": [{"content": {"role": "model", "parts": parts}} | rest]}

        yield event({"text": THOUGHT, "thought": True})
        if turn.text:
            yield event({"text": turn.text})
        cut_off = turn.finish_reason == "length"
        calls = [{"functionCall": {"name": name, "args": json.loads(text)}} for name, text in turn.calls if not cut_off]
        first, *others = calls or [{"text": ""}]
        yield event(
            first | {"thoughtSignature": self.sign(*(call["functionCall"]["args"] for call in calls[:1]))}, *others
        )
        prompt = FRESH + CACHED + WRITTEN
        usage = {"promptTokenCount": prompt, "cachedContentTokenCount": CACHED, "totalTokenCount": prompt + OUTPUT}
        usage |= {"candidatesTokenCount": OUTPUT - 20, "thoughtsTokenCount": 20}
        yield event({"text": ""}, finishReason="MAX_TOKENS" if cut_off else "STOP") | {"usageMetadata": usage}


class Responses(Format):
    key_header = "authorization"

    def check(self, body):
        only(
            body,
            "model",
            "input",
            "instructions",
            "tools",
            "stream",
            "store",
            "include",
            "reasoning",
            "max_output_tokens",
            "temperature",
        )
        require(body["stream"], "This stand-in only streams.")
        require(body["store"] is False and body["include"] == ["reasoning.encrypted_content"], "Nothing may be stored.")
        for tool in body.get("tools", []):
            require(tool["type"] == "function" and tool["strict"] is False, "That schema is not a strict one.")
        given, unanswered, used = [], [], set()
        for item in body["input"]:
            match item.get("type", "message"):
                case "reasoning":
                    require(isinstance(item["summary"], list) and item["id"] not in used, "Duplicate item.")
                    used.add(item["id"])
                    given = [item["encrypted_content"]]
                    self.check_signed(None, given)
                case "function_call":
                    require(item["call_id"] not in used and len(item["call_id"]) <= 64, "That call_id is not valid.")
                    self.check_signed(item["call_id"], given)
                    used.add(item["call_id"])
                    unanswered.append(item["call_id"])
                case "function_call_output":
                    require(item["call_id"] in unanswered, "No call has that id.")
                    unanswered.remove(item["call_id"])
                case kind:
                    require(kind == "message" and not unanswered, "A call has no output.")
        require(not unanswered, "A call has no output.")

    def events(self, turn):
        ids = [f"call_{uuid4().hex[:20]}" for _ in turn.calls]
        items = [{"type": "reasoning", "id": f"rs_{uuid4().hex}", "summary": [], "encrypted_content": self.sign(*ids)}]
        if turn.text:
            content = [{"type": "output_text", "text": turn.text, "annotations": []}]
            items.append(
                {
                    "type": "message",
                    "id": f"msg_{uuid4().hex}",
                    "role": "assistant",
                    "status": "completed",
                    "content": content,
                }
            )
        for call_id, (name, text) in zip(ids, turn.calls, strict=True):
            items.append(
                {"type": "function_call", "id": f"fc_{call_id}", "call_id": call_id, "name": name, "arguments": text}
            )
        response = {"id": "resp_1", "object": "response", "created_at": 1, "model": "gpt", "output": []}
        yield {"type": "response.created", "response": response | {"status": "in_progress"}}
        for index, item in enumerate(items):
            place = {"output_index": index, "item_id": item["id"]}
            empty = {name: type(item[name])() for name in ("content", "arguments") if name in item}
            yield {"type": "response.output_item.added", "output_index": index, "item": item | empty}
            if "content" in item:
                yield {"type": "response.output_text.delta", "content_index": 0, "delta": turn.text} | place
            if "arguments" in item:
                yield {"type": "response.function_call_arguments.delta", "delta": item["arguments"]} | place
            yield {"type": "response.output_item.done", "output_index": index, "item": item}
        prompt = FRESH + CACHED + WRITTEN
        usage = {"input_tokens": prompt, "input_tokens_details": {"cached_tokens": CACHED}, "output_tokens": OUTPUT}
        status = "incomplete" if turn.finish_reason == "length" else "completed"
        why = {"incomplete_details": {"reason": "max_output_tokens"}} if turn.finish_reason == "length" else {}
        ending = {"status": status, "output": items, "usage": usage | {"total_tokens": prompt + OUTPUT}} | why
        yield {"type": f"response.{status}", "response": response | ending}
