"""Tells a spec from a word list, and reads the lists in a file or in each of its worksheets."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordsheets.fields.declare import Context, Reader, settings_of
from wordsheets.fields.given import Given, named_values, read_given
from wordsheets.fields.names import plain_name, suggestion
from wordsheets.fields.values import TEXT, read_file
from wordsheets.files import File
from wordsheets.language.letters import tidy
from wordsheets.problems import InputError, Report, refusal
from wordsheets.readers.formats import LIST_ENDINGS, contents_in, is_zipped
from wordsheets.readers.nodes import Mapping, Node, Scalar
from wordsheets.readers.table import Content
from wordsheets.readers.text import text_of
from wordsheets.spec.lists.choices import Choices, ListContext, Section, WordList
from wordsheets.spec.lists.vocabulary import NUMBERED_HEADING, names_words

SPEC_ENDINGS = (".yaml", ".yml")

_PREVIEW = 50_000  # Characters.
_UNNAMED_WORKSHEET = re.compile(r"(?:sheet|feuil|feuille|hoja|tabelle|foglio|blad|лист) ?\d*", re.I)
# Lines that only a spec has. "Words:" over a list at the left edge is just a heading.
_SPEC_LINE = re.compile(
    r"""
      ^(?:words|sheets):\ *(?:[\[{|>] | (?:\#.*)?\n\n?[ \t]+\S | \n-\ )
    | ^words.from:\ | \A\s*\{\s*"?\w+"?: | \A\s*\[\s*["{]
    | ^(?:title|skill|size|paper|template):.*\n(?=[\s\S]*^words:\ +\S)
    | ^words:\ +\S(?=[\s\S]*^(?:title|skill|size|paper|template):)
    """,
    re.MULTILINE | re.IGNORECASE | re.VERBOSE,
)


def is_spec(file: File, code_page: str) -> bool:
    """By its ending; or, where that does not say, by its first lines."""
    if file.ending in (*SPEC_ENDINGS, *LIST_ENDINGS[1:]) or is_zipped(file):
        return file.ending in SPEC_ENDINGS
    return bool(_SPEC_LINE.search(text_of(file, Report(), code_page)[:4000]))


def read_word_file(file: File, reading: ListContext, code_page: str) -> WordList:
    if len(file.data) > _PREVIEW and not is_zipped(file):
        _refuse_if_one_long_list(file, reading, code_page)
    return _read_whole(file, reading, code_page)


def _refuse_if_one_long_list(file: File, reading: ListContext, code_page: str) -> None:
    """A huge file is slow to read, and its start usually shows that it is over the limit."""
    start = text_of(file, Report(), code_page)[:_PREVIEW].rpartition("\n")[0]
    try:
        _read_whole(
            File(file.name, start.encode(), file.path, file.field),
            reading._replace(report=Report()),
            code_page,
        )
    except InputError as error:
        # Anything else may only be the cut; the whole file is read next.
        if error.problems[0].code == "too-many-words":
            raise


def _read_whole(file: File, reading: ListContext, code_page: str) -> WordList:
    """Each worksheet is a lesson, unless it is itself divided into lessons."""
    from wordsheets.spec.lists.sections import read_list  # A spec's own words need none of it.

    choices, report = reading.choices, reading.report
    delimiter = {"tab": "\t"}.get(choices.separator.lower(), choices.separator)
    contents = contents_in(file, report, code_page, delimiter)
    wanted = (
        _chosen(contents, choices.worksheet, file)
        if choices.worksheet
        else _of_words(contents, report)
    )
    lists = [(content.name, read_list(content, reading)) for content in wanted if content.rows]
    if len(lists) == 1:
        name, (title, sections) = lists[0]
        named = "" if _UNNAMED_WORKSHEET.fullmatch(name) else tidy(name)
        return WordList(title or (named if len(sections) == 1 else ""), sections)
    if lists:
        report.note(file.place(), "sheet-per-worksheet")
    return WordList("", tuple(one for name, found in lists for one in _named_after(name, found)))


def _of_words(contents: list[Content], report: Report) -> list[Content]:
    """Beside worksheets headed Word, one with neither that nor a week's name holds notes."""
    headed = [any(names_words(row.cells) for row in content.rows[:20]) for content in contents]
    kept = []
    for content, has_heading in zip(contents, headed, strict=True):
        if has_heading or not any(headed) or NUMBERED_HEADING.match(content.name):
            kept.append(content)
        else:
            report.warn(content.rows[0].place, "worksheet-left-out")
    return kept


def _chosen(contents: list[Content], name: str, file: File) -> list[Content]:
    chosen = [content for content in contents if plain_name(content.name) == plain_name(name)]
    chosen = chosen or [content for n, content in enumerate(contents, 1) if str(n) == name]
    if not chosen:
        names = [content.name for content in contents if content.name]
        raise refusal(file.place(), "unknown-worksheet", text=name, **suggestion(name, names))
    return chosen


def _named_after(worksheet: str, found: WordList) -> Iterator[Section]:
    name = (_UNNAMED_WORKSHEET.fullmatch(worksheet) and found.title) or tidy(worksheet)
    for section in found.sections:
        yield section._replace(heading=f"{name}: {section.heading}" if section.heading else name)


class WordsFrom(NamedTuple):
    file: File
    choices: Given = Given()


def _read_words_from(node: Node, context: Context) -> WordsFrom:
    if isinstance(node, Scalar):
        return WordsFrom(read_file(node, context))
    fields = {
        n: v for n, _, v in named_values(node, ("file", *settings_of(Choices)), context, False)
    }
    if "file" not in fields:
        raise refusal(node.place, "words-from-without-file")
    file = read_file(fields.pop("file"), context)
    rest = Mapping(node.place, tuple((Scalar(v.place, name), v) for name, v in fields.items()))
    return WordsFrom(file, read_given(rest, settings_of(Choices), context.inside(file)))


WORDS_FROM = Reader(
    _read_words_from,
    {
        "type": ["string", "object"],
        "properties": dict.fromkeys(("file", *settings_of(Choices)), TEXT.schema),
        "required": ["file"],
        "additionalProperties": False,
    },
)
