"""What every kind of worksheet must do."""

import json

import pytest

from tests.geometry import assert_tidy, boxes, lay_out, texts, type_sizes
from tests.helpers import build, common_words, listed, page_texts, sheet, sheets
from wordsheets.fields.declare import settings_of
from wordsheets.kinds import KINDS
from wordsheets.page.catalogue import built_in_paths
from wordsheets.page.marks import Text
from wordsheets.spec.settings import FIELDS

pytestmark = pytest.mark.parametrize("kind", KINDS)

WORDS = ["planet", "comet", "orbit", "rocket", "eclipse", "ice giant", "moon", "crater"]
CLUES = {word: f"Clue number {n}" for n, word in enumerate(WORDS)}
HEBREW = ["שלום", "ילד", "מורה", "שולחן", "ספרים"]


def student_pages(pages):
    keys = [n for n, page in enumerate(pages) if {"Answer key", "פתרון"} & set(texts(page))]
    return pages[: keys[0]] if keys else pages


def test_it_is_repeatable_and_keeps_its_puzzle_however_it_is_printed(kind):
    first, again = (build(words=WORDS, activities=kind).pdf() for _ in range(2))
    assert first == again
    dressed = {"title": "Other", "paper": "a3", "template": "early-reader"}
    assert (
        sheet(words=WORDS, activities=kind)["code"]
        == sheet(words=WORDS, activities=kind, **dressed)["code"]
    )


@pytest.mark.parametrize("skill", ["easy", "medium", "hard", "expert"])
def test_every_word_is_in_the_json_and_on_the_last_page(kind, skill):
    words = [*WORDS, "a", "it's", "its", "quiet", "quite"]
    made = build(words=words, activities=kind, skill=skill)
    [one], pages = json.loads(made.json())["sheets"], page_texts(made.pdf())
    assert (one["kind"], sorted(listed(one))) == (kind, sorted(words))
    assert all(("grid" in one) != ("prompt" in answer) for answer in one["answers"])
    assert all(word in pages[-1] for word in words)
    assert all(one["code"] in page for page in pages)
    assert ("Answer key" in pages[-1]) == KINDS[kind].has_key


@pytest.mark.parametrize("template", built_in_paths())
@pytest.mark.parametrize("words", [WORDS, CLUES], ids=["words", "clues"])
def test_each_template_is_tidy(kind, template, words):
    pages = lay_out(
        words=words, activities=kind, template=template, skill="easy", pupils=["Pupil One"]
    )
    for page in pages:
        assert_tidy(page)
    least = {"large-print": 18, "dyslexia": 14}.get(template, 6.5)
    assert min(size for page in student_pages(pages) for size in type_sizes(page)) >= least - 0.01


@pytest.mark.parametrize(
    "fields",
    [
        {"words": common_words(60)},
        {"words": ["cat"]},
        {"words": ["antidisestablishmentarianism", "as good as gold and twice as heavy", "ox"]},
        {"words": CLUES, "per_page": 2, "keys_per_page": 4},
    ],
    ids=["long", "one", "wide", "small"],
)
def test_extreme_lists_stay_inside_the_margins(kind, fields):
    pages = lay_out(activities=kind, skill="easy", **fields)
    for page in pages:
        assert_tidy(page)
    written = "".join(text for page in pages for text in texts(page)).replace(" ", "")
    assert all(word.replace(" ", "")[:6] in written for word in fields["words"])


def test_words_of_one_character(kind, han_font):
    pages = lay_out(words=["猫", "犬", "鳥"], activities=kind, skill="easy", font=han_font)
    assert {"猫", "犬", "鳥"} <= set(texts(pages[-1]))
    for page in pages:
        assert_tidy(page)


@pytest.mark.parametrize("skill", ["easy", "hard"])
@pytest.mark.parametrize("words", [WORDS, CLUES], ids=["words", "clues"])
def test_it_shows_its_words_only_when_it_says_that_it_does(kind, skill, words):
    made = build(words=words, activities=kind, skill=skill, key="none")
    [puzzle], student = made.puzzles, " ".join(page_texts(made.pdf()))
    shown = [word for word in WORDS if word in student]
    assert shown == (WORDS if KINDS[kind].shows_words(puzzle.sheet) else [])


def test_an_option_means_the_same_to_every_kind_that_has_it(kind):
    for name, setting in settings_of(KINDS[kind].options).items():
        assert FIELDS[name] is setting
        assert setting.about


def test_a_right_to_left_list_is_mirrored(kind):
    pages = lay_out(words=HEBREW, activities=kind, skill="easy", title="כותרת")
    for page in pages:
        assert_tidy(page)
    at = {box.mark.text: box for box in boxes(pages[0], Text)}
    assert at["שם"].left > at["תאריך"].right
    assert at["כותרת"].right == pytest.approx(at["שם"].right)
    assert (
        max(box.right for box in boxes(pages[0], Text) if box.mark.text in HEBREW)
        > pages[0].width * 0.8
    )
    one = sheet(words=HEBREW, activities=kind, skill="easy")
    assert {answer.get("direction", "W") for answer in one["answers"]} <= {"W", "S"}


def test_a_pack_goes_to_each_pupil_in_order(kind):
    pack = [kind, next(other for other in KINDS if other != kind)]
    made = sheets(words=WORDS, activities=pack, pupils=["A", "B"])
    assert [(one["pupil"], one["kind"]) for one in made] == [(p, k) for p in "AB" for k in pack]
    assert made[0] == sheet(words=WORDS, activities=kind, pupils=["A"])
