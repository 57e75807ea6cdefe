"""Reads one input into a spec."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from wordsheets.language.languages import language, language_names
from wordsheets.problems import Place, Problem, Report, refusal
from wordsheets.reading import tree
from wordsheets.reading.fields import Context, read_into
from wordsheets.reading.nodes import Listing, Mapping, Node, Scalar, is_blank
from wordsheets.reading.source import Source
from wordsheets.reading.values import each, tidy
from wordsheets.sheet import Sheet, refuse_too_many
from wordsheets.spec.handouts import Lesson, count_sheets, handouts_for
from wordsheets.spec.lists import WordList
from wordsheets.spec.overrides import Overrides
from wordsheets.spec.printing import DOCUMENT_FIELDS
from wordsheets.spec.settings import Settings
from wordsheets.spec.sheets import model_sheet
from wordsheets.spec.table_layout import Choices
from wordsheets.spec.word_files import is_spec, read_word_file
from wordsheets.spec.words import within_limit

_LANGUAGE_LINE = re.compile(rb"""^language: *["']?([a-z]{2,12})\b""", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Spec:
    """What one input asks for, and what was noticed in reading it."""

    name: str
    path: Path | None
    settings: Settings
    lessons: tuple[Lesson, ...]
    #: The other files that it uses.
    files: tuple[Path, ...]
    problems: tuple[Problem, ...]

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        return tuple(sheet for lesson in self.lessons for handout in lesson for sheet in handout)


def read_spec(source: Source, overrides: Overrides, as_yaml: bool = False) -> Spec:
    """Never raises: what cannot be read is left out, and reported in the spec's problems."""
    context = Context(Report(), source.folder, _code_page(source, overrides))
    shared, lessons = Settings(title=title_from(source.path)), []
    with context.report.catching():
        if as_yaml or is_spec(source):
            shared = _read_yaml(source, shared, context)
            lists = list(_word_lists(shared, source.place(1), overrides, context))
        else:
            found = read_word_file(source, overrides.choices, context)
            shared = replace(shared, title=found.title or shared.title)
            lists = list(_divided(shared.under(overrides.settings), found, source.place(1)))
        refuse_too_many(sum(count_sheets(settings) for settings, _ in lists), source.place())
        for settings, place in lists:
            with context.report.catching():
                model = model_sheet(settings, place, overrides.dictionary, context.report)
                lessons.append(handouts_for(model, settings, overrides.settings))
    shared, files = shared.under(overrides.settings), (*context.files, *overrides.files)
    return Spec(source.name, source.path, shared, tuple(lessons), files, context.report.problems)


def title_from(path: Path | None) -> str:
    words = tidy(re.sub(r"[-_]+", " ", stem_of(path))) if path else ""
    return words[:1].upper() + words[1:] or "Words"


def stem_of(path: Path) -> str:
    """`week 1.2` has no ending to take off."""
    return path.stem if path.suffix[1:].isalpha() else path.name


def _code_page(source: Source, overrides: Overrides) -> str:
    """Needed before the file can be parsed, so the language is picked out of its bytes."""
    named = _LANGUAGE_LINE.search(source.data)
    typed = named[1].decode().lower() if named else "en"
    tag = language_names().get(typed.title(), typed)
    return (overrides.settings.language or language(tag)).code_page


def _read_yaml(source: Source, base: Settings, context: Context) -> Settings:
    root = tree.parse(source.text(context.report, context.code_page), source.name, context.report)
    if is_blank(root):
        return base
    if isinstance(root, Listing):
        root = Mapping(root.place, ((Scalar(root.place, "words"), root),))
    if isinstance(root, Scalar):
        hint = 'Start with a line that says "words: |" and indent the words under it,\n'
        hint += "or end the file's name in .txt to have it read as a plain list."
        raise refusal(root.place, 'this file has no fields such as "title:" or "words:"', hint)
    return read_into(base, root, context)


def _word_lists(
    shared: Settings, start: Place, overrides: Overrides, context: Context
) -> Iterator[tuple[Settings, Place]]:
    """The settings of each list in a spec: its own, then its sheet's, then the flags."""
    flags = overrides.settings
    shared = shared.under(flags)
    refuse_too_many(len(shared.sheets), shared.places.get("sheets", start))
    own = each(list(shared.sheets), _read_sheet, context) if shared.sheets else [(shared, start)]
    for top, place in own:
        # `--title` names the document; it does not give every week the same name.
        settings = replace(shared.under(top).under(flags), title=top.title or shared.title)
        if settings.words_from is None:
            yield settings, place
            continue
        path, choices = settings.words_from
        choices = Choices(*(a or b for a, b in zip(overrides.choices, choices, strict=True)))
        with context.report.catching():
            found = read_word_file(Source.open(path), choices, context)
            yield from _divided(settings, found, settings.places["words_from"])


def _read_sheet(node: Node, context: Context) -> tuple[Settings, Place]:
    settings = read_into(Settings(), node, context)
    for name in filter(settings.places.__contains__, DOCUMENT_FIELDS):
        message = f'"{name}" belongs to the whole document, not to one sheet'
        context.report.error(settings.places[name], message, 'Move it up, beside "sheets:".')
    return settings, node.place


def _divided(settings: Settings, found: WordList, place: Place) -> Iterator[tuple[Settings, Place]]:
    """One list for each lesson in a file, with any words that the spec adds."""
    given = settings.title if "title" in settings.places else found.title
    for heading, items in found.sections or [("", ())]:
        title = ": ".join(filter(None, [given, heading])) or settings.title
        words = within_limit(iter((*items, *settings.words)))
        yield replace(settings, title=title, words=words), items[0].place if heading else place
