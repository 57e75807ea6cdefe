"""The school word lists that are bundled, and the `word_list` field that names one."""

from typing import NamedTuple

from wordsheets.bundled import DATA
from wordsheets.fields.values import choice

_ENGLAND = "England's national curriculum (Department for Education, Open Government Licence v3.0)"
_DOLCH = "Edward W. Dolch's sight words (1936)"


class StandardList(NamedTuple):
    name: str
    title: str
    language: str
    source: str

    @property
    def words(self) -> list[str]:
        return (DATA / "lists" / f"{self.name}.txt").read_text(encoding="utf-8").split()


_TABLE = [
    StandardList("england-year-1", "Year 1 words", "en-GB", _ENGLAND),
    StandardList("england-year-2", "Year 2 words", "en-GB", _ENGLAND),
    StandardList("england-years-3-4", "Years 3 and 4 words", "en-GB", _ENGLAND),
    StandardList("england-years-5-6", "Years 5 and 6 words", "en-GB", _ENGLAND),
    StandardList("dolch-pre-primer", "Pre-primer sight words", "en", _DOLCH),
    StandardList("dolch-primer", "Primer sight words", "en", _DOLCH),
    StandardList("dolch-grade-1", "Grade 1 sight words", "en", _DOLCH),
    StandardList("dolch-grade-2", "Grade 2 sight words", "en", _DOLCH),
    StandardList("dolch-grade-3", "Grade 3 sight words", "en", _DOLCH),
]
STANDARD_LISTS = {one.name: one for one in _TABLE}
WORD_LIST = choice(tuple(STANDARD_LISTS), "a bundled list")._replace(form="NAME")
