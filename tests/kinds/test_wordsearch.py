import re
import string
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import (
    SIGHT_WORDS,
    build,
    common_words,
    errors,
    examples,
    listed,
    sheet,
    words_with_letters,
)
from tests.promises import ALLOWED, ENGLISH, all_readings, assert_promises, letters, path, unused

SKILLS = st.sampled_from(list(ALLOWED))
# Few letters make words inside words, reversals and palindromes common.
AWKWARD = st.text("astn", min_size=1, max_size=6)
WORDS = st.lists(
    AWKWARD | st.sampled_from(SIGHT_WORDS[20:] + common_words(60)),
    min_size=1,
    max_size=14,
    unique=True,
)


@examples(60)
@given(WORDS, SKILLS, st.sampled_from(["auto", "12", "10x16", "17x9"]), st.integers(0, 99))
def test_promises_hold(words, skill, size, seed):
    assert_promises(sheet(words=words, skill=skill, size=size, seed=seed), words)


@pytest.mark.parametrize("skill", ALLOWED)
@pytest.mark.parametrize(
    "words",
    [
        ["sun", "sunflower", "flower", "low"],
        ["saw", "was", "no", "on", "level", "noon"],
        ["a", "I", "at", "it", "aa"],
        ["class", "grapes", "shell", "Essex"],
        list(string.ascii_lowercase),
    ],
)
def test_promises_hold_for_awkward_lists(words, skill):
    assert_promises(sheet(words=words, skill=skill), words)


@pytest.mark.parametrize("skill", ALLOWED)
def test_a_hundred_sight_words_fit(skill):
    assert len(set(SIGHT_WORDS)) == 100
    assert_promises(sheet(words=SIGHT_WORDS, size=25, skill=skill), SIGHT_WORDS)


@pytest.mark.parametrize(
    ("skill", "load"), [("hard", 1.05), ("hard", 1.1), ("easy", 0.9), ("easy", 1)]
)
@pytest.mark.parametrize("seed", range(3))
def test_crowded_grids_keep_the_promises(skill, load, seed):
    words = words_with_letters(round(225 * load), seed)
    assert_promises(sheet(words=words, size=15, skill=skill), words)


ELEMENTS = """hydrogen helium lithium beryllium boron carbon nitrogen oxygen fluorine neon sodium
magnesium aluminium silicon phosphorus sulfur chlorine argon potassium calcium scandium titanium
vanadium chromium manganese iron cobalt nickel copper zinc gallium germanium arsenic selenium
bromine krypton rubidium strontium yttrium zirconium niobium molybdenum technetium ruthenium
rhodium palladium silver cadmium indium tin antimony tellurium iodine xenon caesium barium
lanthanum cerium praseodymium neodymium promethium samarium europium gadolinium terbium dysprosium
holmium erbium thulium ytterbium lutetium hafnium tantalum tungsten rhenium osmium iridium platinum
gold mercury thallium lead bismuth polonium astatine radon francium radium actinium thorium
protactinium uranium neptunium plutonium americium curium berkelium californium einsteinium fermium
mendelevium nobelium lawrencium rutherfordium dubnium seaborgium bohrium hassium meitnerium
darmstadtium roentgenium copernicium nihonium flerovium moscovium livermorium tennessine
oganesson"""


@pytest.mark.parametrize("skill", ["easy", "hard"])
def test_the_elements_fit(skill):
    words = ELEMENTS.split()
    assert len(words) == 118
    assert_promises(sheet(words=words, size=40, skill=skill), words)


@pytest.mark.parametrize(
    ("words", "size"), [(common_words(30), "9"), (["leaf", "photosynthesis"], "6x9")]
)
def test_a_list_that_does_not_fit_names_a_size_that_does(words, size):
    [error] = errors(words=words, size=size)
    working = re.search(r"size: (\w+)", error.hint)[1]
    assert_promises(sheet(words=words, size=working), words)


def test_a_word_longer_than_the_largest_grid_is_refused():
    [error] = errors(words=["ab" * 51])
    assert "102 letters" in error.message
    assert "100 x 100" in error.message


@pytest.mark.parametrize("skill", ALLOWED)
@pytest.mark.parametrize("count", [8, 20, 60])
def test_auto_size_is_neither_cramped_nor_empty(skill, count):
    words = common_words(count, count)
    assert 0.45 <= len("".join(words)) / len(letters(sheet(words=words, skill=skill))) <= 0.72


def test_directions_replace_the_skills():
    words = common_words(8)
    assert_promises(sheet(words=words, directions=["NW", "s"]), words, allowed={"NW", "S"})


def ordinary(skill, count=12):
    return [sheet(words=common_words(20, seed), size=15, skill=skill) for seed in range(count)]


def crossings(sheets):
    counts = (Counter(cell for a in s["answers"] for cell in path(a)) for s in sheets)
    return sum(n > 1 for count in counts for n in count.values()) / len(sheets)


def test_easy_words_keep_apart_and_hard_ones_cross():
    assert crossings(ordinary("easy")) < 0.5
    assert crossings(ordinary("hard")) > 8


def test_hard_spreads_words_over_the_directions_and_the_grid():
    sheets = ordinary("hard")
    for one in sheets:
        assert 8 <= sum(len(answer["direction"]) == 2 for answer in one["answers"]) <= 12
    cells = [cell for one in sheets for answer in one["answers"] for cell in set(path(answer))]
    ninths = Counter(((row - 1) // 5, (column - 1) // 5) for row, column in cells)
    assert min(ninths.values()) > 0.6 * len(cells) / 9


def test_expert_is_mostly_diagonal_or_backwards_with_near_misses():
    for one in ordinary("expert", 4):
        assert sum(answer["direction"] in ("E", "S") for answer in one["answers"]) <= 4
        words = {"".join(answer["cells"]) for answer in one["answers"]}
        assert set(unused(one).values()) <= set("".join(words))
        near = {
            word
            for text, cells, _ in all_readings(letters(one))
            for word in words
            if len(word) == len(text) > 4
            and sum(a != b for a, b in zip(word, text, strict=True)) == 1
        }
        assert len(near) >= 2


def test_filler_follows_the_languages_letter_frequencies():
    counts = Counter(unused(sheet(words=["quiz"], size=40)).values())
    assert counts["E"] > counts["S"] > counts["G"] > counts["Z"]


@pytest.mark.parametrize(
    ("words", "telltales"),
    [
        (["árbol", "araña", "pingüino"], "ÁÑÜ"),
        (["R2D2", "droid"], "2"),
        (["ёжик", "кошка", "чай"], "ЁЙ"),
    ],
)
def test_unusual_letters_are_in_the_filler_too(words, telltales):
    for seed in range(10):
        assert set(telltales) <= set(unused(sheet(words=words, seed=seed)).values())


def test_block_adds_words_and_allow_removes_them():
    def spelt(**fields):
        return {
            text for text, *_ in all_readings(letters(sheet(words=["tea"], size=30, **fields)), 3)
        }

    assert "THE" in spelt()
    assert "THE" not in spelt(block=["the"])
    assert not spelt() & ENGLISH
    assert spelt(allow=["die", "hoe", "tit"]) & ENGLISH <= {"DIE", "HOE", "TIT"}
    assert spelt(allow=["die", "hoe", "tit"]) & ENGLISH


def test_the_blocked_list_has_playground_words_and_no_everyday_ones():
    assert {"DAMN", "CRAP", "POO", "FART", "BUM", "HELL", "IDIOT"} <= ENGLISH
    assert not {"SWALLOW", "TRAP", "SPADE", "PIXIE"} & ENGLISH
    assert min(map(len, ENGLISH)) == 3


def test_how_a_sheet_is_printed_does_not_change_its_grid():
    words = common_words(12)
    [plain] = build(words=words).puzzles
    fields = {"title": "Other", "paper": "a3", "case": "lower", "order": "alphabetical"}
    [dressed] = build(words=words, **fields).puzzles
    assert (dressed.grid, dressed.code) == (plain.grid, plain.code)
    [reseeded] = build(words=words, seed="again").puzzles
    assert reseeded.grid != plain.grid
    assert reseeded.code != plain.code


def test_entries_with_the_same_letters_share_an_answer():
    one = sheet(words=["its", "it's", "cat"])
    assert listed(one) == ["its", "it's", "cat"]
    assert path(one["answers"][0]) == path(one["answers"][1])


def test_numbers_that_use_up_every_digit():
    words = [str(number) for number in range(1, 31)]
    assert_promises(sheet(words=words), words)
    assert_promises(sheet(words=words[:10], language="ru", size=30), words[:10])
