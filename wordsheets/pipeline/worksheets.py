"""The public face of a build."""

from wordsheets.output.plain import write_json, write_text
from wordsheets.pipeline.job import Job
from wordsheets.problems import Problem
from wordsheets.puzzle import Puzzle


class Worksheets:
    """Checked puzzles, ready to be written in any format. `build` makes these."""

    def __init__(self, job: Job) -> None:
        self._job = job

    @property
    def puzzles(self) -> tuple[Puzzle, ...]:
        """In the order that they are handed out."""
        return self._job.puzzles

    @property
    def problems(self) -> tuple[Problem, ...]:
        """Notes and warnings so far. Making a PDF can add some about its layout."""
        return self._job.report.problems

    def pdf(self) -> bytes:
        """The student pages, followed by the keys if the spec says `key: end`."""
        return self._pdf(students=True, keys=self._job.printing.key == "end")

    def key_pdf(self) -> bytes:
        """The keys alone. Empty if no sheet has one."""
        return self._pdf(students=False, keys=True)

    def json(self) -> str:
        return write_json(self.puzzles)

    def text(self) -> str:
        return write_text(self.puzzles)

    def _pdf(self, students: bool, keys: bool) -> bytes:
        printed = self._job.print(students, keys)
        self._job.report.stop_on_error()
        return printed.pdf
