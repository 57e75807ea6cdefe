"""Turns the command line's files, folders and patterns into specs."""

import sys
from collections.abc import Sequence
from pathlib import Path

from wordsheets.pipeline.destinations import STANDARD_STREAM
from wordsheets.problems import InputError
from wordsheets.reading.source import STANDARD_INPUT, Source
from wordsheets.spec.loader import Overrides, Spec, read_spec
from wordsheets.spec.settings import Settings


def open_input(name: str) -> Source:
    if name == STANDARD_STREAM:
        return Source.read(sys.stdin.buffer, STANDARD_INPUT)
    return Source.open(Path(name))


def read_inputs(names: Sequence[str], overrides: Overrides) -> list[Spec]:
    """One that cannot be read becomes a spec with no sheets, which carries its problems."""
    return [_read(name, overrides) for name in names]


def _read(name: str, overrides: Overrides) -> Spec:
    try:
        return read_spec(open_input(name), overrides)
    except InputError as error:
        return Spec(name, Path(name), Settings(), (), (), error.problems)
