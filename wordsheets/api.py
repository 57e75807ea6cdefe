"""The public API, which the package exports."""

import dataclasses
import os
from pathlib import Path

from wordsheets.language.dictionary import Dictionary
from wordsheets.pipeline.job import Job
from wordsheets.pipeline.worksheets import Worksheets
from wordsheets.problems import InputError, Problem, Report
from wordsheets.puzzle import Answer, Puzzle, Question
from wordsheets.reading.source import Source
from wordsheets.spec.loader import Spec, read_spec
from wordsheets.spec.overrides import read_overrides
from wordsheets.version import __version__

__all__ = [
    "Answer",
    "Dictionary",
    "InputError",
    "Problem",
    "Puzzle",
    "Question",
    "Spec",
    "Worksheets",
    "__version__",
    "build",
    "load",
    "loads",
]


def load(path: str | os.PathLike[str], /, **fields: object) -> Spec:
    """Read a spec, word list or table. `fields` override its own, as flags do.

    Raises `InputError` with every mistake that was found.
    """
    return _load(Source.open(Path(path)), fields, as_yaml=False)


def loads(text: str = "", /, **fields: object) -> Spec:
    """Read a spec from YAML text, or from `fields` alone: `loads(words=["cat", "dog"])`."""
    return _load(Source("<text>", text.encode("utf-8", "surrogatepass")), fields, as_yaml=True)


def build(spec: Spec, /, *more: Spec) -> Worksheets:
    """Make and check every puzzle. Several specs are joined in order.

    Raises `InputError` if any puzzle cannot be made.
    """
    job = Job([spec, *more], spec.settings.title)
    job.report.stop_on_error()
    return Worksheets(job)


def _load(source: Source, fields: dict[str, object], as_yaml: bool) -> Spec:
    report = Report()
    spec = read_spec(source, read_overrides(fields, report), as_yaml)
    report.extend(spec.problems)
    report.stop_on_error()
    return dataclasses.replace(spec, problems=report.problems)
