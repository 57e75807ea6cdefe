"""How well and how fast puzzles are made, inside one process."""

import math
import statistics
import time

from common import PEER_NAME, ask_peer, table, word_list

import wordsheets
from wordsheets.language.blocked import blocked_words
from wordsheets.language.languages import language

LISTS = 40
SHEETS = 200
CROSSWORDS = 100
LOADS = {"hard": (0.6, 0.7, 0.8, 0.9, 1.0, 1.05, 1.1, 1.15), "easy": (0.7, 0.9, 1.0)}
STEPS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
BLOCKED = blocked_words(language("en"))


def timed_build(**fields):
    spec = wordsheets.loads(**fields)
    start = time.perf_counter()
    try:
        [puzzle] = wordsheets.build(spec).puzzles
    except wordsheets.InputError:
        puzzle = None
    return puzzle, time.perf_counter() - start


def ours(words, skill):
    """In the form that the peer's results take, with positions counted from 0."""
    puzzle, seconds = timed_build(words=words, skill=skill, size=15)
    placed = puzzle.answers if puzzle else ()
    answers = {a.word.upper(): [(r - 1, c - 1) for r, c in a.positions] for a in placed}
    return {"grid": puzzle and puzzle.grid, "answers": answers, "seconds": seconds}


def both(lists, skill):
    return [ours(words, skill) for words in lists], ask_peer({"lists": lists, "skill": skill})


def packing():
    rows = []
    for skill, loads in LOADS.items():
        for load in loads:
            lists = [word_list(seed, letters=load * 225) for seed in range(LISTS)]
            results = both(lists, skill)
            whole = [
                sum(
                    len(one["answers"]) == len(words)
                    for one, words in zip(made, lists, strict=True)
                )
                for made in results
            ]
            times = [one["seconds"] * 1000 for one in results[0]]
            rows.append(
                [skill, load, *whole, f"{statistics.median(times):.0f} ms", f"{max(times):.0f} ms"]
            )
    header = ["Skill", "Load", "wordsheets", PEER_NAME, "Our median", "Our slowest"]
    table(f"Lists built whole, of {LISTS}, in 15 x 15", header, rows)


def stray_readings(made):
    """Every reading that is not inside an answer, by brute force."""
    grid, answers = made["grid"], [set(map(tuple, cells)) for cells in made["answers"].values()]
    starts = [(r, c, *step) for r in range(15) for c in range(15) for step in STEPS]
    for row, column, down, across in starts:
        text, cells = "", set()
        while 0 <= row < 15 and 0 <= column < 15:
            text += grid[row][column]
            cells.add((row, column))
            if (text in BLOCKED or text in made["answers"]) and not any(
                cells <= a for a in answers
            ):
                yield text
            row, column = row + down, column + across


def faults(results, lists):
    strays = [set(stray_readings(made)) for made in results]
    pairs = list(zip(results, lists, strays, strict=True))
    paths = [cells for made in results for cells in made["answers"].values()]
    shares = [
        statistics.mean(len(made["answers"]) < len(words) for made, words, _ in pairs),
        statistics.mean(bool(found & made["answers"].keys()) for made, _, found in pairs),
        statistics.mean(bool(found & BLOCKED) for found in strays),
        statistics.mean(a[0] != b[0] and a[1] != b[1] for a, b, *_ in paths),
    ]
    median = statistics.median(made["seconds"] for made in results)
    return [f"{share:.1%}" for share in shares] + [f"{median * 1000:.1f} ms"]


def ordinary_sheets():
    lists = [word_list(seed, count=20) for seed in range(SHEETS)]
    columns = [faults(results, lists) for results in both(lists, "hard")]
    names = [
        "Grids with a dropped word",
        "Grids with a second reading",
        "Grids with a blocked word",
        "Words on a diagonal",
        "Median time for a grid",
    ]
    title = f"{SHEETS} ordinary sheets: 20 words, 15 x 15, all eight directions"
    table(title, ["", "wordsheets", PEER_NAME], zip(names, *columns, strict=True))


def weave_row(name, weaves):
    """Each is the cells of its words, and the seconds that it took."""
    squares = [{tuple(cell) for word in words for cell in word} for words, _ in weaves]
    boxes = [
        math.prod(max(axis) - min(axis) + 1 for axis in zip(*one, strict=True)) for one in squares
    ]
    crossings = [
        sum(map(len, words)) - len(one) for (words, _), one in zip(weaves, squares, strict=True)
    ]
    whole = statistics.mean(len(words) == 20 for words, _ in weaves)
    medians = (f"{statistics.median(values):g}" for values in (boxes, crossings))
    return [
        name,
        f"{whole:.0%}",
        *medians,
        f"{statistics.median(s for _, s in weaves) * 1000:.0f} ms",
    ]


def crosswords():
    rows, lists = [], [word_list(seed, count=20) for seed in range(CROSSWORDS)]
    for name, clue in ("With clues", "A clue"), ("Fill-in", None):
        made = [
            timed_build(words=dict.fromkeys(words, clue), activities="crossword") for words in lists
        ]
        assert not any(puzzle.apart for puzzle, _ in made)
        rows.append(weave_row(name, [([a.positions for a in p.answers], s) for p, s in made]))
    if theirs := ask_peer({"crosswords": lists}):
        rows.append(weave_row("genxword", theirs))
    header = ["", "Every word joined", "Median box", "Median crossings", "Median time"]
    table(f"{CROSSWORDS} crosswords of 20 words", header, rows)
