"""Drives word-search-generator, in its own environment. Reads a JSON request on standard input."""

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


if __name__ == "__main__":
    request = json.load(sys.stdin)
    if "folder" in request:
        save_pdfs(request)
    else:
        json.dump(list(grids(request)), sys.stdout)
