"""Drives the other generators, in their own environment. Reads a JSON request on standard input."""

import json
import random
import sys
import time
from pathlib import Path

from word_search_generator import WordSearch

DIRECTIONS = {"hard": "N,NE,E,SE,S,SW,W,NW", "easy": "E,S"}


def grids(request):
    for seed, words in enumerate(request["lists"]):
        random.seed(seed)
        start = time.perf_counter()
        puzzle = WordSearch(",".join(words), level=DIRECTIONS[request["skill"]], size=15)
        seconds = time.perf_counter() - start
        answers = {word.text: word.coordinates for word in puzzle.placed_words}
        yield {"grid": puzzle.puzzle, "answers": answers, "seconds": seconds}


def save_pdfs(request):
    for seed, words in enumerate(request["lists"]):
        random.seed(seed)
        path = Path(request["folder"]) / f"peer-{seed}.pdf"
        path.unlink(missing_ok=True)
        WordSearch(",".join(words), level=DIRECTIONS["hard"], size=15).save(path, solution=True)


def crosswords(request):
    """In the 17 x 17 and the one second that its own command gives 20 words."""
    try:
        from genxword.calculate import Crossword
    except ImportError:
        return
    for seed, words in enumerate(request["crosswords"]):
        random.seed(seed)
        start, listed = time.perf_counter(), sorted(words, key=len, reverse=True)
        puzzle = Crossword(17, 17, "-", [[word.upper(), "A clue"] for word in listed])
        puzzle.compute_crossword()
        cells = [
            [(row + n * down, column + n * (not down)) for n in range(len(word))]
            for word, _, row, column, down in puzzle.best_wordlist
        ]
        yield cells, time.perf_counter() - start


if __name__ == "__main__":
    request = json.load(sys.stdin)
    if "folder" in request:
        save_pdfs(request)
    else:
        json.dump(list((crosswords if "crosswords" in request else grids)(request)), sys.stdout)
