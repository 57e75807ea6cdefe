"""A set of words that can also say whether any of them starts a certain way."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator


class WordIndex:
    """Words in sorted order, so that both questions are a binary search."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        self._words = sorted(words)

    def __contains__(self, word: str) -> bool:
        return self._first_from(word) == word

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def has_prefix(self, prefix: str) -> bool:
        first = self._first_from(prefix)
        return first is not None and first.startswith(prefix)

    def add(self, word: str) -> None:
        if word not in self:
            self._words.insert(bisect_left(self._words, word), word)

    def _first_from(self, text: str) -> str | None:
        at = bisect_left(self._words, text)
        return self._words[at] if at < len(self._words) else None
