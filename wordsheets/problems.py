"""What can be wrong with an input: a message, a place and a fix."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple, Self

Level = Literal["error", "warning", "note"]

# Control codes, text-direction overrides and the stray bytes of undecodable file names.
UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """Spell out the characters that a terminal would obey instead of showing."""
    return UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def quoted(text: str) -> str:
    """The user's text, as a message shows it."""
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


def in_quotes(text: str) -> str:
    """The text as YAML needs it to take it literally."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def some_of(names: Sequence[str], most: int = 5) -> str:
    """A list for a message, which says how many it leaves out."""
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


class Place(NamedTuple):
    """A line of a file, a whole file, or a flag; and the field of the spec that is given there."""

    file: str = ""
    line: int = 0
    field: str = ""

    def at(self, line: int) -> "Place":
        return Place(self.file, line, self.field)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class Fix(NamedTuple):
    """A value for a field, as it would be typed."""

    field: str
    value: str
    #: What choosing it means, in a teacher's words.
    says: str = ""
    #: The part of the field that it takes the place of, if not all of it.
    replaces: str = ""


class Advice(str):
    """A hint, with the changes that would mend its problem."""

    fixes: tuple[Fix, ...] = ()
    #: The lesson and kind that the fixes must be tried on, until they have been.
    untried: tuple[int, str] | None = None

    @classmethod
    def of(cls, text: str, fixes: tuple[Fix, ...], untried: tuple[int, str] | None = None) -> Self:
        advice = cls(text)
        advice.fixes, advice.untried = fixes, untried
        return advice


class Problem(NamedTuple):
    """Errors stop a build, warnings stop a strict one, and notes say what was assumed."""

    level: Level
    place: Place
    message: str
    hint: str = ""

    @property
    def field(self) -> str:
        """Such as `sheets[2].size`, counting from 0. Empty if it is about no one field."""
        return self.place.field

    def __str__(self) -> str:
        parts = (str(self.place), "" if self.level == "error" else self.level, self.message)
        lines = [": ".join(filter(None, parts)), *self.hint.split("\n")]
        return printable("\n  ".join(filter(None, lines)))


#: What a stage gives beside its result.
Problems = tuple[Problem, ...]


def has_error(problems: Iterable[Problem]) -> bool:
    return any(problem.level == "error" for problem in problems)


class InputError(Exception):
    """The input cannot be used. `problems` says why, and what to do."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(place: Place, message: str, hint: str) -> InputError:
    return InputError([Problem("error", place, message, hint)])


class Report:
    """Collects one stage's problems, each once, so that one run can show them all."""

    def __init__(self, problems: Iterable[Problem] = ()) -> None:
        self._problems = dict.fromkeys(problems)

    def extend(self, problems: Iterable[Problem]) -> None:
        self._problems.update(dict.fromkeys(problems))

    def error(self, place: Place, message: str, hint: str) -> None:
        self.extend([Problem("error", place, message, hint)])

    def warn(self, place: Place, message: str, hint: str) -> None:
        self.extend([Problem("warning", place, message, hint)])

    def note(self, place: Place, message: str, hint: str = "") -> None:
        self.extend([Problem("note", place, message, hint)])

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Record a refusal and carry on after the block."""
        try:
            yield
        except InputError as error:
            self.extend(error.problems)

    @property
    def problems(self) -> Problems:
        """File by file, in line order."""
        files = dict.fromkeys(problem.place.file for problem in self._problems)
        rank = {file: index for index, file in enumerate(files)}
        return tuple(sorted(self._problems, key=lambda p: (rank[p.place.file], p.place.line)))

    def has(self, level: Level) -> bool:
        return any(problem.level == level for problem in self._problems)

    def failure(self) -> InputError:
        return InputError(self.problems)

    def stop_on_error(self) -> None:
        if self.has("error"):
            raise self.failure()
