"""The bundled pictures, which are emoji, and the words that name them."""

import re
from functools import cache

import regex

from wordsheets.bundled import DATA
from wordsheets.language.languages import Cells, Language, bundled_codes

_EMOJI = regex.compile(r"(?=\p{Extended_Pictographic}|\p{Regional_Indicator}|.\ufe0f?\u20e3)\X")
_AMBIGUOUS = "*"


def is_emoji(text: str) -> bool:
    """Just one, however many code points it takes."""
    return not text.isascii() and bool(_EMOJI.fullmatch(text))


@cache
def picture_names(code: str) -> dict[str, list[str]]:
    """Every picture on offer. A name with a star after it has other common meanings."""
    if code not in bundled_codes():
        return {}
    lines = (DATA / "pictures" / f"{code}.txt").read_text(encoding="utf-8").splitlines()
    return {emoji: names for emoji, *names in (line.split("|") for line in lines)}


def picture_for(word: str, language: Language, explained: bool) -> str:
    """By its exact name only. An ambiguous word that is `explained` may be meant another way."""
    bare = language.without_article(word)
    # Joined to its word, an article cannot be told from the word's own first letters.
    spellings = [word, bare] if word[: -len(bare)].endswith((" ", "'", "’")) else [word]
    found = (_pictures(language).get(_key(spelling, language)) for spelling in spellings)
    emoji, ambiguous = next(filter(None, found), ("", False))
    return "" if ambiguous and explained else emoji


@cache
def _pictures(language: Language) -> dict[tuple[Cells, ...], tuple[str, bool]]:
    return {
        _key(name, language): (emoji, name.endswith(_AMBIGUOUS))
        for emoji, names in picture_names(language.code).items()
        for name in names
    }


def _key(word: str, language: Language) -> tuple[Cells, ...]:
    """In parts, as she'll is no shell."""
    return tuple(map(language.cells, re.split(r"[\s'’ʼ-]+", word)))
