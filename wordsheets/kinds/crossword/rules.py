"""Which of its two forms a crossword takes."""

from wordsheets.sheet import Sheet


def is_fill_in(sheet: Sheet) -> bool:
    """Without clues to show, the words themselves are listed."""
    return sheet.show == "words" or not any(entry.clue for entry in sheet.entries)
