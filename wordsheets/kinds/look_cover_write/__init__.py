"""Look at a word, fold the page over it, write it three times, and check."""

from wordsheets.model.kind import Engine, Kind
from wordsheets.model.puzzle import Puzzle, plainly_listed
from wordsheets.model.sheet import Options


def _engine() -> Engine[Options, Puzzle[Options]]:
    from wordsheets.kinds.look_cover_write import layout

    return Engine(plainly_listed, Puzzle.unasked_words, layout.lay_out, layout.play)


KIND = Kind(
    name="look-cover-write",
    about="Look at each word, cover it, write it and check it.",
    options=Options,
    engine=_engine,
    has_key=False,
    shows_words=lambda _: True,
    same_for_all=True,
)
