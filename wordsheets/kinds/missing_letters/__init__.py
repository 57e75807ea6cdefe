"""Words with gaps in them."""

from wordsheets.kinds.missing_letters.puzzle import MissingLetters, MissingOptions
from wordsheets.model.kind import Engine, Kind


def _engine() -> Engine[MissingOptions, MissingLetters]:
    from wordsheets.kinds.missing_letters import checker, generator, layout

    return Engine(generator.generate, checker.faults, layout.lay_out, layout.play)


KIND = Kind(
    name="missing-letters",
    about="Fill in the gaps in each word.",
    options=MissingOptions,
    engine=_engine,
    has_key=True,
    shows_words=lambda puzzle: puzzle.bank,
)
