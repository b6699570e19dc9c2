import asyncio
import io
import signal
from datetime import date, datetime, time

import docx
import openpyxl
import pptx
import pytest
import xlsxwriter
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE
from reportlab.platypus import Paragraph, Table

from staffroom_shared.documents import process, reading
from staffroom_shared.documents.output import DocumentProblem
from staffroom_shared.documents.readers import choose, numbers, plain
from staffroom_shared.documents.readers.layout import arrange
from staffroom_shared.documents.readers.phrases import Word
from tests.kit.documents import endless_workbook, parts_of, pdf, picture, readers_of, saved, scan, workbook, zipped
from tests.kit.waiting import eventually


def read(data, name, encoding="", page=0):
    """What the child process does."""
    return choose.read(data, name, encoding, page, True)


def table_in(text):
    lines = [line for line in text.splitlines() if line.startswith("| ") and not line.startswith("| --- ")]
    return [[cell.strip() for cell in line[1:-1].split("|")] for line in lines]


# PDF

LEDGER = [["Item", "Debit", "Credit"], ["Office rent", "1,200.00", ""], ["Sale", "", "50.00"], ["Fee", "3.00", ""]]


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
@pytest.mark.parametrize("by_column", [False, True])
def test_figures_in_a_borderless_table_stay_in_their_columns(turn, by_column):
    def draw(canvas):
        canvas.translate(300, 400)
        canvas.rotate(turn)
        canvas.drawString(-200, 40, "Ledger for March")
        cells = [(row, column) for row in range(4) for column in range(3)]
        for row, column in sorted(cells, key=lambda cell: cell[1]) if by_column else cells:
            if row and column:
                canvas.drawRightString(-200 + 110 * column + 90, -13 * row, LEDGER[row][column])
            else:
                canvas.drawString(-200 + 110 * column, -13 * row, LEDGER[row][column])

    text = read(pdf(draw), "ledger.pdf").text

    assert text.startswith("[Page 1 of 1]\n\nLedger for March\n\n")
    assert table_in(text) == LEDGER


@pytest.mark.parametrize("side", ["TOP", "MIDDLE", "BOTTOM"])
def test_a_cell_of_several_lines_stays_one_cell(side):
    rows = [["Item", "Cost", "Note"], ["Rent for the office on the corner of the market", "12", "Paid"]]
    rows += [["Sale", "5", "Late again as was to be expected of this customer"], ["Fee", "3", "Due"]]

    def draw(canvas):
        cells = [[Paragraph(cell) for cell in row] for row in rows]
        table = Table(cells, [110, 60, 110], style=[("VALIGN", (0, 0), (-1, -1), side)])
        table.wrapOn(canvas, 500, 500)
        table.drawOn(canvas, 50, 500)

    assert table_in(read(pdf(draw), "a.pdf").text) == rows


def test_two_columns_of_prose_are_read_one_after_the_other():
    lines = [f"This is line {number} of an article set in two columns" for number in range(20)]

    def draw(canvas):
        for number, line in enumerate(lines):
            canvas.drawString(50 + 260 * (number // 10), 700 - 12 * (number % 10), line)

    assert [line for line in read(pdf(draw), "a.pdf").text.splitlines()[1:] if line] == lines


@given(
    st.lists(st.tuples(st.integers(0, 300), st.integers(0, 90), st.integers(0, 60), st.integers(0, 14), st.booleans()))
)
def test_no_word_of_a_page_is_lost_or_repeated_wherever_it_stands(boxes):
    words = [Word(f"w{at}", x, y, x + wide, y + high, spaced) for at, (x, y, wide, high, spaced) in enumerate(boxes)]

    assert sorted(word for word in arrange(words).split() if word[0] == "w") == sorted(word.text for word in words)


def test_a_filled_form_and_comments_are_read():
    def draw(canvas):
        canvas.drawString(50, 700, "Expense claim")
        canvas.acroForm.textfield(name="f1", tooltip="Amount", value="82.50", x=50, y=600)
        canvas.textAnnotation("Receipt missing", (50, 500, 70, 520))

    text = read(pdf(draw), "claim.pdf").text

    assert "[Field Amount: 82.50]" in text
    assert "[Comment: Receipt missing]" in text


def test_a_scan_comes_as_pictures_a_few_pages_at_a_time():
    first, rest = read(pdf(*[scan] * 6), "scan.pdf"), read(pdf(*[scan] * 6), "scan.pdf", page=5)

    assert (len(first.files), len(rest.files)) == (4, 2)
    assert "A scan" in first.text
    assert "Continue with page=5" in first.text
    assert Image.open(io.BytesIO(first.files[0])).getpixel((100, 100)) == (255, 0, 0)


def test_a_scanned_page_among_others_is_pointed_out():
    data = pdf(lambda canvas: canvas.drawString(50, 700, "Cover letter"), scan)

    assert read(data, "a.pdf") == ("[Page 1 of 2]\n\nCover letter\n\n[Page 2 of 2, a scan: page=2 shows it]", ())
    with pytest.raises(DocumentProblem, match="no page 3"):
        read(data, "a.pdf", page=3)


# Word


def xml(source):
    return parse_xml(f"<root {nsdecls('w')}>{source}</root>")[0]


def test_a_contract_keeps_its_clause_numbers():
    document = docx.Document()
    levels = "".join(
        f'<w:lvl w:ilvl="{at}"><w:start w:val="1"/><w:numFmt w:val="{form}"/><w:lvlText w:val="{text}"/>{more}</w:lvl>'
        for at, (form, text, more) in enumerate(
            [("chineseCounting", "第%1条", ""), ("decimal", "%1.%2", "<w:isLgl/>"), ("lowerRoman", "(%3)", "")]
        )
    )
    numbering = document.part.numbering_part.element
    numbering.insert(0, xml(f'<w:abstractNum w:abstractNumId="90">{levels}</w:abstractNum>'))
    list_id = numbering.add_num(90).numId
    for depth in (0, 1, 1, 2, 2, 0, 1):
        place = document.add_paragraph("x")._p.get_or_add_pPr().get_or_add_numPr()
        place.get_or_add_ilvl().val, place.get_or_add_numId().val = depth, list_id

    labels = read(saved(document), "a.docx").text.split()[::2]

    assert labels == ["第一条", "1.1", "1.2", "(i)", "(ii)", "第二条", "2.1"]


def test_a_word_document_is_read_with_its_margins_comments_changes_and_merged_cells():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Confidential"
    document.add_heading("Terms", 2)
    price = document.add_paragraph("The price is ")
    price._p.append(xml("<w:del><w:r><w:delText>90</w:delText></w:r></w:del>"))
    price._p.append(xml("<w:ins><w:r><w:t>80</w:t></w:r></w:ins>"))
    price.add_run(" per m")
    price.add_run("2").font.superscript = True
    document.add_comment(price.runs[-1], "Too low?", author="Mei")
    document.add_paragraph("First", "List Number")
    table = document.add_table(3, 3)
    for (row, column), text in {(0, 0): "Place", (0, 2): "Sales", (1, 0): "East", (1, 2): "1", (2, 2): "2"}.items():
        table.cell(row, column).text = text
    table.cell(0, 0).merge(table.cell(0, 1))
    table.cell(1, 0).merge(table.cell(2, 0))

    text = read(saved(document), "a.docx").text

    assert text.startswith("[It has tracked changes")
    assert "[Header: Confidential]\n\n## Terms\n\nThe price is 80 per m^2[^comment0]\n\n1. First" in text
    assert table_in(text) == [["Place", "", "Sales"], ["East", "", "1"], ["East", "", "2"]]
    assert text.endswith("[^comment0]: Mei: Too low?")


# PowerPoint


def test_a_deck_is_read_with_its_notes_and_the_data_of_its_charts():
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[5])
    slide.shapes.add_textbox(0, 6_000_000, 100, 100).text_frame.text = "Source: finance"
    data = CategoryChartData(number_format="0%")
    data.categories = ["East", "West"]
    data.add_series("Growth", [0.18, None])
    data.add_series("Margin", [0.3, 0.25])
    slide.shapes.add_chart(XL_CHART_TYPE.COLUMN_CLUSTERED, 0, 2_000_000, 100, 100, data)
    slide.shapes.title.text = "第三季度"
    slide.notes_slide.notes_text_frame.text = "Do not mention the audit."
    deck.slides.add_slide(deck.slide_layouts[6])._element.set("show", "0")

    text = read(saved(deck), "a.pptx").text

    assert text.startswith("## Slide 1\n\n### 第三季度\n\n[Chart]")
    assert table_in(text) == [["", "Growth", "Margin"], ["East", "18%", "30%"], ["West", "", "25%"]]
    assert text.endswith("Source: finance\n\nNotes: Do not mention the audit.\n\n## Slide 2 (hidden)")


# Excel


@pytest.mark.parametrize(
    ("stored", "code", "expected"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (123456789012345, "General", "123456789012345"),
        (1234.5, "#,##0.00", "1,234.50"),
        (1.005, "0.00", "1.01"),
        (0.256, "0.0%", "25.6%"),
        (-1234.5, "$#,##0.00", "-$1,234.50"),
        (-5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$(5.00)"),
        (0, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$-"),
        (-3, "0;[Red]0", "-3"),
        (7, ";;;", "7"),
        (12, "[$¥-804]#,##0.00", "¥12.00"),
        (12, "#,##0.00\\ [$€-407]", "12.00 €"),
        (12, '0 "days"', "12 days"),
        (12, "0.0 kms", "12.0 kms"),
        (42, "00000", "00042"),
        (1234567, '#,##0,"k"', "1,235k"),
        (123456, '0\\.0,"万"', "12.3万"),
        (5551234567, "(000) 000-0000", "(555) 123-4567"),
        (1.25, "# ?/?", "1 1/4"),
        (1234.5, "0.00E+00", "1.23E+03"),
        (1.5, "[h]:mm", "36:00:00"),
        (45355, "dd/mm/yy", "2024-03-04"),
        (45355, "mmm-yy", "2024-03"),
        (45355.5, 'yyyy"年"m"月"d"日" h:mm', "2024-03-04 12:00"),
        (45355.5, "mm:ss.0", "12:00:00"),
        (1e300, "yyyy-mm-dd", "1e+300"),
    ],
)
def test_a_number_reads_as_its_format_shows_it(stored, code, expected):
    assert numbers.shown(repr(stored), code) == expected


@given(st.floats(), st.text('0#?,.%;"\\[]$Ee+-/ymdhs_*@ ', max_size=12))
def test_no_number_format_stops_a_sheet_from_being_read(number, code):
    assert isinstance(numbers.shown(repr(number), code), str)


@pytest.mark.parametrize("epoch", [openpyxl.utils.datetime.WINDOWS_EPOCH, openpyxl.utils.datetime.MAC_EPOCH])
def test_dates_are_right_in_either_calendar(epoch):
    book = workbook([date(2024, 3, 4), datetime.fromisoformat("2024-03-04 13:05"), time(9, 30), True])
    book.epoch = epoch

    assert table_in(read(saved(book), "a.xlsx").text)[1] == [
        "1",
        "2024-03-04",
        "2024-03-04 13:05:00",
        "09:30:00",
        "TRUE",
    ]


def test_a_sheet_tells_what_is_merged_hidden_and_commented():
    book = workbook(["East", 1, 10], [None, 2], ["West", 3])
    sheet = book.active
    sheet.merge_cells("A1:A2")
    sheet.merge_cells("C1:C2")
    sheet.row_dimensions[3].hidden = True
    sheet["B1"].comment = openpyxl.comments.Comment("An estimate", "Mei")
    sheet["XFD1048576"] = "stray"
    book.create_sheet("Workings").sheet_state = "hidden"

    text = read(saved(book), "a.xlsx").text

    assert table_in(text)[:3] == [
        ["Row", "A", "B", "C", "XFD"],
        ["1", "East", "1", "10", ""],
        ["2", "East", "2", "", ""],
    ]
    for fact in ("A1:A2", "[Hidden or filtered out: row 3]", "[Comment on B1: An estimate]", "## Workings (hidden)"):
        assert fact in text


def test_formulas_saved_without_results_are_calculated():
    with xlsxwriter.Workbook(with_zeros := io.BytesIO()) as book:
        book.add_worksheet().write_row(0, 0, [2, 3, "=A1*B1"])

    for data in (saved(workbook([2, 3, "=A1*B1"])), with_zeros.getvalue()):
        assert table_in(read(data, "a.xlsx").text)[1] == ["1", "2", "3", "6"]


def test_a_formula_that_cannot_be_calculated_is_shown_as_written():
    for formula in ("=[1]Prices!A1", "=OURMACRO(A1)"):
        assert table_in(read(saved(workbook([2, formula])), "a.xlsx").text)[1] == ["1", "2", formula]


# CSV and HTML


@pytest.mark.parametrize(
    "saved_as",
    [
        'name,cost\n李梅,"1,5"\n',
        "\ufeffname;cost\r\n李梅;1,5\r\n;\r\n",
        "sep=;\nname;cost\n\n李梅;1,5",
        "name\tcost\t\r李梅\t1,5\t\r",
    ],
)
def test_a_csv_reads_the_same_however_it_was_saved(saved_as):
    assert table_in(read(saved_as.encode(), "a.csv").text) == [["name", "cost"], ["李梅", "1,5"]]


@given(st.text('ab,;"\t\n|', max_size=30))
def test_no_letter_of_a_csv_is_lost(text):
    assert plain.read(text.encode(), "", is_table=True).replace("<br>", "").count("b") == text.count("b")


@pytest.mark.parametrize("encoding", ["cp932", "gb18030", "utf-16"])
def test_a_csv_in_another_encoding_shows_how_each_would_read(encoding):
    data = "id,名前\n1,佐藤".encode(encoding)

    with pytest.raises(DocumentProblem, match=f"(?s)Pass `encoding`.*{encoding}: 'id,名前"):
        read(data, "a.csv")
    assert table_in(read(data, "a.csv", encoding).text) == [["id", "名前"], ["1", "佐藤"]]


def test_a_web_page_is_read_in_the_encoding_that_it_declares_and_without_its_scripts():
    page = """<meta charset="gb2312"><title>销售</title><script>secret()</script><img src="data:,x" alt="Logo">
    <table><tr><th>区<th>额<tr><td rowspan=2>东<td>1<tr><td>2</table>"""

    text = read(page.encode("gbk"), "a.html").text

    assert text.startswith("# 销售\n\n[Picture: Logo]")
    assert table_in(text) == [["区", "额"], ["东", "1"], ["东", "2"]]


# Images


def test_a_photo_is_turned_upright_made_smaller_and_loses_its_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Camera"

    text, (data,) = read(picture((4000, 2000), "JPEG", exif=exif), "a.jpg")

    assert "2000 × 4000" in text
    assert Image.open(io.BytesIO(data)).size == (784, 1568)
    assert b"Camera" not in data


def test_what_is_transparent_is_shown_on_white():
    (data,) = read(picture(mode="RGBA", colour=(0, 0, 0, 0)), "a.png").files

    assert Image.open(io.BytesIO(data)).getpixel((1, 1)) == (255, 255, 255)


def test_a_png_with_damaged_metadata_is_shown():
    data = picture(icc_profile=b"profile").replace(b"ICC Profile", b"ICC profile")

    assert len(read(data, "a.png").files) == 1


# What cannot be read

OFFICE_97 = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)
UNREADABLE = {
    "empty.pdf": (lambda: b"", "empty"),
    "cut.pdf": (lambda: pdf(scan)[:300], "damaged"),
    "locked.pdf": (lambda: pdf(scan, encrypt="secret"), "password"),
    "locked.xlsx": (lambda: OFFICE_97 + "EncryptedPackage".encode("utf-16-le"), "password"),
    "old.doc": (lambda: OFFICE_97, "old Office format"),
    "cut.xlsx": (lambda: saved(workbook([1]))[:900], "cut short"),
    "torn.xlsx": (lambda: zipped(parts_of(saved(workbook())) | {"xl/workbook.xml": "<a"}), "damaged"),
    "bomb.docx": (lambda: zipped(dict.fromkeys("abcd", bytes(80 << 20))), "unpacks to more than"),
    "text.docx": (lambda: b"Only words", "named as a Word document"),
    "files.zip": (lambda: zipped({"a.txt": "a"}), "zip archive"),
    "open.ods": (lambda: zipped({"content.xml": "<a/>"}), "OpenDocument"),
    "~$plan.docx": (lambda: bytes(162), "lock file"),
    "cut.png": (lambda: picture((900, 900))[:200], "damaged"),
    "program.bin": (lambda: b"\x7fELF\xff" + bytes(40), "binary data"),
}


@pytest.mark.parametrize("name", UNREADABLE)
async def test_a_file_that_cannot_be_read_is_told_why(name):
    make, cause = UNREADABLE[name]

    with pytest.raises(DocumentProblem, match=f"could not be read. .*{cause}"):
        await reading.read(make(), name)


def test_a_misnamed_file_is_read_as_what_it_is():
    text = read(b"<table><tr><td>a<td>b</table>", "export.xls").text

    assert text.startswith("[Despite its name, this is a web page.]")
    assert table_in(text) == [["a", "b"]]


# Parts, and the process


@given(st.lists(st.integers(0, 25_000), min_size=1, max_size=5))
def test_the_parts_of_a_text_make_up_all_of_it(lengths):
    text = "\n".join("x" * length for length in lengths) + "x"
    offset, letters = "0", 0
    while offset:
        part, _, rest = reading.part_of(text, int(offset)).partition("\n[")
        assert len(part) <= reading.PART_CHARS
        offset, letters = rest.rpartition("=")[2].rstrip(".]"), letters + part.count("x")

    assert letters == text.count("x")


async def test_a_long_document_is_parsed_once_and_then_forgotten(monkeypatch):
    data = b"name,cost\n" + b"a long name,1\n" * 3000
    monkeypatch.setattr(reading, "KEPT_SECONDS", 0.3)

    first = await reading.read(data, "long.csv")

    assert await reading.read(data, "long.csv") is first
    await asyncio.sleep(0.4)
    assert await reading.read(data, "long.csv") is not first


@pytest.fixture(scope="module")
def endless():
    return endless_workbook()


async def test_the_child_holds_no_keys_and_its_crash_is_only_a_message(endless, monkeypatch):
    monkeypatch.setenv("STAFFROOM_SECRET_KEY", "k" * 32)
    work = asyncio.create_task(reading.read_text(endless, "a.xlsx"))
    (child,) = await eventually(readers_of)

    assert set(child.environ()) == {"PYTHONPATH"}
    child.send_signal(signal.SIGSEGV)
    with pytest.raises(DocumentProblem, match="damaged"):
        await work


async def test_a_child_that_takes_too_long_is_killed_and_reaped(endless, monkeypatch):
    monkeypatch.setattr(process, "MAX_SECONDS", 0.3)

    with pytest.raises(DocumentProblem, match=r"more than 0\.3 seconds"):
        await reading.read_text(endless, "a.xlsx")
    assert readers_of() == []
