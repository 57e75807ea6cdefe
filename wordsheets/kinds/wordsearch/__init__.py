"""Words hidden in a grid of letters."""

from wordsheets.kinds.wordsearch.puzzle import SearchOptions, WordSearch, lists_words
from wordsheets.model.kind import Engine, Kind


def _engine() -> Engine[SearchOptions, WordSearch]:
    from wordsheets.kinds.wordsearch import checker, generator, layout

    return Engine(generator.generate, checker.faults, layout.lay_out, layout.play)


KIND = Kind(
    name="wordsearch",
    about="Find the words in a grid of letters.",
    options=SearchOptions,
    engine=_engine,
    has_key=True,
    shows_words=lists_words,
)
