"""`wordsheets lists`, `wordsheets templates` and `wordsheets schema`."""

import json
from typing import Annotated

import typer

from wordsheets.cli import console
from wordsheets.cli.command import Command
from wordsheets.cli.options import Text, reporting
from wordsheets.fields.values import read_choice
from wordsheets.page.catalogue import built_in, built_in_paths
from wordsheets.problems import Place
from wordsheets.readers.nodes import Scalar
from wordsheets.spec.settings import spec_schema
from wordsheets.spec.standard_lists import NAMES, standard_list, standard_lists


def lists(name: Annotated[Text, typer.Argument(metavar="[NAME]")] = None) -> None:
    """Name the bundled word lists, or print the words of one."""
    if name is None:
        width = max(map(len, NAMES))
        console.results(
            f"{one.name:{width}}  {len(one.words):3} words  {one.source}"
            for one in standard_lists()
        )
        return
    with reporting(console.WRONG_CALL):
        chosen = standard_list(read_choice(Scalar(Place(), name), NAMES, "a bundled list"))
    for week in chosen.weeks:
        if week.number:
            console.say(f"Week {week.number}: {week.topic}")
        console.results(week.words)


def templates() -> None:
    """List the built-in page designs."""
    width = max(map(len, built_in_paths()))
    for name in built_in_paths():
        console.result(f"{name:{width}}  {built_in(name).description}")


def schema() -> None:
    """Print the JSON Schema of a spec, which gives editors completion."""
    console.result(json.dumps(spec_schema(), indent=2))


COMMANDS = {run.__name__: Command(run) for run in (lists, templates, schema)}
