"""Every field of a spec: its default, how it is read, and what it is for."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, get_args

from wordsheets.grid.cells import Direction, Size
from wordsheets.grid.shapes import Shape
from wordsheets.kinds.table import KINDS
from wordsheets.language.entries import Item
from wordsheets.language.languages import Case, Language
from wordsheets.page.catalogue import TEMPLATE
from wordsheets.page.paper import PAPERS, Paper
from wordsheets.page.template import CASE, Template
from wordsheets.problems import Place, refusal
from wordsheets.reading.fields import Context, Reader, setting
from wordsheets.reading.font_files import FONT
from wordsheets.reading.nodes import Listing, Node, Scalar, is_blank
from wordsheets.reading.values import TEXT, TRUTH, choice, one_or_more, several, whole_number
from wordsheets.sheet import MOST_SHEETS, Hints, KeyStyle, Show, Skill
from wordsheets.spec.choices import DIRECTION, LANGUAGE, SIZE, SKILL
from wordsheets.spec.class_lists import CLASS_FILE
from wordsheets.spec.grids import GRID
from wordsheets.spec.outline import SHAPE
from wordsheets.spec.pupils import PUPILS, Pupil
from wordsheets.spec.word_files import WORDS_FROM, WordsFrom
from wordsheets.spec.words import WORDS

KeyPlace = Literal["end", "separate", "none"]


# Giving either field of a pair replaces both inherited ones.
_PAIRS = (("words", "words_from"), ("pupils", "pupils_from"))


def _read_sheets(node: Node, _: Context) -> tuple[Node, ...]:
    """Each is read later, as settings of its own."""
    if not isinstance(node, Listing) or all(map(is_blank, node.items)):
        hint = 'Start each sheet with a dash, as in "- title: Week 1", with its words below.'
        raise refusal(node.place, "a list of sheets was expected here", hint)
    return node.items


def _count_of(*allowed: int) -> Reader[int]:
    typed = choice(tuple(map(str, allowed)), "a number that fits on a page")
    return Reader(lambda node, context: int(typed.read(node, context)), {"enum": list(allowed)})


_SHEETS = Reader(_read_sheets, {"type": "array", "items": {"$ref": "#/definitions/sheet"}})


@dataclass(frozen=True)
class Settings:
    """A default of None is worked out from the other fields."""

    title: str = setting("", TEXT, "The heading. By default, from the file's name.")
    words: tuple[Item, ...] = setting((), WORDS, "The words, each with a clue if you like.")
    words_from: WordsFrom | None = setting(None, WORDS_FROM, "A list, table or workbook of words.")
    activities: tuple[str, ...] = setting(
        ("wordsearch",),
        one_or_more(choice(tuple(KINDS), "an activity")),
        "The kinds of sheet to make, in order.",
    )
    instructions: str = setting("", TEXT, "Replaces the instruction under the title.")
    skill: tuple[Skill, ...] = setting(
        ("medium",), one_or_more(SKILL), "How hard it is. A list makes one sheet for each."
    )
    seed: str = setting("", TEXT, "Any number or text. Change it for a different puzzle.")
    show: Show | None = setting(
        None, choice(get_args(Show), "something to show"), "What is listed under the grid."
    )
    order: str = setting(
        "typed", choice(("typed", "alphabetical"), "an order"), "The order of the list."
    )
    case: Case | None = setting(None, CASE, "The letters in the grid.")

    size: Size | None = setting(None, SIZE, "15, 12x20 (rows x columns), or auto.")
    directions: tuple[Direction, ...] = setting(
        (), one_or_more(DIRECTION), "The ways that words may run. Replaces the skill's."
    )
    hints: Hints = setting("none", choice(get_args(Hints), "a hint"), "Rings first letters.")
    bonus_words: tuple[Item, ...] = setting((), WORDS, "Hidden and keyed, but not listed.")
    shape: Shape | None = setting(None, SHAPE, "A name, rows of # and dots, or a picture.")
    message: str = setting("", TEXT, "A sentence spelt by the unused cells.")

    grid: tuple[Scalar, ...] = setting((), GRID, "Rows of letters to print, instead of a new grid.")

    known_words: tuple[str, ...] = setting(
        (), several(TEXT), "Words that the spelling check accepts."
    )
    block: tuple[str, ...] = setting((), several(TEXT), "More words to keep out of the puzzle.")
    allow: tuple[str, ...] = setting((), several(TEXT), "Words to take off the blocked list.")
    language: Language | None = setting(None, LANGUAGE, "The language of the words.")
    page_language: Language | None = setting(None, LANGUAGE, "The language of the instructions.")
    accents: str = setting(
        "keep", choice(("keep", "drop"), "a choice for accents"), "Whether the grid shows accents."
    )
    font: Path | None = setting(None, FONT, "A font file for letters that no bundled font has.")

    sheets: tuple[Node, ...] = setting((), _SHEETS, "Several sheets, each inheriting these fields.")
    pupils: tuple[Pupil, ...] = setting((), PUPILS, "Names. Each pupil gets their own sheet.")
    pupils_from: tuple[Pupil, ...] = setting((), CLASS_FILE, "A list or table of pupils.")
    versions: int = setting(1, whole_number(1, MOST_SHEETS), "How many different puzzles to make.")

    template: Template | None = setting(None, TEMPLATE, "A built-in design, or your own file.")
    key_style: KeyStyle = setting(
        "highlight", choice(get_args(KeyStyle), "a key style"), "bare leaves out the filler."
    )
    paper: Paper | None = setting(None, choice(tuple(PAPERS), "a paper size"), "The paper size.")
    key: KeyPlace = setting(
        "end", choice(get_args(KeyPlace), "a place for the key"), "Where the answer keys go."
    )
    duplex: bool = setting(False, TRUTH, "Adds blank backs, for two-sided printing.")
    cover: bool = setting(False, TRUTH, "Adds a title page, contents and page numbers.")
    per_page: int = setting(1, _count_of(1, 2), "Student sheets on each page.")
    keys_per_page: int = setting(1, _count_of(1, 2, 4), "Answer keys on each page.")

    #: Where each field that was given is.
    places: Mapping[str, Place] = field(default_factory=dict)

    def under(self, top: "Settings") -> "Settings":
        """These settings, overridden by those that `top` gives."""
        if not top.places:
            return self
        paired = [name for pair in _PAIRS if top.places.keys() & pair for name in pair]
        given = {name: getattr(top, name) for name in [*top.places, *paired]}
        return dataclasses.replace(self, **given, places={**self.places, **top.places})
