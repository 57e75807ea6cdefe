import pytest

import wordsheets
from tests.helpers import write


def entries(path):
    [sheet] = wordsheets.load(path).sheets
    return sheet.title, [(entry.text, entry.clue) for entry in sheet.entries]


def test_new_asks_for_a_title_and_words(run):
    outcome = run("new", stdin="Week 3: igh\nnight\nrecieve\ntrain: On rails, fast\n\nignored\n")
    assert "wordsheets build week-3-igh.yaml" in outcome.out
    assert '"receive"' in outcome.err
    words = [("night", ""), ("recieve", ""), ("train", "On rails, fast")]
    assert entries("week-3-igh.yaml") == ("Week 3: igh", words)


@pytest.mark.parametrize(
    "text",
    [
        "no",
        "007",
        "Week #3",
        "*star",
        "'tis",
        'say "hi"',
        "a\\b",
        "[x]",
        "@home",
        "!!bool x",
    ],
)
def test_new_quotes_whatever_yaml_needs(run, text):
    assert run("new", "a", stdin=f"{text}\n{text}\ncat\n").status == 0
    assert entries("a.yaml") == (text, [(text, ""), ("cat", "")])


def test_new_takes_words_from_a_flag(run):
    run("new", "our pets.yaml", "--words", "cat, guinea pig")
    assert entries("our pets.yaml") == ("Our pets", [("cat", ""), ("guinea pig", "")])


def test_new_never_overwrites(run, folder):
    old = write("pets.yaml", "precious")
    assert run("new", old, "--words", "cat").status == 1
    assert run("new", "--title", "Pets", "--words", "cat").status == 0
    assert old.read_text() == "precious"
    assert entries("pets-2.yaml") == ("Pets", [("cat", "")])


def test_a_title_cannot_choose_a_folder(run, folder):
    run("new", "--title", "../../x", "--words", "cat")
    assert [path.name for path in folder.iterdir()] == ["x.yaml"]


def test_no_words_writes_nothing(run, folder):
    assert run("new", stdin="Title\n\n").status == 1
    assert not list(folder.iterdir())
