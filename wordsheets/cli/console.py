"""Results go to standard output, and everything else to standard error."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import typer

from wordsheets.messages import printable
from wordsheets.problems import Place, Problem, refusal

PROBLEM, WRONG_CALL = 1, 2

_LONG_BUILD = 20  # Sheets.


def result(line: str) -> None:
    results([line])


class Styled(str):
    """A line whose escape codes are ours."""


def results(lines: Iterable[str]) -> None:
    with writing():
        lines = iter(lines)
        while batch := list(islice(lines, 1000)):
            plain = "".join(batch).isprintable()
            typer.echo(
                "\n".join(
                    batch
                    if plain
                    else (x if isinstance(x, Styled) else printable(x) for x in batch)
                )
            )


def write_data(data: bytes) -> None:
    """Exactly these bytes, whatever the console's encoding."""
    with writing():
        sys.stdout.flush()
        # An unbuffered stream may take only part of what it is given.
        view = memoryview(data)
        while view:
            view = view[sys.stdout.buffer.write(view) :]


def say(line: str) -> None:
    print(printable(line), file=sys.stderr)


def show(problems: Iterable[Problem], quiet: bool = False) -> None:
    """Two that differ only in their field read alike, and are shown once."""
    for text in dict.fromkeys(str(p) for p in problems if not (quiet and p.level == "note")):
        say(text)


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


def prepare_streams() -> None:
    """A console that cannot show a letter gets its code instead. A file gets UTF-8."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # Closed before we started.
            setattr(sys, name, Path(os.devnull).open("r+", encoding="utf-8"))  # noqa: SIM115
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            keep = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if keep else "utf-8", errors="backslashreplace")


@contextmanager
def writing() -> Iterator[None]:
    """A full disk on standard output is a problem like any other. A closed pipe ends quietly."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        # Python would try the broken stream again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL):
            raise SystemExit(PROBLEM) from error  # Its reader, such as `head`, has had enough.
        raise refusal(Place(), "output-failed", reason=error.strerror or error) from error
