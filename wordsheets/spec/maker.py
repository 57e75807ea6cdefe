"""Works out the sheets that one word list's fields ask for."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from itertools import count, islice, product

from wordsheets.fields.words import MOST_WORDS, TypedWord, within_limit
from wordsheets.kinds import KINDS
from wordsheets.language.dictionary import Dictionary
from wordsheets.language.languages import Language
from wordsheets.model.entries import Entry
from wordsheets.model.sheet import MOST_SHEETS, Options, Sheet, Skill
from wordsheets.model.showing import Showing, shows_pictures
from wordsheets.problems import Place, Report
from wordsheets.spec.groups import Weeks
from wordsheets.spec.handouts import Handout, handouts_for
from wordsheets.spec.lesson import Lesson, WeekList, entries_of, in_order, in_weeks, plain_sheet
from wordsheets.spec.lint import lint_instructions, lint_language, lint_pattern, lint_words
from wordsheets.spec.pupils import Pupil, full_id
from wordsheets.spec.settings import ListSettings, TermSettings
from wordsheets.spec.spelling import check_spelling
from wordsheets.spec.standard_lists import standard_list
from wordsheets.spec.suggestions import note_what_is_lacking, with_suggestions
from wordsheets.spec.week import Timetable, kinds_in, timetable

# Not from the system, whose language may be another.
_MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec"

#: Picks missed words to join a pupil's sheet, given the most to pick and a test of which fit.
Joining = Callable[[Sheet[Options], int, Callable[[Entry], bool]], list[Entry]]


@dataclass(frozen=True)
class SheetMaker:
    """Makes the sheets of one spec, numbering its lists as it goes."""

    dictionary: Dictionary | None
    #: The spec's words that have a clue, sentence or picture, which a pupil's own words may borrow.
    explained: dict[str, TypedWord]
    report: Report
    numbers: Iterator[int] = dataclasses.field(default_factory=count)
    weeks: Weeks = dataclasses.field(default_factory=Weeks)
    #: Each `week` is that of its first list for a group. Any more lists follow on.
    weeks_used: set[tuple[Place | None, str]] = dataclasses.field(default_factory=set)

    def lists(self, lesson: Lesson) -> Iterator[WeekList]:
        """One; or one for each week that it is split into."""
        settings = lesson.given.over(ListSettings())
        if not settings.words_per_sheet:
            within_limit(lesson.words, MOST_WORDS)
        whole = plain_sheet(lesson, settings, self.report)
        lint_instructions(settings, whole.place("instructions"), self.report)
        lint_words(lesson.words, self.report)
        lint_pattern(whole, self.report)
        if settings.language:
            lint_language(whole, self.report)
        for title, entries in in_weeks(whole.title, whole.entries, settings.words_per_sheet):
            week = self._week(lesson, settings)
            if day := lesson.given.over(TermSettings()).date_of(week):
                title = f"{title}, {_written(day, whole.page_language)}"
            filled = self._suggested(entries, whole, settings)
            part = replace(whole, title=title, entries=filled, lesson=next(self.numbers), week=week)
            yield WeekList(lesson, settings, part)

    def _suggested(
        self, entries: Sequence[Entry], sheet: Sheet[Options], settings: ListSettings
    ) -> tuple[Entry, ...]:
        parts, place = settings.suggested, sheet.place("clues", "sentences")
        entries = with_suggestions(entries, parts, sheet)
        note_what_is_lacking(entries, parts, sheet.language, place, self.report)
        return entries

    def _week(self, lesson: Lesson, settings: ListSettings) -> int:
        key = lesson.given.places.get("week"), lesson.group
        is_new = key not in self.weeks_used
        self.weeks_used.add(key)
        return self.weeks.take(lesson.group, settings.week if is_new else None)

    def sheets(self, listed: WeekList, joining: Joining) -> Iterator[Sheet[Options]]:
        """A list's sheets, by pupil, skill, version and activity."""
        lesson, settings, plain = listed

        @cache
        def models_in(activities: Timetable) -> list[Sheet[Options]]:
            return [
                self._model(replace(plain, kind=kind, day=day, weekday=weekday), lesson, settings)
                for day, (kind, weekday) in enumerate(activities)
            ]

        @cache
        def models_for(skill: Skill) -> list[Sheet[Options]]:
            return models_in(timetable(settings.activities, plain, skill))

        models = models_for(plain.skill)
        extras = (entry for model in models for entry in model.options.entries)
        self._check_spelling([*plain.entries, *extras], plain, settings)
        handouts = list(
            islice(handouts_for(lesson.given, lesson.group, plain.week), MOST_SHEETS + 1)
        )
        names = tuple({one.number: one.pupil.name for one in handouts if one.pupil}.values())
        # With no class, a game takes its turn among the other activities.
        alone = len(settings.skill) == 1 and not names
        games = {one.kind: one for one in models if KINDS[one.kind].for_class and not alone}
        numbers, extras_of = count(), dict[int, tuple[Entry, ...]]()
        for handout in handouts:
            own = [one for one in models_for(handout.skill) if one.kind not in games]
            if handout.pupil and handout.number not in extras_of:
                extras_of[handout.number] = self._extras(handout, own, listed, joining)
            number, extra = next(numbers) if own else 0, extras_of.get(handout.number, ())
            for model in own:
                yield _handed(self._with(extra, model, lesson, settings), handout, number, settings)
        for model, version in product(games.values(), sorted({one.version for one in handouts})):
            yield replace(model, class_names=names, version=version, handout=next(numbers))

    def _model(
        self, sheet: Sheet[Options], lesson: Lesson, settings: ListSettings
    ) -> Sheet[Options]:
        """The sheet, with the fields that depend on its kind."""
        kind = KINDS[sheet.kind]
        options: Options = lesson.given.over(kind.options())
        if isinstance(options, Showing) and _are_clues_for_others(sheet, settings):
            options = replace(options, show=options.show or "words")
        return replace(
            sheet,
            options=options.settled(sheet, self.report),
            instructions=settings.instructions.get(kind.name, settings.instructions.get("", "")),
            example=settings.example and kind.has_example and len(sheet.entries) > 1,
        )

    def _check_spelling(
        self, entries: Sequence[Entry], plain: Sheet[Options], settings: ListSettings
    ) -> None:
        standard = standard_list(settings.word_list).words if settings.word_list else ()
        known = (*settings.known_words, *settings.allow, *standard)
        check_spelling(entries, plain.language, known, self.report, self.dictionary)

    def _extras(
        self, handout: Handout, models: list[Sheet[Options]], listed: WeekList, joining: Joining
    ) -> tuple[Entry, ...]:
        """The pupil's own words, and then those that are back for practice."""
        (_, settings, plain), pupil = listed, handout.pupil
        own = self._own_entries(pupil, plain, settings) if pupil and pupil.words else ()

        def filled(entry: Entry) -> Entry:
            return with_suggestions([entry], settings.suggested, plain)[0]

        def fits(entry: Entry) -> bool:
            return any(_has_place(filled(entry), model) for model in models)

        theirs = _handed(replace(plain, entries=plain.entries + own), handout, 0, settings)
        return (*own, *map(filled, joining(theirs, settings.review_words, fits)))

    def _own_entries(
        self, pupil: Pupil, plain: Sheet[Options], settings: ListSettings
    ) -> tuple[Entry, ...]:
        """The pupil's own words that are not on the list already."""
        words = [
            word
            if word.is_explained
            else self.explained.get(word.text, word)._replace(place=word.place)
            for word in pupil.words
        ]
        listed = {entry.text.casefold() for entry in plain.entries}
        entries = entries_of(words, plain.language, settings, self.report)
        self._check_spelling(entries, plain, settings)
        own = [e._replace(own=True) for e in entries if e.text.casefold() not in listed]
        return self._suggested(own, plain, settings)

    def _with(
        self, own: tuple[Entry, ...], model: Sheet[Options], lesson: Lesson, settings: ListSettings
    ) -> Sheet[Options]:
        """The sheet with a pupil's own words. One that lacks a clue is left out, with a warning."""
        kind = KINDS[model.kind]
        for entry in own:
            if lacking := _lacking(entry, model):
                say = self.report.note if entry.review else self.report.warn
                code = "review-word-left-out" if entry.review else "own-word-left-out"
                say(entry.place, code, word=entry.text, needs=lacking, activity=kind.name)
        if not (able := tuple(entry for entry in own if _has_place(entry, model))):
            return model
        together = with_suggestions(model.entries + able, settings.suggested, model)
        entries = in_order(together, model.language, settings)
        return self._model(replace(model, entries=entries), lesson, settings)


def _lacking(entry: Entry, sheet: Sheet[Options]) -> str:
    if entry.review and shows_pictures(sheet) and not entry.picture:
        return "picture"
    is_clued = isinstance(sheet.options, Showing) and sheet.options.show == "clues"
    if entry.review and is_clued and not entry.clue:
        return "clue"
    return "" if KINDS[sheet.kind].can_ask(entry) else KINDS[sheet.kind].needs


def _has_place(entry: Entry, sheet: Sheet[Options]) -> bool:
    fits = not entry.review or KINDS[sheet.kind].fits(entry, sheet)
    return fits and not _lacking(entry, sheet)


def _are_clues_for_others(sheet: Sheet[Options], settings: ListSettings) -> bool:
    """Asking the word bank for a crossword's clues should not take a word search's list away."""
    users = [kind.name for kind in kinds_in(settings.activities) if kind.uses == "clue"]
    return (
        bool(users)
        and sheet.kind not in users
        and any("clue" in e.suggested for e in sheet.entries)
    )


def _written(day: date, language: Language) -> str:
    if language.code != "en":
        return f"{day.day}/{day.month}"
    month = _MONTHS[3 * day.month - 3 : 3 * day.month]
    return f"{month} {day.day}" if language.tag.upper() == "EN-US" else f"{day.day} {month}"


def _handed(
    model: Sheet[Options], handout: Handout, number: int, settings: ListSettings
) -> Sheet[Options]:
    pupil = handout.pupil
    template = (pupil.template if pupil else None) or model.template
    return replace(
        model,
        pupil=pupil.name if pupil else None,
        skill=handout.skill,
        template=template,
        case=settings.case or template.case,
        identity=handout.identity,
        marked_pupil=full_id(handout.identity) if handout.has_namesake else "",
        version=handout.version,
        handout=number,
        pupil_number=handout.number,
        places=model.places | {"pupils": pupil.place} if pupil else model.places,
    )
