"""Each word's letters in tiles, to be put back in order."""

from wordsheets.kinds.scramble.checker import faults
from wordsheets.kinds.scramble.generator import generate
from wordsheets.kinds.scramble.layout import key_page, student_page

__all__ = ["faults", "generate", "key_page", "student_page"]
