"""Warns where a sheet was read without error, but probably not as its writer meant."""

import re
from collections.abc import Iterable, Sequence

from wordsheets.fields.declare import settings_of
from wordsheets.fields.given import Given
from wordsheets.fields.names import plain_name
from wordsheets.fields.words import TypedWord
from wordsheets.kinds import KINDS
from wordsheets.language.languages import bundled_codes
from wordsheets.language.letters import main_script
from wordsheets.model.sheet import Options, Sheet
from wordsheets.problems import Place, Report, in_quotes, quoted
from wordsheets.spec.settings import OPTIONS, ListSettings

_SENTENCE = 6  # Words.
# UTF-8 that some program has taken for a Windows code page.
_GARBLED = re.compile("[ÂÃÅÐÑ][\x80-\xbf‚ƒ„…†‡ˆ‰‹‘“•–—˜™›œžŸ]|â€|\ufffd")
_FIELD_LINE = re.compile(
    r"skill: (easy|medium|hard|expert)|size: (auto|\d.*)"
    r"|paper: (a\d|letter)|seed: \d+|case: (upper|lower)"
)


def lint_words(words: Sequence[TypedWord], report: Report) -> None:
    for word in words:
        if not word.literal:
            _lint_word(word, len(words) == 1, report)


def _lint_word(item: TypedWord, alone: bool, report: Report) -> None:
    length = len(item.text.split())
    if length >= _SENTENCE or (alone and length > 2) or (item.clue and item.text.count(", ") > 1):
        hint = (
            "If they are separate words, put commas between them, or one on each line.\n"
            f"If it is one entry, put it in quotes: {in_quotes(item.text[:100])}"
        )
        report.warn(item.place, f"{quoted(item.text)} is read as one entry", hint)
    if _GARBLED.search(item.text + item.clue):
        hint = "Type it again, and save the file as UTF-8."
        report.warn(item.place, f"{quoted(item.text)} seems to have garbled characters", hint)
    if item.clue and _FIELD_LINE.fullmatch(f"{plain_name(item.text)}: {item.clue.lower()}"):
        hint = "If it is a field, move it to the left edge."
        report.warn(item.place, f"{quoted(item.text)} is read as a word with a clue", hint)


def lint_language(sheet: Sheet[Options], report: Report) -> None:
    language, place = sheet.language, sheet.place("language")
    spelt = "".join(entry.text for entry in sheet.entries)
    if language.code not in bundled_codes():
        hint = f"These have their own: {', '.join(bundled_codes())}."
        report.note(place, f'"{language.tag}" has no labels or spelling check here', hint)
    elif any(map(str.isalpha, spelt)) and (script := main_script(spelt)) != language.script:
        message = f'"{language.tag}" has {language.script} letters, but these words are {script}'
        hint = 'British English is "en-GB". For the labels alone, use "page_language".'
        report.warn(place, message, hint)


def lint_options(lists: Iterable[Given], report: Report) -> None:
    """An option that several lists inherit is in use if any of their activities uses it."""
    users: dict[tuple[str, Place], bool] = {}
    for given in lists:
        kinds = (KINDS[name] for name in given.over(ListSettings()).activities)
        used = settings_of(*(kind.options for kind in kinds))
        for name, place in given.places.items():
            if name in OPTIONS and given.values[name] != OPTIONS[name].default:
                users[name, place] = users.get((name, place)) or name in used
    for name, place in (option for option, used in users.items() if not used):
        able = [kind.name for kind in KINDS.values() if name in settings_of(kind.options)]
        hint = f"Remove it, or add {' or '.join(able)} to the activities."
        report.warn(place, f'none of the chosen activities uses "{name}"', hint)


def lint_instructions(settings: ListSettings, place: Place, report: Report) -> None:
    first, *others = settings.activities
    if settings.instructions.get("") and others:
        message = (
            f"this one text replaces the instructions of {len(others) + 1} different activities"
        )
        hint = f"Give each its own, as in:  instructions: {{{first}: Your text}}"
        report.warn(place, message, hint)
