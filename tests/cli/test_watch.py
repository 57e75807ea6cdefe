"""`build --watch`."""

import os
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.helpers import page_texts, write
from wordsheets.cli import watch


def test_watch_builds_again_and_survives_a_bad_save():
    def built():
        return "".join(iter(lambda: (x := next(process.stderr)) * ("Watching" not in x), ""))

    write("a.yaml", "words_from: words.txt")
    write("words.txt", "cat\ndog")
    command = [sys.executable, "-m", "wordsheets", "build", "a.yaml", "--watch"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            built()
            write("a.yaml", "words_from: [words.txt")
            assert "a.yaml:1" in built() and "dog" in page_texts("a.pdf")[0]
            write("a.yaml", "words_from:  words.txt\n")
            built()
            write("words.txt", "hen\nfox\nowl")
            built()
            assert "owl" in page_texts("a.pdf")[0]
        finally:
            process.terminate()


@pytest.fixture
def soon_interrupted(monkeypatch):
    """No waiting, and Ctrl-C after a few looks at the files."""
    clock = Mock(time_ns=time.time_ns, sleep=Mock(side_effect=[*range(5), KeyboardInterrupt]))
    monkeypatch.setattr(watch, "time", clock)


@pytest.mark.parametrize(
    ("saved", "expected"),
    [("before", ["cat"]), ("building", ["cat", "fox"]), ("announcing", ["cat", "fox"])],
)
def test_no_save_of_a_newly_named_file_is_missed(monkeypatch, soon_interrupted, saved, expected):
    words, built = Path("words.txt"), []
    write("words.txt", "cat")
    os.utime(words, (1e9, 1e9))

    def save(moment):
        if moment == saved and len(built) == 1:
            write("words.txt", "fox")
            os.utime(words, ns=(time.time_ns(),) * 2)  # A disk's clock can lag.

    def build(read):
        read.add(words)
        built.append(words.read_text(encoding="utf-8"))
        save("building")

    monkeypatch.setattr(watch.console, "say", lambda _: save("announcing"))
    with pytest.raises(KeyboardInterrupt):
        watch.keep_building(build, list)
    assert built == expected


@pytest.mark.parametrize(("watched", "output"), [(".", "."), (".", "b.txt"), ("**/*.*", "out/")])
def test_what_a_build_writes_starts_no_other(run, soon_interrupted, watched, output):
    write("a.yaml", "words: [cat, dog]")
    outcome = run("build", watched, "--format", "text", "-o", output, "--watch")
    assert outcome.err.count("Watching") == 1 == len(list(Path().rglob("*.txt")))
