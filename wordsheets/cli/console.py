"""Results go to standard output, and everything else to standard error."""

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import typer

from wordsheets.problems import InputError, Problem, printable

PROBLEM, WRONG_CALL, INTERRUPTED = 1, 2, 130

_LONG_BUILD = 20  # Sheets.


def result(line: str) -> None:
    print(printable(line))


class Styled(str):
    """A line whose escape codes are ours."""


def results(lines: Iterable[str]) -> None:
    for line in lines:
        if isinstance(line, Styled):
            typer.echo(line)
        else:
            sys.stdout.write(printable(line) + "\n")


def write_data(data: bytes) -> None:
    """Exactly these bytes, whatever the console's encoding."""
    sys.stdout.flush()
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def say(line: str) -> None:
    print(printable(line), file=sys.stderr)


def show(problems: Iterable[Problem], quiet: bool = False) -> None:
    for problem in problems:
        if not (quiet and problem.level == "note"):
            say(str(problem))


@contextmanager
def progress(sheets: int, steps: int, quiet: bool) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each step."""
    if quiet or sheets < _LONG_BUILD or not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(f"Making {sheets:,} sheets", total=steps)
        yield lambda: bar.advance(task)


@contextmanager
def plain_failures() -> Iterator[None]:
    """However a command ends, the user gets a sentence and not a traceback."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except InputError as error:
        show(error.problems)
        sys.exit(PROBLEM)
    except OSError as error:
        # Python would try the broken stream again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        say(f"wordsheets: the output could not be written ({error.strerror or error})")
        sys.exit(PROBLEM)
