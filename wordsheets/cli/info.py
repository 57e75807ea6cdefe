"""`wordsheets lists`, `wordsheets templates` and `wordsheets schema`."""

import json
from typing import Annotated

import typer

from wordsheets.cli import console
from wordsheets.cli.options import Text, reporting
from wordsheets.fields.values import read_choice
from wordsheets.page.catalogue import built_in, built_in_paths
from wordsheets.problems import Place
from wordsheets.readers.nodes import Scalar
from wordsheets.spec.settings import spec_schema
from wordsheets.spec.standard_lists import STANDARD_LISTS


def lists(name: Annotated[Text, typer.Argument(metavar="[NAME]")] = None) -> None:
    """Name the bundled word lists, or print the words of one."""
    if name is None:
        width = max(map(len, STANDARD_LISTS))
        console.results(
            f"{one.name:{width}}  {len(one.words):3} words  {one.source}"
            for one in STANDARD_LISTS.values()
        )
        return
    with reporting(console.WRONG_CALL):
        chosen = read_choice(Scalar(Place(), name), tuple(STANDARD_LISTS), "a bundled list")
    console.results(STANDARD_LISTS[chosen].words)


def templates() -> None:
    """List the built-in page designs."""
    width = max(map(len, built_in_paths()))
    for name in built_in_paths():
        console.result(f"{name:{width}}  {built_in(name).description}")


def schema() -> None:
    """Print the JSON Schema of a spec, which gives editors completion."""
    console.result(json.dumps(spec_schema(), indent=2))
