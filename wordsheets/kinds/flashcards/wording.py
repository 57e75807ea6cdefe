"""What is written on a card's back, on paper and on the screen."""

from wordsheets.model.puzzle import Question


def back_text(card: Question) -> str:
    art = card.entry.picture
    return "" if art and art.name == card.prompt else card.prompt
