"""The zip of XML parts that Word, Excel and PowerPoint files all are."""

import io
import posixpath
import zipfile
from functools import cache
from typing import IO, NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, parse

from staffroom_shared.documents.output import DocumentProblem

MAX_UNPACKED_BYTES = 300 << 20

_KINDS = {"word": "word", "xl": "sheets", "ppt": "slides"}


class Link(NamedTuple):
    kind: str
    target: str
    """A part's name, or an address outside."""


class Package:
    def __init__(self, data: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except zipfile.BadZipFile as cause:
            raise DocumentProblem("It is damaged or was cut short. Ask for a new copy.") from cause
        members = self._zip.infolist()
        # zipfile reads no further than the size that a member declares.
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            raise DocumentProblem(f"It unpacks to more than {MAX_UNPACKED_BYTES >> 20} MB. Split it.")
        if any(member.flag_bits & 1 for member in members):
            raise DocumentProblem("It is a zip archive encrypted with a password.")
        self._members = {member.filename.replace("\\", "/").lower(): member for member in members}
        self.main = next((link.target for link in self.links("").values() if link.kind == "officeDocument"), "")

    @property
    def kind(self) -> str:
        if self.main.endswith(".bin"):
            raise DocumentProblem("It is a binary workbook (.xlsb). Ask for it saved as .xlsx.")
        if kind := _KINDS.get(self.main.partition("/")[0]):
            return kind
        if "content.xml" in self._members:
            raise DocumentProblem("It is an OpenDocument file. Ask for it saved as .docx, .xlsx, .pptx or PDF.")
        if any(name.endswith(".iwa") for name in self._members):
            raise DocumentProblem("It is a Pages, Numbers or Keynote file. Ask for it exported for Office or as PDF.")
        raise DocumentProblem("It is a zip archive, not a document. Unpack it first.")

    def open(self, part: str) -> IO[bytes]:
        if part.lower() not in self._members:
            raise DocumentProblem(f"It is damaged: its part {part} is missing. Ask for a new copy.")
        return self._zip.open(self._members[part.lower()])

    def xml(self, part: str) -> Element:
        """Without namespaces, which differ between the standard's two dialects."""
        root = parse(self.open(part)).getroot()
        for element in root.iter():
            element.tag = local(element.tag)
            if element.attrib:
                element.attrib = {local(name): value for name, value in element.attrib.items()}
        return root

    def links(self, part: str) -> dict[str, Link]:
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        if listing.lower() not in self._members:
            return {}
        return {item.attrib["Id"]: _link(item, folder) for item in self.xml(listing)}

    def linked(self, part: str, kind: str) -> list[Element]:
        return [self.xml(link.target) for link in self.links(part).values() if link.kind == kind]


def _link(item: Element, folder: str) -> Link:
    target = item.get("Target", "")
    if item.get("TargetMode") != "External":
        target = posixpath.normpath(posixpath.join(folder, unquote(target))).lstrip("/")
    return Link(item.get("Type", "").rpartition("/")[2], target)


@cache
def local(name: str) -> str:
    space, _, bare = name.rpartition("}")
    return (
        f"r:{bare}"
        if space.endswith("/officeDocument/2006/relationships") or "ooxml/officeDocument/rel" in space
        else bare
    )


def value(element: Element | None, path: str, default: str = "") -> str:
    """The `val` of a descendant."""
    for step in path.split("/"):
        element = None if element is None else element.find(step)
    return default if element is None else element.get("val", default)
