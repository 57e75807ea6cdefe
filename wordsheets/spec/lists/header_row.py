"""Finds a table's header row, if it has one."""

from wordsheets.language.letters import main_script
from wordsheets.problems import Fix
from wordsheets.readers.table import Row
from wordsheets.spec.lists.choices import ListContext
from wordsheets.spec.lists.looks import is_name, length_of, stands_out
from wordsheets.spec.lists.separators import CELL, Separator
from wordsheets.spec.lists.vocabulary import (
    NAME,
    NUMBERED_HEADING,
    PICTURE,
    heading_of,
    is_known_heading,
    language_of_heading,
    names_words,
)

_WITHIN = 20  # Rows.


def find_header(rows: list[Row], reading: ListContext, separator: Separator | None) -> int | None:
    """Any heading could also be a spelling word, so it takes more than one to be sure."""
    said, named = reading.choices.first_line, reading.choices.headings
    from_text = separator is not None and separator is not CELL
    paired = separator is not None and separator.role == "pairs"
    if said in ("header", "word"):
        return 0 if said == "header" else None

    def known(row: Row) -> int:
        headings = list(map(heading_of, row.filled))
        # By itself, "image = picture" is a word and its meaning.
        pictures = names_words(row.cells) and any(map(PICTURE.fullmatch, headings))
        return pictures + sum(heading_of(cell) in named or _is_heading(cell) for cell in row.filled)

    candidates = [n for n in range(min(len(rows), _WITHIN)) if _only_titles_above(rows, n)]
    best = max(candidates, key=lambda n: known(rows[n]))
    if (
        known(rows[best]) > 1
        and (rows[best].table or len(rows) > 1 or names_words(rows[best].cells))
        and (2 * known(rows[best]) >= len(rows[best].filled) or _is_capitalised(rows[best]))
    ):
        return best
    top = next((n for n in candidates if len(rows[n].filled) > 1 or known(rows[n])), 0)
    row, body = rows[top], rows[top + 1 :]
    if any(heading_of(cell) in named for cell in row.filled):
        return top
    if not paired and _differs(row, body):
        if not (known(row) or row.level or len(row.filled) > 2):
            reading.report.warn(
                row.place, "doubtful-header", Fix("first_line", "word"), text=", ".join(row.filled)
            )
        return top
    if not (row.level or (known(row) and _heads_words(row, body, from_text, reading))):
        return None
    if not _is_capitalised(row) and heading_of(row.text) != "words":
        reading.report.warn(
            row.place, "doubtful-heading", Fix("first_line", "word"), text=", ".join(row.filled)
        )
    return top


def _is_heading(cell: str) -> bool:
    """Two small letters, as `it` and `he` are, name a language only in capitals."""
    short = len(cell) == 2 and cell.islower() and cell not in ("no", "id", "nr", "en", "fr", "de")
    return (is_known_heading(cell) and not short) or bool(NUMBERED_HEADING.match(cell))


def _is_capitalised(row: Row) -> bool:
    return not any(cell[0].islower() for cell in row.filled)


def _only_titles_above(rows: list[Row], at: int) -> bool:
    """Rows that run straight into this one, and look like it, are words."""
    if at == 0 or any(row.text[0].islower() for row in rows[:at]):
        return at == 0 or (
            all(len(row.filled) == 1 for row in rows[:at])
            and rows[at].after_gap
            and len(rows[at].filled) > 1
        )
    above = rows[at - 1]
    narrower = len(above.filled) < len(rows[at].filled)
    return rows[at].after_gap or narrower or above.text.endswith(":")


def _heads_words(row: Row, body: list[Row], from_text: bool, reading: ListContext) -> bool:
    """For a row with one known heading in it."""
    if row.marker or NUMBERED_HEADING.match(row.text) or length_of(row.filled) > 2:
        return False
    odd = stands_out(row.text, (one.text for one in body))
    if len(row.filled) > 1:
        return odd or (names_words(row.cells) and not from_text)
    heading = heading_of(row.text)
    if NAME.fullmatch(heading):
        return row.text[0].isupper() and heading != "child"
    if not names_words(row.cells) or heading == "answer":
        return odd and bool(language_of_heading(row.text) or heading in ("answer", "term"))
    if from_text and row.text.islower() and heading != "words":
        reading.report.note(
            row.place, "heading-as-word", Fix("first_line", "header"), text=row.text
        )
        return False
    return True


def _differs(row: Row, body: list[Row]) -> bool:
    """Whether a row of short labels is unlike what is under it: in case, script or digits."""
    if len(row.filled) < 2 or len(body) < 2 or row.marker or length_of(row.filled) > 3:
        return False
    columns = [
        (c, [r.cell(n) for r in body[:200] if r.cell(n)]) for n, c in enumerate(row.cells) if c
    ]
    over_nothing = sum(not under for _, under in columns) > 1 and _is_capitalised(row)
    over_numbers = any(
        not cell[0].isdigit() and len(under) > 2 and all(map(str.isdecimal, under))
        for cell, under in columns
    )
    other_script = any(
        under and all(main_script([one]) != main_script([cell]) for one in under)
        for cell, under in columns
    )
    capitals = all(cell[0].isupper() for cell in row.filled) and not any(map(_is_capitalised, body))
    return over_nothing or over_numbers or other_script or (capitals and not is_name(row.text))
