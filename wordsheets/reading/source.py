"""One input's bytes, and the text in them."""

import codecs
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from wordsheets.problems import InputError, Place, Report, refusal

MEGABYTE = 1024 * 1024
LARGEST_FILE = 5 * MEGABYTE
STANDARD_INPUT = "<stdin>"
WESTERN = "windows-1252"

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


@dataclass(frozen=True)
class Source:
    name: str
    data: bytes
    path: Path | None = None

    @classmethod
    def open(cls, path: Path) -> "Source":
        try:
            with path.open("rb") as stream:
                return cls.read(stream, str(path), path)
        except (OSError, ValueError) as error:
            raise _unreadable(path, error) from error

    @classmethod
    def read(cls, stream: BinaryIO, name: str, path: Path | None = None) -> "Source":
        data = stream.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            message = f"this file is over the limit of {LARGEST_FILE // MEGABYTE} MB"
            raise refusal(Place(name), message, "Split it, or save a smaller copy.")
        return cls(name, data, path)

    @property
    def folder(self) -> Path:
        """Where the paths that this input names start from."""
        return self.path.parent if self.path else Path()

    def place(self, line: int = 0) -> Place:
        return Place(self.name, line)

    def text(self, report: Report, code_page: str = WESTERN) -> str:
        """The text, with "\\n" at line ends. `code_page` is assumed if it is not Unicode."""
        for signature, what in _NOT_TEXT.items():
            if self.data.startswith(signature):
                raise self._not_text(what)
        text = self._decode(report, code_page)
        if "\0" in text:
            raise self._not_text("not a text file")
        # Old DOS programs end a file with Ctrl-Z, and joined files keep their inner marks.
        text = _LINE_END.sub("\n", text).removesuffix("\x1a").replace("\ufeff", "")
        return _CODE_FENCE.sub("", text)

    def _decode(self, report: Report, code_page: str) -> str:
        marked = next((name for mark, name in _MARKS.items() if self.data.startswith(mark)), None)
        encoding = marked or _unmarked_utf16(self.data)
        try:
            return self.data.decode(encoding or "utf-8")
        except UnicodeDecodeError as error:
            place = self.place(self.data.count(b"\n", 0, error.start) + 1)
        if not encoding and not _partly_utf8(self.data):
            try:
                text = self.data.decode(code_page)
            except UnicodeDecodeError:
                pass
            else:
                message = f"this file is not UTF-8, so it was read as {code_page.title()}"
                report.note(place, message, f"Do any letters look wrong? {_SAVE_AS_UTF8}")
                return text
        raise refusal(place, "this line has characters that cannot be read", _SAVE_AS_UTF8)

    def _not_text(self, what: str) -> InputError:
        hint = "Copy the words into a plain text file (.txt), one a line, and use that."
        return refusal(self.place(), f"this is {what}, which wordsheets cannot read", hint)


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


def _unreadable(path: Path, error: OSError | ValueError) -> InputError:
    place = Place(str(path))
    if isinstance(error, FileNotFoundError | ValueError):
        ended = (f"{path}{ending}" for ending in (".yaml", ".txt", ".csv", ".xlsx"))
        meant = next(filter(os.path.lexists, ended), None)
        hint = "Check the name and the folder. Put quotes round a name with spaces in it."
        return refusal(place, "there is no such file", f"Did you mean {meant}?" if meant else hint)
    hint = "Check that it is a file that you may open, and close any program that is using it."
    return refusal(place, f"this file cannot be read ({error.strerror})", hint)
