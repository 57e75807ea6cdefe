"""Warns where a sheet was read without error, but probably not as its writer meant."""

import re

from wordsheets.language.entries import Item
from wordsheets.language.languages import Language, bundled_codes
from wordsheets.language.letters import main_script
from wordsheets.problems import Report, quoted
from wordsheets.reading.fields import plain_name
from wordsheets.reading.nodes import in_quotes
from wordsheets.spec.settings import Settings

_SENTENCE = 6  # Words.
_FIELD_LINE = re.compile(
    r"skill: (easy|medium|hard|expert)|size: (auto|\d.*)"
    r"|paper: (a\d|letter)|seed: \d+|case: (upper|lower)"
)


def raise_doubts(settings: Settings, report: Report) -> None:
    for item in settings.words:
        if not item.literal:
            _doubt_entry(item, len(settings.words) == 1, report)
    if settings.language:
        _doubt_language(settings, settings.language, report)
    if settings.grid and (settings.shape or settings.versions > 1):
        field = "shape" if settings.shape else "versions"
        message = f'"{field}" does not change a grid that is given'
        report.warn(settings.places[field], message, "Remove one or the other.")


def _doubt_entry(item: Item, alone: bool, report: Report) -> None:
    length = len(item.text.split())
    if length >= _SENTENCE or (alone and length > 2) or (item.clue and item.text.count(", ") > 1):
        hint = (
            "If they are separate words, put commas between them, or one on each line.\n"
            f"If it is one entry, put it in quotes: {in_quotes(item.text[:100])}"
        )
        report.warn(item.place, f"{quoted(item.text)} is read as one entry", hint)
    if item.clue and _FIELD_LINE.fullmatch(f"{plain_name(item.text)}: {item.clue.lower()}"):
        hint = "If it is a field, move it to the left edge."
        report.warn(item.place, f"{quoted(item.text)} is read as a word with a clue", hint)


def _doubt_language(settings: Settings, language: Language, report: Report) -> None:
    place, spelt = settings.places["language"], "".join(item.text for item in settings.words)
    if language.code not in bundled_codes():
        hint = f"These have their own: {', '.join(bundled_codes())}."
        report.note(place, f'"{language.tag}" has no labels or spelling check here', hint)
    elif any(map(str.isalpha, spelt)) and (script := main_script(spelt)) != language.script:
        message = f'"{language.tag}" has {language.script} letters, but these words are {script}'
        hint = 'British English is "en-GB". For the labels alone, use "page_language".'
        report.warn(place, message, hint)
