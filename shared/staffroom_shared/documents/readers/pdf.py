"""PDFs: the words of each page with their places, or a picture of the page."""

import ctypes
import math
import re
import statistics
import unicodedata
from collections.abc import Callable, Iterator

import pypdfium2 as pdfium  # type: ignore[import-untyped]
from pypdfium2 import raw

from staffroom_shared.documents.output import DocumentProblem, Output
from staffroom_shared.documents.readers.layout import arrange
from staffroom_shared.documents.readers.phrases import Word
from staffroom_shared.documents.readers.tables import paragraphs

MAX_PAGES = 5_000
SCANS_AT_ONCE = 4

_FEW_CHARACTERS = 60
"""A scan often carries a stamp or a page number as text."""
_SOFT_HYPHENS = "\x02\ufffe"
_WORD = re.compile(rf"[^\s{_SOFT_HYPHENS}]+[{_SOFT_HYPHENS}]?")
_LOOKALIKES = re.compile("[\ufb00-\ufb06\u2f00-\u2fd5]")
_GARBLED = re.compile("[\x00\x01\x03-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")


def read(data: bytes, page: int, pictures: bool) -> Output:
    document = _open(data)
    if page > len(document):
        raise DocumentProblem(f"It has no page {page}: the last is {len(document)}.")
    if page:
        return _show(document, page)
    pages = [_Page(document, number) for number in range(1, len(document) + 1)]
    if all(page.is_scan for page in pages):
        if not pictures:
            return Output("[It is a scan: its pages are pictures, with no text to read.]")
        return _show(document, 1)
    return Output(paragraphs(*(page.describe(len(document), pictures) for page in pages)))


def _open(data: bytes) -> pdfium.PdfDocument:
    try:
        document = pdfium.PdfDocument(data)
    except pdfium.PdfiumError as cause:
        if cause.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise DocumentProblem("It is encrypted with a password. Ask for a copy without one.") from cause
        raise DocumentProblem("It is damaged or was cut short. Ask for a new copy.") from cause
    if len(document) > MAX_PAGES:
        raise DocumentProblem(f"It has {len(document):,} pages, and the limit is {MAX_PAGES:,}. Split it.")
    document.init_forms()
    return document


def _show(document: pdfium.PdfDocument, first: int) -> Output:
    from staffroom_shared.documents.readers.images import LONG_SIDE, encode

    total, is_scan = len(document), _Page(document, first).is_scan
    last = min(total, first + SCANS_AT_ONCE - 1) if is_scan else first
    pages = [document[index] for index in range(first - 1, last)]
    files = tuple(encode(page.render(scale=LONG_SIDE / max(page.get_size())).to_pil()) for page in pages)
    which = (
        f"Page {first} of {total}, as an image" if first == last else f"Pages {first} to {last} of {total}, as images"
    )
    if not is_scan:
        return Output(f"[{which}.]", files)
    more = f" Continue with page={last + 1}." if last < total else ""
    return Output(f"[A scan, with no text to read: it needs a model that sees images. {which}.{more}]", files)


class _Page:
    def __init__(self, document: pdfium.PdfDocument, number: int) -> None:
        self.number = number
        page = document[number - 1]
        self._remarks = list(_remarks(page))
        if document.get_formtype() != raw.FORMTYPE_NONE:
            self._remarks += _fields(page)
        self._text = arrange(list(_words(page.get_textpage())))
        self._picture_share = _picture_share(page)
        is_bare = len(self._text) < _FEW_CHARACTERS and self._picture_share > 0.5
        is_drawn = not self._text and raw.FPDFPage_CountObjects(page) > 0
        self.is_scan = is_bare or is_drawn or len(_GARBLED.findall(self._text)) > len(self._text) / 4
        page.close()

    def describe(self, total: int, pictures: bool) -> str:
        fact = ", a scan" if self.is_scan else ", with pictures" if self._picture_share > 0.03 else ""
        hint = f": page={self.number} shows it" if fact and pictures else ""
        return paragraphs(f"[Page {self.number} of {total}{fact}{hint}]", _GARBLED.sub("•", self._text), *self._remarks)


def _picture_share(page: pdfium.PdfPage) -> float:
    boxes = [image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE], max_depth=3)]
    return float(
        sum((right - left) * (top - bottom) for left, bottom, right, top in boxes) / math.prod(page.get_size())
    )


def _words(page: pdfium.PdfTextPage) -> Iterator[Word]:
    count, handle, text = page.count_chars(), page.raw, page.get_text_range()
    if len(text) != count:  # The text leaves some characters out, so its indexes would not find their boxes.
        text = "".join([chr(raw.FPDFText_GetUnicode(handle, index)) for index in range(count)])
    matches = list(_WORD.finditer(text))
    angles = [raw.FPDFText_GetCharAngle(handle, match.start()) for match in matches[:: len(matches) // 15 + 1]]
    turns = statistics.mode([round(angle / (math.pi / 2)) % 4 for angle in angles] or [0])
    first, last = raw.FS_RECTF(), raw.FS_RECTF()
    for match in matches:
        start, end = match.span()
        raw.FPDFText_GetLooseCharBox(handle, start, first)
        raw.FPDFText_GetLooseCharBox(handle, end - 1, last)
        box = (
            min(first.left, last.left),
            -max(first.top, last.top),
            max(first.right, last.right),
            -min(first.bottom, last.bottom),
        )
        for _ in range(turns):
            box = (box[1], -box[2], box[3], -box[0])
        yield Word(_plain(match[0]), *box, spaced=start > 0 and not raw.FPDFText_IsGenerated(handle, start - 1))


def _plain(word: str) -> str:
    """Fonts map some glyphs to ligatures and radicals, which look the same and match no search."""
    word = word[:-1] + "-" if word[-1] in _SOFT_HYPHENS else word
    if word.isascii():
        return word
    word = word.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return _LOOKALIKES.sub(lambda match: unicodedata.normalize("NFKC", match[0]), word)


def _annotations(page: pdfium.PdfPage) -> Iterator[object]:
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        yield annotation
        raw.FPDFPage_CloseAnnot(annotation)


def _remarks(page: pdfium.PdfPage) -> Iterator[str]:
    for annotation in _annotations(page):
        is_remark = raw.FPDFAnnot_GetSubtype(annotation) not in (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP)
        if is_remark and (text := _string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")):
            yield f"[Comment: {text}]"


def _fields(page: pdfium.PdfPage) -> list[str]:
    """What was typed into a form is not part of the page's text."""
    form, fields = page.formenv, {}
    for annotation in _annotations(page):
        if name := _string(raw.FPDFAnnot_GetFormFieldName, form, annotation):
            label = _string(raw.FPDFAnnot_GetFormFieldAlternateName, form, annotation) or name
            fields[name] = f"[Field {label}: {_string(raw.FPDFAnnot_GetFormFieldValue, form, annotation)}]"
    return list(fields.values())


def _string(getter: Callable[..., int], *arguments: object) -> str:
    size = getter(*arguments, None, 0)
    buffer = ctypes.create_string_buffer(size)
    getter(*arguments, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return buffer.raw.decode("utf-16-le", "replace").rstrip("\0").strip()
