"""Words and clues in two columns, to be joined."""

from wordsheets.kinds.matching.puzzle import Matching
from wordsheets.model.kind import Engine, Kind
from wordsheets.model.showing import Pictured


def _engine() -> Engine[Pictured, Matching]:
    from wordsheets.kinds.matching import checker, generator, layout

    return Engine(generator.generate, checker.faults, layout.lay_out, layout.play)


KIND = Kind(
    name="matching",
    about="Join each word to its clue.",
    options=Pictured,
    engine=_engine,
    has_key=True,
    shows_words=lambda _: True,
    needs="clue",
    fewest_words=2,
)
