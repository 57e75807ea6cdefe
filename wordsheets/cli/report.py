"""`wordsheets report`: what a class missed, for the teacher and for each child."""

from pathlib import Path
from typing import Annotated

import typer

from wordsheets.cli import console
from wordsheets.cli.command import Command
from wordsheets.cli.destinations import (
    STANDARD_STREAM,
    chosen_format,
    format_of,
    inputs_of,
    named_after,
    refuse_to_overwrite,
)
from wordsheets.cli.inputs import read_inputs
from wordsheets.cli.options import Text, reporting
from wordsheets.cli.saving import save
from wordsheets.files import DISK, at_home
from wordsheets.pipeline.plan import plan
from wordsheets.pipeline.select import select
from wordsheets.problems import Place, refusal
from wordsheets.spec.loader import Spec
from wordsheets.spec.overrides import read_overrides
from wordsheets.spec.settings import FLAGS

HELP = "Show what the class missed, from results_from, with a page for each child."
EXAMPLES = """\b
Examples:
  wordsheets report term.yaml
  wordsheets report term.yaml --only-list 3 -o week3-report.pdf
  wordsheets report term.csv --pupils-from class.csv --results-from marks.csv --format json
"""
_Repeated = list[str] | None


def report(
    name: Annotated[Text, typer.Argument(metavar="SPEC", help="A spec or a word list.")] = None,
    output: Annotated[
        Text, typer.Option("-o", "--output", metavar="PATH", help="A file, a folder or -.")
    ] = None,
    format_: Annotated[Text, typer.Option("--format", metavar="pdf|json")] = None,
    only_pupil: Annotated[_Repeated, typer.Option(metavar="NAME", help="One child's page.")] = None,
    only_list: Annotated[_Repeated, typer.Option(metavar="TITLE|N|N-M", help="Some lists.")] = None,
    **fields: object,
) -> None:
    from wordsheets.reteaching.counts import as_json, results_of
    from wordsheets.reteaching.pages import report_pdf

    with reporting(console.WRONG_CALL) as call:
        flags = read_overrides(fields, DISK, call)
        form = chosen_format(format_, output, ("pdf", "json"))
        if not name and "word_list" not in flags.given.places:
            raise refusal(Place(), "no-input")
    with reporting(console.PROBLEM, quiet=True) as found:
        whole, *others = read_inputs([at_home(name)] if name else [], flags)
        if others:
            raise refusal(Place(name or ""), "report-of-several")
        [spec] = select([whole], only_pupil or [], only_list or [])
        planned, problems = plan([spec], spec.title)
        found.extend(problem for problem in problems if problem.level == "error")
        found.stop_on_error()
        results = results_of(spec)
        if form == "json":
            _write(as_json(results).encode(), _path(spec, output or STANDARD_STREAM, form), spec)
        else:
            _write(report_pdf(whole, planned, results, found), _path(spec, output, form), spec)


def _path(spec: Spec, output: str | None, form: str) -> Path | None:
    if output == STANDARD_STREAM:
        return None
    if output and format_of(output):
        return Path(at_home(output))
    return named_after(spec, output and at_home(output), f"-report.{form}")


def _write(data: bytes, path: Path | None, spec: Spec) -> None:
    if path is None:
        console.write_data(data)
        return
    refuse_to_overwrite(path, inputs_of([spec]))
    save([(path, data)])
    console.result(f"Wrote {path}.")


COMMANDS = {"report": Command(report, HELP, EXAMPLES, FLAGS)}
