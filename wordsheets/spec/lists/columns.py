"""Works out what each column of a table holds: by its heading, or else by what is in it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, groupby
from typing import NamedTuple

from wordsheets.language.letters import main_script
from wordsheets.language.pictures import is_emoji
from wordsheets.messages import quoted, some_of
from wordsheets.problems import Fix, InputError, Place, refusal
from wordsheets.readers.table import Row, column_letter
from wordsheets.spec.lists.choices import ListContext
from wordsheets.spec.lists.header_row import find_header
from wordsheets.spec.lists.looks import differ_in_language, is_english, length_of
from wordsheets.spec.lists.separators import TAB, Separator
from wordsheets.spec.lists.vocabulary import (
    CLUE,
    LESSON_COLUMN,
    NUMBERED_HEADING,
    OTHER,
    PICTURE,
    PUPIL_GROUP,
    SENTENCE,
    TERM,
    WORD,
    heading_of,
    language_of_heading,
)

_NUMBER = re.compile(r"\d+[.)]?")
_PHRASE = 3  # Words, on average, from which a column is never taken for the words.


class Columns(NamedTuple):
    #: Rows above the header.
    above: list[Row]
    header: Row | None
    words: list[int]
    clues: int | None = None
    sentences: int | None = None
    lessons: tuple[int, ...] = ()
    #: Whether each column of words is a list of its own.
    apart: bool = False
    #: Says which pupils each word is for.
    group: int | None = None
    pictures: int | None = None


def find_columns(rows: list[Row], separator: Separator | None, reading: ListContext) -> Columns:
    """`separator` is what divided lines of text; a real table has none."""
    at = find_header(rows, reading, separator)
    above, header = (rows[:at], rows[at]) if at is not None else ([], None)
    table = _Table(header, rows if at is None else rows[at + 1 :], separator, reading)
    columns = table.roles()
    groups = (c for c in table.headed(PUPIL_GROUP, table.used) if c not in columns.words)
    columns = columns._replace(above=above, group=next(groups, None), pictures=table.pictures)
    if len(table.used) > 1 and (header or separator is None or separator.role != "pairs"):
        table.describe(columns)
    elif header:
        reading.report.note(header.place, "read-as-heading", text=header.text)
    return columns


@dataclass(frozen=True)
class _Table:
    header: Row | None
    body: list[Row]
    separator: Separator | None
    reading: ListContext

    @cached_property
    def values(self) -> dict[int, list[str]]:
        found: dict[int, list[str]] = defaultdict(list)
        for row in self.body:
            for column, cell in enumerate(row.cells):
                found[column] += [cell] if cell else []
        return found

    @cached_property
    def used(self) -> list[int]:
        return sorted(column for column, cells in self.values.items() if cells) or [0]

    @property
    def place(self) -> Place:
        return (self.header or self.body[0]).place

    def heading(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    def headed(self, kind: re.Pattern[str], columns: Iterable[int]) -> list[int]:
        return [column for column in columns if kind.fullmatch(heading_of(self.heading(column)))]

    def length(self, column: int) -> float:
        return length_of(self.values[column])

    def label(self, column: int) -> str:
        heading = self.heading(column)
        return column_letter(column) + (f" ({quoted(heading)})" if heading else "")

    def named(self, names: str) -> list[int]:
        """By heading, letter or number."""
        every = range(max(self.used[-1] + 1, len(self.header.cells) if self.header else 0))
        found = [c for c in every if names and heading_of(self.heading(c)) == heading_of(names)]
        found = found or [c for c in every if names.upper() in (column_letter(c), str(c + 1))]
        if found or names.lower() in ("", "none"):
            return found[:1]
        if "," in names:
            return [column for name in names.split(",") for column in self.named(name.strip())]
        raise refusal(self.place, "unknown-column", text=names, columns=map(self.label, self.used))

    @cached_property
    def pictures(self) -> int | None:
        """By its heading, or because it holds nothing but emoji."""
        choices = self.reading.choices
        if choices.picture_column:
            return next(iter(self.named(choices.picture_column)), None)
        if len(self.used) < 2 or (self.separator and self.separator.role == "pairs"):
            return None
        taken = self.named(choices.column) + self.named(choices.clue_column)
        free = [column for column in self.used if column not in taken]
        emoji = (column for column in free if all(map(is_emoji, self.values[column])))
        return next(chain(self.headed(PICTURE, free), () if self.header else emoji), None)

    def roles(self) -> Columns:
        choices = self.reading.choices
        asked = choices.column, choices.clue_column, choices.sentence_column, choices.group_by
        words, clues, sentences, lessons = map(self.named, asked)
        free = [
            c for c in self.used if c not in (*words, *clues, *sentences, *lessons, self.pictures)
        ]
        weeks = [c for c in self.used if NUMBERED_HEADING.match(self.heading(c))]
        if len(weeks) > 1 and not self.headed(WORD, free):
            listed = words or [
                column for column in free if self.heading(column) and self._is_text(column)
            ]
            return Columns([], self.header, listed, apart=True)
        if not choices.sentence_column:
            sentences = self.headed(SENTENCE, free)
        if not choices.group_by:
            lessons = self._lessons(free, bool(words))
        texts = [c for c in free if c not in (*sentences, *lessons) and self._is_text(c)]
        guess = self._by_heading if self.header else self._by_content
        words, found = guess(words, texts or ([] if words else self.used[-1:]))
        if not (self.header or choices.sentence_column) and self._are_sentences(words, found):
            sentences, found = found, []
        clues = clues if choices.clue_column else found
        apart = (
            bool(self.header)
            and len(words) > 2
            and not choices.column
            and not self.headed(WORD, words)
        )
        firsts = (next(iter(columns), None) for columns in (clues, sentences))
        return Columns(
            [],
            self.header,
            words,
            next(firsts),
            next(firsts),
            tuple(c for c in lessons if c not in words),
            apart,
        )

    def _are_sentences(self, words: list[int], clues: list[int]) -> bool:
        """Long clues that nearly all hold their own word."""
        if not clues or self.length(clues[0]) < _PHRASE + 1 or len(self.body) < 2:
            return False
        pairs = [(row.cell(words[0]).lower(), row.cell(clues[0]).lower()) for row in self.body]
        return sum(f" {word}" in f" {text}" for word, text in pairs) > 0.8 * len(pairs)

    def _is_text(self, column: int) -> bool:
        if self.headed(WORD, [column]) or self.headed(CLUE, [column]):
            return True
        if self.separator and self.separator.role == "pairs":
            return True
        numbers = all(map(_NUMBER.fullmatch, self.values[column]))
        return not numbers and not self.headed(OTHER, [column])

    def _lessons(self, free: list[int], words_known: bool) -> list[int]:
        """Of Year, Term and Week, those that change: week 1 of two terms is two lessons."""
        if not self.header:
            pairs = self.separator is not None and self.separator.role == "pairs"
            return [c for c in free if len(free) > 1 and not pairs and self._names_lessons(c)][:1]
        found = self.headed(LESSON_COLUMN, free)
        if not words_known and not self.headed(WORD, free):
            found = [column for column in found if not self.headed(TERM, [column])]
        return [column for column in found if len(set(self.values[column])) > 1] or found[-1:]

    def _names_lessons(self, column: int) -> bool:
        values = self.values[column]
        if all(map(NUMBERED_HEADING.match, values)) and len(set(values)) > (column > 0):
            return True
        runs = [value for value, _ in groupby(values)]
        counts = all(value.isdecimal() and len(value) < 4 for value in values)
        ordered = runs == sorted(runs, key=int) if counts else column == 0 and len(runs) > 1
        return ordered and len(set(runs)) == len(runs) < len(self.body) * (0.7 if counts else 0.51)

    def _by_heading(self, words: list[int], texts: list[int]) -> tuple[list[int], list[int]]:
        clues, language = self.headed(CLUE, texts), self.reading.language
        spoken = {c: code for c in texts if (code := language_of_heading(self.heading(c)))}
        rest = [c for c in texts if c not in clues and self.heading(c)]
        if not words:
            ours = [c for c in spoken if language and spoken[c] == language.code][:1]
            words = self._word_columns(texts) or ours or self.headed(TERM, rest)[:1]
            words = words or self._unheaded(rest or texts, bool(clues), spoken)
        if words and (language or not self.reading.choices.column):
            clues += [*spoken, *(c for c in rest if self._differ(words[0], c))]
        return words, [column for column in clues if column not in words]

    def _word_columns(self, texts: list[int]) -> list[int]:
        """Word 1, Word 2 and so on; or a Word heading that runs on over full columns."""
        found = self.headed(WORD, texts)
        if len({re.sub(r"[\d ]", "", heading_of(self.heading(c))) for c in found}) > 1:
            raise self._ambiguous(found)
        while found and (after := found[-1] + 1) in texts and not self.heading(after):
            if self.length(after) >= 2 or 2 * len(self.values[after]) < len(self.body):
                break
            found.append(after)
        return found

    def _unheaded(self, texts: list[int], has_clues: bool, spoken: dict[int, str]) -> list[int]:
        short = [column for column in texts if self.length(column) < 2]
        if len(spoken) > 1 and spoken.get(texts[0], "en") != "en":
            fixes = Fix("language", spoken[texts[0]]), Fix("column", column_letter(texts[1]))
            self.reading.report.warn(
                self.place,
                "first-language-column",
                *fixes,
                column=self.label(texts[0]),
                language=spoken[texts[0]],
            )
            return texts[:1]
        if len(spoken) > 1 or (len(short) == 2 and not has_clues):
            raise self._ambiguous(list(spoken) if len(spoken) > 1 else short)
        alike = not any(self._differ(short[0], column) for column in short[1:])
        return short if len(short) > 2 and alike and not has_clues else (short or texts)[:1]

    def _by_content(self, words: list[int], texts: list[int]) -> tuple[list[int], list[int]]:
        pairs = self.separator is not None and self.separator.role == "pairs"
        if pairs and not words and self._in_language(texts) == [1] and is_english(self.values[0]):
            self.reading.report.warn(self.place, "clue-before-word", Fix("column", "A"))
            return [1], [0]
        if words or pairs or len(texts) == 1:
            others = texts if words else texts[1:]
            clues = others if pairs else self._longest(others, 2 if len(words) < 2 else _PHRASE)
            return words or texts[:1], clues or (
                others if len(others) == 1 and self._differ(words[0], others[0]) else []
            )
        if len(self.body) == 1 and (self.separator is not TAB or len(texts) > 2):
            return texts, []
        varied = [c for c in texts if 2 * len(set(self.values[c])) > len(self.values[c])] or texts
        first = self._in_language(varied) or varied[:1]
        others = [column for column in varied if column not in first]
        foreign = [column for column in others if self._differ(first[0], column)]
        if foreign and self.length(first[0]) < _PHRASE + 1:
            return first, self._longest(others, _PHRASE) or foreign[-1:]
        return self._of_one_language(varied)

    def _of_one_language(self, texts: list[int]) -> tuple[list[int], list[int]]:
        shortest = min(map(self.length, texts))
        long = self._longest(texts, max(shortest + 0.9, 2))
        if long and long[0] == texts[0] and self.separator and self.length(texts[0]) < _PHRASE:
            long = []
        if long:
            return [min(texts, key=lambda column: self.length(column) >= shortest + 0.9)], long
        full = len(texts) == 2 and len(self.values[texts[1]]) >= 0.7 * len(self.body)
        if not full or (self.separator and self.separator.role == "words"):
            return texts, []
        if self.separator is None and is_english(self.values[texts[0]]):
            raise self._ambiguous(texts)
        letters = ",".join(map(column_letter, texts))
        if not self.separator or self.separator.name in ("tab", "|"):
            self.reading.report.warn(self.place, "second-column-clues", Fix("column", letters))
        return texts[:1], texts[1:]

    def _longest(self, columns: list[int], least: float) -> list[int]:
        return sorted((c for c in columns if self.length(c) >= least), key=self.length)[-1:]

    def _differ(self, first: int, second: int) -> bool:
        return differ_in_language(self.values[first], self.values[second])

    def _in_language(self, columns: list[int]) -> list[int]:
        """The first that could be in the sheet's language, if that was given."""
        language = self.reading.language
        return [
            column
            for column in columns
            if language
            and self.length(column) < _PHRASE
            and is_english(self.values[column]) == (language.code == "en")
            and (not language.alphabet or main_script(self.values[column]) == language.script)
        ][:1]

    def _ambiguous(self, candidates: list[int]) -> InputError:
        letters = list(map(column_letter, candidates[:6]))
        languages = any(language_of_heading(self.heading(column)) for column in candidates)
        fixes = [Fix("column", one) for one in (*letters, ",".join(letters))]
        return refusal(
            self.place,
            "ambiguous-columns",
            *fixes,
            columns=map(self.label, candidates[:6]),
            letters=",".join(letters),
            languages=languages,
        )

    def describe(self, columns: Columns) -> None:
        roles: dict[str, Sequence[int | None]] = {
            "each list is read from" if columns.apart else "words are read from": columns.words,
            "clues from": [columns.clues],
            "sentences from": [columns.sentences],
            "pictures from": [columns.pictures],
            "lessons from": [column for column in columns.lessons if column != columns.group],
            "groups from": [columns.group],
        }
        taken = {column for found in roles.values() for column in found}
        roles["nothing from"] = [column for column in self.used if column not in taken]
        labels = {r: [self.label(c) for c in found if c is not None] for r, found in roles.items()}
        parts = [f"{role} column {some_of(names)}" for role, names in labels.items() if names]
        self.reading.report.note(
            self.place,
            "columns-read",
            roles="; ".join(parts),
            separator=self.separator and self.separator.name,
            no_header=not self.header,
        )
