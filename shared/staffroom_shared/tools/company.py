"""Looking things up about the company."""

from typing import Annotated

from pydantic import Field

from staffroom_shared.tools.context import SlowContext
from staffroom_shared.tools.declare import tool
from staffroom_shared.wire.company import ReadKnowledge, SearchDirectory, SearchKnowledge, Words
from staffroom_shared.wire.policy import Risk


@tool(risk=Risk.READ, summary="Search the knowledge base for {query}")
async def search_knowledge(ctx: SlowContext, query: Words) -> str:
    """Search the company's knowledge base by keywords: its policies, handbooks and other documents."""
    return (await ctx.company.ask(SearchKnowledge(query=query))).text


@tool(risk=Risk.READ, summary="Read {path}")
async def read_knowledge(ctx: SlowContext, path: Words, line: Annotated[int, Field(ge=0, lt=2**31)] = 1) -> str:
    """Read a document of the knowledge base, from a line that a search gave."""
    return (await ctx.company.ask(ReadKnowledge(path=path, line=line))).text


@tool(risk=Risk.READ, summary="Look up {query} in the directory")
async def search_directory(ctx: SlowContext, query: Words) -> str:
    """Find people and digital employees in the company by name, title or department, with their managers."""
    return (await ctx.company.ask(SearchDirectory(query=query))).text


TOOLS = (search_knowledge, read_knowledge, search_directory)
