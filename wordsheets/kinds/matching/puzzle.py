"""A finished matching sheet."""

from dataclasses import dataclass

from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options

_MOST_IN_A_SET = 10


@dataclass(frozen=True)
class Matching(Puzzle[Options]):
    #: The prompts in printed order. The questions are the words, in theirs.
    choices: tuple[str, ...] = ()

    def further_print(self) -> tuple[object, ...]:
        return self.choices

    def exported(self) -> dict[str, object]:
        return {"choices": list(self.choices)}


def sets_of(count: int) -> list[range]:
    """A long list is matched in even sets, so that no line has to cross from page to page."""
    sets = -(-count // _MOST_IN_A_SET)
    return [range(count * n // sets, count * (n + 1) // sets) for n in range(sets)]
