import pytest

from tests.helpers import EXPECTED, common_words, errors, listed, sheets, write

WORDS = common_words(10)


def grids(text="", **fields):
    return {(one["title"], one["pupil"]): one["grid"] for one in sheets(text, **fields)}


def test_sheets_inherit_the_fields_beside_them():
    text = "skill: easy\nwords: [cat]\nsheets:\n- title: A\n- {title: B, skill: hard, words: [dog]}"
    made = [(one["title"], one["skill"], listed(one)) for one in sheets(text)]
    assert made == [("A", "easy", ["cat"]), ("B", "hard", ["dog"])]
    assert {one["skill"] for one in sheets(text, skill="expert")} == {"expert"}


def test_every_sheets_mistakes_are_reported():
    found = errors("sheets:\n- words: [cat]\n  paper: a4\n- title: B\n- words: [hen]\n  siz: 3")
    assert [error.place.line for error in found] == [3, 4, 6]
    assert "whole document" in found[0].message


def test_skills_and_versions_multiply():
    made = sheets(words=WORDS, skill=["easy", "hard"], versions=2)
    assert [one["skill"] for one in made] == ["easy", "easy", "hard", "hard"]
    assert len({str(one["grid"]) for one in made}) == 4
    assert made[0] == sheets(words=WORDS, skill="easy")[0]


def test_the_class_list(inputs):
    made = sheets("words: [cat]\npupils_from: class.csv")
    assert [one["pupil"] for one in made] == EXPECTED["class.csv"]["pupils"]
    assert [one["skill"] for one in made] == ["easy", "hard", "medium"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("c.txt", "Pupil One\nPupil Two"),
        ("c.txt", "Class 3B\n\n1. Pupil One\n2. Pupil Two"),
        ("c.csv", "First,Last\nPupil,One\nPupil,Two"),
        ("c.txt", "Names\n1. Pupil One\n\n2. Pupil Two\n# away: Pupil Three"),
        ("c.txt", "Name\tLevel\nPupil One\t\nPupil Two\tmedium"),
        ("c.csv", "Class 4,\n,\nSkill;Name\n;Pupil One\nmedium;Pupil Two"),
        ("c.csv", "Surname,First name\nOne,Pupil\nTwo,Pupil"),
        ("c.csv", "1,Pupil One,medium\n2,Pupil Two,medium"),
    ],
)
def test_class_lists_as_teachers_keep_them(name, content):
    made = sheets(words=["cat"], pupils_from=write(name, content))
    assert [(one["pupil"], one["skill"]) for one in made] == [
        ("Pupil One", "medium"),
        ("Pupil Two", "medium"),
    ]


def test_mistakes_in_a_class_list_name_its_lines():
    write("c.csv", "Name,Skill,Template\nA,eazy,\n,hard,\nC,,clasic")
    found = errors("words: [cat]\npupils_from: c.csv")
    assert [str(error.place) for error in found] == ["c.csv:2", "c.csv:3", "c.csv:4"]


def test_pupils_in_a_spec():
    text = "words: [cat]\npupils:\n- A\n- {name: B, skill: easy}\n- C: hard"
    assert [(s["pupil"], s["skill"]) for s in sheets(text)] == [
        ("A", "medium"),
        ("B", "easy"),
        ("C", "hard"),
    ]
    assert {one["skill"] for one in sheets(text, skill="expert")} == {"expert"}


def test_adding_a_pupil_or_a_week_changes_nobody_elses_grid():
    weeks = [{"title": f"Week {n}", "words": common_words(8, n)} for n in range(3)]
    before = grids(sheets=weeks[1:], pupils=["B", "C"])
    assert before.items() < grids(sheets=weeks, pupils=["A", "C", "B"]).items()


def test_two_pupils_with_one_name_get_different_grids():
    first, other, second = sheets(words=WORDS, pupils=["A", "B", "A"])
    assert first["grid"] != second["grid"] != other["grid"] != first["grid"]


def test_columns_are_recognised_by_what_is_in_them():
    made = sheets(
        words=["cat"], pupils_from=write("c.csv", "Name,Group,Templat\nA,easy,dyslexia\nB,Hard,")
    )
    assert [(one["skill"], one["answers"][0]["cells"][0]) for one in made] == [
        ("easy", "c"),
        ("hard", "C"),
    ]


def test_a_class_on_one_line():
    assert [
        one["pupil"] for one in sheets(words=["cat"], pupils_from=write("c.txt", "A, B, C"))
    ] == list("ABC")


def test_a_mistake_in_a_class_list_is_not_a_wrong_call(run):
    arguments = ["build", write("a.txt", "cat"), "--pupils-from"]
    assert run(*arguments, write("c.csv", "Name,Skill\nA,3")).status == 1
