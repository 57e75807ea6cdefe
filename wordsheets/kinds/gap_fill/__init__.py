"""Sentences with their words taken out."""

from wordsheets.model.kind import Engine, Kind
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options
from wordsheets.model.showing import has_word_bank


def _engine() -> Engine[Options, Puzzle[Options]]:
    from wordsheets.kinds.gap_fill import checker, generator, layout

    return Engine(generator.generate, checker.faults, layout.lay_out, layout.play)


KIND = Kind(
    name="gap-fill",
    about="Write the missing word in each sentence.",
    options=Options,
    engine=_engine,
    has_key=True,
    shows_words=lambda puzzle: has_word_bank(puzzle.sheet),
    needs="sentence",
)
