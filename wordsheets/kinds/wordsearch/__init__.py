"""Words hidden in a grid of letters."""

from wordsheets.kinds.wordsearch.checker import faults
from wordsheets.kinds.wordsearch.generator import generate
from wordsheets.kinds.wordsearch.layout import key_page, student_page

__all__ = ["faults", "generate", "key_page", "student_page"]
