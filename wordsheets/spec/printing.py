"""The settings that belong to a whole document."""

from collections.abc import Sequence
from typing import NamedTuple

from wordsheets.page.paper import Paper, local_paper
from wordsheets.problems import Report
from wordsheets.spec.settings import KeyPlace, Settings


class Printing(NamedTuple):
    paper: Paper
    key: KeyPlace
    duplex: bool
    cover: bool
    per_page: int
    keys_per_page: int


#: No item of `sheets` may set these.
DOCUMENT_FIELDS = ("sheets", *Printing._fields)


def printing_for(inputs: Sequence[Settings], report: Report) -> Printing:
    """What the inputs ask for. One that says nothing goes along with the others."""
    agreed = Settings()
    for settings in inputs:
        for name in Printing._fields:
            if name in settings.places and name in agreed.places:
                _compare(name, agreed, settings, report)
        agreed = settings.under(agreed)
    values = {name: getattr(agreed, name) for name in Printing._fields}
    return Printing(**{**values, "paper": agreed.paper or local_paper()})


def _compare(name: str, first: Settings, second: Settings, report: Report) -> None:
    ours, theirs = (str(getattr(settings, name)).lower() for settings in (second, first))
    if ours != theirs:
        flag = name.replace("_", "-")
        settles = f"--{flag} or --no-{flag}" if ours in ("true", "false") else f"--{flag} {theirs}"
        message = f"{name} is {ours} here but {theirs} at {first.places[name]}"
        hint = f"Inputs joined in one file must agree. Settle it with {settles}."
        report.error(second.places[name], message, hint)
