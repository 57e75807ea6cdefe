"""Works out the sheets that one word list's fields ask for."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from wordsheets.fields.given import Given
from wordsheets.fields.words import TypedWord
from wordsheets.frozen import FrozenMap
from wordsheets.kinds import KINDS
from wordsheets.language.blocked import blocked_words
from wordsheets.language.languages import Case, guess_language
from wordsheets.model.entries import make_entries, warn_of_unknown_order
from wordsheets.model.sheet import Options, Sheet
from wordsheets.page.catalogue import BASE, built_in
from wordsheets.problems import InputError, Place, Report, refusal
from wordsheets.spec.lint import lint_instructions, lint_language, lint_words
from wordsheets.spec.overrides import Overrides
from wordsheets.spec.seats import Seat, seats_for
from wordsheets.spec.settings import ClassSettings, ListSettings
from wordsheets.spec.spelling import check_spelling


class Lesson(NamedTuple):
    """One word list, with every field that applies to it."""

    given: Given
    title: str
    words: tuple[TypedWord, ...]
    #: Where its words are, or should have been.
    place: Place


def sheets_for(
    lesson: Lesson, number: int, overrides: Overrides, report: Report
) -> Iterator[Sheet[Options]]:
    """By pupil, skill, version and activity."""
    settings = lesson.given.over(ListSettings())
    plain = _plain_sheet(lesson, settings, report)
    models = [
        replace(
            plain,
            kind=name,
            options=_options(name, lesson, plain, report),
            lesson=number,
            instructions=settings.instructions.get(name, settings.instructions.get("", "")),
        )
        for name in settings.activities
    ]
    entries = [*plain.entries, *(entry for model in models for entry in model.options.entries)]
    known = settings.known_words + settings.allow
    check_spelling(entries, plain.language, known, report, overrides.dictionary)
    lint_instructions(settings, plain.place("instructions"), report)
    lint_words(lesson.words, report)
    if settings.language:
        lint_language(plain, report)
    # With no class, a game takes its turn among the other activities.
    seats = lesson.given.over(ClassSettings())
    alone = not (seats.pupils or seats.pupils_from) and len(settings.skill) == 1
    own = [model for model in models if alone or not KINDS[model.kind].for_class]
    handouts = count()
    for seat in seats_for(lesson.given, overrides.given) if own else ():
        handout = next(handouts)
        yield from (_seated(model, seat, handout, settings.case) for model in own)
    for model in (model for model in models if KINDS[model.kind].for_class and not alone):
        yield from _for_class(model, seats, handouts)


def _for_class(
    model: Sheet[Options], settings: ClassSettings, handouts: Iterator[int]
) -> Iterator[Sheet[Options]]:
    names = tuple(pupil.name for pupil in settings.pupils + settings.pupils_from)
    for version in range(settings.versions):
        yield replace(model, class_names=names, variant=(0, version), handout=next(handouts))


def _plain_sheet(lesson: Lesson, settings: ListSettings, report: Report) -> Sheet[Options]:
    """What every activity and pupil's sheet is a variation of."""
    language = settings.language or guess_language([word.text for word in lesson.words])
    drop_accents, template = settings.accents == "drop", settings.template or built_in(BASE)
    entries = make_entries(
        lesson.words, language, report, drop_accents, settings.articles == "drop"
    )
    if not entries:
        raise _no_words(lesson, report)
    if settings.order == "alphabetical":
        warn_of_unknown_order(language, lesson.given.places["order"], report)
        entries = tuple(sorted(entries, key=lambda entry: entry.sort_key(language)))
    return Sheet(
        kind="",
        options=Options(),
        title=lesson.title,
        entries=entries,
        language=language,
        drop_accents=drop_accents,
        blocked=blocked_words(language, settings.block, settings.allow),
        skill=settings.skill[0],
        seed=settings.seed,
        page_language=settings.page_language or language,
        template=template,
        case=settings.case or template.case,
        instructions="",
        font=settings.font,
        places=FrozenMap({"words": lesson.place, **lesson.given.places}),
    )


def _options(kind: str, lesson: Lesson, sheet: Sheet[Options], report: Report) -> Options:
    options: Options = lesson.given.over(KINDS[kind].options())
    return options.settled(sheet, report)


def _seated(model: Sheet[Options], seat: Seat, handout: int, case: Case | None) -> Sheet[Options]:
    pupil, template = seat.pupil, seat.template or model.template
    return replace(
        model,
        pupil=pupil.name if pupil else None,
        skill=seat.skill,
        template=template,
        case=case or template.case,
        variant=seat.variant,
        handout=handout,
        places=model.places | {"pupils": pupil.place} if pupil else model.places,
    )


def _no_words(lesson: Lesson, report: Report) -> InputError:
    if report.has("error") and "sheets" not in lesson.given.places:
        return report.failure()  # The likely cause has been reported.
    hint = "Put one word on each line. In a spec, add a line such as:  words: [cat, dog, rabbit]"
    return refusal(lesson.given.places.get("words", lesson.place), "there are no words", hint)
