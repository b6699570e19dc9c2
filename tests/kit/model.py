"""A scripted model behind real HTTP, which rejects what real providers reject."""

import asyncio
import hashlib
import json
import re
import socket
import threading
import time
from collections import deque
from dataclasses import dataclass, field
from functools import partial
from uuid import uuid4

import uvicorn
from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from tests.kit import formats
from tests.kit.waiting import eventually

API_KEY = "sk-test-0123456789"
SPARE_KEY = "sk-spare-9876543210"
DIMENSIONS = 64
USAGE = {"prompt_tokens": 1000, "completion_tokens": 50}


@dataclass
class Turn:
    """One answer of the model."""

    text: str = ""
    calls: list[tuple[str, str]] = field(default_factory=list)
    status: int = 200
    finish_reason: str | None = None
    usage: dict | None = field(default_factory=lambda: USAGE)
    held_after_words: int | None = None
    """The stream stalls there until `release`."""
    breaks_off: bool = False
    headers: dict = field(default_factory=dict)
    call_ids: str = "call_{}"
    first: list[dict] = field(default_factory=list)
    """Deltas to send before the text, such as reasoning."""
    _reached: threading.Event = field(default_factory=threading.Event)
    _released: threading.Event = field(default_factory=threading.Event)

    def __and__(self, other):
        """Both in one reply."""
        return Turn(self.text + other.text, self.calls + other.calls)

    def held(self, after_words=0):
        self.held_after_words = after_words
        return self

    async def reached(self):
        await eventually(self._reached.is_set)

    def release(self):
        self._released.set()


def say(text, **options):
    return Turn(text, **options)


def call(name, /, **arguments):
    return Turn(calls=[(name, json.dumps(arguments, ensure_ascii=False))])


def fail(status, message="Something went wrong.", retry_after=None):
    return Turn(message, status=status, headers={"retry-after": str(retry_after)} if retry_after else {})


class Script:
    """One company's model."""

    def __init__(self, base_url):
        self.base_url = base_url
        self.requests = []
        self.arrivals = []
        """When each request came, by `time.perf_counter`."""
        self.rejected = []
        self.keys = []
        """The key that came with each request."""
        self.headers = {}
        """Of the latest request."""
        self.signatures = {}
        """Those that were handed out, each with what it signs."""
        self.embedded = []
        """The texts of each request for embeddings."""
        self.embedding_status = 200
        self._meanings = {}
        self._turns = deque()
        self._otherwise = None

    def will(self, *turns):
        self._turns.extend(turns)

    def always(self, answer):
        """`answer` takes the request's messages and gives a turn, whenever nothing is queued."""
        self._otherwise = answer

    def means_the_same(self, *phrases):
        """Texts that hold any of these get nearly the same vector. Other texts are far from each other."""
        self._meanings |= {phrase.lower(): phrases[0] for phrase in phrases}

    def vector(self, text):
        meanings = {meaning for phrase, meaning in self._meanings.items() if phrase in text.lower()}
        parts = [_direction(f"text {text}", 0.1), *(_direction(meaning, 1) for meaning in sorted(meanings))]
        summed = [sum(values) for values in zip(*parts, strict=True)]
        length = sum(value**2 for value in summed) ** 0.5
        return [value / length for value in summed]

    @property
    def last_prompt(self):
        return "\n".join(map(text_of, self.requests[-1]["messages"]))

    @property
    def tool_results(self):
        """As the latest request has them."""
        return [message["content"] for message in self.requests[-1]["messages"] if message["role"] == "tool"]

    def next_turn(self, body, check=None):
        self.arrivals.append(time.perf_counter())
        self.requests.append(body)
        problem = (check or objection)(body)
        if not problem and not self._turns and not self._otherwise:
            problem = "The script has no turn left."
        if problem:
            self.rejected.append(problem)
            return fail(400, problem)
        return self._turns.popleft() if self._turns else self._otherwise(body.get("messages"))


def _direction(seed, weight):
    return [weight * (byte - 127.5) for byte in hashlib.shake_256(seed.encode()).digest(DIMENSIONS)]


def text_of(message):
    content = message.get("content") or ""
    return content if isinstance(content, str) else "\n".join(part.get("text", "") for part in content)


def objection(body):
    """Why a strict provider would refuse this request, or None."""
    messages = body.get("messages")
    if not messages or not body.get("model"):
        return "'model' and 'messages' are required."
    names = [tool["function"]["name"] for tool in body.get("tools", [])]
    if body.get("tools") == [] or len(set(names)) < len(names):
        return "'tools' must be non-empty, with unique names."
    if any(tool["function"]["parameters"].get("type") != "object" for tool in body.get("tools", [])):
        return "A tool's parameters must be an object."
    unanswered = []
    for at, message in enumerate(messages):
        role, calls = message.get("role"), message.get("tool_calls")
        if role not in ("user", "assistant", "tool") and (role, at) != ("system", 0):
            return f"messages[{at}]: unexpected role {role}."
        if "reasoning" in message:
            return f"messages[{at}]: unknown field 'reasoning'."
        if role == "tool":
            if message.get("tool_call_id") not in unanswered:
                return f"messages[{at}]: a tool result must follow its call."
            unanswered.remove(message["tool_call_id"])
        elif unanswered:
            return f"messages[{at}]: the calls {unanswered} have no result."
        if calls == [] or not (calls or text_of(message).strip()):
            return f"messages[{at}]: empty message."
        for made in calls or []:
            names.append(made["function"]["name"])
            if not _is_object(made["function"]["arguments"]):
                return f"messages[{at}]: arguments must be a JSON object."
            unanswered.append(made["id"])
    if not all(re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", name) for name in names):
        return "A tool's name is not valid."
    if unanswered or messages[-1]["role"] not in ("user", "tool"):
        return "The last message must be a user's or the last tool result."
    return None


def _is_object(text):
    try:
        return isinstance(json.loads(text), dict)
    except ValueError:
        return False


class ModelServer:
    """Serves any number of scripts from a thread of its own."""

    def __init__(self):
        self._scripts = {}
        self._socket = socket.create_server(("127.0.0.1", 0), backlog=2048)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        routes = [
            Route("/{script}/v1/chat/completions", self._complete, methods=["POST"]),
            Route("/{script}/v1/embeddings", self._embed, methods=["POST"]),
            Route("/{script}/v1/models", self._list),
            Route("/{script}/api/ps", self._loaded),
            Route("/{script}/v1/messages", partial(self._translate, formats.Anthropic), methods=["POST"]),
            Route("/{script}/v1/responses", partial(self._translate, formats.Responses), methods=["POST"]),
            Route(
                "/{script}/v1/models/{model}:streamGenerateContent",
                partial(self._translate, formats.Gemini),
                methods=["POST"],
            ),
        ]
        config = uvicorn.Config(
            Starlette(routes=routes), log_level="critical", lifespan="off", timeout_graceful_shutdown=1
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=[[self._socket]], daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._server.should_exit = True
        self._thread.join()

    def new_script(self):
        name = uuid4().hex
        self._scripts[name] = Script(f"http://127.0.0.1:{self._socket.getsockname()[1]}/{name}/v1")
        return self._scripts[name]

    async def _list(self, _request):
        return JSONResponse({"object": "list", "data": [{"id": "scripted", "object": "model"}]})

    async def _loaded(self, _request):
        return JSONResponse({"models": [{"name": "scripted:latest", "context_length": 16384}]})

    async def _translate(self, wire_format, request):
        script = self._scripts[request.path_params["script"]]
        wire, script.headers = wire_format(script.signatures), dict(request.headers)
        script.keys.append(request.headers.get(wire.key_header, "").removeprefix("Bearer "))
        if script.keys[-1] not in (API_KEY, SPARE_KEY):
            return JSONResponse({"error": {"message": "API key not valid."}}, wire.wrong_key_status)
        turn = script.next_turn(await request.json(), wire.objection)
        if turn.status != 200:
            return JSONResponse({"error": {"message": turn.text}}, turn.status, turn.headers)
        if turn.headers:
            return Response(turn.text, headers=turn.headers)
        return StreamingResponse(_events(turn, wire.events(turn)), media_type="text/event-stream")

    async def _embed(self, request):
        script, texts = self._scripts[request.path_params["script"]], (await request.json())["input"]
        script.embedded.append(texts)
        if script.embedding_status != 200 or not all(texts):
            return JSONResponse(
                {"error": {"message": "No embeddings."}}, script.embedding_status if all(texts) else 400
            )
        data = [{"index": index, "embedding": script.vector(text)} for index, text in enumerate(texts)]
        return JSONResponse({"data": data, "usage": {"prompt_tokens": 10 * len(texts)}})

    async def _complete(self, request):
        # "none" is what a client sends to a local server that needs no key.
        script = self._scripts[request.path_params["script"]]
        script.headers = dict(request.headers)
        script.keys.append(request.headers.get("authorization", "").removeprefix("Bearer "))
        if script.keys[-1] not in (API_KEY, SPARE_KEY, "none"):
            return JSONResponse({"error": {"message": "Incorrect API key provided."}}, 401)
        turn = script.next_turn(await request.json())
        if turn.status != 200:
            return JSONResponse({"error": {"message": turn.text}}, turn.status, turn.headers)
        return StreamingResponse(_stream(turn), media_type="text/event-stream")


async def _events(turn, events):
    for event in list(events)[: -2 if turn.breaks_off else None]:
        yield (f"event: {event['type']}\n" if "type" in event else "") + f"data: {json.dumps(event)}\n\n"
        if turn.held_after_words is not None and turn.text in json.dumps(event):
            turn._reached.set()
            await eventually(turn._released.is_set, seconds=120)


async def _stream(turn):
    for delta in turn.first:
        yield _chunk(delta)
    words = re.findall(r"\s*\S+\s*", turn.text)
    for number in range(len(words) + 1):
        if number == turn.held_after_words:
            turn._reached.set()
            await eventually(turn._released.is_set, seconds=120)
        if number < len(words):
            yield _chunk({"content": words[number]})
            await asyncio.sleep(0)
    if turn.breaks_off:
        return
    for index, (name, arguments) in enumerate(turn.calls):
        # Like some providers, this one numbers its calls from zero in every reply.
        yield _chunk({"tool_calls": [{"index": index, "id": turn.call_ids.format(index), "function": {"name": name}}]})
        for part in (arguments[:5], arguments[5:]):
            yield _chunk({"tool_calls": [{"index": index, "function": {"arguments": part}}]})
    ending = _chunk({}, turn.finish_reason or ("tool_calls" if turn.calls else "stop"))
    usage = f"data: {json.dumps({'choices': [], 'usage': turn.usage})}\n\n" if turn.usage else ""
    yield f"{ending}{usage}data: [DONE]\n\n"


def _chunk(delta, finish_reason=None):
    return f"data: {json.dumps({'choices': [{'index': 0, 'delta': delta, 'finish_reason': finish_reason}]})}\n\n"


async def add_model(office, script=None, **settings):
    """Another model for the company, behind `script` or else the office's own."""
    model = {"provider": "custom", "model": "other", "base_url": (script or office.model).base_url, "api_key": API_KEY}
    return await office.manager.post("/models", **model | settings)


async def ledger(office):
    """The company's model calls, oldest first."""
    rows = await office.sql("SELECT * FROM model_calls WHERE tenant_id::text = $1 ORDER BY created_at", office.id)
    return [dict(row) for row in rows]
