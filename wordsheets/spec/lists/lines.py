"""Reads a plain text word list: perhaps numbered, with a title, or in several lessons."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wordsheets.fields.values import read_line
from wordsheets.fields.words import MARKER, TypedWord, split_line, within_limit
from wordsheets.problems import Place, Report, quoted
from wordsheets.readers.nodes import Scalar

LESSON_WORDS = (
    "week|wk|lesson|unit|list|set|group|topic|chapter|day|stage|phase|term|year|grade|semaine|leçon"
    "|liste|semana|lección|lição|lista|woche|lektion|settimana|lezione|les|tydzień|lekcja|hafta|ders"
    "|wythnos|gwers|εβδομάδα|μάθημα|неделя|урок|тиждень|שבוע|שיעור|الأسبوع|الدرس|सप्ताह|पाठ"
)
#: "Week 3", "Lesson 2: sh", "Unit four".
NUMBERED_HEADING = re.compile(
    rf"(?:{LESSON_WORDS})(?:\s*#?\d+|\s+(?:one|two|three|four|five|six|seven|eight|nine|ten)\b)",
    re.IGNORECASE,
)
_ABOUT_WORDS = re.compile(r"\b(?:spellings?|words|word ?(?:list|search)|vocabulary)\b", re.I)
_BARE_NUMBER = re.compile(r"\d{1,4} +(?=\D)")
_NEXT_NUMBER = re.compile(r"\s\d{1,4}[.)]\s")
_FORM = re.compile(r"(?i)(?:(?:name|date|class|score):? *_{3,}[\s/_]*)+")
_RULE = re.compile(r"[-=_*~]{3,}")
_CLUE_DASH = re.compile(r" [-–=] | ?— ?|\t")


class Section(NamedTuple):
    heading: str
    items: tuple[TypedWord, ...]


class WordList(NamedTuple):
    """What a list or a table holds: one section, or one for each lesson."""

    title: str
    sections: tuple[Section, ...]


class _Line(NamedTuple):
    place: Place
    text: str
    #: Its number or bullet.
    marker: str
    after_gap: bool
    underlined: bool = False


def read_list(typed: Sequence[Scalar], report: Report) -> WordList:
    lines = _content(typed)
    headings = _headings(lines)
    groups: list[tuple[_Line | None, list[_Line]]] = [(None, [])]
    for index, line in enumerate(lines):
        if index in headings:
            groups.append((line, []))
        else:
            groups[-1][1].append(line)
    read = [(heading, _section(heading, body, report)) for heading, body in groups]
    places = {section.heading: heading.place for heading, section in read if heading}
    return _titled([section for _, section in read if any(section)], places, report)


def _titled(sections: list[Section], at: dict[str, Place], report: Report) -> WordList:
    """Takes a title from the headings, whose places are in `at`, and says what was assumed."""
    title = ""
    if len(sections) > 1 and not sections[0].items:
        title = sections.pop(0).heading
    for heading, items in sections:
        if not items:
            hint = "If it is a word, remove any colon and put it with the others."
            report.warn(at[heading], f"{quoted(heading)} is a heading with no words under it", hint)
    sections = [section for section in sections if section.items]
    if len(sections) == 1 and not title:
        title, sections = sections[0].heading, [Section("", sections[0].items)]
    if title:
        report.note(at[title], f"{quoted(title)} is read as the title, not as a word")
    if named := [section.heading for section in sections if section.heading]:
        shown = ", ".join(map(quoted, named[:3])) + (" and so on" if len(named) > 3 else "")
        report.note(at[named[0]], f"each heading starts a sheet: {shown}")
    return WordList(title, tuple(sections))


def read_words(typed: Sequence[Scalar], report: Report) -> list[TypedWord]:
    """For a list that has no title or lessons, and no limit on its length."""
    lines = [line for line in _content(typed) if not line.text.endswith(":")]
    return list(_items(lines, report))


def _content(typed: Sequence[Scalar]) -> list[_Line]:
    """Without empty lines, comments and rules, and with numbers and bullets set apart."""
    filled = [line for line in typed if line.text.strip()]
    numbered = 2 * sum(bool(_BARE_NUMBER.match(line.text.strip())) for line in filled) > len(filled)
    lines: list[_Line] = []
    gap = True
    for place, text, *_ in typed:
        text = text.strip()
        if text.startswith("#") and NUMBERED_HEADING.fullmatch(text.lstrip("# ").split(":")[0]):
            text = text.lstrip("# ")
        if _RULE.fullmatch(text) and lines and not gap and lines[-1].after_gap:
            lines[-1] = lines[-1]._replace(underlined=True)
        if not text or _RULE.fullmatch(text) or _FORM.fullmatch(text):
            gap = True
        elif not text.startswith(("#", "//")):
            found = MARKER.match(text) or (
                numbered and len(filled) > 1 and _BARE_NUMBER.match(text)
            )
            marker = found[0] if found else ""
            if rest := text[len(marker) :].partition(" # ")[0].strip():
                lines.append(_Line(place, rest, marker, gap))
                gap = False
    return lines


def _headings(lines: list[_Line]) -> set[int]:
    if len(lines) < 2:
        return {n for n, line in enumerate(lines) if _introduces_words(line.text)}
    found = {n for n, line in enumerate(lines) if _is_heading(line, lines[n + 1 : n + 2])}
    # On its own in the middle of a list, "Group 1 metals" is an entry.
    if len(found) == 1 and not any(lines[n].after_gap or lines[n].text[-1] == ":" for n in found):
        found.clear()
    starts = [n for n, line in enumerate(lines) if line.after_gap]
    rest = [line for line in lines if not line.after_gap]
    # Blocks of small letters, each under a line that starts with a capital.
    topped = len(starts) > 1 and all(_is_capitalised(lines[n]) for n in starts)
    if topped and rest and 2 * sum(map(_is_capitalised, rest)) < len(rest):
        found.update(n for n in starts if not lines[n].marker)
    if _is_title(lines[0], lines[1:]):
        found.add(0)
    return found if len(found) < len(lines) or all("," in line.text for line in lines) else set()


def _introduces_words(text: str) -> bool:
    """As in "This week's words: rain, train"."""
    name, _, words = text.partition(":")
    return "," in words and bool(_ABOUT_WORDS.search(name) or NUMBERED_HEADING.match(name))


def _is_heading(line: _Line, following: list[_Line]) -> bool:
    if line.marker:
        return False
    heads_a_list = any(
        next_.marker and (line.after_gap or re.match(r"\(?1\D", next_.marker))
        for next_ in following
    )
    plainly = line.underlined or line.text.endswith(":") or NUMBERED_HEADING.match(line.text)
    return bool(plainly or heads_a_list)


def _is_title(first: _Line, rest: list[_Line]) -> bool:
    length, longest = len(first.text.split()), max(len(line.text.split()) for line in rest)
    if first.marker or (":" in first.text and all(":" in line.text for line in rest)):
        return False
    if first.text.lower().startswith("title:"):
        return True
    stands_out = _is_capitalised(first) and 2 * sum(map(_is_capitalised, rest)) < len(rest)
    stands_apart = rest[0].after_gap and (len(rest) == 1 or not all(x.after_gap for x in rest))
    if "," in first.text and not stands_apart:
        return False
    says_so = length > 1 and _ABOUT_WORDS.search(first.text)
    heads_one_line = len(rest) == 1 and longest > length + 2
    return bool(
        says_so
        or (stands_apart and (stands_out or (length > longest and _is_capitalised(first))))
        or (stands_out and (length > longest + 1 or heads_one_line))
    )


def _is_capitalised(line: _Line) -> bool:
    return line.text[0].isupper()


def _section(heading: _Line | None, body: list[_Line], report: Report) -> Section:
    name = re.sub(r"(?i)^title:|:$", "", heading.text) if heading else ""
    if heading and not body and "," in name.partition(":")[2]:
        name, _, words = name.partition(":")
        body = [heading._replace(text=words.strip())]
    title = read_line(Scalar(heading.place, name)) if heading else ""
    return Section(title, within_limit(_items(body, report)))


def _items(lines: list[_Line], report: Report) -> Iterator[TypedWord]:
    spaced = [line for line in lines if not line.marker and not re.search("[,;:\t]", line.text)]
    if len(lines) == len(spaced) == 1 and " " in lines[0].text:
        place, text, *_ = lines[0]
        hint = "To keep a phrase whole, put commas between the entries."
        report.note(place, "this line is split into words at its spaces", hint)
        yield from _from_parts(place, text.split())
        return
    if len(lines) > 1 and len(spaced) == len(lines) and all(x.text.count(" ") > 1 for x in lines):
        hint = "If they are separate words, put commas between them, or one on each line."
        report.warn(lines[0].place, "each of these lines is read as one entry", hint)
    pairs = [line for line in lines if re.fullmatch(r"\S+\t+\S+", line.text)]
    if pairs and len(pairs) >= len(lines) - 1:
        hint = "If both columns are words, put them all in one column, or commas between them."
        report.warn(pairs[0].place, "the second column is read as clues to the first", hint)
    for place, text, marker, *_ in lines:
        if "," in text and ":" not in text and text.endswith("."):  # A list written as a sentence.
            text = re.sub(r",? and (?=[^,]*$)", ", ", text[:-1])
        parts = _NEXT_NUMBER.split(text) if marker else [text]
        if len(parts) == 1 and text.count("\t") > 1:
            parts = text.split("\t")
        yield from _from_parts(place, parts)


def _from_parts(place: Place, parts: Iterable[str]) -> Iterator[TypedWord]:
    for part in parts:
        text = part.strip() if ": " in part else _CLUE_DASH.sub(": ", part.strip(), count=1)
        for item in split_line(Scalar(place, text)):
            unquoted = re.fullmatch(r'["“](.+)["”]', item.text)
            yield item._replace(text=unquoted[1], literal=True) if unquoted else item
