"""Turns the command line's files, folders and patterns into specs."""

import glob
import os
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from wordsheets.fields.declare import settings_of
from wordsheets.files import DISK, File, read_stream
from wordsheets.language.letters import graphemes
from wordsheets.model.sheet import refuse_too_many
from wordsheets.page.template import Template
from wordsheets.pipeline.destinations import STANDARD_STREAM, identity
from wordsheets.problems import InputError, Place, Problem, refusal
from wordsheets.spec.lists.files import LIST_ENDINGS, SPEC_ENDINGS
from wordsheets.spec.lists.tables import CLASS_LIST
from wordsheets.spec.loader import Spec, read_spec
from wordsheets.spec.overrides import Overrides

_OUR_ENDINGS = (".pdf", ".png", ".json")
_TEMPLATE = re.compile(rf"^(?:{'|'.join(settings_of(Template))}) *:", re.M | re.I)


def open_input(name: str) -> File:
    if name == STANDARD_STREAM:
        return read_stream(sys.stdin.buffer, Place("<stdin>"))
    return DISK.open(Path(name))


def read_inputs(arguments: Sequence[str], overrides: Overrides) -> list[Spec]:
    """One that cannot be read becomes a spec with no sheets, which carries its problems."""
    found: list[tuple[Spec, bool]] = []
    sheets = 0
    for argument in arguments:
        for spec, named in _specs_for(argument, overrides):
            found.append((spec, named))
            sheets += len(spec.sheets)
            refuse_too_many(sheets, Place(spec.name))
    return _without_accessories(found) or [_failed(arguments[0], _nothing_in(arguments[0]))]


def _without_accessories(found: list[tuple[Spec, bool]]) -> list[Spec]:
    """A folder may also hold the tables that its specs use, and a class list."""
    used = {identity(path) for spec, _ in found for path in spec.files}
    kept, notes = [], []
    for spec, named in found:
        if not named and spec.path and identity(spec.path) in used:
            continue
        if not named and any(problem.message == CLASS_LIST for problem in spec.problems):
            notes.append(Problem("note", Place(spec.name), "this class list is not built"))
        else:
            kept.append(spec)
    return [replace(spec, problems=(*notes, *spec.problems)) for spec in kept[:1]] + kept[1:]


def _specs_for(argument: str, overrides: Overrides) -> Iterator[tuple[Spec, bool]]:
    """Each with whether it was named, rather than found in a folder or by a pattern."""
    names = _expanded(argument)
    if names == []:
        yield _failed(argument, _nothing_in(argument)), True
    for name in [argument] if names is None else names:
        try:
            yield read_spec(open_input(name), overrides, DISK), names is None
        except InputError as error:
            yield _failed(name, error), names is None


def _expanded(argument: str) -> list[str] | None:
    """None if it names one file. Windows leaves patterns for the program to expand."""
    if os.path.isdir(argument):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        names = glob.glob(os.path.join(glob.escape(argument), "*"))  # noqa: PTH118, PTH207
        names = [name for name in names if name.lower().endswith(SPEC_ENDINGS + LIST_ENDINGS)]
    elif re.search(r"[*?[]", argument) and not os.path.lexists(argument):
        names = glob.glob(argument, recursive=True)  # noqa: PTH207 (Path.glob is relative only)
    else:
        return None
    return sorted((name for name in names if _is_input(Path(name))), key=natural_order)


def natural_order(name: str) -> tuple[list[tuple[str, int]], str]:
    """`week2` before `week10`, and `week1` before `week1b`."""
    stem = str(Path(name).with_suffix("")).casefold()
    return [(text, int(digits or -1)) for text, digits in re.findall(r"(\D*)(\d*)", stem)], name


def _is_input(path: Path) -> bool:
    """Not one of our outputs, a template, or the lock file of an open workbook."""
    ending = path.suffix.lower()
    if not path.is_file() or ending in _OUR_ENDINGS or path.name.startswith("~$"):
        return False
    try:
        start = DISK.open(path).data[:100_000].decode(errors="replace").replace("\r\n", "\n")
    except InputError:
        return True
    if ending in SPEC_ENDINGS:
        return not _TEMPLATE.search(start) or bool(re.search(r"(?im)^(wor|sheet|title)", start))
    return not (ending == ".txt" and _is_our_text(start))


def _is_our_text(text: str) -> bool:
    """Whether it begins as `--format text` does: a title, then a grid or prompts."""
    blocks = text.split("\n\n", 2)
    if len(blocks) < 2 or "\n" in blocks[0]:
        return False
    rows = [row.split(" ") for row in blocks[1].split("\n")]
    cells = [cell for row in rows for cell in row]
    single = sum(len(graphemes(cell)) == 1 for cell in cells)
    widths = set(map(len, rows))
    is_grid = len(blocks) > 2 and len(widths) == 1 and min(widths) > 1 and single > 0.7 * len(cells)
    return is_grid or blocks[1].startswith("1 | ")


def _nothing_in(argument: str) -> InputError:
    hint = f"Check the name. Inputs end in {', '.join(SPEC_ENDINGS + LIST_ENDINGS)}."
    return refusal(Place(argument), "no spec or word list was found here", hint)


def _failed(name: str, error: InputError) -> Spec:
    return Spec(name, Path(name), problems=error.problems)
