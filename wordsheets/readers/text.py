"""Plain text."""

import math
import re
from collections.abc import Iterator

from charset_normalizer import from_bytes

from wordsheets.files import File
from wordsheets.language.languages import WESTERN
from wordsheets.problems import InputError, Place, Report, refusal
from wordsheets.readers.nodes import Scalar

_NOT_TEXT = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a zipped file",
    b"\xd0\xcf\x11\xe0": "an old Word or Excel file, or one with a password",
    b"{\\rtf": "a rich text (RTF) document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_LINE_END = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # Comes with text copied from a web page.


def text_of(file: File, report: Report, code_page: str = WESTERN) -> str:
    """The file's text, with "\\n" at line ends. `code_page` is assumed if it is not Unicode."""
    unmarked = ["utf_16_le", "utf_16_be"] if b"\0" in file.data else []
    encodings = ["utf_8", "utf_16", "utf_32", *(unmarked or [code_page])]
    matches = from_bytes(
        file.data, cp_isolation=encodings, threshold=math.inf, language_threshold=1.1
    )
    # Not `best()`, which can make Ã‰TÃ‰ of ÉTÉ. A wrong decoding is longer than the right one.
    match = min(matches, key=lambda m: ("\0" in str(m), len(str(m).encode())), default=None)
    what = next((what for start, what in _NOT_TEXT.items() if file.data.startswith(start)), "")
    if what or match is None or "\0" in (text := str(match)):
        raise _unreadable(file, what)
    if not match.encoding.startswith("utf") and not text.isascii():
        _say_code_page(text, file, code_page, report)
    # Old DOS programs end a file with Ctrl-Z, and joined files keep their inner marks.
    text = _LINE_END.sub("\n", text).removesuffix("\x1a").replace("\ufeff", "")
    return _CODE_FENCE.sub("", text)


def _unreadable(file: File, what: str) -> InputError:
    if what:
        return refusal(file.place(), "unsupported-format", what=what)
    return refusal(file.place(), "not-text")


def _say_code_page(text: str, file: File, code_page: str, report: Report) -> None:
    place = file.place(next(n for n, line in enumerate(text.split("\n"), 1) if not line.isascii()))
    # No Western word is all accents, or has a sign such as ³ inside it.
    odd = code_page == WESTERN and re.search(r"[\xc0-\xff]{4}|[a-z][\xa1-\xbf][a-z]", text)
    (report.warn if odd else report.note)(place, "code-page-assumed", code_page=code_page.title())


def lines_in(text: str, file: Place) -> Iterator[Scalar]:
    """A run of empty lines is given as one."""
    previous = "start"
    for number, line in enumerate(text.split("\n"), 1):
        if line or previous:
            yield Scalar(file.at(number), line)
        previous = line
