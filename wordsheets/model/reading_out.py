"""The key of a test, from which the teacher reads to the class."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from wordsheets.messages import quoted
from wordsheets.model.puzzle import Puzzle, Question
from wordsheets.model.sheet import Options
from wordsheets.page.flow import Flow
from wordsheets.page.rows import pour_script


def early_own_words(puzzle: Puzzle[Options]) -> Iterator[str]:
    """A fault for each own word that would put a pupil's numbers out of step with the class's."""
    for first, second in pairwise(puzzle.questions):
        if first.entry.own and not second.entry.own:
            yield f"the pupil's own {quoted(first.word)} comes before the class's words"


def pour_test(
    puzzle: Puzzle[Options], flow: Flow, line_for: Callable[[Question], tuple[str, str]]
) -> None:
    """The class's words; then each pupil's own, numbered as on their sheet, under their names."""
    pen, shared = flow.pen, [one for one in puzzle.questions if not one.entry.own]
    lines, numbers, headings = list(map(line_for, shared)), list(range(1, len(shared) + 1)), {}
    alike: dict[str, list[Puzzle[Options]]] = {}
    for other in puzzle.followed_by:
        alike.setdefault(other.code, []).append(other)
    for code, same in alike.items():
        own = same[0].questions[len(shared) :]
        names = pen.label("own_words", names=", ".join(one.pupil or "" for one in same))
        headings[len(lines)] = f"{names} · {code}"
        lines += map(line_for, own)
        numbers += range(len(shared) + 1, len(same[0].questions) + 1)
    pour_script(flow, lines, puzzle.sheet.right_to_left, numbers, headings)
