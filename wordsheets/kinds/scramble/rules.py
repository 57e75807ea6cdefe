"""What each skill gives the pupil."""

from wordsheets.model.sheet import Sheet
from wordsheets.model.showing import Showing


def has_word_bank(sheet: Sheet[Showing]) -> bool:
    return sheet.skill in ("easy", "medium")
