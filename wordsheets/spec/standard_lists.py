"""The school word lists that are bundled, and the `word_list` field that names one."""

from typing import NamedTuple

from wordsheets.bundled import DATA, bundled_yaml
from wordsheets.fields.values import choice


class StandardList(NamedTuple):
    name: str
    title: str
    language: str
    source: str

    @property
    def words(self) -> list[str]:
        return (DATA / "lists" / f"{self.name}.txt").read_text(encoding="utf-8").split()


_INDEX = bundled_yaml(DATA / "lists" / "index.yaml")
STANDARD_LISTS = {name: StandardList(name, **about) for name, about in _INDEX.items()}
WORD_LIST = choice(tuple(STANDARD_LISTS), "a bundled list")._replace(form="NAME")
