"""The contract that every kind of worksheet keeps."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from wordsheets.model.entries import Entry
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options, Sheet
from wordsheets.page.flow import Flow
from wordsheets.page.pen import Pen
from wordsheets.problems import Report

Asked = TypeVar("Asked", bound=Options)
Made = TypeVar("Made", bound=Puzzle[Any])


class Play(NamedTuple):
    """A puzzle as a screen has it."""

    #: The name that its script registers.
    player: str
    instruction: str
    #: What JSON can hold, and pictures.
    data: dict[str, Any]


def shown_plainly(puzzle: Puzzle[Any], pen: Pen) -> Play:
    """Lists the prompts, for a kind with no play of its own."""
    rows = [{"parts": [q.prompt], "picture": q.entry.picture} for q in puzzle.questions]
    return Play("typing", puzzle.sheet.instructions, {"rows": rows})


class Engine(NamedTuple, Generic[Asked, Made]):
    #: Makes the puzzle, or raises `InputError` saying what would work.
    generate: Callable[[Sheet[Asked], Report], Made]
    #: Every way in which a finished puzzle breaks the kind's promise.
    faults: Callable[[Made], Iterable[str]]
    #: Adds the student page, or the key if `flow.key`, under a header and title.
    lay_out: Callable[[Made, Flow], None]
    #: The pen is for its labels.
    play: Callable[[Made, Pen], Play] = shown_plainly


@dataclass(frozen=True)
class Kind(Generic[Asked, Made]):
    #: As `activities` gives it.
    name: str
    about: str
    options: type[Asked]
    #: Imports the kind's working code, so that more kinds do not mean a slower start.
    engine: Callable[[], Engine[Asked, Made]]
    has_key: bool
    #: Whether a pupil can read the words on this puzzle's student page.
    shows_words: Callable[[Made], bool]
    #: Whether `pack` may put it on a page with others.
    packs: bool = True
    #: Its pages are cut into cards, so they have no line for a name and nothing else on the back.
    cut_up: bool = False
    #: One sheet serves the whole class, instead of one for each pupil.
    for_class: bool = False
    #: Every pupil with the list is meant to get the same page.
    same_for_all: bool = False
    #: What every entry must have beside its word.
    needs: Literal["", "clue", "sentence"] = ""
    #: The shortest list that it takes with its default options.
    fewest_words: int = 1

    def can_ask(self, entry: Entry) -> bool:
        if self.needs == "sentence":
            return "___" in entry.gapped(entry.sentence or entry.clue)
        return bool(entry.clue or entry.picture) or not self.needs

    @property
    def label(self) -> str:
        """The label that has its name in each language."""
        return "name_" + self.name.replace("-", "_")
