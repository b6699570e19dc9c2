"""Documents for tests, made by libraries other than the code that reads them."""

import io
import zipfile

import openpyxl
import psutil
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas


def saved(document):
    document.save(buffer := io.BytesIO())
    return buffer.getvalue()


def picture(size=(60, 40), kind="PNG", colour="red", mode="RGB", **options):
    Image.new(mode, size, colour).save(buffer := io.BytesIO(), kind, **options)
    return buffer.getvalue()


def pdf(*pages, **options):
    """Each page is a function that draws it."""
    canvas = Canvas(buffer := io.BytesIO(), **options)
    for draw in pages:
        canvas.setFont("Helvetica", 10)
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return buffer.getvalue()


def scan(canvas):
    canvas.drawImage(ImageReader(io.BytesIO(picture())), 0, 0, 595, 842)


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def endless_workbook():
    """Small, and takes far longer to read than any test waits."""
    rows = b"<worksheet><sheetData>" + b"<row><c/></row>" * 12_000_000 + b"</sheetData></worksheet>"
    return zipped(parts_of(saved(workbook())) | {"xl/worksheets/sheet1.xml": rows})


def readers_of(pid=None):
    """The document processes below a process, and any child that it has left unreaped."""

    def counts(child):
        try:
            return child.status() == "zombie" or "staffroom_shared.documents.child" in child.cmdline()
        except psutil.NoSuchProcess:
            return False

    return [child for child in psutil.Process(pid).children() if counts(child)]
