"""Proves that each sentence has lost its word and nothing else, and has one answer."""

import re
from collections import defaultdict
from collections.abc import Iterator

from wordsheets.language.letters import word_character
from wordsheets.messages import quoted
from wordsheets.model.puzzle import Puzzle, Question
from wordsheets.model.sheet import Options


def faults(puzzle: Puzzle[Options]) -> Iterator[str]:
    yield from puzzle.unasked_words()
    by_words = defaultdict(list)
    for question in puzzle.questions:
        by_words["".join(_words(question.prompt))].append(question)
    for alike in by_words.values():
        for question in alike:
            if fault := _fault(question, alike):
                yield f"{quoted(question.word)} {fault}"


def _words(text: str) -> list[str]:
    return re.findall(f"{word_character(text.casefold())}+", text.casefold())


def _fault(question: Question, alike: list[Question]) -> str:
    entry, prompt, start = question.entry, question.prompt, question.start
    if "___" not in prompt:
        return "has no gap"
    word, words = _words(entry.word), _words(prompt)
    if entry.word.isalpha() and word[0] in words:
        return "is still in its sentence"
    whole = re.sub("_{3,}", "___", entry.sentence or entry.clue)
    if not _restores(prompt, whole, entry.word):
        return "has a sentence that is not its own"
    rivals = (other for other in alike if other is not question)
    if start != entry.word and any(
        r.entry.word.casefold().startswith(start.casefold()) for r in rivals
    ):
        return "fits the same sentence as another word"
    return "" if entry.word.startswith(start) else "is given the wrong start"


def _restores(prompt: str, whole: str, word: str) -> bool:
    """Whether each gap stands for a gap that was typed, or for something as long as the word."""
    gap = f"(?:___|.{{{len(word)}}})"
    return bool(re.fullmatch(gap.join(map(re.escape, prompt.split("___"))), whole))
