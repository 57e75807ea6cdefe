import pytest

from tests.helpers import build, common_words, remarks, write
from wordsheets import Dictionary


def test_the_bundled_dictionary_answers_both_questions():
    english = Dictionary.english()
    assert all(word in english for word in ["ox", "Colour", "color", "don’t", "café", "Monday"])
    assert not any(word in english for word in ["colou", "dont", "qz", ""])
    assert english.has_prefix("COLOU")
    assert not english.has_prefix("zzx")


def test_each_country_has_its_own_spellings():
    british, american = Dictionary.english("en-GB"), Dictionary.english("en-US")
    assert ("colour" in british, "color" in british) == (True, False)
    assert ("colour" in american, "color" in american) == (False, True)


def test_words_can_be_added_to_one_dictionary_only():
    english = Dictionary.english()
    english.add("Zzxample")
    assert "zzxample" in english
    assert english.has_prefix("zzx")
    assert "zzxample" not in Dictionary.english()


def test_a_users_list_may_be_in_any_language_case_or_order():
    own = Dictionary(["Ёж", "ΣΚΥΛΟΣ", "a\u0301rbol", "Straße"])
    assert all(word in own for word in ["ёж", "σκύλος", "ÁRBOL", "straße"])
    assert own.has_prefix("ár")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("recieve", "receive"),
        ("becuase", "because"),
        ("seperate", "separate"),
        ("Febuary", "February"),
        ("dosen't", "doesn't"),
        ("best freind", "friend"),
    ],
)
def test_a_misspelling_is_a_warning_and_is_kept(typed, meant):
    text = f"words:\n  - cat\n  - dog\n  - {typed}"
    [warning] = remarks(text)
    assert warning.place.line == 4
    assert f'Did you mean "{meant}"' in warning.message
    assert build(text).puzzles[0].answers[2].word == typed


@pytest.mark.parametrize("case", [str.lower, str.title, str.upper])
def test_slips_are_found_however_the_list_is_capitalised(case):
    words = ["recieve", "becuase", "seperate", "table", "chair", "window"]
    assert len(remarks(words=list(map(case, words)))) == 3


def test_a_list_of_nothing_but_slips_is_not_taken_for_another_language():
    assert len(remarks(words=["recieve", "becuase", "seperate"])) == 3


@pytest.mark.parametrize(
    "fields",
    [
        {"words": ["Aisha", "Kwabena", "Siobhan", "Mateusz"]},
        {"words": ["cat", "Hogwarts", "NASA", "R2D2"]},
        {"words": ["dog's", "children’s", "girls'", "couldn't", "we'll", "o'clock", "it's"]},
        {"words": ["ice cream", "mother-in-law", "co-operate", "-ing", "un-"]},
        {"words": ["colour", "color", "grey", "gray"]},
        {"words": ["cat", "gruffalo"], "known_words": ["Gruffalo"]},
        {"words": ["recieve", "perro"], "language": "es"},
        {"words": ["кошка", "собака"]},
        {"words": common_words(100)},
    ],
)
def test_the_check_stays_quiet(fields):
    assert build(**fields).problems == ()


def test_a_mostly_unknown_list_gets_one_note():
    [note] = build(words=["perro", "caballo", "conejo", "pez", "tortuga", "animal"]).problems
    assert note.level == "note"
    assert "language:" in note.hint


def test_a_country_accepts_only_its_own_spelling():
    [warning] = remarks(words=["color", "cat"], language="en-gb")
    assert 'not the en-GB spelling. Did you mean "colour"' in warning.message


def test_an_offensive_entry_is_a_warning_not_a_refusal():
    [warning] = remarks(words=["shit", "skirt", "class", "prickly"])
    assert '"shit" can be an offensive word' in warning.message


def test_build_can_check_against_the_users_dictionary(run):
    spec = write("a.yaml", "language: es\nwords: [perro, cabalo]")
    outcome = run("check", spec, "--dictionary", write("es.txt", "caballo\nperro"))
    assert outcome.err.count("warning") == 1
    assert '"caballo"' in outcome.err
