"""Works out the sheet that one word list's settings describe."""

from wordsheets.grid.cells import LARGEST_SIDE, Grid
from wordsheets.language.blocked import blocked_words
from wordsheets.language.dictionary import Dictionary
from wordsheets.language.entries import Entry, make_entries
from wordsheets.language.languages import Language, guess_language
from wordsheets.language.spelling import check_spelling
from wordsheets.page.catalogue import BASE, built_in
from wordsheets.problems import InputError, Place, Report, counted, quoted, refusal
from wordsheets.sheet import Sheet, Show
from wordsheets.spec.doubts import raise_doubts
from wordsheets.spec.grids import parse_grid
from wordsheets.spec.settings import Settings
from wordsheets.spec.words import MOST_WORDS


def model_sheet(settings: Settings, place: Place, own: Dictionary | None, report: Report) -> Sheet:
    """The sheet that every pupil's is a variation of. `own` is the user's dictionary, if any."""
    language = settings.language or guess_language([item.text for item in settings.words])
    drop_accents = settings.accents == "drop"
    entries = make_entries(settings.words, language, report, drop_accents)
    if not entries:
        raise _no_words(settings, place, report)
    if settings.order == "alphabetical":
        entries = tuple(sorted(entries, key=lambda entry: entry.sort_key(language)))
    bonus = _bonus(settings, entries, language, report)
    check_spelling(entries + bonus, language, settings.known_words + settings.allow, report, own)
    raise_doubts(settings, report)
    template = settings.template or built_in(BASE)
    return Sheet(
        kind=settings.activities[0],
        title=settings.title,
        entries=entries,
        skill=settings.skill[0],
        seed=settings.seed,
        language=language,
        page_language=settings.page_language or language,
        drop_accents=drop_accents,
        template=template,
        case=settings.case or template.case,
        show=_show(settings, entries, report),
        instructions=settings.instructions,
        key_style=settings.key_style,
        blocked=blocked_words(language, settings.block, settings.allow),
        font=settings.font,
        pupil=None,
        variant=(0, 0),
        places={"words": place, **settings.places},
        size=settings.size,
        directions=settings.directions,
        shape=settings.shape,
        hints=settings.hints,
        bonus=bonus,
        message=settings.message,
        message_cells=_message_cells(settings, language, report),
        grid=_given_grid(settings, language),
    )


def _given_grid(settings: Settings, language: Language) -> Grid | None:
    if not settings.grid:
        return None
    rows, drop = parse_grid(list(settings.grid), language, LARGEST_SIDE), settings.accents == "drop"
    return tuple(
        tuple(cell and "".join(language.cells(cell, drop)) for cell in row) for row in rows
    )


def _no_words(settings: Settings, place: Place, report: Report) -> InputError:
    if report.has("error") and "sheets" not in settings.places:
        return report.failure()  # The likely cause has been reported.
    hint = "Put one word on each line. In a spec, add a line such as:  words: [cat, dog, rabbit]"
    return refusal(settings.places.get("words", place), "there are no words", hint)


def _bonus(
    settings: Settings, entries: tuple[Entry, ...], language: Language, report: Report
) -> tuple[Entry, ...]:
    listed = {entry.cells for entry in entries}
    bonus = make_entries(settings.bonus_words, language, report, settings.accents == "drop")
    for entry in bonus:
        if entry.cells in listed:
            report.note(entry.place, f"{quoted(entry.text)} is on the list, so it is not a bonus")
    if len(entries) + len(bonus) > MOST_WORDS:
        message = f"with these the sheet is over the limit of {MOST_WORDS:,} words"
        raise refusal(settings.places["bonus_words"], message, "Split the words between sheets.")
    return tuple(entry for entry in bonus if entry.cells not in listed)


def _message_cells(settings: Settings, language: Language, report: Report) -> tuple[str, ...]:
    cells = language.cells(settings.message, settings.accents == "drop")
    if settings.message and not cells:
        hint = "Write a word or a sentence, or remove the line."
        report.error(settings.places["message"], "this message has no letters to hide", hint)
    return cells


def _show(settings: Settings, entries: tuple[Entry, ...], report: Report) -> Show:
    bare = [entry for entry in entries if not entry.clue]
    if not bare:
        return settings.show or "clues"
    lack = f"{quoted(bare[0].text)} has no clue"
    lack += f" (nor have {counted(len(bare) - 1, 'other')})" if len(bare) > 1 else ""
    if settings.show == "clues":
        hint = f"Add one like this:  {bare[0].text}: your clue"
        report.warn(bare[0].place, f"{lack}, so the word itself is shown", hint)
    elif settings.show is None and len(bare) < len(entries):
        hint = 'Give every word a clue, or add "show: clues" to mix clues and words.'
        report.note(bare[0].place, f"{lack}, so words are shown instead of clues", hint)
    return settings.show or "words"
