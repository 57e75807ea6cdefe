"""The spec that `wordsheets new` writes."""

import re
from collections.abc import Iterable

import yaml

from wordsheets.fields.words import TypedWord
from wordsheets.language.languages import language
from wordsheets.language.letters import clusters_in, is_letter
from wordsheets.messages import in_quotes, printable

_SETTINGS = """
# easy (across and down), medium (diagonals too), hard (backwards too) or expert
skill: medium

# auto, one number such as 15, or rows x columns such as 12x20
size: auto

# Remove the # from any of these to use it.
# language: en-GB
# template: early-reader
# activities: [look-cover-write, scramble, wordsearch]
"""
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def starter_spec(title: str, items: Iterable[TypedWord]) -> str:
    lines = [f"title: {_scalar(title)}", "", '# One a line. For a clue, write "- word: clue".']
    lines.append("words:")
    for item in items:
        word = in_quotes(item.text) if item.literal else _scalar(item.text)
        lines.append(f"  - {word}: {_scalar(item.clue)}" if item.clue else f"  - {word}")
    return printable("\n".join([*lines, _SETTINGS]))


def file_name_for(title: str) -> str:
    """Letters with their marks, digits and hyphens only, so that a title cannot choose a folder."""
    small = language("tr" if set(title) & set("İıĞğŞş") else "en").shown(title, "lower")
    name = "".join(part if is_letter(part) else " " for part in clusters_in(small))
    name = (
        "".join(clusters_in("-".join(name.split()))[:50])
        .encode()[:200]
        .decode(errors="ignore")
        .strip("-")
    )
    return f"{name}-words".lstrip("-") if not name or _RESERVED_ON_WINDOWS.fullmatch(name) else name


def _scalar(text: str) -> str:
    """Unquoted only if any YAML reader would take it as this same text."""
    text = printable(" ".join(text.split()))
    try:
        safe = not set(text) & set(":!,") and yaml.safe_load(f"- {text}: {text}") == [{text: text}]
    except (yaml.YAMLError, ValueError, RecursionError):
        safe = False
    return text if safe else in_quotes(text)
