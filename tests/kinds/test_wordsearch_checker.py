from dataclasses import replace

import pytest

import wordsheets
from tests.helpers import write
from wordsheets.kinds.wordsearch import generator
from wordsheets.kinds.wordsearch.checker import faults
from wordsheets.kinds.wordsearch.puzzle import WordSearch
from wordsheets.model.puzzle import Answer


def check(rows, places, cells=(), **fields):
    [sheet] = wordsheets.loads(words=list(places), skill="easy", **fields).sheets
    answers = tuple(
        Answer(entry, *places[entry.text]) for entry in sheet.entries if places[entry.text]
    )
    return list(faults(WordSearch(sheet, tuple(map(tuple, rows.split())), answers, message=cells)))


CAT = {"cat": (1, 1, "E")}


@pytest.mark.parametrize(
    ("rows", "places"),
    [
        ("CATZ ZZZZ", CAT),
        ("CLASS", {"class": (1, 1, "E")}),
        ("LEVEL", {"level": (1, 1, "E")}),
        ("SAW ZZZ WAS", {"saw": (1, 1, "E"), "was": (3, 1, "E")}),
        ("SUNNY ZZZZZ SUNZZ", {"sunny": (1, 1, "E"), "sun": (3, 1, "E")}),
    ],
)
def test_a_sound_grid_passes(rows, places):
    assert check(rows, places) == []


@pytest.mark.parametrize(
    ("rows", "places", "fault"),
    [
        ("CATZ ZZZZ", {**CAT, "dog": None}, '"dog" is not in the grid'),
        ("COTZ ZZZZ", CAT, '"cat" is not in the grid'),
        ("ZZCA ZZZZ", {"cat": (1, 3, "E")}, '"cat" is not in the grid'),
        ("TACZ ZZZZ", {"cat": (1, 3, "W")}, "not allowed"),
        ("CAT ZZZ TAC", CAT, "can also be read from row 3, column 3, going W"),
        ("CAT ZAZ ZZT", CAT, "can also be read from row 1, column 1, going SE"),
        ("AZ ZA", {"a": (1, 1, "E")}, "can also be read from row 2, column 2"),
        ("SUNNY", {"sunny": (1, 1, "E"), "sun": (1, 1, "E")}, "wholly inside another"),
        ("CATZ NMAD", CAT, 'blocked word "damn"'),
        ("CATZ DÁMN", CAT, 'blocked word "damn"'),
        ("CABUMP", {"cab": (1, 1, "E"), "ump": (1, 4, "E")}, 'blocked word "bum"'),
    ],
)
def test_a_broken_grid_is_rejected(rows, places, fault):
    assert any(fault in found for found in check(rows, places))


def test_a_message_must_be_in_the_first_unused_cells():
    assert check("CATH IZZZ", CAT, ((1, 4), (2, 1)), message="hi") == []
    assert check("CATZ HIZZ", CAT, ((2, 1), (2, 2)), message="hi") != []


def test_a_puzzle_that_fails_its_check_is_never_written(run, monkeypatch, folder):
    generate = generator.generate

    def forgetful(sheet, report):
        puzzle = generate(sheet, report)
        return replace(puzzle, answers=puzzle.answers[1:])

    monkeypatch.setattr(generator, "generate", forgetful)
    outcome = run("build", write("pets.yaml", "words: [cat, dog]"))
    assert outcome.status == 1
    assert "failed its final check" in outcome.err
    assert not (folder / "pets.pdf").exists()
