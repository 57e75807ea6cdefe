"""A game for the class: cards, and a caller's sheet as the key."""

from wordsheets.kinds.bingo.puzzle import Bingo, BingoOptions
from wordsheets.model.kind import Engine, Kind
from wordsheets.model.showing import shows_pictures


def _engine() -> Engine[BingoOptions, Bingo]:
    from wordsheets.kinds.bingo import checker, generator, layout

    return Engine(generator.generate, checker.faults, layout.lay_out, layout.play)


KIND = Kind(
    name="bingo",
    about="Cover the words on a card as they are called.",
    options=BingoOptions,
    engine=_engine,
    has_key=True,
    shows_words=lambda puzzle: not shows_pictures(puzzle.sheet),
    cut_up=True,
    for_class=True,
    fewest_words=10,
)
