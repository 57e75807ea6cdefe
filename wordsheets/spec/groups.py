"""Matches pupils with their group's lists, and says where that leaves someone out."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordsheets.problems import Place, Report
from wordsheets.spec.pupils import Pupil, name_key


class Offer(NamedTuple):
    """A list, and the class that it is offered to."""

    group: str
    place: Place
    pupils: tuple[Pupil, ...]


def group_key(name: str) -> str:
    """`Red`, `red group` and `Group Red` are one. A list for everyone has the empty key."""
    key = re.sub("^group(?=.)|(?<=.)group$", "", name_key(name))
    return "" if key in ("all", "everyone") else key


def is_in(pupil: Pupil, group: str) -> bool:
    return group_key(group) in ("", group_key(pupil.group))


def check_groups(offers: Sequence[Offer], whole_class: bool, report: Report) -> None:
    """Without the `whole_class`, a group with nobody in it is no surprise."""
    grouped = [offer for offer in offers if group_key(offer.group) and offer.pupils]
    pupils = list({id(p): p for offer in grouped for p in offer.pupils}.values())
    listed = _names(offer.group for offer in grouped)
    if grouped and not any(pupil.group for pupil in pupils):
        report.warn(grouped[0].place, "no-pupil-in-a-group", groups=listed)
        return
    for pupil in pupils:
        _check_pupil(pupil, [offer for offer in offers if pupil in offer.pupils], listed, report)
    taken = {group_key(pupil.group) for pupil in pupils}
    empty = {group_key(o.group): o for o in reversed(grouped) if group_key(o.group) not in taken}
    for offer in empty.values() if whole_class else ():
        report.warn(
            offer.place, "empty-group", group=offer.group, groups=_names(p.group for p in pupils)
        )
    _note_uneven(grouped, report)


def _check_pupil(pupil: Pupil, offers: list[Offer], listed: list[str], report: Report) -> None:
    own = [offer for offer in offers if is_in(pupil, offer.group)]
    if not any(group_key(offer.group) for offer in own):
        say = report.warn if own else report.error
        who = {"pupil": pupil.name, "group": pupil.group}
        say(pupil.place, "pupil-without-lists", **who, gets_some=bool(own), groups=listed)


def _note_uneven(offers: list[Offer], report: Report) -> None:
    counts = Counter(group_key(offer.group) for offer in offers)
    if len(set(counts.values())) > 1:
        names = {group_key(offer.group): offer.group for offer in offers}
        each = [f"{names[key]} has {count}" for key, count in counts.items()]
        report.note(offers[0].place, "uneven-groups", counts=each)


def _names(groups: Iterable[str]) -> list[str]:
    return list({group_key(group): group for group in groups if group}.values())
