"""Shuffled words, to be written in the language's alphabetical order."""

from wordsheets.model.kind import Engine, Kind
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options


def _engine() -> Engine[Options, Puzzle[Options]]:
    from wordsheets.kinds.alphabetical import checker, generator, layout

    return Engine(generator.generate, checker.faults, layout.lay_out, layout.play)


KIND = Kind(
    name="alphabetical",
    about="Write the words in alphabetical order.",
    options=Options,
    engine=_engine,
    has_key=True,
    shows_words=lambda _: True,
)
