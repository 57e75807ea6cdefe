"""Interlocking words, solved from clues or fitted in from a list."""

from wordsheets.kinds.crossword.checker import faults
from wordsheets.kinds.crossword.generator import generate
from wordsheets.kinds.crossword.layout import key_page, student_page

__all__ = ["faults", "generate", "key_page", "student_page"]
