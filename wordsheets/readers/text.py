"""Plain text."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress

from wordsheets.files import File
from wordsheets.language.languages import WESTERN
from wordsheets.problems import InputError, Report, refusal
from wordsheets.readers.nodes import Scalar

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_NOT_TEXT = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a Word document or another zipped file",
    b"\xd0\xcf\x11\xe0": "an old Word or Excel file, or one with a password",
    b"{\\rtf": "a rich text (RTF) document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_LINE_END = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # Comes with text copied from a web page.
_SAVE_AS_UTF8 = 'Save it again as UTF-8 (in Excel, choose "CSV UTF-8").'


def text_of(file: File, report: Report, code_page: str = WESTERN) -> str:
    """With "\\n" at line ends. `code_page` is assumed if it is not Unicode."""
    for signature, what in _NOT_TEXT.items():
        if file.data.startswith(signature):
            raise _not_text(file, what)
    text = _decode(file, report, code_page)
    if "\0" in text:
        raise _not_text(file, "not a text file")
    # Old DOS programs end a file with Ctrl-Z, and joined files keep their inner marks.
    text = _LINE_END.sub("\n", text).removesuffix("\x1a").replace("\ufeff", "")
    return _CODE_FENCE.sub("", text)


def lines_of(file: File, report: Report, code_page: str = WESTERN) -> Iterator[Scalar]:
    """A run of empty lines is given as one."""
    previous = "start"
    for number, line in enumerate(text_of(file, report, code_page).split("\n"), 1):
        if line or previous:
            yield Scalar(file.place(number), line)
        previous = line


def _decode(file: File, report: Report, code_page: str) -> str:
    marked = next((name for mark, name in _MARKS.items() if file.data.startswith(mark)), None)
    encoding = marked or _unmarked_utf16(file.data)
    try:
        return file.data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        place = file.place(file.data.count(b"\n", 0, error.start) + 1)
    if not encoding and not _partly_utf8(file.data):
        with suppress(UnicodeDecodeError):
            text = file.data.decode(code_page)
            message = f"this file is not UTF-8, so it was read as {code_page.title()}"
            report.note(place, message, f"Do any letters look wrong? {_SAVE_AS_UTF8}")
            return text
    raise refusal(place, "this line has characters that cannot be read", _SAVE_AS_UTF8)


def _not_text(file: File, what: str) -> InputError:
    hint = "Copy the words into a plain text file (.txt), one a line, and use that."
    return refusal(file.place(), f"this is {what}, which wordsheets cannot read", hint)


def _unmarked_utf16(data: bytes) -> str | None:
    """UTF-16 text in a small alphabet has the same few bytes in every other position."""
    if b"\0" in data and len(data) % 2 == 0:
        for encoding, high_bytes in ("utf-16-le", data[1::2]), ("utf-16-be", data[::2]):
            if max(high_bytes) <= 0x20:
                return encoding
    return None


def _partly_utf8(data: bytes) -> bool:
    """Whether it is damaged UTF-8, whose good letters a code page would garble."""
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - damaged >= damaged
