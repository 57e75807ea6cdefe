"""Who is handed a list's sheets: each pupil, at each of their skills, in each version."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from wordsheets.fields.given import Given
from wordsheets.model.sheet import Skill
from wordsheets.page.template import Template
from wordsheets.spec.pupils import Pupil
from wordsheets.spec.settings import ClassSettings, ListSettings


class Seat(NamedTuple):
    pupil: Pupil | None
    skill: Skill
    #: The pupil's own.
    template: Template | None
    variant: tuple[int, int]


def seats_for(given: Given, flags: Given) -> Iterator[Seat]:
    """A pupil is known by name and not by position, so adding one changes nobody else's grid."""
    skills, settings = given.over(ListSettings()).skill, given.over(ClassSettings())
    # A flag beats the spec's pupils, but only fills the gaps in a class given by another flag.
    beaten = () if flags.places.keys() & {"pupils", "pupils_from"} else flags.places
    namesakes: Counter[str | None] = Counter()
    for pupil in settings.pupils + settings.pupils_from or [None]:
        name = pupil.name if pupil else None
        template = pupil.template if pupil and "template" not in beaten else None
        for skill in [pupil.skill] if pupil and pupil.skill and "skill" not in beaten else skills:
            for version in range(settings.versions):
                yield Seat(pupil, skill, template, (namesakes[name], version))
        namesakes[name] += 1
