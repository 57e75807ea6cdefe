"""Picks out the sheets to reprint. Each keeps all that its puzzle is made from."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from wordsheets.messages import quoted
from wordsheets.model.sheet import Options, Sheet
from wordsheets.problems import Place, Report, has_error, refusal
from wordsheets.spec.groups import group_key
from wordsheets.spec.loader import Spec
from wordsheets.spec.pupils import name_key

_RANGE = re.compile(r"(\d{1,6})(?:[-–](\d{1,6}))?")


def select(specs: Sequence[Spec], pupils: Sequence[str], lists: Sequence[str]) -> list[Spec]:
    """Each spec, with only its sheets for one of those pupils, from one of those lists."""
    if not (pupils or lists) or any(has_error(spec.problems) for spec in specs):
        return list(specs)
    firsts = {(n, sheet.lesson): sheet for n, spec in enumerate(specs) for sheet in spec.sheets}
    numbers = dict(zip(firsts, turns_of(firsts.values()), strict=True))
    sheets = sorted(
        (sheet for spec in specs for sheet in spec.sheets), key=lambda sheet: sheet.pupil_number
    )
    names = {name_key(sheet.pupil): sheet.pupil for sheet in sheets if sheet.pupil}
    report, chosen = Report(), set()
    for name in pupils:
        if name_key(name) not in names:
            report.error(Place("--only-pupil"), "unknown-pupil", pupil=name, pupils=names.values())
    for typed in lists:
        titled = {key for key, sheet in firsts.items() if _is_called(typed, sheet.title)}
        found = titled or _numbered(typed, numbers)
        if not found:
            choices = [f"{numbers[key]} {quoted(sheet.title)}" for key, sheet in firsts.items()]
            report.error(Place("--only-list"), "unknown-list", text=typed, lists=choices)
        chosen |= found
    report.stop_on_error()
    wanted = set(map(name_key, pupils))

    def kept(number: int, sheet: Sheet[Options]) -> bool:
        return (not lists or (number, sheet.lesson) in chosen) and (
            not pupils or name_key(sheet.pupil or "") in wanted
        )

    narrowed = [
        replace(spec, sheets=tuple(s for s in spec.sheets if kept(n, s)))
        for n, spec in enumerate(specs)
    ]
    if not any(spec.sheets for spec in narrowed):
        raise refusal(Place("--only-list"), "lists-not-for-pupils")
    return narrowed


def turns_of(lists: Iterable[Sheet[Options]]) -> Iterator[int]:
    """Each list's number as its own pupils count them, so that 3 is week 3 for every group."""
    turns: Counter[str] = Counter()
    for sheet in lists:
        key = group_key(sheet.group)
        turns[key] = 1 + max([turns[key], turns[""]] if key else [0, *turns.values()])
        yield turns[key]


def _is_called(typed: str, title: str) -> bool:
    """`Week 3` is each group's list of that week, such as `Autumn: Week 3, Red`."""
    parts = name_key(title).replace(":", ",")
    return f",{name_key(typed).replace(':', ',')}," in f",{parts},"


def _numbered(typed: str, numbers: dict[tuple[int, int], int]) -> set[tuple[int, int]]:
    found = _RANGE.fullmatch(name_key(typed))
    first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if first < 1 or last > max(numbers.values(), default=0):
        return set()
    return {key for key, number in numbers.items() if first <= number <= last}
