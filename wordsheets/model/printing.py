"""The fields that belong to a whole document."""

from dataclasses import dataclass
from typing import Literal, get_args

from wordsheets.fields.declare import setting
from wordsheets.fields.values import TRUTH, choice, count_of
from wordsheets.page.paper import PAPERS, Paper

KeyPlace = Literal["end", "separate", "none"]

_ON_A_PAGE = "a number that fits on a page"


@dataclass(frozen=True)
class PrintOptions:
    paper: Paper = setting(
        "a4",
        choice(tuple(PAPERS), "a paper size"),
        "The paper size.",
        "Letter where the system's region uses it, else A4",
    )
    key: KeyPlace = setting(
        "end",
        choice(get_args(KeyPlace), "a place for the key"),
        "Where the answer keys go. A separate file is called NAME-key.pdf.",
    )
    duplex: bool = setting(
        False, TRUTH, "Adds blank backs, so that no two pupils, nor a pupil and a key, share paper."
    )
    cover: bool = setting(False, TRUTH, "Adds a title page with contents, and page numbers.")
    per_page: int = setting(1, count_of((1, 2), _ON_A_PAGE), "Student sheets on each page.")
    keys_per_page: int = setting(
        1,
        count_of((1, 2, 4), _ON_A_PAGE),
        "Answer keys on each page. Reduced keys leave out the instruction.",
    )
