"""`wordsheets report`: what a class missed, for the teacher and for each child."""

from pathlib import Path
from typing import Annotated

import typer

from wordsheets.cli import console
from wordsheets.cli.command import Command
from wordsheets.cli.destinations import STANDARD_STREAM, format_of, identity, refuse_to_overwrite
from wordsheets.cli.inputs import read_inputs
from wordsheets.cli.options import Text, reporting
from wordsheets.cli.saving import save
from wordsheets.fields.values import read_choice
from wordsheets.files import DISK, at_home
from wordsheets.pipeline.plan import plan
from wordsheets.pipeline.select import select
from wordsheets.problems import Place, refusal
from wordsheets.readers.nodes import Scalar
from wordsheets.spec.loader import Spec, stem_of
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
        flags, form = read_overrides(fields, DISK, call), _format(format_, output)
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


def _format(typed: str | None, output: str | None) -> str:
    place, implied = Place("--format"), format_of(output)
    chosen = read_choice(Scalar(place, typed or implied or "pdf"), ("pdf", "json"), "a format")
    if implied and chosen != implied:
        raise refusal(place, "format-clash", format=chosen, output=output)
    return chosen


def _path(spec: Spec, output: str | None, form: str) -> Path | None:
    if output == STANDARD_STREAM:
        return None
    if output and format_of(output):
        return Path(at_home(output))
    path = spec.path or Path("wordsheet")
    return (Path(at_home(output)) if output else path.parent) / f"{stem_of(path)}-report.{form}"


def _write(data: bytes, path: Path | None, spec: Spec) -> None:
    if path is None:
        console.write_data(data)
        return
    refuse_to_overwrite(path, frozenset(map(identity, filter(None, [spec.path, *spec.files]))))
    save([(path, data)])
    console.result(f"Wrote {path}.")


COMMANDS = {"report": Command(report, HELP, EXAMPLES, FLAGS)}
