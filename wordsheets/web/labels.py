"""What the editor calls the fields. One that is not here goes by its name and description."""

from collections.abc import Mapping
from typing import NamedTuple

from wordsheets.frozen import FrozenMap
from wordsheets.kinds import KINDS
from wordsheets.language.languages import kind_labels, language_names
from wordsheets.page.catalogue import built_in_paths
from wordsheets.page.paper import PAPERS
from wordsheets.spec.settings import FIELDS


class Label(NamedTuple):
    text: str
    help: str = ""
    #: Those whose own names will not do. The empty one is what leaving the field out means.
    choices: Mapping[str, str] = FrozenMap()


_COMPASS = {"E": "→ Across", "S": "↓ Down", "SE": "↘ Down and right", "NE": "↗ Up and right"}
_COMPASS |= {"W": "← Backwards", "N": "↑ Up", "SW": "↙ Down and left", "NW": "↖ Up and left"}
_PAPERS = {name: name.capitalize() for name in PAPERS}
_LANGUAGES = {"en-GB": "English (UK)", "en-US": "English (US)"}
_LANGUAGES |= {tag: name for name, tag in sorted(language_names().items())}

_LABELS = {
    "title": Label("Title"),
    "words": Label("Words"),
    "words_from": Label("Word list"),
    "activities": Label("Activities"),
    "skill": Label("Level"),
    "seed": Label("Puzzle number"),
    "group": Label("For group", "Leave it empty for everyone."),
    "words_per_sheet": Label("Split into weeks of", "The most words in each week."),
    "instructions": Label("Your own instruction", "In place of the line under the title."),
    "order": Label("Order of the list", "", {"typed": "As typed"}),
    "case": Label(
        "Letters in grids",
        "",
        {"": "To suit the design", "upper": "CAPITALS", "lower": "small letters"},
    ),
    "known_words": Label("Spellings to accept", "With commas between them."),
    "block": Label("Also keep out of grids", "Rude words are always kept out."),
    "allow": Label("Allow in grids", "Words to take off the blocked list."),
    "language": Label(
        "Language of the list",
        "Only English has its spelling checked.",
        {"": "From the alphabet used", **_LANGUAGES},
    ),
    "page_language": Label("Language of the instructions", "", {"": "The same", **_LANGUAGES}),
    "accents": Label("Accents in grids", "", {"keep": "Show them", "drop": "Leave them out"}),
    "articles": Label(
        "Articles, as in le chien",
        "",
        {"keep": "Body of the word", "drop": "Listed, but not hidden"},
    ),
    "pictures": Label(
        "Pictures", "", {"none": "Only those that I choose", "auto": "Find them for me"}
    ),
    "graphemes": Label(
        "Sounds that share a square", "Such as sh ch igh. Type mis|hap to part them."
    ),
    "letters": Label(
        "Letters taught so far", "Such as satpin. Word searches are filled with these."
    ),
    "font": Label("Extra font", "For letters that the built-in fonts lack."),
    "template": Label(
        "Design", "", {name: name.replace("-", " ").capitalize() for name in built_in_paths()}
    ),
    "show": Label(
        "On the page, show",
        "",
        {
            "": "Clues, if all have one",
            "both": "Words and clues",
            "pictures": "Only pictures",
            "none": "No list",
        },
    ),
    "size": Label("Grid size", "15, or 12x20 for rows and columns. Empty fits the words."),
    "directions": Label("Directions", "With none ticked, the level decides.", _COMPASS),
    "hints": Label("Hints", "", {"first-letter": "Ring each first letter"}),
    "bonus_words": Label("Bonus words", "Hidden too, but not listed. With commas between them."),
    "shape": Label("Shape", "", {"": "Rectangle"}),
    "message": Label("Hidden message", "The letters left over spell it."),
    "grid": Label("A grid that you already have", "Type its rows to print it afresh, with a key."),
    "key_style": Label(
        "The key shows", "", {"highlight": "The whole grid", "bare": "Only the answers"}
    ),
    "missing": Label(
        "Letters to take out", "Type vowels, or groups such as ie, ei. Empty follows the level."
    ),
    "cards": Label("Number of cards", "Empty gives one for each pupil, or 30."),
    "card_size": Label(
        "Card size", "", {"": "To suit the list", **{n: f"{n} by {n}" for n in "345"}}
    ),
    "pupils": Label("Class"),
    "pupils_from": Label("Class list"),
    "versions": Label("Versions of each sheet", "So that neighbours get different puzzles."),
    "share_puzzles": Label(
        "One puzzle for everyone with the same list and level", "Then one key marks them all."
    ),
    "paper": Label("Paper", "", _PAPERS),
    "orientation": Label("Way up"),
    "key": Label(
        "Answer keys",
        "",
        {"end": "At the end", "separate": "In a file of their own", "none": "No keys"},
    ),
    "collate": Label(
        "Order of printing",
        "",
        {
            "list": "Week by week",
            "activity": "A pile for each activity",
            "pupil": "A workbook for each child",
        },
    ),
    "duplex": Label("Two-sided", "No two children share a sheet of paper."),
    "cover": Label("Cover, contents and page numbers"),
    "pack": Label("Put short activities on one page"),
    "booklet": Label("Booklet to fold", "Print it two-sided, flipped on the short edge."),
    "per_page": Label("Sheets on a page"),
    "keys_per_page": Label("Keys on a page"),
}


def label_of(field: str) -> Label:
    about = FIELDS[field].about.replace("`", "") if field in FIELDS else ""
    return _LABELS.get(field) or Label(field.replace("_", " ").capitalize(), about)


def choice_label(field: str, value: str) -> str:
    return label_of(field).choices.get(value) or value.replace("-", " ").capitalize()


def activity_name(kind: str) -> str:
    return kind_labels(kind, "en")[KINDS[kind].label]
