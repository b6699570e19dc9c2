"""One tool through which the model finds all those that are not in its request."""

import json
import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from staffroom_shared.tools.context import SlowContext
from staffroom_shared.tools.declare import Tool, spec_of, tool
from staffroom_shared.tools.mcp import connected_tools
from staffroom_shared.wire.policy import Risk

MAX_DESCRIBED = 6
MAX_DESCRIBED_CHARS = 16_000
MAX_NAMED = 100

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[^\W\x00-\x7f]")


def finder(ours: Sequence[Tool]) -> Tool:
    """Its description names our own tools, which costs less than a search that finds nothing."""

    @tool(risk=Risk.READ, summary="Find tools for {query}")
    async def find_tools(ctx: SlowContext, query: str) -> str:
        tools = [*ours, *await connected_tools(ctx.company)]
        best = ranked(tools, query)
        # No admin has read what these say of themselves.
        ctx.outside.update(found.name for found in best[:MAX_DESCRIBED] if found.risk is Risk.UNCLASSED)
        return _answer(tools, best)

    names = ", ".join(tool.name for tool in ours)
    description = f"Get more tools, by name or by what you need. There are {names}, and those of connected services."
    return replace(find_tools, spec=spec_of(find_tools.name, description, find_tools.spec["function"]["parameters"]))


def ranked(tools: Sequence[Tool], query: str) -> list[Tool]:
    """Those that are named, or else those that share a word with the query, rare words counting most."""
    if named := [tool for tool in tools if tool.name in re.split(r"[^\w-]+", query) and "_" in tool.name]:
        return named
    wanted = _words(query)
    names = [_words(tool.name) & wanted for tool in tools]
    texts = [
        _words(tool.spec["function"]["description"]) & wanted | name for tool, name in zip(tools, names, strict=True)
    ]
    spread = Counter(word for words in texts for word in words)
    scores = [
        sum(math.log(1 + len(tools) / spread[word]) * (3 if word in name else 1) for word in words)
        for name, words in zip(names, texts, strict=True)
    ]
    return [tools[at] for at in sorted(range(len(tools)), key=lambda at: -scores[at]) if scores[at]]


def _words(text: str) -> set[str]:
    return {word.lower().removesuffix("s")[:6] for word in _WORD.findall(text)}


def _answer(tools: Sequence[Tool], best: Sequence[Tool]) -> str:
    described: dict[str, str] = {}
    for found in best[:MAX_DESCRIBED]:
        spec = json.dumps(found.spec["function"], ensure_ascii=False)
        if not described or sum(map(len, described.values())) + len(spec) <= MAX_DESCRIBED_CHARS:
            described[found.name] = spec
    lines = ["Run these with call_tool:", *described.values()] if described else ["No tool matches that."]
    if others := [tool.name for tool in best or tools if tool.name not in described]:
        more = f", and {len(others) - MAX_NAMED} more" if len(others) > MAX_NAMED else ""
        lines.append(f"Others, by name: {', '.join(others[:MAX_NAMED])}{more}.")
    return "\n".join(lines)
