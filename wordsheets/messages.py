"""Words a problem, from its code's entry in a `messages.yaml` and its arguments."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import chain
from string import Formatter
from typing import Any

from wordsheets.bundled import DATA, PACKAGE, bundled_yaml

_ALTERNATIVES = re.compile(r"<([^<>]*)>")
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


def flag_for(field: str) -> str:
    return "--" + field.replace("_", "-")


@cache
def message_for(code: str) -> Mapping[str, str]:
    """A kind, and the command line, keep their own in their folders."""
    paths = chain([DATA / "messages.yaml"], PACKAGE.glob("**/messages.yaml"))
    return dict(next(file[code] for file in map(bundled_yaml, paths) if code in file))


#: The ways to show a value that a blank can name, as in `{words:quoted+some 3}`.
Styles = Mapping[str, Callable[..., object]]
STYLES: Styles = {
    "quoted": lambda value: quoted(value) if isinstance(value, str) else list(map(quoted, value)),
    "yaml": in_quotes,
    "flag": lambda value: value if re.fullmatch(r"[\w,-]+", value) else in_quotes(value),
    "count": counted,
    "some": lambda names, most=5: some_of(names, int(most)),
    "all": ", ".join,
    "or": " or ".join,
    "and": " and ".join,
    "if": lambda _: "",
    "field": str,
    "activity": str,
}


def filled(text: str, arguments: Mapping[str, Any], styles: Styles = STYLES) -> str:
    """Fills in the blanks. Of `<one|other>`, it keeps the first whose blanks all have values."""

    def has_values(part: str) -> bool:
        return all(arguments[name] for _, name, _, _ in Formatter().parse(part) if name)

    def shown(value: Any, style: str) -> str:
        for name, *detail in (one.split(" ", 1) for one in style.split("+")):
            value = styles[name](value, *detail) if name in styles else format(value, name)
        return str(value)

    text = _ALTERNATIVES.sub(lambda found: next(filter(has_values, found[1].split("|")), ""), text)
    pieces = (
        before + (shown(arguments[name], style or "") if name else "")
        for before, name, style, _ in Formatter().parse(text)
    )
    return "".join(pieces).strip()
