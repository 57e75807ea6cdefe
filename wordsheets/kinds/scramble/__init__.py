"""Each word's letters in tiles, to be put back in order."""

from wordsheets.model.kind import Engine, Kind
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.showing import Showing, has_word_bank


def _engine() -> Engine[Showing, Puzzle[Showing]]:
    from wordsheets.kinds.scramble import checker, generator, layout

    return Engine(generator.generate, checker.faults, layout.lay_out, layout.play)


KIND = Kind(
    name="scramble",
    about="Put each word's letters back in order.",
    options=Showing,
    engine=_engine,
    has_key=True,
    shows_words=lambda puzzle: has_word_bank(puzzle.sheet),
)
