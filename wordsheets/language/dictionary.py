"""A list of good words: the bundled English one, or the user's own."""

import gzip
import re
import unicodedata
from collections.abc import Iterable, Iterator
from fnmatch import translate
from functools import cache

from wordsheets.language.blocked import is_offensive
from wordsheets.language.index import WordIndex
from wordsheets.language.languages import DATA
from wordsheets.language.letters import capitals, graphemes, is_letter

# A tag is a rank from 0 (commonest) to 6; w for a plain word, or n for a name, contraction or
# abbreviation; and u, g or b for spelt so in the United States, Great Britain or both.
_OWN = "7wb"
_COMMON = "2"
_FOREIGN_TO = {"US": "g", "GB": "u", "UK": "u", "AU": "u", "IE": "u", "NZ": "u", "ZA": "u"}
_MOST_SUGGESTIONS = 3


def key_of(word: str) -> str:
    """Capitals, with punctuation kept: `don't` is a word, and `dont` is not."""
    if word.isascii():
        return word.strip().upper()
    parts = graphemes(unicodedata.normalize("NFC", re.sub("[’ʼ]", "'", word.strip())))
    return "".join("".join(capitals(part)) if is_letter(part) else part for part in parts)


class Dictionary:
    """Words in any language, case or order. `Dictionary.english()` gives the bundled ones."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        self._spellings: dict[str, str] = {}
        for word in filter(None, map(str.strip, words)):
            self._spellings.setdefault(key_of(word), word)
        self._tags: dict[str, str] = {}
        self._index = WordIndex(self._spellings)

    @classmethod
    def english(cls, language: str = "en") -> "Dictionary":
        """American and British spellings, or with `en-US` or `en-GB` only that country's."""
        dictionary, rows = cls(), _bundled_rows()
        keys, words, tags = rows
        if foreign := _FOREIGN_TO.get(language.upper().partition("-")[2]):
            kept = [row for row in zip(*rows, strict=True) if row[2][2] != foreign]
            keys, words, tags = (list(column) for column in zip(*kept, strict=True))
        dictionary._spellings = dict(zip(keys, words, strict=True))
        dictionary._tags = dict(zip(keys, tags, strict=True))
        dictionary._index = WordIndex(keys)
        return dictionary

    def __contains__(self, word: str) -> bool:
        return key_of(word) in self._spellings

    def __len__(self) -> int:
        return len(self._spellings)

    def has_prefix(self, prefix: str) -> bool:
        """Whether any word starts this way."""
        return self._index.has_prefix(key_of(prefix))

    def add(self, *words: str) -> None:
        for word in filter(None, map(str.strip, words)):
            self._spellings.setdefault(key_of(word), word)
            self._index.add(key_of(word))

    def words(self, unfiltered: bool = False) -> Iterator[str]:
        """Those fit to offer a child: no names, abbreviations or offensive words."""
        return map(self._spellings.__getitem__, self._offered(self._spellings, unfiltered))

    def matching(self, pattern: str, unfiltered: bool = False) -> list[str]:
        """Commonest first. `?` stands for one letter, and `*` for any number."""
        fits = re.compile(translate(key_of(pattern).replace("[", "[[]"))).match
        keys = sorted(self._offered(filter(fits, self._spellings), unfiltered), key=self._rarity)
        return [self._spellings[key] for key in keys]

    def suggest(self, word: str, unfiltered: bool = False) -> list[str]:
        """The nearest spellings, likeliest first."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        typed = key_of(word)
        reach = 1 if len(typed) < 5 else 2 if len(typed) < 10 else 3
        near = process.extract(
            typed, list(self._index), scorer=OSA.distance, score_cutoff=reach, limit=None
        )
        ranked = sorted(
            (self._unlikeliness(typed, key, distance, word[:1].isupper()), key)
            for key, distance, _ in near
            if key != typed
            and (unfiltered or not self._is_hidden(key))
            and not self._is_rare_name(key)
        )
        best = [key for score, key in ranked if score <= ranked[0][0] + 2]
        return [self._spellings[key] for key in best[:_MOST_SUGGESTIONS]]

    def is_common(self, word: str) -> bool:
        """Whether it is a plain word that a child might know."""
        tag = self._tags.get(key_of(word), _OWN)
        return tag[0] <= _COMMON and tag[1] == "w"

    def common_words(self, length: int) -> list[str]:
        """In capitals."""
        sized = (key for key in self._tags if len(key) == length)
        return [key for key in sized if self.is_common(key) and not self._is_hidden(key)]

    def _unlikeliness(self, typed: str, key: str, distance: int, capitalised: bool) -> float:
        """Slips tend to keep the first letter and the consonants, and to be of common words."""
        tag = self._tags.get(key, _OWN)
        same_letters = sorted(typed) == sorted(key)
        same_consonants = _consonants(typed) == _consonants(key)
        score = 4 * distance + int(tag[0]) * 0.7 + 2 * (typed[0] != key[0])
        is_name = tag[1] == "n" and "'" not in key
        return score - 2 * same_letters - 2.5 * same_consonants + 4 * (is_name and not capitalised)

    def _rarity(self, key: str) -> tuple[str, int]:
        """Within a rank, shorter words are the commoner. A user's list keeps its own order."""
        return (self._tags[key][0], len(key)) if key in self._tags else (_OWN[0], 0)

    def _offered(self, keys: Iterable[str], unfiltered: bool) -> Iterator[str]:
        plain = (key for key in keys if self._tags.get(key, _OWN)[1] == "w")
        return (key for key in plain if unfiltered or not self._is_hidden(key))

    def _is_rare_name(self, key: str) -> bool:
        tag = self._tags.get(key, _OWN)
        return tag[1] == "n" and tag[0] > _COMMON

    def _is_hidden(self, key: str) -> bool:
        return key in self._tags and is_offensive(key)


def _consonants(key: str) -> str:
    return re.sub(r"(.)\1", r"\1", re.sub("[AEIOUY']", "", key))


@cache
def _bundled_rows() -> tuple[list[str], list[str], list[str]]:
    """Keys, words and tags. The file has a word and its tag on each line, in order of key."""
    fields = gzip.decompress((DATA / "dictionary" / "en.txt.gz").read_bytes()).decode().split()
    words = fields[::2]
    return " ".join(words).upper().split(), words, fields[1::2]


#: Shared and never added to, unlike what `Dictionary.english` returns.
english = cache(Dictionary.english)
