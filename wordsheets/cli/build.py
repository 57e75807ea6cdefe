"""`wordsheets build`, and `wordsheets check`, which is a build that writes nothing."""

import re
import sys
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

from wordsheets.cli import console
from wordsheets.cli.options import Dictionaries, Text, reporting
from wordsheets.pipeline.delivery import Delivery, Part, deliver
from wordsheets.pipeline.destinations import (
    STANDARD_STREAM,
    Destination,
    Format,
    clashes,
    destinations,
    format_of,
    identity,
)
from wordsheets.pipeline.inputs import read_inputs
from wordsheets.problems import Place, Report, counted, refusal
from wordsheets.reading.fields import settings_of
from wordsheets.reading.nodes import Scalar
from wordsheets.reading.values import read_choice
from wordsheets.spec.overrides import read_overrides
from wordsheets.spec.settings import Settings

BUILD_HELP = "Make worksheets and their answer keys.\n\nA flag beats the same field in a spec."
CHECK_HELP = "Report everything that build would, and write nothing."
EXAMPLES = """\b
Examples:
  wordsheets build week3.yaml
  wordsheets build week3.yaml --skill hard --size 15 -o harder.pdf
  wordsheets build list.txt --open
  wordsheets build term.csv --pupils-from class.csv --duplex
  wordsheets build autumn/ -o term.pdf --cover
"""

_FIELDS = settings_of(Settings)
# Every other flag is passed on, to be read with the spec.
_OWN_FLAGS = ("inputs", "output", "format_", "strict", "quiet", "open_")


def _field(name: str, values: str) -> Any:
    """A flag for a spec's field. It is passed on as text, to be read as the spec's would be."""
    return typer.Option(metavar=values, help=_FIELDS[name]["about"], show_default=False)


def _column(of: str) -> Any:
    return typer.Option(
        metavar="COLUMN", help=f"The heading or letter of a table's column of {of}."
    )


def build(
    context: typer.Context,
    inputs: Annotated[
        list[str],
        typer.Argument(
            metavar="INPUT...",
            help="Specs, word lists (txt, csv, tsv, xlsx, ods), folders, patterns, or -.",
        ),
    ],
    output: Annotated[
        Text,
        typer.Option(
            "-o",
            "--output",
            metavar="PATH",
            help="A folder, one file that joins all the inputs, or - for standard output.",
        ),
    ] = None,
    format_: Annotated[
        Text,
        typer.Option("--format", metavar="pdf|png|json|text", help="By default from -o, or pdf."),
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    quiet: Annotated[
        bool, typer.Option("--quiet", "-q", help="Show only warnings and errors.")
    ] = False,
    open_: Annotated[bool, typer.Option("--open", help="Show the result.")] = False,
    activities: Annotated[Text, _field("activities", "NAME,...")] = None,
    title: Annotated[Text, _field("title", "TEXT")] = None,
    instructions: Annotated[Text, _field("instructions", "TEXT")] = None,
    skill: Annotated[Text, _field("skill", "easy|medium|hard|expert")] = None,
    size: Annotated[Text, _field("size", "SIZE")] = None,
    seed: Annotated[Text, _field("seed", "TEXT")] = None,
    directions: Annotated[Text, _field("directions", "E,S,...")] = None,
    shape: Annotated[Text, _field("shape", "NAME")] = None,
    message: Annotated[Text, _field("message", "TEXT")] = None,
    hints: Annotated[Text, _field("hints", "none|first-letter")] = None,
    case: Annotated[Text, _field("case", "upper|lower")] = None,
    show: Annotated[Text, _field("show", "words|clues|none")] = None,
    order: Annotated[Text, _field("order", "typed|alphabetical")] = None,
    language: Annotated[Text, _field("language", "TAG")] = None,
    page_language: Annotated[Text, _field("page_language", "TAG")] = None,
    accents: Annotated[Text, _field("accents", "keep|drop")] = None,
    font: Annotated[Text, _field("font", "FILE")] = None,
    template: Annotated[Text, _field("template", "NAME")] = None,
    paper: Annotated[Text, _field("paper", "a4|letter|a3|a5|legal")] = None,
    key: Annotated[Text, _field("key", "end|separate|none")] = None,
    key_style: Annotated[Text, _field("key_style", "highlight|bare")] = None,
    pupils: Annotated[Text, _field("pupils", "NAME,...")] = None,
    pupils_from: Annotated[Text, _field("pupils_from", "FILE")] = None,
    versions: Annotated[Text, _field("versions", "N")] = None,
    duplex: Annotated[bool | None, _field("duplex", "")] = None,
    cover: Annotated[bool | None, _field("cover", "")] = None,
    per_page: Annotated[Text, _field("per_page", "1|2")] = None,
    keys_per_page: Annotated[Text, _field("keys_per_page", "1|2|4")] = None,
    column: Annotated[Text, _column("the words")] = None,
    clue_column: Annotated[Text, _column("the clues, or none")] = None,
    group_by: Annotated[Text, _column("weeks or lessons, or none")] = None,
    worksheet: Annotated[
        Text, typer.Option(metavar="NAME", help="One worksheet of a workbook.")
    ] = None,
    dictionary: Dictionaries = None,
) -> None:
    with reporting(console.WRONG_CALL, quiet) as call:
        given = {name: value for name, value in context.params.items() if name not in _OWN_FLAGS}
        overrides = read_overrides(given, call)
        chosen = _format(format_, output)
        if output and not format_of(output) and re.search(r"\.[a-zA-Z]{3,4}$", output):
            hint = "A file's name ends in .pdf, .png, .json or .txt."
            call.note(Place("-o"), f"{output} is taken to be a folder", hint)
    planned = destinations(read_inputs(inputs, overrides), output, chosen)
    write = context.info_name == "build"
    outcomes = _deliver_all(planned, strict, quiet, write)
    if write and open_:
        _open([path for done in outcomes if done for path in done.parts[0].paths()[:1]])
    if None in outcomes:
        raise typer.Exit(console.PROBLEM)


def _format(typed: str | None, output: str | None) -> Format:
    place, implied = Place("--format"), format_of(output)
    named = typed and read_choice(Scalar(place, typed), get_args(Format), "a format")
    chosen: Format = named or implied or "pdf"
    if implied and chosen != implied:
        raise refusal(place, f"{chosen} does not go in {output}", "Change one to match the other.")
    if output == STANDARD_STREAM and (chosen == "png" or (chosen == "pdf" and sys.stdout.isatty())):
        hint = "Give -o a file or a folder, or choose --format text."
        raise refusal(Place("-o"), f"{chosen} cannot be written to standard output here", hint)
    return chosen


def _deliver_all(
    planned: list[Destination], strict: bool, quiet: bool, write: bool
) -> list[Delivery | None]:
    specs = [spec for destination in planned for spec in destination.specs]
    inputs = {identity(path) for spec in specs for path in (spec.path, *spec.files) if path}
    sheets = sum(len(spec.sheets) for spec in specs)
    steps = sheets * (1 if planned[0].format in ("json", "text") else 3)
    reports = clashes(planned)
    with console.progress(sheets, steps, quiet) as tick:
        outcomes = [
            deliver(destination, inputs, report, strict=strict, write=write, tick=tick)
            for destination, report in zip(planned, reports, strict=True)
        ]
    console.show(Report(p for report in reports for p in report.problems).problems, quiet)
    for destination, delivery in zip(planned, outcomes, strict=True):
        if delivery and write and destination.path is None:
            console.write_data(delivery.parts[0].data)
        elif delivery and not quiet:
            console.result(_written(delivery) if write else _checked(destination, delivery))
    if None in outcomes and write and not quiet:
        failed = f"{outcomes.count(None)} of {len(planned)} inputs could not be built."
        console.say(failed if any(outcomes) else "Nothing was written.")
    return outcomes


def _open(paths: list[Path]) -> None:
    """One file, or the folder of several."""
    if paths:
        shown = (paths[0] if len(paths) == 1 else paths[0].parent).resolve()
        if typer.launch(str(shown)):
            console.say(f"{shown} could not be opened for you. Open it from its folder.")


def _checked(destination: Destination, delivery: Delivery) -> str:
    names = ", ".join(spec.name for spec in destination.specs)
    return f"{names}: ready to build {counted(delivery.sheets, 'sheet')}."


def _written(delivery: Delivery) -> str:
    main, *keys = delivery.parts
    line = f"Wrote {_names(main)}: {counted(delivery.sheets, 'sheet')}"
    if keys:
        return f"{line} on {counted(main.pages, 'page')}; the answer keys are in {_names(keys[0])}."
    if len(main.key_pages) > 1:
        first, *_, last = main.key_pages
        which = "key" if delivery.sheets == 1 else "keys"
        return f"{line}; pages {first}-{last} are the answer {which}."
    if main.key_pages:
        return f"{line}; page {main.key_pages[0]} is the answer key."
    return f"{line} on {counted(main.pages, 'page')}, with no key." if main.pages else f"{line}."


def _names(part: Part) -> str:
    first, *others = part.paths()
    return f"{first} to {others[-1].name}" if others else str(first)
