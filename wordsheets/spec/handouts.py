"""Multiplies one sheet by pupils, skills, versions and activities."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from wordsheets.sheet import Sheet
from wordsheets.spec.settings import Settings

#: What one child is handed, and everything that is made from one word list.
Handout = tuple[Sheet, ...]
Lesson = tuple[Handout, ...]


def handouts_for(model: Sheet, settings: Settings, flags: Settings) -> Lesson:
    return tuple(
        tuple(
            replace(sheet, kind=kind, variant=(sheet.variant[0], version))
            for kind in settings.activities
        )
        for sheet in _for_each_pupil(model, settings, flags)
        for version in range(settings.versions)
    )


def _for_each_pupil(model: Sheet, settings: Settings, flags: Settings) -> Iterator[Sheet]:
    """A pupil is known by name and not by position, so adding one changes nobody else's grid."""
    pupils = settings.pupils + settings.pupils_from
    if not pupils:
        yield from (replace(model, skill=skill) for skill in settings.skill)
    # A flag beats the spec's pupils, but only fills the gaps in a class given by another flag.
    beaten = () if flags.pupils or flags.pupils_from else flags.places
    namesakes: Counter[str] = Counter()
    for place, name, own_skill, own_template in pupils:
        template = own_template if own_template and "template" not in beaten else model.template
        for skill in [own_skill] if own_skill and "skill" not in beaten else settings.skill:
            yield replace(
                model,
                pupil=name,
                skill=skill,
                template=template,
                case=settings.case or template.case,
                variant=(namesakes[name], 0),
                places={**model.places, "pupils": place},
            )
        namesakes[name] += 1


def count_sheets(settings: Settings) -> int:
    """Before any is made, so that a count over the limit is refused at once."""
    pupils = settings.pupils + settings.pupils_from
    levels = sum(1 if pupil.skill else len(settings.skill) for pupil in pupils) or len(
        settings.skill
    )
    return levels * settings.versions * len(settings.activities)
