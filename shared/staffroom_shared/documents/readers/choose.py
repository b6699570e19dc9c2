"""Picks the reader by what a file holds, since its name may be wrong."""

import re
from importlib import import_module
from pathlib import PurePosixPath

from staffroom_shared.documents.output import DocumentProblem, Output

MAX_TEXT_CHARS = 30_000_000

_NAMES = {
    "pdf": ("a PDF", ".pdf"),
    "word": ("a Word document", ".docx .docm .dotx .doc"),
    "sheets": ("an Excel workbook", ".xlsx .xlsm .xltx .xls"),
    "slides": ("a PowerPoint deck", ".pptx .pptm .ppsx .potx .ppt"),
    "images": ("an image", ".png .jpg .jpeg .gif .webp .bmp .tif .tiff .avif .heic"),
    "html": ("a web page", ".html .htm .xhtml"),
}
_PROMISED = {suffix: kind for kind, (_, suffixes) in _NAMES.items() for suffix in suffixes.split()}
_IMAGE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*|....ftypavif", re.DOTALL
)
_HEIC = re.compile(rb"....ftyp(hei[cx]|mif1)", re.DOTALL)
_HTML = re.compile(rb"(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*)?<(!doctype html|html|head|body|meta|table)\b", re.IGNORECASE)
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def read(data: bytes, name: str, encoding: str, page: int, pictures: bool) -> Output:
    suffix = PurePosixPath(name).suffix.lower()
    promised = _PROMISED.get(suffix)
    refuse_unreadable(data, name)
    kind = kind_of(data, suffix)
    if kind == "plain" and promised:
        raise DocumentProblem(f"It is named as {_NAMES[promised][0]} but is not one: it is misnamed or damaged.")
    output = _read_as(kind, data, suffix, encoding, page, pictures)
    if len(output.text) > MAX_TEXT_CHARS:
        raise DocumentProblem(f"It holds more than {MAX_TEXT_CHARS:,} characters. Split it.")
    note = f"[Despite its name, this is {_NAMES[kind][0]}.]\n\n" if promised not in (None, kind) else ""
    return Output(note + (output.text.strip() or "[It holds no text.]"), output.files)


def _read_as(kind: str, data: bytes, suffix: str, encoding: str, page: int, pictures: bool) -> Output:
    # Loading every reader's library would take longer than reading most files.
    reader = import_module(f"staffroom_shared.documents.readers.{kind}")
    if kind in ("pdf", "images"):
        output: Output = reader.read(data, page, pictures)
        return output
    # `page` means nothing for the rest, and small models fill in every argument.
    if kind == "plain":
        return Output(reader.read(data, encoding, is_table=suffix in (".csv", ".tsv")))
    return Output(reader.read(data, encoding) if kind == "html" else reader.read(data))


def kind_of(data: bytes, suffix: str) -> str:
    if data.startswith(b"PK\x03\x04"):
        from staffroom_shared.documents.readers.package import Package

        return Package(data).kind
    if data.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in data[:1024]):
        return "pdf"
    if _IMAGE.match(data):
        return "images"
    return "html" if _PROMISED.get(suffix) == "html" or _HTML.match(data) else "plain"


def refuse_unreadable(data: bytes, name: str) -> None:
    if not data:
        raise DocumentProblem("It is empty (0 bytes).")
    if PurePosixPath(name).name.startswith("~$") and len(data) < 1024:
        raise DocumentProblem("It is the lock file that Office keeps beside an open document. Read the one without ~$.")
    if data.startswith(_COMPOUND_FILE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise DocumentProblem("It is encrypted with a password. Ask for a copy without one.")
        raise DocumentProblem(
            "It is in an old Office format (.doc, .xls or .ppt). Ask for it saved as .docx, .xlsx, .pptx or PDF."
        )
    if data.startswith(b"{\\rtf"):
        raise DocumentProblem("It is in Rich Text Format. Ask for it saved as .docx or PDF.")
    if _HEIC.match(data):
        raise DocumentProblem("It is a HEIC photo. Ask for it as JPEG or PNG.")
