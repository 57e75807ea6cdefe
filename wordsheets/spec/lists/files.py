"""Tells what kind of file an input is, and reads the words in a list, a table or a workbook."""

import re
from dataclasses import replace
from typing import NamedTuple

from wordsheets.fields.declare import Context, Reader, settings_of
from wordsheets.fields.given import Given, named_values, read_given
from wordsheets.fields.values import TEXT, read_file
from wordsheets.fields.words import TooManyWordsError
from wordsheets.files import File
from wordsheets.problems import InputError, Report, refusal
from wordsheets.readers.delimited import Table, read_delimited
from wordsheets.readers.nodes import Mapping, Node, Scalar
from wordsheets.readers.text import lines_of, text_of
from wordsheets.readers.workbook import is_workbook, read_workbook
from wordsheets.spec.lists.columns import Choices
from wordsheets.spec.lists.headers import has_header
from wordsheets.spec.lists.lines import WordList, read_list
from wordsheets.spec.lists.tables import read_tables

SPEC_ENDINGS = (".yaml", ".yml")
TABLE_ENDINGS = (".csv", ".tsv")
LIST_ENDINGS = (".txt", *TABLE_ENDINGS, ".xlsx", ".ods")

_PREVIEW = 50_000  # Characters.
# Lines that only a spec has. "Words:" over a list at the left edge is just a heading.
_SPEC_LINE = re.compile(
    r"""
      ^(?:words|sheets):\ *(?:[\[{|>] | (?:\#.*)?\n\n?[ \t]+\S | \n-\ )
    | ^words.from:\ | \A\s*\{\s*"?\w+"?:
    | ^(?:title|skill|size|paper|template):.*\n(?=[\s\S]*^words:\ +\S)
    | ^words:\ +\S(?=[\s\S]*^(?:title|skill|size|paper|template):)
    """,
    re.MULTILINE | re.IGNORECASE | re.VERBOSE,
)


class WordsFrom(NamedTuple):
    file: File
    choices: Given = Given()


def is_spec(source: File) -> bool:
    """By its ending; or, where that does not say, by its first lines."""
    ending = source.ending
    if ending in SPEC_ENDINGS or ending in TABLE_ENDINGS or is_workbook(source):
        return ending in SPEC_ENDINGS
    return bool(_SPEC_LINE.search(text_of(source, Report())[:4000]))


def read_word_file(source: File, choices: Choices, context: Context) -> WordList:
    if len(source.data) > _PREVIEW and not is_workbook(source):
        _refuse_if_one_long_list(source, choices, context)
    return _read_whole(source, choices, context)


def _refuse_if_one_long_list(source: File, choices: Choices, context: Context) -> None:
    """A huge file is slow to read, and its start usually shows that it is over the limit."""
    start = text_of(source, Report(), context.code_page)[:_PREVIEW].rpartition("\n")[0]
    try:
        _read_whole(
            source._replace(data=start.encode()), choices, replace(context, report=Report())
        )
    except TooManyWordsError:
        raise
    except InputError:
        pass  # It may only be the cut; the whole file is read next.


def _read_whole(source: File, choices: Choices, context: Context) -> WordList:
    if tables := tables_in(source, choices != Choices(), context):
        return read_tables(tables, choices, source.place(), context.report)
    if is_workbook(source):
        return WordList("", ())
    return read_list(list(lines_of(source, context.report, context.code_page)), context.report)


def tables_in(source: File, expected: bool, context: Context) -> list[Table]:
    """Nothing if it is a plain list."""
    if is_workbook(source):
        return read_workbook(source, context.report)
    text = context.text(source)
    if expected or source.ending in TABLE_ENDINGS or has_header(text):
        return [read_delimited(text, source.place())]
    return []


def _read_words_from(node: Node, context: Context) -> WordsFrom:
    if isinstance(node, Scalar):
        return WordsFrom(read_file(node, context))
    fields = {
        n: v for n, _, v in named_values(node, ("file", *settings_of(Choices)), context, False)
    }
    if "file" not in fields:
        raise refusal(node.place, "this does not say which file", 'Add "file: words.csv".')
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
