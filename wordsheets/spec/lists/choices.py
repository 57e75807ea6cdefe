"""What the user can say about how to read a file, and what is then found in it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from wordsheets.fields.declare import Reader, setting
from wordsheets.fields.values import TEXT, choice, scalar
from wordsheets.fields.words import TypedWord
from wordsheets.language.languages import Language
from wordsheets.problems import Report
from wordsheets.spec.lists.vocabulary import heading_of

FirstLine = Literal["title", "header", "word"]

_COLUMN = TEXT._replace(form="COLUMN")
# Not tidied, as it may be a space or a tab.
_SEPARATOR = Reader(lambda node, _: scalar(node).text, TEXT.schema, "TEXT")


@dataclass(frozen=True)
class Choices:
    first_line: FirstLine | None = setting(
        None, choice(get_args(FirstLine), "a kind of line"), "What a file's first line is."
    )
    separator: str = setting(
        "", _SEPARATOR, "The text between a line's columns, or tab, or spaces for two or more."
    )
    column: str = setting("", _COLUMN, "The heading or letter of the words, or several: A,B,C.")
    clue_column: str = setting("", _COLUMN, "The column of clues, or none.")
    sentence_column: str = setting("", _COLUMN, "The column of sentences, or none.")
    picture_column: str = setting("", _COLUMN, "The column of pictures, or none.")
    group_by: str = setting("", _COLUMN, "The column of weeks or lessons, or none.")
    worksheet: str = setting("", TEXT._replace(form="NAME"), "One worksheet of a workbook.")

    @property
    def headings(self) -> set[str]:
        """Those that were named, which must be in the header."""
        names = [self.column, *self.column.split(","), self.clue_column, self.sentence_column]
        return {
            heading_of(name)
            for name in [*names, self.picture_column, self.group_by]
            if len(name) > 2
        } - {"none"}


class ListContext(NamedTuple):
    """What is known while a file is read."""

    choices: Choices
    language: Language | None
    report: Report


class Section(NamedTuple):
    heading: str
    words: tuple[TypedWord, ...]


class WordList(NamedTuple):
    """What a file holds: one section, or one for each lesson."""

    title: str
    sections: tuple[Section, ...]
