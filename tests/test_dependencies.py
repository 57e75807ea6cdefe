"""What a build imports, and the stand-ins for what a browser cannot have."""

import subprocess
import sys

import pytest

from tests.helpers import write
from wordsheets.problems import Place, Report
from wordsheets.readers.yaml import _PurePythonLoader, parse_yaml
from wordsheets.web.trees import tree_of


def test_a_program_can_still_give_reportlab_its_own_pictures():
    script = """
import wordsheets
wordsheets.build(wordsheets.loads(words=["cat"])).pdf()
from PIL import Image
from reportlab.lib.utils import ImageReader
assert Image.__file__ and ImageReader(Image.new("RGB", (3, 2))).getSize() == (3, 2)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    "text",
    [
        "words: [what?, pourquoi ?, ¿qué??]",
        "title:\tA\tday\t\nwords: [cat,\tdog]\t# two",
        "words:\n  - cat:\ta pet?\n  - 'who?\tme'",
        "words: |\n  cat\ta pet?\n  dog",
    ],
)
def test_yaml_is_read_alike_without_its_compiled_part(text, monkeypatch):
    compiled = parse_yaml(text, Place("a.yaml"), Report())
    monkeypatch.setattr("wordsheets.readers.yaml._LOADER", _PurePythonLoader)
    assert tree_of(parse_yaml(text, Place("a.yaml"), Report())) == tree_of(compiled)


def test_one_word_search_imports_only_what_it_uses():
    script = """
import atexit, sys
atexit.register(lambda: print(*sys.modules))
sys.argv[1:] = ["build", "a.yaml", "--size", "9", "--quiet"]
from wordsheets.cli import main
main()
"""
    write("a.yaml", "words: [cat, dog]")
    done = subprocess.run(
        [sys.executable, "-c", script], check=True, capture_output=True, text=True
    )
    loaded = done.stdout.split()
    assert {name.split(".")[2] for name in loaded if ".kinds." in name} == {"wordsearch"}
    unwanted = ("wordsheets.web", "wordsheets.spec.lists.guess", "pypdfium2", "PIL.Image", "rich")
    assert not [name for name in loaded if name.startswith(unwanted)]
