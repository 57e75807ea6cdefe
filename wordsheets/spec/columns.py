"""Works out what each column of a word table holds."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordsheets.problems import InputError, Report, quoted, refusal
from wordsheets.reading.tables import Row
from wordsheets.spec.lists import LESSON_WORDS, NUMBERED_HEADING

_WORD = re.compile(
    r"(?:spelling |target |key |vocab(?:ulary)? )?words?|spellings?|word ?list|vocab(?:ulary)?"
    r"|answers?|mots?|palabras?|wort|wörter|parol[ae]|palavras?|woord(?:en)?|słow[oa]|kelime(?:ler)?"
    r"|gair|geiriau|λέξη|λέξεις|слов[оа]|מילה|מילים|(?:ال)?كلمة|शब्द"
)
_CLUE = re.compile(
    r"clues?|hints?|meanings?|d[eé]finitions?|indices?|definición|pistas?|significado|bedeutung"
    r"|hinweis|definizione|definição|betekenis|definicja|anlam|cliw|ορισμός|значение|значення|הגדרה"
)
_GROUP = re.compile(rf"(?:{LESSON_WORDS})(?: (?:no|number|#|beginning|commencing))?")
_OTHER = re.compile(r"#|no|nr|n°|number|id|notes?|comments?|date|(?:example )?sentences?|examples?")
_NUMBER = re.compile(r"\d+[.)]?")
_HEADER_WITHIN = 20  # Rows.


class Choices(NamedTuple):
    """What the user said about a table: a column is a heading, a letter or a number."""

    column: str = ""
    clue_column: str = ""
    group_by: str = ""
    worksheet: str = ""


class Layout(NamedTuple):
    above: list[Row]
    header: Row | None
    body: list[Row]
    words: int
    clues: int | None
    groups: int | None


def heading_of(cell: str) -> str:
    return re.sub(r"[\s_-]+", " ", cell.lower()).strip(" :.*")


def is_header(cells: Sequence[str]) -> bool:
    """Whether a row is plainly a header: it names the words, and something else."""
    names = [heading_of(cell.strip('" ')) for cell in cells]
    others = (kind.fullmatch(name) for kind in (_CLUE, _GROUP, _OTHER) for name in names)
    return len(names) < 6 and any(map(_WORD.fullmatch, names)) and any(others)


def names_words(cells: Sequence[str]) -> bool:
    return any(_WORD.fullmatch(heading_of(cell)) for cell in cells)


def has_header(text: str) -> bool:
    """Whether text of no known kind begins like a table."""
    return any(is_header(re.split("[\t,;]", line)) for line in text[:2000].split("\n")[:-1][:6])


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index > 25 else "") + chr(ord("A") + index % 26)


def find_layout(rows: list[Row], choices: Choices, report: Report) -> Layout:
    above, header, body = _split(rows, choices)
    first = header or body[0]
    used = sorted({n for row in [first, *body] for n, cell in enumerate(row.cells) if cell}) or [0]
    chosen = [_named(name, header, used, first) for name in choices[:3]]
    free = [column for column in used if column not in chosen]
    words, clues, groups = chosen
    if clues is None and choices.clue_column.lower() != "none":
        clues = next(iter(_headed(_CLUE, header, free)), None)
    if groups is None and choices.group_by.lower() != "none":
        groups = _group_column(header, body, free, choices)
    texts = [c for c in free if c not in (clues, groups) and _holds_text(c, header, body)]
    if words is None:
        words = _word_column(header, body, texts or used[-1:], first)
    others = [column for column in texts if column != words]
    if not header and not choices.clue_column and len(others) == 1 and _is_prose(others[0], body):
        clues = others.pop()
    layout = Layout(above, header, body, words, clues, None if groups == words else groups)
    if len(used) > 1 or header:
        report.note(first.place, _described(layout, others))
    return layout


def _split(rows: list[Row], choices: Choices) -> tuple[list[Row], Row | None, list[Row]]:
    """Title rows, the header if there is one, and the rest."""
    named = {heading_of(name) for name in choices[:3] if len(name) > 2}

    def headings(row: Row) -> int:
        cells = list(map(heading_of, row.filled))
        kinds = (_WORD, _CLUE, _GROUP, _OTHER)
        return sum(cell in named or any(kind.fullmatch(cell) for kind in kinds) for cell in cells)

    wide = 2 * sum(len(row.filled) > 1 for row in rows) > len(rows)
    top = next((n for n, row in enumerate(rows) if len(row.filled) > 1), 0) if wide else 0
    most = max(range(min(len(rows), _HEADER_WITHIN)), key=lambda n: headings(rows[n]))
    best = most if headings(rows[most]) > 1 else _lone_header(rows, top, named)
    if best is None:
        titles = rows[:top] if all(map(_is_title_like, rows[:top])) else []
        return titles, None, rows[len(titles) :]
    return rows[:best], rows[best], rows[best + 1 :]


def _lone_header(rows: list[Row], top: int, named: set[str]) -> int | None:
    """A header with at most one heading that is known, which could as well be a word."""
    found = None
    for n, row in enumerate(rows[: top + 4]):
        known = any(_WORD.fullmatch(heading_of(c)) or heading_of(c) in named for c in row.filled)
        if known and (n in (0, top) or all(map(_is_title_like, rows[:n]))):
            found = n if found is None or row.filled[0][0].isupper() else found
    first, rest = rows[top], rows[top + 1 :]
    stands_out = all(cell[0].isupper() for cell in first.filled) and len(first.filled) > 1
    plain = sum(any(c[0].islower() or c[0].isdigit() for c in row.filled) for row in rest)
    return top if found is None and stands_out and rest and plain == len(rest) > 1 else found


def _is_title_like(row: Row) -> bool:
    return len(row.filled) == 1 and not row.filled[0].islower()


def _named(name: str, header: Row | None, used: list[int], first: Row) -> int | None:
    headings = [heading_of(cell) for cell in header.cells] if header else []
    if name and heading_of(name) in headings:
        return headings.index(heading_of(name))
    if name.lower() in ("", "none"):
        return None
    for column in used:
        if name.upper() in (column_letter(column), str(column + 1)):
            return column
    hint = f"Its columns are {', '.join(_label(column, header) for column in used[:12])}."
    raise refusal(first.place, f"this table has no column {quoted(name)}", hint)


def _headed(kind: re.Pattern[str], header: Row | None, columns: Sequence[int]) -> list[int]:
    return [c for c in columns if header and kind.fullmatch(heading_of(header.cell(c)))]


def _values(column: int, body: list[Row]) -> list[str]:
    return [row.cell(column) for row in body if row.cell(column)]


def _group_column(
    header: Row | None, body: list[Row], free: list[int], choices: Choices
) -> int | None:
    candidates = _headed(_GROUP, header, free)
    if not choices.column and not _headed(_WORD, header, free):
        # Without a Word column, "Term" is the word and not the school term.
        candidates = [c for c in candidates if header and heading_of(header.cell(c)) != "term"]
    if not header and len(free) > 1:
        candidates = [
            column for column in free if _counts_lessons(_values(column, body), len(body))
        ]
    # Of Year, Term and Week, the one that changes most often divides the sheets.
    return max(candidates, key=lambda c: len(set(_values(c, body))), default=None)


def _counts_lessons(values: list[str], rows: int) -> bool:
    if all(NUMBERED_HEADING.match(value) for value in values):
        return True
    numbers = [int(value) for value in values if value.isdecimal() and len(value) < 4]
    return (
        len(numbers) == len(values)
        and numbers == sorted(numbers)
        and len(set(numbers)) < rows * 0.7
    )


def _holds_text(column: int, header: Row | None, body: list[Row]) -> bool:
    if _headed(_WORD, header, [column]):
        return True
    if header and (_headed(_OTHER, header, [column]) or not header.cell(column)):
        return False
    return not all(_NUMBER.fullmatch(value) for value in _values(column, body))


def _is_prose(column: int, body: list[Row]) -> bool:
    values = _values(column, body)
    return sum(len(value.split()) for value in values) >= 2 * len(values)


def _word_column(header: Row | None, body: list[Row], texts: list[int], first: Row) -> int:
    short = [column for column in texts if not _is_prose(column, body)]
    candidates = _headed(_WORD, header, texts) or short or texts
    if len(candidates) > 1:
        raise _ambiguous(candidates, header, first)
    return candidates[0]


def _ambiguous(candidates: list[int], header: Row | None, first: Row) -> InputError:
    labels = " or ".join(_label(column, header) for column in candidates[:6])
    letter = column_letter(candidates[0])
    hint = f'Say which with --column {letter}, or with "column: {letter}" under words_from.'
    if header and heading_of(header.filled[0]) in ("name", "pupil", "student"):
        hint += "\nIf this is your class, give it with --pupils-from instead."
    return refusal(first.place, f"the words could be in column {labels}", hint)


def _label(column: int, header: Row | None) -> str:
    heading = header.cell(column) if header else ""
    return f"{column_letter(column)} ({quoted(heading)})" if heading else column_letter(column)


def _described(layout: Layout, unused: list[int]) -> str:
    roles = {
        "words are read from": layout.words,
        "clues from": layout.clues,
        "lessons from": layout.groups,
    }
    parts = [
        f"{role} column {_label(c, layout.header)}" for role, c in roles.items() if c is not None
    ]
    parts += [f"nothing from {_label(column, layout.header)}" for column in unused[:6]]
    return ", ".join(parts) + ("" if layout.header else "; there is no header row")
