"""A spec's grid must not change by accident, nor between machines or Python versions.

If a change to the generator is meant, update the values here and raise the version.
"""

import pytest

from tests.helpers import SIGHT_WORDS, build

CASES = {
    "easy": {"words": SIGHT_WORDS[:30], "skill": "easy"},
    "crowded": {"words": [w for w in SIGHT_WORDS if len(w) > 3], "skill": "hard", "size": 12},
    "expert": {"words": ["araña", "pingüino", "otoño", "jardín"], "skill": "expert", "seed": 7},
    "shaped": {"words": SIGHT_WORDS[60:80], "shape": "star", "message": "Well read"},
}
CODES = {"easy": "4JVX6Z", "crowded": "6D3P2Y", "expert": "65NXK6", "shaped": "64V3WS"}


def test_a_small_grid():
    assert build(words=["cat", "dog", "fish"], title="Pets").text().split("\n")[2:7] == [
        "D O G W C",
        "F E C O A",
        "F I E Y T",
        "C S S C H",
        "A E A H I",
    ]


@pytest.mark.parametrize("name", CASES)
def test_sheet_codes(name):
    assert build(**CASES[name]).puzzles[0].code == CODES[name]
