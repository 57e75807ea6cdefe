"""Hands a file to the reader of its format. Those with a library are imported only when used."""

from wordsheets.files import File
from wordsheets.problems import Report
from wordsheets.readers.delimited import declares_delimiter, read_delimited
from wordsheets.readers.table import Content, line_rows
from wordsheets.readers.text import lines_in, text_of
from wordsheets.readers.worksheets import contents_of

LIST_ENDINGS = (".txt", ".csv", ".tsv", ".md", ".markdown", ".docx", ".xlsx", ".ods")

_TABLE_ENDINGS = (".csv", ".tsv")


def is_zipped(file: File) -> bool:
    return file.data.startswith(b"PK\x03\x04")


def contents_in(file: File, report: Report, code_page: str, delimiter: str = "") -> list[Content]:
    """One, or one for each worksheet. A zipped file is told by what is in it, whatever its name."""
    if is_zipped(file) and (contents := _unzipped(file, report)) is not None:
        return contents
    text = text_of(file, report, code_page)
    if file.ending in (".md", ".markdown"):
        from wordsheets.readers.markdown import read_markdown

        return [read_markdown(text, file.place(), report)]
    if len(delimiter) < 2 and (file.ending in _TABLE_ENDINGS or declares_delimiter(text)):
        return [Content(read_delimited(text, file.place(), delimiter))]
    return [Content(line_rows(lines_in(text, file.place())))]


def _unzipped(file: File, report: Report) -> list[Content] | None:
    if b"xl/workbook." not in file.data and (
        b"word/document" in file.data or file.ending == ".docx"
    ):
        from wordsheets.readers.docx import read_docx

        return [read_docx(file, report)]
    if b"opendocument.spreadsheet" in file.data[:200] or file.ending == ".ods":
        from wordsheets.readers.ods import read_ods

        return contents_of(file.parsed_by(read_ods), file, report)
    if b"xl/workbook." in file.data or file.ending in (".xlsx", ".xlsm"):
        from wordsheets.readers.xlsx import read_xlsx

        return contents_of(file.parsed_by(read_xlsx), file, report)
    return None
