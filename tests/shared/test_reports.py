import io
from datetime import datetime

import docx
import openpyxl
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from staffroom_shared.documents.output import DocumentProblem
from staffroom_shared.documents.readers import choose
from staffroom_shared.documents.writers import excel, fonts, page, pdf, word
from tests.kit.documents import parts_of, picture

REPORT = """# 第三季度 review

**注意：**收入 rose in Łódź. See [the plan](https://example.com/plan), not [this](file:///etc/hosts). <b>a & b</b>

3. Third
   - Inner
4. Fourth

| Region | Revenue |
|---|---|
| 华东 | 1,840 |
| South | 96 |

![Growth](chart.png) ![Remote](http://127.0.0.1:9/x.png)
"""
MARKDOWN = st.lists(
    st.sampled_from(
        [*"#*_`|-<>&[]()!\\\n\n \t\x00\x0b1.aé", "```", "\n- ", "\n> ", "|a|\n|-|\n", "<br>", "&#1;", "\U0001f389"]
    ),
    max_size=25,
).map("".join)


def text_of(output, name):
    return choose.read(output.files[0], name, "", 0, False).text


def sheet_of(*rows, **formats):
    output = excel.write([{"name": "Sales", "rows": list(rows), "formats": formats}])
    return output, openpyxl.load_workbook(io.BytesIO(output.files[0])).active


def test_a_word_report_has_real_styles_lists_and_pictures_and_refers_to_nothing_but_its_links():
    output = word.write(REPORT, {"chart.png": picture()}, "a4")

    document = docx.Document(io.BytesIO(output.files[0]))
    assert (document.paragraphs[0].style.name, document.core_properties.title) == ("Heading 1", "第三季度 review")
    assert [run.text for run in document.paragraphs[1].runs if run.bold] == ["注意："]
    assert len(document.inline_shapes) == 1
    assert [link.target_ref for link in document.part.rels.values() if link.is_external] == ["https://example.com/plan"]
    text = text_of(output, "a.docx")
    assert "<b>a & b</b>\n\n3. Third\n\n  - Inner\n\n4. Fourth" in text
    assert "| 华东 | 1,840 |" in text
    assert output.text.startswith("http://127.0.0.1:9/x.png is not shown")


def test_a_pdf_report_carries_its_chinese_font():
    output = pdf.write(REPORT, {"chart.png": picture()}, "letter")

    text = text_of(output, "a.pdf")
    assert "注意：收入 rose in Łódź." in text
    assert "<b>a & b</b>" in text
    assert "| 华东 | 1,840 |" in text
    assert b"STSong" not in output.files[0]
    assert pypdfium2.PdfDocument(output.files[0])[0].get_size() == (612, 792)


def test_a_pdf_report_says_what_it_had_no_font_for(monkeypatch):
    monkeypatch.setattr(fonts, "_installed", dict)

    output = pdf.write("收入 🎉", {}, "a4")

    assert "收入 ?" in text_of(output, "a.pdf")
    assert "No font here can set 🎉" in output.text
    assert "Noto Sans CJK" in output.text


def test_a_table_runs_over_pages_with_its_header_and_so_does_one_cell():
    rows = "".join(f"| row{number} | {'word ' * (3000 if number == 50 else 1)} |\n" for number in range(100))

    text = text_of(pdf.write(f"| Name | Note |\n|---|---|\n{rows}", {}, "a4"), "a.pdf")

    pages = text.split("[Page ")[1:]
    assert len(pages) > 3
    assert all("Name" in one for one in pages)
    assert (text.count("row"), text.count("word")) == (100, 3099)


@settings(max_examples=25)
@given(MARKDOWN)
def test_any_markdown_makes_a_report_that_opens(markdown):
    for writer, name in ((word, "a.docx"), (pdf, "a.pdf")):
        assert "END" in text_of(writer.write(f"{markdown}\n\nEND", {}, "a4"), name)


def test_a_spreadsheet_has_numbers_dates_and_calculated_formulas():
    output, sheet = sheet_of(
        ["Day", "Cost", "Id"],
        ["2024-03-04", 1200.5, 110101199003071234],
        ["2024-13-45", 3, "007"],
        ["Total", {"formula": "SUM(B2:B3)"}, {"formula": "=B2/0"}],
        Cost="#,##0.00",
    )

    assert [cell.value for cell in sheet[2]] == [datetime.fromisoformat("2024-03-04"), 1200.5, "110101199003071234"]
    assert [cell.value for cell in sheet[3]] == ["2024-13-45", 3, "007"]
    assert (sheet["B4"].value, sheet["B4"].number_format, sheet.freeze_panes) == ("=SUM(B2:B3)", "#,##0.00", "A2")
    assert output.text == "Its formulas give Sales!C4: #DIV/0!; Sales!B4: 1,203.50."
    assert openpyxl.load_workbook(io.BytesIO(output.files[0]), data_only=True).active["B4"].value == 1203.5


@settings(max_examples=30)
@given(
    st.sampled_from(["=", "+", "-", "@", "{=", "http://", "<r>", "0"]), st.text("A1(){}|!<>&'", min_size=1, max_size=8)
)
def test_text_stays_text_in_a_spreadsheet(start, rest):
    text = start + rest + "</r>" * (start == "<r>")

    output, sheet = sheet_of([text], [text])

    assert [(cell.value, cell.data_type, cell.hyperlink) for cell in sheet["A"]] == [(text, "s", None)] * 2
    assert b"<f>" not in parts_of(output.files[0])["xl/worksheets/sheet1.xml"]


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ({"formula": '=WEBSERVICE("https://example.com/"&A1)'}, "reaches outside"),
        ({"formula": "=program|'topic'!A1"}, "reaches outside"),
        ({"formula": "='[other.xlsx]Sheet1'!A1"}, "reaches outside"),
        ({"formula": "=SUM(A1:"}, "not a formula"),
        ("x" * 40_000, "A2 is over"),
    ],
    ids=range(5),
)
def test_a_cell_that_excel_would_fetch_refuse_or_cut_is_refused(cell, cause):
    with pytest.raises(DocumentProblem, match=cause):
        sheet_of(["Header"], [cell])


def test_a_formula_may_divide_by_another_sheets_cell():
    sheets = [{"name": "Q 3", "rows": [["n"], [4]], "formats": {}}]
    sheets += [{"name": "Sum", "rows": [["n"], [{"formula": "='Q 3'!A2/'Q 3'!A2&\"|\""}]], "formats": {}}]

    assert excel.write(sheets).text == "Its formulas give Sum!A2: 1|."


def test_html_in_a_markdown_page_stays_text():
    title, (html,) = page.write("# A </title> & $body\n\n<script>go()</script>", "a.md")

    assert title == "A </title> & $body"
    assert b"<title>A &lt;/title&gt; &amp; $body</title>" in html
    assert b"<script>" not in html
