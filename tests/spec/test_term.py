"""Weeks, and pupils who stay themselves while their class changes."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsheets
from tests.helpers import (
    build,
    common_words,
    errors,
    examples,
    listed,
    page_texts,
    remarks,
    sheets,
    write,
)

GROUPS, WORDS = ("Red", "Blue"), common_words(36)
LISTS = [{"group": GROUPS[n % 2], "words": WORDS[6 * n : 6 * n + 6]} for n in range(6)]


def codes_by_id(pupils):
    fields = {"sheets": LISTS, "pupils": pupils, "activities": ["wordsearch", "scramble"]}
    codes = {}
    for puzzle in build(**fields).puzzles:
        codes.setdefault(pupils[puzzle.sheet.pupil_number]["id"], []).append(puzzle.code)
    return codes


@examples(10)
@given(st.integers(0, 10**6), st.sampled_from(["add", "remove", "rename", "reorder", "regroup"]))
def test_a_change_to_the_class_changes_nobody_elses_sheets(seed, change):
    rng = random.Random(seed)
    ids = ["Sam", "Sam#2", "Ada", "Bo"]
    pupils = [{"id": one, "name": one[:3], "group": rng.choice(GROUPS)} for one in ids]
    before, at = codes_by_id(pupils), rng.randrange(4)
    if change == "add":
        pupils.insert(at, {"id": "Sam#3", "name": "Sam", "group": "Red"})
    elif change == "remove":
        del before[pupils.pop(at)["id"]]
    elif change == "rename":
        pupils[at]["name"] = rng.choice(["Sam", "Ada", "Cy"])
    elif change == "reorder":
        rng.shuffle(pupils)
    else:
        pupils[at]["changes"] = [{"from_week": 3, "group": rng.choice(GROUPS), "words": ["said"]}]
    after = codes_by_id(pupils)
    if change == "regroup":
        after[ids[at]], before[ids[at]] = after[ids[at]][:4], before[ids[at]][:4]
    assert before.items() <= after.items()


def test_an_id_is_the_name_that_the_puzzles_had():
    plain = sheets(words=WORDS[:6], pupils=["Sam", "Sam"])
    [renamed] = sheets(words=WORDS[:6], pupils=[{"name": "Samuel", "id": "Sam#2"}])
    assert renamed["grid"] == plain[1]["grid"] != plain[0]["grid"]


def test_one_list_serves_several_groups():
    pupils = [{"name": name, "group": name} for name in "ABC"]
    lists = [{"group": ["A", "C"], "words": ["rain"]}, {"group": "B", "words": ["cat"]}]
    made = sheets(sheets=lists, pupils=pupils)
    assert {one["pupil"]: listed(one) for one in made} == {
        "A": ["rain"],
        "B": ["cat"],
        "C": ["rain"],
    }


def test_titles_carry_dates_that_skip_holidays():
    fields = {"title": "List", "words": WORDS[:9], "words_per_sheet": 3, "starts": "2027-12-20"}
    titles = [one["title"] for one in sheets(**fields, holidays_after=[1, 1])]
    assert titles == ["List 1, 20 Dec", "List 2, 10 Jan", "List 3, 17 Jan"]
    assert sheets(**fields, language="en-US")[0]["title"] == "List 1, Dec 20"
    assert "year first" in errors(words=["cat"], starts="01/02/2027")[0].message


def test_a_missed_week_is_named_and_keeps_the_piles_apart():
    lists = [LISTS[0], LISTS[2], {**LISTS[1], "week": 2}]
    fields = {
        "sheets": lists,
        "pupils": [{"name": g, "group": g} for g in GROUPS],
        "collate": "activity",
    }
    assert 'week 1 has no list for "Blue"' in remarks(**fields)[0].message
    assert [one["pupil"] for one in sheets(**fields)] == ["Red", "Red", "Blue"]


def test_a_groups_other_activity_is_in_that_days_pile():
    days = ["wordsearch", "scramble", "alphabetical"]
    lists = [
        {**LISTS[0], "activities": days},
        {**LISTS[1], "activities": [days[0], "missing-letters", days[2]]},
    ]
    made = sheets(
        sheets=lists, pupils=[{"name": g, "group": g} for g in GROUPS], collate="activity"
    )
    assert [one["kind"] for one in made][2:4] == ["scramble", "missing-letters"]


def test_a_reprint_has_the_childs_bingo_card(run):
    spec = write(
        "a.yaml", f"words: {WORDS[:15]}\nactivities: [scramble, bingo]\npupils: [Ada, Bobby, Cy]"
    )
    assert run("build", spec, "--only-pupil", "Bobby", "--key", "none", "-o", "a.pdf").status == 0
    _, card = page_texts("a.pdf")
    assert "Bobby" in card and "Card 2" in card and "Ada" not in card


@pytest.mark.parametrize(
    "title", ["Week 1, Red", "Red group: Week 1", "Week 1 (red)", "Week 1 - Group Red"]
)
def test_a_childs_title_does_not_show_their_group(title):
    fields = {"title": title, "group": "Red", "words": ["cat"]}
    page, key = page_texts(build(**fields, pupils=[{"name": "Ada", "group": "Red"}]).pdf())
    assert "Week 1" in page and "red" not in page.lower() and title in key


def test_nor_do_the_contents_of_their_workbook():
    lists = [{"title": f"Week {n}, Red", "group": "Red", "words": ["cat"]} for n in (1, 2)]
    fields = {"cover": True, "collate": "pupil", "key": "none"}
    text = "".join(
        page_texts(build(sheets=lists, pupils=[{"name": "Ada", "group": "Red"}], **fields).pdf())
    )
    assert text.count("Week 2") == 2 and "Red" not in text


@pytest.mark.parametrize(
    "text",
    [
        "Surname\tFirst name\tGroup\nLee\tAda\tRed\nRoy\tBo\tRed\nFox\tCy\tBlue\nDay\tDi\tBlue",
        "Lee, Ada, Red\nRoy, Bo, Red\nFox, Cy, Blue\nDay, Di, Blue",
        "1\tAda Lee\tRed\n2\tBo Roy\tRed\n3\tCy Fox\tBlue\n4\tDi Day\tBlue",
        "Name\tTable\nAda Lee\tRed\nBo Roy\tRed\nCy Fox\tBlue\nDi Day\tBlue",
        "No\tPupil\tSet\n1\tAda Lee\tRed\n2\tBo Roy\tRed\n3\tCy Fox\tBlue\n4\tDi Day\tBlue",
        "Ada Lee, Red\nBo Roy, Red\nCy Fox, Blue\nDi Day, Blue",
        "Red:\nAda Lee\nBo Roy\n\nBlue:\nCy Fox\nDi Day",
        "Red group\nAda Lee\nBo Roy\nBlue group\nCy Fox\nDi Day",
        "Group\tName\nRed\tAda Lee\n\tBo Roy\nBlue\tCy Fox\n\tDi Day",
        "Name\tGroup\nAda Lee\tRed\nBo Roy\t\nCy Fox\tBlue\nDi Day\t",
    ],
)
def test_a_class_as_it_is_pasted(text):
    write("class.txt", text)
    spec = wordsheets.load(write("a.yaml", f"pupils_from: class.txt\nsheets: {LISTS[:2]}"))
    found = [(one.pupil, one.group) for one in spec.sheets]
    assert found == [("Ada Lee", "Red"), ("Bo Roy", "Red"), ("Cy Fox", "Blue"), ("Di Day", "Blue")]
