"""Finds the title and the headings of a file that does not mark them."""

import re
from collections import Counter
from itertools import chain, pairwise

from wordsheets.problems import Fix
from wordsheets.readers.table import Row
from wordsheets.spec.lists.choices import ListContext
from wordsheets.spec.lists.looks import case_of, is_name, stands_out
from wordsheets.spec.lists.vocabulary import (
    ABOUT_WORDS,
    NAME,
    NUMBERED_HEADING,
    WORD,
    heading_of,
    language_of_heading,
    names_words,
)

#: Levels. A file's own headings come between the title and the others.
TITLE, TERM_HEADING, LESSON, SUBHEADING = -1, 20, 21, 22

_TITLE_LABEL = re.compile(r"(?i)^title: *")
_COLUMNS = re.compile(r"\t|[;|]|\S  +\S.*\d")


def with_plain_headings(rows: list[Row], reading: ListContext) -> list[Row]:
    """Those that their wording or their place shows, before the lines are divided."""
    rows = _with_first_line(rows, reading)
    levels = list(map(_level, rows, [*rows[1:], None]))
    if reading.choices.first_line in ("word", "header") and levels:
        levels[0] = 0
    found = [row for row, level in zip(rows, levels, strict=True) if level and not row.level]
    # On its own in the middle of a list, "Group 1 metals" is an entry.
    stray = len(found) == 1 and not found[0].after_gap and found[0] is not rows[0]
    if (stray and not found[0].text.endswith(":") and not any(row.level for row in rows)) or (
        all(levels) and not all("," in row.text for row in rows)
    ):
        return rows
    marked = [r._replace(level=n, table=0) if n else r for r, n in zip(rows, levels, strict=True)]
    return _nested(list(chain.from_iterable(map(_with_own_words, marked, [*marked[1:], None]))))


def _with_first_line(rows: list[Row], reading: ListContext) -> list[Row]:
    said, labelled = reading.choices.first_line, [bool(re.search(r"\w: ", r.text)) for r in rows]
    if rows and (
        said == "title" or (not said and _TITLE_LABEL.match(rows[0].text) and not all(labelled))
    ):
        title = _TITLE_LABEL.sub("", " ".join(rows[0].filled))
        return [Row(rows[0].place, (title,), level=TITLE), *rows[1:]]
    return [rows[0]._replace(level=0), *rows[1:]] if rows and said else rows


def _level(row: Row, after: Row | None) -> int:
    if row.level or row.marker or len(row.filled) > 1:
        return 0
    if NUMBERED_HEADING.match(row.text) and not _COLUMNS.search(row.text):
        return LESSON
    if row.table or "\t" in row.text or " = " in row.text:
        return 0
    name, _, words = row.text.partition(":")
    introduces = "," in words and ABOUT_WORDS.search(name)
    starts_list = after and after.marker and (row.after_gap or re.match(r"\(?1\D", after.marker))
    over_table = after and after.table and case_of(row.text) != "lower" and "," not in row.text
    return SUBHEADING if row.text.endswith(":") or introduces or starts_list or over_table else 0


def _with_own_words(row: Row, after: Row | None) -> list[Row]:
    """As in "Week 1: rain, train", with no list under it."""
    name, _, words = row.text.partition(":")
    if row.level >= LESSON and "," in words and (after is None or after.level):
        return [row._replace(cells=(name,)), Row(row.place, (words.strip(),))]
    return [row]


def _nested(rows: list[Row]) -> list[Row]:
    """Where Term 1 stands straight over Week 1, every Term is a level above the Weeks."""

    def word(row: Row) -> str:
        found = NUMBERED_HEADING.match(row.text) if row.level == LESSON else None
        return found[1].lower() if found else ""

    outer = {word(a) for a, b in pairwise(rows) if word(a) and word(b) not in ("", word(a))}
    return [row._replace(level=TERM_HEADING) if word(row) in outer else row for row in rows]


def with_guessed_headings(rows: list[Row], reading: ListContext) -> list[Row]:
    """Those that only stand out from the words, once the lines are divided."""
    words = [row.text for row in rows[:1000] if not row.level]
    cases = Counter(map(case_of, words))
    tops = [n for n, row in enumerate(rows) if row.after_gap and not row.level]
    topped = [n for n in tops if _tops_a_block(rows, n, cases)]
    if any(row.is_heading for row in rows[1:]) or len(topped) >= max(len(tops) - 1, 2):
        chosen = set(topped) - ({0} if reading.choices.first_line else set())
        rows = [
            r._replace(level=SUBHEADING, table=0) if n in chosen else r for n, r in enumerate(rows)
        ]
    if len(rows) > 1 and not reading.choices.first_line and _is_title(rows[0], rows[1:], reading):
        return [rows[0]._replace(level=TITLE, table=0), *rows[1:]]
    return rows


def _tops_a_block(rows: list[Row], at: int, cases: Counter[str]) -> bool:
    row, under = rows[at], rows[at + 1 : at + 2]
    if row.marker or len(row.filled) > 1 or "," in row.text or not under or under[0].level:
        return False
    if under[0].after_gap or (at and rows[at - 1].level > 0):
        return False
    case = case_of(row.text)
    odd = case not in ("lower", case_of(under[0].text)) and 2 * cases[case] <= cases.total()
    return (odd and not is_name(row.text)) or (case != "lower" and len(under[0].filled) > 1)


def _is_title(first: Row, rest: list[Row], reading: ListContext) -> bool:
    if first.level:
        return first.level == SUBHEADING and rest[0].is_heading
    if first.marker or (len(first.filled) > 1) or _is_column_heading(first, rest):
        return False
    others = [row.text for row in rest[:1000] if not row.level] or [""]
    length, longest = len(first.text.split()), max(len(text.split()) for text in others)
    apart = rest[0].after_gap and (len(rest) == 1 or not all(row.after_gap for row in rest))
    capital, odd = case_of(first.text) != "lower", stands_out(first.text, others)
    if "," in first.text and not apart and not first.table and not (odd and length > longest):
        return False
    over_columns = 2 * sum(len(row.filled) > 1 for row in rest) > len(rest)
    plainly = odd and (apart or over_columns or length > longest + 1)
    if (ABOUT_WORDS.search(first.text) and (length > 1 or capital)) or plainly:
        return True
    if (capital and rest[0].is_heading) or (odd and len(rest) == 1 and longest > length + 2):
        return True
    likely = capital and (
        apart or over_columns or length > longest + 1 or (odd and length > longest)
    )
    return _doubtful(first, rest, likely, capital and (odd or length > longest), reading)


def _doubtful(
    first: Row, rest: list[Row], likely: bool, possible: bool, reading: ListContext
) -> bool:
    """A name such as London is a word. Otherwise the user is told how to change the reading."""
    if not (likely or possible) or (is_name(first.text) and len(first.text.split()) < 3):
        return False
    if likely:
        reading.report.warn(
            first.place, "doubtful-title", Fix("first_line", "word"), text=first.text
        )
    elif len(rest) > 1:
        reading.report.warn(
            first.place, "title-as-word", Fix("first_line", "title"), text=first.text
        )
    return likely


def _is_column_heading(first: Row, rest: list[Row]) -> bool:
    """`Word` heads a column. `Spellings`, over an empty line or a header, is a title."""
    heading = heading_of(first.text)
    if (len(rest[0].filled) > 1 and len(first.cells) < 2) or (
        names_words(rest[0].filled[:1]) and case_of(rest[0].text) != "lower"
    ):
        return False
    known = WORD.fullmatch(heading) or NAME.fullmatch(heading) or language_of_heading(first.text)
    return bool(known) and (heading in ("word", "words") or not rest[0].after_gap)
