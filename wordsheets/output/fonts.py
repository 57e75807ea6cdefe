"""Finds a font for every character."""

import os
import sys
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path

import regex
import uharfbuzz as hb

from wordsheets.language.languages import DATA
from wordsheets.language.letters import script_of
from wordsheets.reading.font_files import is_printable_font, open_face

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
    """One font in a file."""

    def __init__(self, path: Path, index: int = 0) -> None:
        self.path, self.index = path, index
        self._face = open_face(path, index)
        self.font = hb.Font(self._face)
        self.units: int = self._face.upem

    @cached_property
    def name(self) -> str:
        return str(self._face.get_name(hb.OTNameIdPredefined.FULL_NAME) or self.path.stem)

    @property
    def siblings(self) -> int:
        return int(self._face.count)

    def covers(self, text: str) -> bool:
        return all(self.font.get_nominal_glyph(ord(c)) or _INVISIBLE.match(c) for c in text)


face_at = cache(Face)


@cache
def bundled(family: str, bold: bool) -> Face:
    return face_at(DATA / "fonts" / f"{family}-{'Bold' if bold else 'Regular'}.ttf")


class FontChain:
    """The template's fonts come first, then the bundled ones, `font:`, and the system's."""

    def __init__(
        self, regular: Path | None, bold: Path | None, extra: Path | None, language: str
    ) -> None:
        self._own = {False: regular, True: bold or regular}
        self._extra, self._language = extra, language

    def face_for(self, grapheme: str, bold: bool) -> Face | None:
        return next((f for f in self._candidates(grapheme, bold) if f.covers(grapheme)), None)

    def _candidates(self, grapheme: str, bold: bool) -> Iterator[Face]:
        if own := self._own[bold]:
            yield face_at(own)
        # By script, as Andika has a few Greek letters, and a word must not mix two fonts.
        yield bundled(_FAMILIES.get(script_of(grapheme), "Andika"), bold)
        yield from (bundled(family, bold) for family in ("Andika", *_FAMILIES.values()))
        if self._extra:
            yield face_at(self._extra)
        yield from _system_faces(self._language)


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
    faces = [
        face_at(p, i) for p in paths if is_printable_font(p) for i in range(face_at(p).siblings)
    ]
    region = _REGION_MARKS.get(language) or _REGION_MARKS.get(language.partition("-")[0], " SC")

    def plainness(face: Face) -> tuple[bool, ...]:
        styled = regex.search("(?i)bold|italic|oblique|light|thin|black|medium|mono", face.name)
        return bool(styled), "Serif" in face.name, region not in face.name

    return sorted(faces, key=plainness)
