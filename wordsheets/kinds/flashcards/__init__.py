"""Cards with the word on the front and its clue behind."""

from wordsheets.model.kind import Engine, Kind
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.showing import Pictured


def _engine() -> Engine[Pictured, Puzzle[Pictured]]:
    from wordsheets.kinds.flashcards import checker, generator, layout

    return Engine(generator.generate, checker.faults, layout.lay_out, layout.play)


KIND = Kind(
    name="flashcards",
    about="Learn from cards, with a word on one side and its clue on the other.",
    options=Pictured,
    engine=_engine,
    has_key=False,
    shows_words=lambda _: True,
    cut_up=True,
    same_for_all=True,
)
