"""Interlocking words, solved from clues or fitted in from a list."""

from wordsheets.kinds.crossword.puzzle import Crossword, lists_words
from wordsheets.model.kind import Engine, Kind
from wordsheets.model.showing import Showing


def _engine() -> Engine[Showing, Crossword]:
    from wordsheets.kinds.crossword import checker, generator, layout

    return Engine(generator.generate, checker.faults, layout.lay_out, layout.play)


KIND = Kind(
    name="crossword",
    about="Solve the clues, or fit the listed words into the grid.",
    options=Showing,
    engine=_engine,
    has_key=True,
    shows_words=lists_words,
)
