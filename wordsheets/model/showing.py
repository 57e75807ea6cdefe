"""The `show` field, for the kinds that can ask for a word by its clue."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, get_args

from wordsheets.fields.declare import setting
from wordsheets.fields.values import choice
from wordsheets.model.entries import Entry
from wordsheets.model.sheet import Options, Sheet
from wordsheets.problems import Report, counted, quoted

Show = Literal["words", "clues", "none"]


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
