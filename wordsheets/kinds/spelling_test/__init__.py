"""Empty lines for the pupil, and a script for the teacher."""

from wordsheets.model.kind import Engine, Kind
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options


def _engine() -> Engine[Options, Puzzle[Options]]:
    from wordsheets.kinds.spelling_test import checker, generator, layout

    return Engine(generator.generate, checker.faults, layout.lay_out, layout.play)


KIND = Kind(
    name="spelling-test",
    about="Write each word as it is read out.",
    options=Options,
    engine=_engine,
    has_key=True,
    shows_words=lambda _: False,
    packs=False,
    same_for_all=True,
)
