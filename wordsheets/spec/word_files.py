"""Tells what kind of file an input is, and reads the words in a list, a table or a workbook."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from wordsheets.problems import InputError, Report, refusal
from wordsheets.reading.fields import Context, Reader, named_values
from wordsheets.reading.nodes import Node, Scalar
from wordsheets.reading.source import Source
from wordsheets.reading.tables import Table, read_delimited
from wordsheets.reading.values import TEXT, read_file, read_line
from wordsheets.reading.workbooks import is_workbook, read_workbook
from wordsheets.spec.headers import has_header
from wordsheets.spec.lists import WordList, lines_of, read_list
from wordsheets.spec.table_layout import Choices
from wordsheets.spec.word_tables import read_tables
from wordsheets.spec.words import TooManyWordsError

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
    path: Path
    choices: Choices = Choices()


def is_spec(source: Source) -> bool:
    """By its ending; or, where that does not say, by its first lines."""
    ending = _ending(source)
    if ending in SPEC_ENDINGS or ending in TABLE_ENDINGS or is_workbook(source):
        return ending in SPEC_ENDINGS
    return bool(_SPEC_LINE.search(source.text(Report())[:4000]))


def read_word_file(source: Source, choices: Choices, context: Context) -> WordList:
    if len(source.data) > _PREVIEW and not is_workbook(source):
        _refuse_if_one_long_list(source, choices, context)
    return _read_whole(source, choices, context)


def _refuse_if_one_long_list(source: Source, choices: Choices, context: Context) -> None:
    """A huge file is slow to read, and its start usually shows that it is over the limit."""
    start = source.text(Report(), context.code_page)[:_PREVIEW].rpartition("\n")[0]
    try:
        _read_whole(
            replace(source, data=start.encode()), choices, replace(context, report=Report())
        )
    except TooManyWordsError:
        raise
    except InputError:
        pass  # It may only be the cut; the whole file is read next.


def _read_whole(source: Source, choices: Choices, context: Context) -> WordList:
    if tables := tables_in(source, any(choices), context):
        return read_tables(tables, choices, source.place(), context.report)
    if is_workbook(source):
        return WordList("", ())
    return read_list(list(lines_of(source, context.report, context.code_page)), context.report)


def tables_in(source: Source, expected: bool, context: Context) -> list[Table]:
    """Nothing if it is a plain list."""
    if is_workbook(source):
        return read_workbook(source, context.report)
    text = source.text(context.report, context.code_page)
    if expected or _ending(source) in TABLE_ENDINGS or has_header(text):
        return [read_delimited(text, source.name)]
    return []


def _ending(source: Source) -> str:
    return source.path.suffix.lower() if source.path else ""


def _read_words_from(node: Node, context: Context) -> WordsFrom:
    if isinstance(node, Scalar):
        return WordsFrom(read_file(node, context))
    fields = {n: v for n, _, v in named_values(node, ("file", *Choices._fields), context.report)}
    if "file" not in fields:
        raise refusal(node.place, "this does not say which file", 'Add "file: words.csv".')
    path = read_file(fields.pop("file"), context)
    return WordsFrom(path, Choices(**{name: read_line(value) for name, value in fields.items()}))


WORDS_FROM = Reader(
    _read_words_from,
    {
        "type": ["string", "object"],
        "properties": dict.fromkeys(("file", *Choices._fields), TEXT.schema),
        "required": ["file"],
        "additionalProperties": False,
    },
)
