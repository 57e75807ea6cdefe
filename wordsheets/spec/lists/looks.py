"""What can be told about a line or a column by looking at it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from wordsheets.language.dictionary import english
from wordsheets.language.letters import main_script

_SAMPLE = 60
_WORD = re.compile(r"(?:[^\W\d_]|')+")
_SENTENCE_END = re.compile(r"[.!?:]$")


def case_of(text: str) -> str:
    """`upper`, `capital` or `lower`. Text in a script with no capitals counts as lower."""
    first = next(filter(str.isalpha, text), "")
    return (
        "upper" if text.isupper() and len(text) > 1 else "capital" if first.isupper() else "lower"
    )


def stands_out(text: str, others: Iterable[str]) -> bool:
    """Whether it has a capital, and is not cased as most of the others are."""
    cases = Counter(map(case_of, others))
    return case_of(text) != "lower" and 2 * cases[case_of(text)] < cases.total()


def is_name(text: str) -> bool:
    return english("en").is_name(text.split()[-1])


def is_sentence(text: str) -> bool:
    length = len(text.split())
    return length >= 4 and bool(_SENTENCE_END.search(text)) and 3 * text.count(",") < length - 1


def length_of(texts: Sequence[str]) -> float:
    """In words, on average."""
    return sum(len(text.split()) for text in texts) / max(len(texts), 1)


def is_english(texts: Sequence[str]) -> bool:
    words = [word for text in texts[:_SAMPLE] for word in _WORD.findall(text) if len(word) > 2]
    return sum(word in english("en") for word in words) >= 0.75 * len(words) and (
        main_script(texts[:_SAMPLE]) == "Latin"
    )


def differ_in_language(first: Sequence[str], second: Sequence[str]) -> bool:
    scripts = main_script(first[:_SAMPLE]), main_script(second[:_SAMPLE])
    return scripts[0] != scripts[1] or is_english(first) != is_english(second)
