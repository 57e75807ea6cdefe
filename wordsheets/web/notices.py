"""Puts problems in a teacher's words, each with the control that it is about and its buttons."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from wordsheets.kinds import KINDS
from wordsheets.problems import Advice, Fix, Problem, printable, some_of
from wordsheets.spec.settings import FIELDS
from wordsheets.web.labels import activity_name, choice_label, label_of

# What only someone at a terminal, or writing a spec by hand, could act on.
_JARGON = re.compile(
    r"(?<!\w)-{1,2}[a-z]|\b[a-z_]+: +\S|[a-z]_[a-z]|[{\[]|^The choices are|column\.$"
    r"|\b(?:spec|quotes|fields?|flag|YAML|path|folder|looked for|(?:the|a) line)\b"
)
_CLUES = "Use “Clues and pictures”, above the words."
_REWORDED = {
    r"here or in any of the lists": "Give it one in the class’s table, as in  said: She said no.",
    r"^Add one like this|^Give it a (sentence|clue|picture)": _CLUES,
    r"^A clue would settle it|^Give every word a clue": _CLUES,
    r'add "font: FILE"': "Remove it, or add a font that has it under “Look and printing”.",
    r'"language: fr"': "Choose their language under “Language and spelling”.",
    r"with --language\.": "If its letters look wrong, say what language it is in.",
    r"^If they are separate words": "If they are separate words, put each on its own line.",
    r"^This is a fault in wordsheets": "The fault is ours, not yours. Try “Another puzzle”.",
    r"^Give each pupil a group": "Give each pupil a group under “Class and groups”.",
    r"^The lists' groups are": "Add its list under “Class and groups”.",
    r"^Add to it, or remove": "Choose at least one.",
}
_WHERE = re.compile(r"(?:sheets\[(\d+)\]\.?)?(\w*)(?:\[(\d+)\])?")


def notices(problems: Iterable[Problem], lists: Sequence[int] = ()) -> list[dict[str, Any]]:
    """`lists` has, for each item of the spec's `sheets`, the editor's list that it came from."""
    found = (_notice(problem, lists) for problem in problems if not _is_unused_option(problem))
    alike: dict[str, dict[str, dict[str, Any]]] = defaultdict(dict)
    for one in found:
        pattern = one["text"].replace(f"“{one['word']}”", "", 1)
        alike[repr([pattern, one["list"], one["field"], one["fixes"]])].setdefault(one["word"], one)
    return [_for_all(*same.values()) for same in alike.values()]


def _for_all(first: dict[str, Any], *others: dict[str, Any]) -> dict[str, Any]:
    """One notice for the many words, or children, that have the same problem."""
    names = some_of([f"“{printable(one['word'])}”" for one in others])
    return {**first, "text": f"{first['text']} The same goes for {names}."} if others else first


def _is_unused_option(problem: Problem) -> bool:
    """The editor hides those, and keeps them for when their activity is ticked again."""
    return problem.message.startswith("none of the chosen activities uses")


def _notice(problem: Problem, lists: Sequence[int]) -> dict[str, Any]:
    where = _WHERE.match(problem.field)
    assert where
    item, field, row = where.groups()
    fixes = (
        problem.hint.fixes if isinstance(problem.hint, Advice) and not problem.hint.untried else ()
    )
    # A word that does not fit is put right at the size, so that is where it is said.
    settings = [fix.field for fix in fixes if not fix.says and fix.field in FIELDS]
    field = settings[0] if settings and field == "words" else field
    about = re.search('"(.+?)"', problem.message)
    return {
        "level": problem.level,
        "text": _sentence(problem.message),
        "hint": "" if fixes else _hint(problem.hint),
        "field": field,
        "list": lists[int(item or 0)] if lists and (item or len(lists) == 1) else None,
        "row": row and int(row),
        "line": problem.place.line,
        "word": about[1] if about else "",
        "fixes": [{**fix._asdict(), "says": fix.says or _says(fix)} for fix in fixes],
    }


def _says(fix: Fix) -> str:
    return f"Set {label_of(fix.field).text.lower()} to {choice_label(fix.field, fix.value)}"


def _sentence(message: str) -> str:
    message = message.replace("this list is empty", "nothing is ticked")
    text = re.sub(
        r'^there is no field called (".*")',
        r"the file that you opened has an unknown setting, \1",
        message,
    )
    text = re.sub(
        r'^"(\w+)"(?= does not change| belongs to| is given twice)',
        lambda m: f'"{label_of(m[1]).text}"',
        text,
    )
    text = re.sub(
        rf"\bthe ({'|'.join(KINDS)})\b", lambda m: f"the {activity_name(m[1]).lower()}", text
    )
    text = re.sub('"([^"]*)"', r"“\1”", printable(text))
    first = text[:1] if re.match(r"\S+\.\w", text) else text[:1].upper()  # A file keeps its name.
    return first + text[1:] + "." * (text[-1:] not in "?.")


def _hint(hint: str) -> str:
    for pattern, plain in _REWORDED.items():
        if re.search(pattern, hint):
            return plain
    sentences = re.split(r"(?<=[.?])\s+(?=[A-Z])|\n", hint)
    return printable(" ".join(one for one in sentences if not _JARGON.search(one)))
