"""What is found in a word file."""

from typing import NamedTuple

from wordsheets.fields.words import TypedWord


class Section(NamedTuple):
    heading: str
    words: tuple[TypedWord, ...]


class WordList(NamedTuple):
    """What a file holds: one section, or one for each lesson."""

    title: str
    sections: tuple[Section, ...]
