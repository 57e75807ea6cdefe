"""Promises 1 to 3, confirmed by brute force from a sheet's JSON. It uses no product code."""

import unicodedata
from functools import cache

from tests.helpers import ROOT

STEPS = {
    "N": (-1, 0), "NE": (-1, 1), "E": (0, 1), "SE": (1, 1),
    "S": (1, 0), "SW": (1, -1), "W": (0, -1), "NW": (-1, -1),
}  # fmt: skip
ALLOWED = {
    "easy": {"E", "S"},
    "medium": {"E", "S", "SE", "NE"},
    "hard": set(STEPS),
    "expert": set(STEPS),
}


@cache
def bare(text):
    return "".join(
        c for c in unicodedata.normalize("NFD", text) if not "\u0300" <= c <= "\u036f"
    ).upper()


def blocked_in(*codes):
    files = [ROOT / "wordsheets" / "data" / "blocked" / f"{code}.txt" for code in codes]
    return {bare(word) for file in files for word in file.read_text(encoding="utf-8").split()}


ENGLISH = blocked_in("en")


def letters(sheet):
    rows = enumerate(sheet["grid"], 1)
    return {(r, c): cell for r, row in rows for c, cell in enumerate(row, 1) if cell is not None}


def path(answer):
    down, across = STEPS[answer["direction"]]
    steps = range(len(answer["cells"]))
    return [(answer["row"] + down * n, answer["column"] + across * n) for n in steps]


def unused(sheet):
    used = {cell for answer in sheet["answers"] for cell in path(answer)}
    return {cell: letter for cell, letter in letters(sheet).items() if cell not in used}


def all_readings(grid, longest=14):
    for start in grid:
        for direction, (down, across) in STEPS.items():
            cells, text, at = [], "", start
            while at in grid and len(cells) < longest:
                cells, text = [*cells, at], text + grid[at]
                yield text, cells, direction
                at = at[0] + down, at[1] + across


def assert_promises(sheet, words=None, allowed=None, blocked=ENGLISH):
    grid, answers = letters(sheet), sheet["answers"]
    assert all(grid.values())
    if words is not None:
        assert sorted(answer["word"] for answer in answers) == sorted(words)
    for answer in answers:
        assert [grid.get(cell) for cell in path(answer)] == answer["cells"]
        assert answer["direction"] in (allowed or ALLOWED[sheet["skill"]])

    places = {"".join(answer["cells"]): set(path(answer)) for answer in answers}
    for word, cells in places.items():
        assert not any(cells <= other for name, other in places.items() if name != word), word

    message = list(unused(sheet))[: sum(map(str.isalnum, sheet.get("message", "")))]
    for text, cells, direction in all_readings(grid):
        if text in places or bare(text) in blocked:
            in_message = set(cells) <= set(message) and (direction in ("E", "W") or len(cells) == 1)
            assert in_message or any(set(cells) <= other for other in places.values()), (
                text,
                cells,
            )
