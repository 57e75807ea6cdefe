"""Reads one input into a spec."""

import re
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from wordsheets.fields.declare import Context
from wordsheets.fields.given import Given
from wordsheets.files import File, Files
from wordsheets.language.languages import Language, language
from wordsheets.language.letters import tidy
from wordsheets.model.results import Result
from wordsheets.model.sheet import MOST_SHEETS, Options, Sheet
from wordsheets.problems import Place, Problems, Report
from wordsheets.spec.gathering import fields_in, lessons_in_list, lessons_in_spec
from wordsheets.spec.groups import GroupList, check_groups, warn_of_gaps
from wordsheets.spec.lesson import Lesson
from wordsheets.spec.lint import lint_options
from wordsheets.spec.lists.files import is_spec
from wordsheets.spec.overrides import Overrides
from wordsheets.spec.settings import (
    ClassSettings,
    inherited,
)
from wordsheets.spec.skill_and_language import language_for
from wordsheets.spec.standard_lists import standard_list
from wordsheets.spec.term import term_of

_LANGUAGE_LINE = re.compile(
    rb"""^language: *["']?([a-z][-\w]{1,15})""", re.IGNORECASE | re.MULTILINE
)


@dataclass(frozen=True)
class Spec:
    """What one input asks for, and what was noticed in reading it."""

    name: str
    path: Path | None
    title: str = ""
    #: Its own fields under the flags, of which the document's are still to be used.
    given: Given = Given()  # noqa: RUF009 (it is immutable)
    sheets: tuple[Sheet[Options], ...] = ()
    #: The other files that it names, whether or not they were there.
    files: tuple[Path, ...] = ()
    problems: Problems = ()
    results: tuple[Result, ...] = ()


def read_spec(file: File, overrides: Overrides, files: Files, as_yaml: bool = False) -> Spec:
    """Never raises: what cannot be read is left out, and reported in the spec's problems."""
    context = Context(Report(), files, code_page_of(file, overrides.language), (file,))
    given, title = overrides.given, title_from(file.path)
    sheets, results = list[Sheet[Options]](), list[Result]()
    with context.report.catching():
        if as_yaml or is_spec(file, context.code_page):
            own = fields_in(file, context)
            given = inherited(own, given)
            if name := given.values.get("word_list"):
                title = standard_list(name).title
            listed = lessons_in_spec(own, title, file.place(1), overrides.given, context)
            lessons = list(islice(listed, MOST_SHEETS + 1))
        else:
            file = file.named_by("words")
            title, lessons = lessons_in_list(file, given, title, context)
        lint_options((lesson.given for lesson in lessons), context.report)
        sheets, results = _sheets(lessons, file.place(), overrides, context.report)
    named, problems = (*context.opened, *overrides.files), context.report.problems
    title = given.values.get("title", title)
    return Spec(file.name, file.path, title, given, tuple(sheets), named, problems, tuple(results))


def _sheets(
    lessons: list[Lesson], place: Place, overrides: Overrides, report: Report
) -> tuple[list[Sheet[Options]], list[Result]]:
    lists = [
        GroupList(
            one.group,
            one.given.places.get("group", one.place),
            one.given.over(ClassSettings()).everyone,
        )
        for one in lessons
    ]
    whole_class = "pupils" not in overrides.given.places
    check_groups(lists, whole_class, report)
    sheets, results = term_of(lessons, overrides.dictionary, whole_class, place, report)
    if any("week" in lesson.given.places for lesson in lessons):
        warn_of_gaps(sheets, report)
    return sheets, results


def title_from(path: Path | None) -> str:
    words = tidy(re.sub(r"[-_]+", " ", stem_of(path))) if path else ""
    return words[:1].upper() + words[1:] or "Words"


def stem_of(path: Path) -> str:
    """`week 1.2` has no ending to take off."""
    return path.stem if path.suffix[1:].isalpha() else path.name


def code_page_of(file: File, asked: Language | None) -> str:
    """Needed before the file can be parsed, so the language is picked out of its bytes."""
    named = _LANGUAGE_LINE.search(file.data)
    spoken = language_for(named[1].decode()) if named else None
    return (asked or spoken or language("en")).code_page
