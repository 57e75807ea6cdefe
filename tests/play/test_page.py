"""The playable page as a file."""

import random
from pathlib import Path

import pytest
from PIL import Image

import wordsheets
from tests.helpers import SAMPLES, build, common_words, write


def test_the_command_writes_the_page_of_the_api_with_the_pdfs_puzzle(run):
    made = wordsheets.build(wordsheets.load(write("pets.txt", "cat\ndog")))
    assert run("build", "pets.txt", "--format", "html").status == 0
    page = Path("pets.html").read_bytes().decode()
    assert page == made.html() and f'"code":"{made.puzzles[0].code}"' in page


def test_with_no_key_there_is_no_button_for_it():
    assert "Show answers" in build(words=["cat"]).html()
    assert "Show answers" not in build(words=["cat"], key="none").html()


def test_several_names_get_a_note():
    for pupils, notes in ((["Ana"], 0), (["Ana", "Bo"], 1)):
        made = build(words=common_words(5), pupils=pupils)
        made.html()
        assert sum("names" in problem.message for problem in made.problems) == notes


@pytest.mark.parametrize("name", ["hindi", "arabic"])
def test_one_sheet_is_small_with_its_fonts_and_photos(name):
    entries = wordsheets.load(SAMPLES / "languages" / f"{name}.yaml").sheets[0].entries
    for number in range(len(entries)):
        noise = Image.frombytes("RGB", (150, 150), random.Random(number).randbytes(67_500))
        noise.resize((600, 600)).save(f"{number}.jpg")
    words = [{"word": entry.text, "picture": f"{n}.jpg"} for n, entry in enumerate(entries)]
    page = build(words=words).html()
    assert page.count("data:image/jpeg") == len(words) and len(page.encode()) < 400_000
