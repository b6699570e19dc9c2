"""Reading documents."""

from base64 import b64encode
from typing import Annotated

from pydantic import Field

from staffroom_shared.documents import reading
from staffroom_shared.tools.context import SlowContext
from staffroom_shared.tools.declare import WorkspacePath, tool
from staffroom_shared.tools.reports import write_excel, write_pdf, write_word
from staffroom_shared.wire.policy import Risk
from staffroom_shared.wire.transcript import Image

Count = Annotated[int, Field(ge=0)]


@tool(risk=Risk.READ, summary="Read {path}")
async def read_document(
    ctx: SlowContext, path: WorkspacePath, offset: Count = 0, page: Count = 0, encoding: str = ""
) -> str:
    """Read a PDF, Word, Excel, PowerPoint, CSV or HTML file, or see an image. `page` shows a PDF page as an image."""
    async with ctx.reading() as files:
        data, info = await files.read(path)
    text, pictures = await reading.read(data, path, encoding=encoding, page=page)
    ctx.seen[path] = info.version
    ctx.images.extend(map(_image, pictures))
    return text if pictures else reading.part_of(text, offset)


def _image(data: bytes) -> Image:
    return Image(media_type="image/png" if data.startswith(b"\x89PNG") else "image/jpeg", data=b64encode(data).decode())


TOOLS = (read_document, write_word, write_pdf, write_excel)
