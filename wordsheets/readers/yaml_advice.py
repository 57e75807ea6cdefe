"""Advice on YAML syntax mistakes, for someone who has never heard of YAML."""

import re

import yaml

from wordsheets.problems import UNPRINTABLE, Place, Problem, Report, in_quotes

_INDENT = re.compile(r"[ \t\u00a0\u3000]*(?:-[\t\u00a0][ \t\u00a0]*)?")
_FIELD_LINE = re.compile(r"""(\s*(?:- +)?[^\s:"'\[{#-][^:]*:[ \t]+|\s*- +)(\S.*)""")
_MISSING_SPACE = re.compile(r"(\s*[\w -]+):(\S.*)")
_SPECIAL_STARTS = "\"'*&!%@`|>[]{},?-"

Diagnosis = tuple[Problem, str | None]


def without_tab_indents(lines: list[str], file: Place, report: Report) -> list[str]:
    """YAML forbids tabs as indents, and takes a word processor's hard spaces for text."""
    mended, tabbed = [], []
    for number, line in enumerate(lines, 1):
        found = _INDENT.match(line)
        indent = found[0] if found else ""
        rest = line[len(indent) :]
        if rest and not rest.startswith("#") and "\t" in indent.partition("-")[0]:
            tabbed.append(number)
        spaces = re.sub(r"\s", " ", indent.replace("-\t", "- ").replace("\t", "  "))
        mended.append(spaces + rest.replace(":\u00a0", ": "))
    if tabbed:
        others = f" (so do {len(tabbed) - 1} more)" if len(tabbed) > 1 else ""
        hint = "Delete the tab and press the space bar twice instead."
        report.error(file.at(tabbed[0]), f"this line starts with a tab{others}", hint)
    return mended


def diagnose(error: yaml.YAMLError, lines: list[str], file: Place) -> Diagnosis:
    """The problem, and the line as it was probably meant if that is clear."""
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return _hidden_character(lines, file)
    noticed = min(error.problem_mark.line, len(lines) - 1)
    context = error.context or ""
    began = noticed
    if error.context_mark and "block mapping" not in context and "block collection" not in context:
        began = min(error.context_mark.line, noticed)
    if "flow sequence" in context or "flow mapping" in context:
        return _inside_brackets(lines, began, noticed, file), None
    for index in dict.fromkeys([began, max(began - 1, 0)]):
        if diagnosis := _missing_space(lines[index], file.at(index + 1)):
            return diagnosis
    place = file.at(began + 1)
    return _needs_quotes(lines[began], place) or _out_of_line(context, place)


def _hidden_character(lines: list[str], file: Place) -> Diagnosis:
    number = next((n for n, line in enumerate(lines, 1) if UNPRINTABLE.search(line)), 0)
    hint = "Delete the line and type it again."
    problem = Problem("error", file.at(number), "this line has a hidden control code", hint)
    return problem, UNPRINTABLE.sub("", lines[number - 1]) if number else None


def _inside_brackets(lines: list[str], began: int, noticed: int, file: Place) -> Problem:
    text = "".join(lines[began : noticed + 1])
    if text.count("[") > text.count("]") or text.count("{") > text.count("}"):
        hint = "End the list with ], or with } if it began with {."
        return Problem("error", file.at(began + 1), "this bracket is never closed", hint)
    hint = 'Put commas between items, and quotes round any with punctuation: [cat, "why?"]'
    return Problem("error", file.at(noticed + 1), "this list cannot be read", hint)


def _missing_space(line: str, place: Place) -> Diagnosis | None:
    found = _MISSING_SPACE.fullmatch(line)
    if not found or line.lstrip().startswith("-"):
        return None
    meant = f"{found[1]}: {found[2]}"
    return Problem("error", place, "a space is missing after the colon", _write(meant)), meant


def _needs_quotes(line: str, place: Place) -> Diagnosis | None:
    found = _FIELD_LINE.fullmatch(line.rstrip())
    if not found:
        return None
    lead, value = found.groups()
    if re.fullmatch(r'"(?:[^"\\]|\\["\\])*"|\[[^][*!@%`&]*\]|[|>]', value):
        return None
    if value[0] == "[" and value[-1] == "]":
        hint = 'Put quotes round any item that starts with punctuation: [cat, "*star"]'
        return Problem("error", place, "this list cannot be read", hint), None
    if value[0] == value[-1] == '"' and "\\" in value:
        message, value = "a backslash inside double quotes must be typed twice", value[1:-1]
    elif value[0] == '"' and value.count('"') == 1:
        message, value = "this quotation mark is never closed", value[1:]
    elif value[0] in _SPECIAL_STARTS:
        message = f"text that starts with {value[0]} needs quotes round all of it"
    elif ": " in value or value.endswith(":"):
        message = "text with a colon in it needs straight quotes round it"
        value = value[1:-1] if value[0] + value[-1] in ("“”", "‘’") else value
    else:
        return None
    meant = lead + in_quotes(value)
    return Problem("error", place, message, _write(meant)), meant


def _out_of_line(context: str, place: Place) -> Diagnosis:
    if "simple key" in context:
        message = "this line is neither a field nor an item of a list"
        hint = 'A field looks like "size: 12". An item has a space after its dash: "- word".'
        return Problem("error", place, message, hint), ""
    hint = (
        'Start each field, such as "size:", at the left edge, and give every item\n'
        "of a list the same number of spaces before its dash."
    )
    return Problem("error", place, "this line does not line up with those above it", hint), None


def _write(line: str) -> str:
    return f"Write it like this:  {line.strip()[:300]}"
