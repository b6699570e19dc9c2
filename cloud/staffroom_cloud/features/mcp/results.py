"""What a server answered, as text, images and files."""

import asyncio
import base64
import binascii
import json
import mimetypes
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

import mcp_types as types

from staffroom_cloud.features.mcp.target import MAX_MESSAGE_BYTES
from staffroom_shared.documents import reading
from staffroom_shared.documents.output import DocumentProblem
from staffroom_shared.tools.context import ToolError
from staffroom_shared.wire.mcp import McpResult
from staffroom_shared.wire.transcript import Image

MAX_IMAGES = 4
MAX_FILES = 50


@dataclass(frozen=True)
class Resources:
    page: types.ListResourcesResult
    templates: list[types.ResourceTemplate]


Answer = types.CallToolResult | types.ReadResourceResult | Resources


@dataclass(frozen=True)
class _Blob:
    encoded: str
    media_type: str
    uri: str = ""


async def convert(answer: Answer, hide: Callable[[str], str]) -> McpResult:
    """Raises `ToolError` for a tool's own report of failure."""
    parts = list(_parts(answer))
    if sum(len(part if isinstance(part, str) else part.encoded) for part in parts) > 2 * MAX_MESSAGE_BYTES:
        raise ToolError(f"The call was made, but its answer is over the limit of {MAX_MESSAGE_BYTES >> 20} MB.")
    result = McpResult(text="")
    lines = [part if isinstance(part, str) else await _keep(part, result, hide) for part in parts]
    text = "\n".join(filter(None, lines))
    text = hide(text) if len(text) < 50_000 else await asyncio.to_thread(hide, text)
    if isinstance(answer, types.CallToolResult) and answer.is_error:
        raise ToolError(text[:20_000] or "The tool failed, and did not say why.")
    return result.model_copy(update={"text": text})


def _parts(answer: Answer) -> Iterator[str | _Blob]:
    match answer:
        case types.CallToolResult(content=blocks, structured_content=structured):
            yield from map(_block, blocks)
            if structured is not None and not any(_repeats(block, structured) for block in blocks):
                yield json.dumps(structured, ensure_ascii=False)
        case types.ReadResourceResult(contents=contents):
            yield from map(_contents, contents)
        case Resources(page=page, templates=templates):
            yield from (_link(resource.uri, resource) for resource in page.resources)
            yield from (_link(template.uri_template, template) for template in templates)
            if page.next_cursor:
                yield f"There are more, with cursor {json.dumps(page.next_cursor)}."
            elif not page.resources and not templates:
                yield "There are no resources."


def _block(block: types.ContentBlock) -> str | _Blob:
    match block:
        case types.TextContent():
            return block.text
        case types.ImageContent() | types.AudioContent():
            return _Blob(block.data, block.mime_type)
        case types.EmbeddedResource():
            return _contents(block.resource)
    return _link(block.uri, block)


def _contents(contents: types.TextResourceContents | types.BlobResourceContents) -> str | _Blob:
    if isinstance(contents, types.TextResourceContents):
        return contents.text
    return _Blob(contents.blob, contents.mime_type or "", contents.uri)


def _link(uri: str, about: types.Resource | types.ResourceTemplate) -> str:
    return " · ".join(filter(None, (uri, about.title or about.name, about.mime_type, about.description)))


def _repeats(block: types.ContentBlock, structured: object) -> bool:
    """Servers send a structured result as text too, and wrap a plain one in `result`."""
    if not isinstance(block, types.TextContent):
        return False
    with suppress(ValueError, RecursionError):
        if structured in ((parsed := json.loads(block.text)), {"result": parsed}):
            return True
    return structured == {"result": block.text}


async def _keep(blob: _Blob, result: McpResult, hide: Callable[[str], str]) -> str:
    """Adds it to the result's images or files, and gives what the text should say of it."""
    try:
        data = base64.b64decode(blob.encoded)
    except (binascii.Error, ValueError):
        return "[Left out: data that is not valid base64.]"
    if blob.media_type.startswith(("text/", "application/json")):
        with suppress(UnicodeDecodeError):
            return data.decode()
    if (
        blob.media_type.startswith("image/")
        and len(result.images) + len(result.files) < MAX_IMAGES
        and (image := await _image(data))
    ):
        result.images.append(image)
        return f"[Image {len(result.images)}]"
    if len(result.files) >= MAX_FILES:
        return f"[Left out: a file beyond the first {MAX_FILES}.]"
    name = re.sub(r"[^\w.-]+", "-", hide(blob.uri).rpartition("/")[2])[-60:].strip(".-") or "data"
    ending = "" if "." in name else mimetypes.guess_extension(blob.media_type) or ""
    result.files[f"{len(result.files) + 1}-{name}{ending}"] = data
    return ""


async def _image(data: bytes) -> Image | None:
    """Drawn again, because one that a provider refuses would fail every later request of the conversation."""
    with suppress(DocumentProblem):
        for drawn in (await reading.read(data, "image")).files:
            is_png = drawn.startswith(b"\x89PNG")
            return Image(media_type="image/png" if is_png else "image/jpeg", data=base64.b64encode(drawn).decode())
    return None
