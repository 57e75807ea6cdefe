"""Readers for a spec's short values: size, skill, directions and language."""

import re
from typing import get_args

from wordsheets.grid.cells import DIRECTIONS, LARGEST_SIDE, Direction, Size
from wordsheets.language.languages import Language, language, language_names
from wordsheets.problems import quoted, refusal
from wordsheets.reading.fields import Context, Reader, nearest, plain_name
from wordsheets.reading.nodes import Listing, Node
from wordsheets.reading.values import read_choice, scalar
from wordsheets.sheet import Skill

SKILL_NAMES: tuple[Skill, ...] = get_args(Skill)

_SIZE = re.compile(r"(\d+)(?:\s*(?:[x×х*,]|by)\s*(\d+))?", re.IGNORECASE)
_TAG = re.compile(r"([a-z]{2,3})((?:[-_][a-z0-9]{2,8})*)", re.IGNORECASE)
_COMPASS: dict[str, Direction] = {"across": "E", "down": "S", "up": "N", "backwards": "W"}


def _read_size(node: Node, _: Context) -> Size | None:
    parts = node.items if isinstance(node, Listing) else [node]
    typed = " x ".join(scalar(part).text.strip() for part in parts)
    if plain_name(typed) == "auto":
        return None
    found = _SIZE.fullmatch(typed)
    if not found:
        hint = "Give one number (15), rows x columns (12x20), or auto."
        raise refusal(node.place, f"{quoted(typed)} is not a size", hint)
    size = Size(int(found[1]), int(found[2] or found[1]))
    if max(size) > LARGEST_SIDE:
        message = f"size {quoted(typed)} is over the limit of {LARGEST_SIDE} x {LARGEST_SIDE}"
        raise refusal(node.place, message, "Give a smaller size, or auto.")
    if min(size) < 1:
        hint = f"Give from 1 to {LARGEST_SIDE} rows and columns, or auto."
        raise refusal(node.place, f"size {quoted(typed)} has no cells", hint)
    return size


def _read_skill(node: Node, context: Context) -> Skill:
    typed = scalar(node).text.strip()
    if typed == "2":
        hint = 'It uses all eight directions. "medium" is the step between easy and hard.'
        context.report.note(node.place, "skill 2 means hard", hint)
    numbered: dict[str, Skill] = {"1": "easy", "2": "hard"}
    return numbered.get(typed) or read_choice(node, SKILL_NAMES, "a skill")


def read_direction(node: Node, _: Context) -> Direction:
    name = plain_name(scalar(node).text)
    return _COMPASS.get(name) or read_choice(node, DIRECTIONS, "a direction")


def read_language(node: Node, _: Context) -> Language:
    typed, names = scalar(node).text.strip(), language_names()
    found = _TAG.fullmatch(names.get(typed.title(), typed))
    if not found:
        name = nearest(typed, names)
        guess = f'Did you mean "{names[name]}" ({name})? ' if name else ""
        hint = f"{guess}A tag looks like en, en-GB, es or cy."
        raise refusal(node.place, f"{quoted(typed)} is not a language tag", hint)
    parts = re.split("[-_]", found[2])[1:]
    subtags = [part.upper() if len(part) == 2 else part.title() for part in parts]
    return language("-".join([found[1].lower(), *subtags]))


SIZE = Reader(_read_size, {"type": ["integer", "string", "array"], "examples": ["auto", "12x20"]})
SKILL = Reader(_read_skill, {"enum": [*SKILL_NAMES, 1, 2]})
DIRECTION = Reader(read_direction, {"enum": list(DIRECTIONS)})
LANGUAGE = Reader(read_language, {"type": "string", "examples": ["en", "en-GB", "es", "cy"]})
