"""What the editor calls the fields. One in no `controls.yaml` goes by its name and description."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from wordsheets.bundled import PACKAGE, bundled_yaml
from wordsheets.frozen import FrozenMap
from wordsheets.kinds import KINDS
from wordsheets.language.languages import kind_labels, language_names
from wordsheets.page.catalogue import built_in_paths
from wordsheets.page.paper import PAPERS
from wordsheets.spec.settings import FIELDS


class Label(NamedTuple):
    text: str
    help: str = ""
    choices: Mapping[str, str] = FrozenMap()


@cache
def _labels() -> dict[str, Label]:
    files = map(bundled_yaml, sorted(PACKAGE.rglob("controls.yaml")))
    labels = {field: Label(**entry) for file in files for field, entry in file.items()}
    languages = {"en-GB": "English (UK)", "en-US": "English (US)"}
    languages |= {tag: name for name, tag in sorted(language_names().items())}
    more = {"language": languages, "page_language": languages}
    more |= {"paper": dict.fromkeys(PAPERS, ""), "template": dict.fromkeys(built_in_paths(), "")}
    for field, choices in more.items():
        labels[field] = labels[field]._replace(choices={**labels[field].choices, **choices})
    return labels


def label_of(field: str) -> Label:
    about = FIELDS[field].about.replace("`", "") if field in FIELDS else ""
    return _labels().get(field) or Label(field.replace("_", " ").capitalize(), about)


def choice_label(field: str, value: str) -> str:
    return label_of(field).choices.get(value) or value.replace("-", " ").capitalize()


def activity_name(kind: str) -> str:
    return kind_labels(kind, "en")[KINDS[kind].label]
