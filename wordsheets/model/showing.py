"""The `show` field, for the kinds that can ask for a word by its clue."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, get_args

from wordsheets.fields.declare import setting
from wordsheets.fields.values import choice
from wordsheets.model.entries import Entry
from wordsheets.model.sheet import Options, Sheet
from wordsheets.problems import Report, counted, quoted

Show = Literal["words", "clues", "both", "none"]


@dataclass(frozen=True)
class Showing(Options):
    show: Show | None = setting(
        None,
        choice(get_args(Show), "something to show"),
        "What stands for each word. With none, a word search lists nothing.",
        "Clues, if every word has one",
    )

    def settled(self, sheet: Sheet[Any], report: Report) -> Self:
        bare = [entry for entry in sheet.entries if not entry.clue]
        if self.show == "clues" or not (bare or self.show):
            warn_of_telling_clues(sheet.entries, report)
        if not bare:
            return replace(self, show=self.show or "clues")
        lack = f"{quoted(bare[0].text)} has no clue"
        lack += f" (nor have {counted(len(bare) - 1, 'other')})" if len(bare) > 1 else ""
        if self.show == "clues":
            hint = f"Add one like this:  {bare[0].text}: your clue"
            report.warn(bare[0].place, f"{lack}, so the word itself is shown", hint)
        elif self.show is None and len(bare) < len(sheet.entries):
            hint = 'Give every word a clue, or add "show: clues" to mix clues and words.'
            report.note(bare[0].place, f"{lack}, so words are shown instead of clues", hint)
        return replace(self, show=self.show or "words")


def warn_of_telling_clues(entries: Iterable[Entry], report: Report) -> None:
    for entry in entries:
        # The first test is only to spare most entries the second.
        if entry.word[:2].casefold() in entry.clue.casefold() and entry.occurrences(entry.clue):
            hint = "Reword it, or put ___ in the word's place."
            report.warn(entry.place, f"the clue for {quoted(entry.text)} gives it away", hint)


def has_word_bank(sheet: Sheet[Options]) -> bool:
    """For the kinds that hide their words, but give beginners a list to choose from."""
    both = isinstance(sheet.options, Showing) and sheet.options.show == "both"
    return both or sheet.skill in ("easy", "medium")


def clue_shown(entry: Entry, sheet: Sheet[Showing]) -> str:
    return entry.clue_with_lengths if entry.clue and sheet.options.show in ("clues", "both") else ""


def listed_as(entry: Entry, sheet: Sheet[Showing]) -> str:
    """What stands for the entry in a list."""
    if sheet.options.show == "both" and entry.clue:
        return f"{entry.text} – {entry.clue}"
    return clue_shown(entry, sheet) or entry.text
