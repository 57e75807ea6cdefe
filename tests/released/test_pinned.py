"""A sheet that was printed once must come out the same again, on any machine or Python.

`pinned.jsonl` has a case on each line: the arguments of `load` or `loads`, and the JSON that they
gave. If a change to a puzzle is meant, `python -m tests.released.test_pinned` records it afresh.
"""

import json
from pathlib import Path

import pytest

import wordsheets

HERE = Path(__file__).parent
PINNED = HERE / "pinned.jsonl"
CASES = [json.loads(line) for line in PINNED.read_text(encoding="utf-8").splitlines()]


def made(case):
    path, fields = case.get("file"), case["fields"]
    spec = wordsheets.load(HERE / path, **fields) if path else wordsheets.loads(**fields)
    return json.loads(wordsheets.build(spec).json())["sheets"]


def without_new_keys(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_new_keys(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_new_keys, now, then))
    return now


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_same_puzzles_and_codes(case):
    assert without_new_keys(made(case), case["sheets"]) == case["sheets"]


if __name__ == "__main__":
    fresh = ({**case, "sheets": made(case)} for case in CASES)
    lines = (json.dumps(case, ensure_ascii=False, separators=(",", ":")) for case in fresh)
    PINNED.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
