import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import EXPECTED, build, common_words, examples, write
from tests.promises import STEPS, all_readings
from wordsheets.grid.finding import find_words


def found(outcome):
    return [tuple(one.values()) for one in json.loads(outcome.out)["found"]]


def test_the_matrix(run, inputs, folder):
    expected = EXPECTED["matrix.txt"]
    arguments = expected["command"].split()[1:-2]
    outcome = run(*arguments, stdin=(folder / "matrix.txt").read_bytes())
    assert (outcome.status, outcome.out.split("\n")[:-1]) == (0, expected["prints"])


@examples(75)
@given(
    st.integers(1, 5).flatmap(
        lambda n: st.lists(st.text("AB.", min_size=n, max_size=n), min_size=1, max_size=5)
    ),
    st.sets(st.text("AB", min_size=2, max_size=4)),
    st.sets(st.sampled_from(list(STEPS)), min_size=1),
)
def test_the_solver_agrees_with_brute_force(rows, words, directions):
    cells = {(r, c): x for r, row in enumerate(rows, 1) for c, x in enumerate(row, 1) if x != "."}
    expected = {}
    for text, path, direction in all_readings(cells):
        if text in words and direction in directions:
            expected.setdefault((text, frozenset(path)), (text, *path[0], direction, len(path)))
    grid = tuple(tuple(None if x == "." else x for x in row) for row in rows)
    assert list(find_words(grid, [(w, w) for w in words], directions)) == list(expected.values())


@pytest.mark.parametrize(
    "fields",
    [
        *({"words": common_words(12, seed), "skill": "hard"} for seed in range(4)),
        {"words": ["a", "I", "ice cream", "don’t", "R2D2", "actual(ly)"], "title": "A B"},
        {"words": common_words(10), "shape": "star", "case": "lower", "title": "Week 6"},
        {"words": ["σκύλος", "γάτα"], "case": "lower"},
        {"words": ["right angle"]},
    ],
)
def test_every_answer_is_found_in_a_puzzles_text(run, fields):
    sheets = build(**fields)
    outcome = run("solve", "--format", "json", stdin=sheets.text())
    assert outcome.status == 0
    starts = {one[:3] for one in found(outcome)}
    assert {(a.word, a.row, a.column) for a in sheets.puzzles[0].answers} <= starts


@pytest.mark.parametrize(
    "text",
    [
        "catx\nxoxx\nxxwx\n",
        "3 4\nCATX\nXOXX\nXXWX",
        "3x4\nc a t x\nx o x x\nx x w x",
        "\ufeff3 x 4\r\n\r\nC A T X \r\nX O X X\r\nX X W X\r\n\r\n",
        "c\ta\tt\tx\nx\to\tx\tx\nx\tx\tw\tx",
        ",,,,,\n,c,a,t,x,\n,x,o,x,x,\n,x,x,w,x,",
        '"c";"a";"t";"x"\n"x";"o";"x";"x"\n"x";"x";"w";"x"',
        "c, a, t, x\nx, o, x, x\nx, x, w, x",
        "cat.\n.o..\n..w.",
        "c a t x\n\nx o x x\n\nx x w x",
        "My puzzle\n\nc a t x\nx o x x\nx x w x",
        "My puzzle\ncatx\nxoxx\nxxwx",
    ],
)
def test_grids_as_people_keep_them(run, text):
    outcome = run("solve", "--words", write("w.txt", "cat\ncow"), "--format", "json", stdin=text)
    assert found(outcome) == [("cat", 1, 1, "E"), ("cow", 1, 1, "SE")]


@pytest.mark.parametrize(
    "text",
    [
        "catx\nxoxx\nxxwx\n\ncat\ncow\nhen",
        "cat\ncow\nhen\n\ncatx\nxoxx\nxxwx",
        "cat, cow, hen\ncatx\nxoxx\nxxwx",
        "3x4\nc a t x\nx o x x\nx x w x\ncat\ncow\nhen",
        "3 4\ncatx\nxoxx\nxxwx\ncat\ncow\nhen",
        "Farm\n\nc a t x\nx o x x\nx x w x\n\nWords:\ncat cow hen",
    ],
)
def test_a_list_beside_the_grid_is_searched_for(run, text):
    outcome = run("solve", write("g.txt", text), "--format", "json")
    assert [one[0] for one in found(outcome)] == ["cat", "cow"]
    assert (outcome.status, json.loads(outcome.out)["missing"]) == (1, ["hen"])


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("abc\nab\nabc", 2),
        ("a b c\na b c\na b", 3),
        ("a b c\na bc\na b c", 2),
        ("3 2\na b c\na b c", 1),
        ("2x3\nabc\nabc\nabc", 1),
        ("abc\na?c", 2),
    ],
)
def test_a_bad_grid_is_an_error_naming_the_line(run, text, line):
    outcome = run("solve", stdin=text)
    assert (outcome.status, outcome.data) == (1, b"")
    assert outcome.err.startswith(f"<stdin>:{line}: ")


def test_the_bundled_dictionary_is_filtered_and_has_two_letter_words(run):
    def words(*flags):
        return run(
            "solve", "--directions", "E", "--format", "words", *flags, stdin="oxshit"
        ).out.split()

    assert words() == ["ox", "sh", "hi", "hit", "it"]
    assert words("--min-length", "3", "--unfiltered") == ["shit", "hit"]


def test_a_terminal_gets_the_grid_in_colour(run, monkeypatch):
    assert "\x1b[" not in run("solve", stdin="cat").out
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(type(sys.stdout), "isatty", lambda _: True, raising=False)
    out = run("solve", stdin="cat").out
    assert "\x1b[" in out
    assert out.index("T") < out.index("Row  Column")


@pytest.mark.parametrize(
    "text",
    [
        "3 x 4\n\nc a t\nx o x\nx x w\n\ncat\ncow",
        "3 x 4\ncat\nxox\nxxw\n\ncat, cow",
        "3\n3\nc a t\nx o x\nx x w\n2\ncat\ncow",
        '{"grid": ["cat", "xox", "xxw"], "wordsToSearchFor": ["cat", "cow"]}',
        '{"a": {"grid": [["c", "a", "t"], [null, "o", "x"], "xxw"], "words": ["cat", "cow"]}}',
    ],
)
def test_grids_under_counts_and_titles_or_in_json(run, text):
    outcome = run("solve", "--format", "json", stdin=text)
    assert found(outcome) == [("cat", 1, 1, "E"), ("cow", 1, 1, "SE")]


def test_our_own_json_can_be_solved(run):
    outcome = run("solve", "--format", "words", stdin=build(words=["ice cream", "dog"]).json())
    assert sorted(outcome.out.splitlines()) == ["dog", "ice cream"]


def test_one_word_needs_no_comma(run):
    assert run("solve", "--words", "cat", "--format", "words", stdin="cat\nxxx").out == "cat\n"
    assert "no such file" in run("solve", "--words", "cat.txt", stdin="cat\nxxx").err
