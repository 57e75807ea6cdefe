"""Shuffled words, to be written in the language's alphabetical order."""

from wordsheets.kinds.alphabetical.checker import faults
from wordsheets.kinds.alphabetical.generator import generate
from wordsheets.kinds.alphabetical.layout import key_page, student_page

__all__ = ["faults", "generate", "key_page", "student_page"]
