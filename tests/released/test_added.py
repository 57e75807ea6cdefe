"""What the second release added to format 1. `added/released.json` is what that release gave."""

import json
import re
from pathlib import Path

import pytest

import wordsheets
from tests.helpers import write

ADDED = Path(__file__).parent / "added"
THEN = json.loads((ADDED / "released.json").read_text(encoding="utf-8"))


def test_its_names_and_fields_are_all_there(run):
    assert set(THEN["names"]) <= set(wordsheets.__all__)
    assert set(THEN["fields"]) <= json.loads(run("schema").out)["properties"].keys()


@pytest.mark.parametrize("command", THEN["flags"])
def test_its_flags_are_all_there(run, command):
    assert set(THEN["flags"][command]) <= set(re.findall("--[a-z-]+", run(command, "--help").out))


def test_its_spec_gives_the_same_sheets():
    made = wordsheets.build(wordsheets.load(ADDED / "every-field.yaml"))
    sheets = {
        (one["kind"], one["pupil"], *sorted(answer["word"] for answer in one["answers"])): one
        for one in json.loads(made.json())["sheets"]
    }
    assert len(sheets) == len(THEN["sheets"])
    for then in THEN["sheets"]:
        now = sheets[then["kind"], then["pupil"], *then["words"]]
        assert set(then["keys"]) <= now.keys()
        assert set(then["answer_keys"]) <= {key for answer in now["answers"] for key in answer}
    assert made.pdf().startswith(b"%PDF")


def test_its_flags_build(run):
    write(
        "a.txt",
        "Word;Sentence;Picture\nship;A ship sails.;\npin;A pin is sharp.;\ntap;Turn the tap.;",
    )
    flags = """--first-line header --separator ; --sentence-column Sentence --picture-column Picture
    --activities wordsearch,missing-letters --graphemes sh --letters satpinmd --missing vowels
    --block xyz --allow fat --known-words zorb --pictures auto --articles drop --pupils A,B
    --only-pupil A --only-list 1 --share-puzzles --collate pupil --pack --booklet --jobs 1 -q"""
    assert run("build", "a.txt", *flags.split()).status == 0
    flags = """--word-list dolch-primer --words-per-sheet 30 --activities bingo --cards 2
    --card-size 3 --orientation landscape --no-pack --no-booklet --no-share-puzzles -q"""
    assert run("build", *flags.split()).status == 0
