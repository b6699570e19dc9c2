"""What a call acts on."""

from urllib.parse import urlsplit

from pydantic import BaseModel

from staffroom_shared.files.workspace import FileInfo, Workspace
from staffroom_shared.sandbox import inputs
from staffroom_shared.tools.code import execute_code
from staffroom_shared.tools.declare import Tool
from staffroom_shared.wire.access import Reach
from staffroom_shared.wire.policy import Risk

_SCRIPTS = (".py", ".sh", ".js", ".mjs", ".cjs")


def reach_of(tool: Tool, arguments: BaseModel) -> Reach:
    """A tool that writes to someone takes its recipient first."""
    if tool.risk is Risk.MESSAGE and not tool.shared:
        return Reach(kind="recipient", targets=tuple(str(value).strip() for _, value in list(arguments)[:1]))
    if addresses := tool.addresses(arguments):
        return Reach(kind="host", targets=tuple(map(origin_of, addresses)))
    if paths := tool.paths(arguments):
        return Reach(kind="path", targets=tuple(paths))
    return Reach()


async def sources_of(tool: Tool, arguments: BaseModel, files: Workspace) -> dict[str, FileInfo | None]:
    """The files that a piece of code names or could run, which are as much a part of it as its text."""
    if tool is not execute_code:
        return {}
    code, wanted = dict(arguments)["code"], dict(arguments)["files"]
    given = sorted((await inputs.choose(files, code, wanted)).files)
    return {path: await files.stat(path) for path in given if path.lower().endswith(_SCRIPTS) or path in code}


def origin_of(address: str) -> str:
    """An address that could be read in two ways stands only for itself."""
    try:
        parts = urlsplit(address)
    except ValueError:
        return address
    plain = parts.netloc and not {"@", "\\"} & set(parts.netloc)
    return f"{parts.scheme}://{parts.netloc.lower()}" if plain else address
