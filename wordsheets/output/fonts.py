"""Finds a font for every character."""

import os
import sys
import zlib
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import regex
import uharfbuzz as hb

from wordsheets.language.languages import DATA
from wordsheets.language.letters import script_of
from wordsheets.readers.font import Font, is_printable, open_face

_FAMILIES = {
    "Greek": "NotoSans",
    "Hebrew": "NotoSansHebrew",
    "Arabic": "NotoNaskhArabic",
    "Devanagari": "NotoSansDevanagari",
    "Bengali": "NotoSansBengali",
    "Tamil": "NotoSansTamil",
    "Thai": "NotoSansThai",
}
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# Han characters are drawn differently in each country; font names say whose they follow.
_REGION_MARKS = {"ja": " JP", "ko": " KR", "zh": " SC", "zh-TW": " TC", "zh-HK": " HK"}


class Face:
    """One font in a file. It holds nothing of any document, so any thread may use it."""

    def __init__(self, source: Font | Path, index: int = 0) -> None:
        self.source, self.index = source, index
        self.tables = open_face(source, index)
        self.font = hb.Font(self.tables)
        self.units: int = self.tables.upem

    def __reduce__(self) -> tuple[Any, ...]:
        return face_at, (self.source, self.index)

    @cached_property
    def name(self) -> str:
        return str(self.tables.get_name(hb.OTNameIdPredefined.FULL_NAME) or self.source.name)

    @cached_property
    def tag(self) -> str:
        """Its name inside a PDF: the same in every process, and its own even if names clash."""
        own = self.source.data if isinstance(self.source, Font) else self.source.name.encode()
        return f"F{zlib.crc32(own, zlib.crc32(f'{self.name}{self.index}'.encode())):08x}"

    @cached_property
    def embeddable(self) -> bool:
        """CFF outlines are drawn as shapes instead."""
        return "glyf" in self.tables.table_tags

    def covers(self, text: str) -> bool:
        return all(self.font.get_nominal_glyph(ord(c)) or _INVISIBLE.match(c) for c in text)


@lru_cache(maxsize=64)
def face_at(source: Font | Path, index: int = 0) -> Face:
    return Face(source, index)


@cache
def bundled(family: str, bold: bool) -> Face:
    return face_at(DATA / "fonts" / f"{family}-{'Bold' if bold else 'Regular'}.ttf")


class FontChain(NamedTuple):
    """The template's fonts come first, then the bundled ones, `font:`, and the system's."""

    regular: Font | None = None
    bold: Font | None = None
    extra: Font | None = None
    language: str = "en"

    def face_for(self, grapheme: str, bold: bool) -> Face | None:
        return next((f for f in self._candidates(grapheme, bold) if f.covers(grapheme)), None)

    def _candidates(self, grapheme: str, bold: bool) -> Iterator[Face]:
        if own := (self.bold if bold else None) or self.regular:
            yield face_at(own)
        # By script, as Andika has a few Greek letters, and a word must not mix two fonts.
        yield bundled(_FAMILIES.get(script_of(grapheme), "Andika"), bold)
        yield from (bundled(family, bold) for family in ("Andika", *_FAMILIES.values()))
        if self.extra:
            yield face_at(self.extra)
        yield from _system_faces(self.language)


def system_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises if there is none)
    if sys.platform == "win32":
        windows = Path(os.environ.get("WINDIR", "C:/Windows"))
        return [windows / "Fonts", home / "AppData/Local/Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    shared = [Path("/usr/share/fonts"), Path("/usr/local/share/fonts")]
    return [*shared, home / ".local/share/fonts", home / ".fonts"]


@cache
def _system_faces(language: str) -> list[Face]:
    """Plain upright sans-serif faces first."""
    found = (path for folder in system_folders() for path in folder.rglob("*.[tToO][tT][fFcC]"))
    paths = [path for path in sorted(found) if "lastresort" not in path.name.lower()]
    files = [(path, open_face(path)) for path in paths]
    faces = [Face(path, n) for path, one in files if is_printable(one) for n in range(one.count)]
    region = _REGION_MARKS.get(language) or _REGION_MARKS.get(language.partition("-")[0], " SC")

    def plainness(face: Face) -> tuple[bool, ...]:
        styled = regex.search("(?i)bold|italic|oblique|light|thin|black|medium|mono", face.name)
        return bool(styled), "Serif" in face.name, region not in face.name

    return sorted(faces, key=plainness)
