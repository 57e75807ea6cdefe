"""Finds a table's header row, if it has one, and knows the usual headings."""

import re
from collections.abc import Collection, Sequence

from wordsheets.problems import Report, quoted
from wordsheets.readers.delimited import Row
from wordsheets.spec.lists.lines import LESSON_WORDS

WORD = re.compile(
    r"(?:spelling |target |key |vocab(?:ulary)? )?words?(?: ?\d+)?|spellings?"
    r"|word ?list|vocab(?:ulary)?"
    r"|answers?|mots?|palabras?|wort|wörter|parol[ae]|palavras?|woord(?:en)?|słow[oa]|kelime(?:ler)?"
    r"|gair|geiriau|λέξη|λέξεις|слов[оа]|מילה|מילים|(?:ال)?كلمة|शब्द"
)
CLUE = re.compile(
    r"clues?|hints?|meanings?|d[eé]finitions?|indices?|definición|pistas?|significado|bedeutung"
    r"|hinweis|definizione|definição|betekenis|definicja|anlam|cliw|ορισμός|значение|значення|הגדרה"
)
GROUP = re.compile(rf"(?:{LESSON_WORDS})(?: (?:no|number|#|beginning|commencing))?")
OTHER = re.compile(r"#|no|nr|n°|number|id|notes?|comments?|date|(?:example )?sentences?|examples?")
NAME = re.compile(
    r"(?:full |pupil |student |child )?names?|pupils?|students?|child|nom|nombre|élève"
)

_WITHIN = 20  # Rows.


def heading_of(cell: str) -> str:
    return re.sub(r"[\s_-]+", " ", cell.lower()).strip(" :.*")


def names_words(cells: Sequence[str]) -> bool:
    return any(WORD.fullmatch(heading_of(cell)) for cell in cells)


def is_header(cells: Sequence[str]) -> bool:
    """Whether a row is plainly a header: it names the words, and something else."""
    cells = [cell.strip('" ') for cell in cells]
    others = (kind.fullmatch(heading_of(cell)) for kind in (CLUE, GROUP, OTHER) for cell in cells)
    return len(cells) < 6 and names_words(cells) and any(others)


def has_header(text: str) -> bool:
    """Whether text of no known kind begins like a table."""
    return any(is_header(re.split("[\t,;]", line)) for line in text[:2000].split("\n")[:-1][:6])


def find_header(rows: list[Row], named: Collection[str], report: Report) -> int | None:
    """`named` has the headings that the user gave. Any heading could also be a spelling word."""

    def known(row: Row, kinds: Sequence[re.Pattern[str]]) -> int:
        cells = map(heading_of, row.filled)
        return sum(cell in named or any(kind.fullmatch(cell) for kind in kinds) for cell in cells)

    candidates = [n for n in range(min(len(rows), _WITHIN)) if _only_titles_above(rows, n)]
    best = max(candidates, key=lambda n: known(rows[n], (WORD, CLUE, GROUP, OTHER)))
    if known(rows[best], (WORD, CLUE, GROUP, OTHER)) > 1:
        return best
    lone = [n for n in candidates if known(rows[n], [WORD]) and _heads_a_column(rows, n)]
    if not lone:
        top = first_full_row(rows)
        return (
            top
            if len(rows[top].filled) > 1 and len(rows) > top + 2 and _stands_out(rows, top)
            else None
        )
    header = rows[lone[-1]]
    if len(header.filled) == 1 and header.filled[0].islower() and not named:
        hint = 'If it is one of the words, put a row that says "Word" above it.'
        report.warn(header.place, f"{quoted(header.filled[0])} is read as a heading", hint)
    return lone[-1]


def first_full_row(rows: list[Row]) -> int:
    """Past the titles of a table of several columns."""
    wide = 2 * sum(len(row.filled) > 1 for row in rows) > len(rows)
    top = next((n for n, row in enumerate(rows) if len(row.filled) > 1), 0) if wide else 0
    return top if _only_titles_above(rows, top) else 0


def _only_titles_above(rows: list[Row], at: int) -> bool:
    """Rows that run straight into this one, and look like it, are words."""
    if at == 0 or rows[at].place.line > rows[at - 1].place.line + 1:
        return not any(len(row.filled) > 1 and row.filled[0].islower() for row in rows[:at])
    above = rows[at - 1].filled
    return (
        len(above) < len(rows[at].filled)
        or (" " in above[0] and not above[0].islower())
        or above[0].endswith(":")
    )


def _heads_a_column(rows: list[Row], at: int) -> bool:
    """Alone in its row, "answer" is likelier to be a word, as is anything far down the list."""
    if len(rows[at].filled) > 1:
        return True
    titles = all(not row.filled[0].islower() for row in rows[:at])
    is_answer = heading_of(rows[at].filled[0]) == "answer"
    return at < 4 and titles and (not is_answer or _stands_out(rows, at))


def _stands_out(rows: list[Row], at: int) -> bool:
    """All capitalised, over rows that are not."""
    plain = (any(not cell[0].isupper() for cell in row.filled) for row in rows[at + 1 :])
    return all(cell[0].isupper() for cell in rows[at].filled) and all(plain)
