"""What each skill means for a word search."""

from typing import NamedTuple

from wordsheets.grid.cells import DIRECTIONS, Direction, flipped
from wordsheets.kinds.wordsearch.puzzle import SearchSheet
from wordsheets.model.sheet import Skill


class SkillProfile(NamedTuple):
    directions: tuple[Direction, ...]
    #: How often a word looks for another to cross.
    crossing: float
    #: Letters divided by cells, under `size: auto`.
    load: float
    #: How often a word runs plainly across or down, compared with any other way.
    plain: float = 1.0
    #: Whether filler imitates the words.
    decoys: bool = False


SKILLS: dict[Skill, SkillProfile] = {
    "easy": SkillProfile(("E", "S"), crossing=0, load=0.56),
    "medium": SkillProfile(("E", "S", "SE", "NE"), crossing=0.3, load=0.6),
    "hard": SkillProfile(DIRECTIONS, crossing=0.85, load=0.66),
    "expert": SkillProfile(DIRECTIONS, crossing=0.7, load=0.62, plain=0.4, decoys=True),
}


def directions_for(sheet: SearchSheet) -> tuple[Direction, ...]:
    """The directions that words may run in on paper, in a fixed order."""
    usual = SKILLS[sheet.skill].directions
    allowed = sheet.options.directions or (
        tuple(map(flipped, usual)) if sheet.right_to_left else usual
    )
    return tuple(direction for direction in DIRECTIONS if direction in allowed)


def direction_weights(sheet: SearchSheet) -> dict[Direction, float]:
    plain = ("W" if sheet.right_to_left else "E", "S")
    return {d: SKILLS[sheet.skill].plain if d in plain else 1.0 for d in directions_for(sheet)}
