"""The list that goes home."""

from wordsheets.model.kind import Engine, Kind
from wordsheets.model.puzzle import Puzzle, plainly_listed
from wordsheets.model.showing import Pictured


def _engine() -> Engine[Pictured, Puzzle[Pictured]]:
    from wordsheets.kinds.spelling_list import layout

    return Engine(plainly_listed, Puzzle.unasked_words, layout.lay_out, layout.play)


KIND = Kind(
    name="spelling-list",
    about="Take the words home, and tick off each day.",
    options=Pictured,
    engine=_engine,
    has_key=False,
    shows_words=lambda _: True,
    same_for_all=True,
)
