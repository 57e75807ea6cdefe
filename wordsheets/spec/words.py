"""Reads `words:` in each of the forms that it may take."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from wordsheets.language.entries import Item
from wordsheets.problems import InputError, Report, quoted, refusal
from wordsheets.reading.fields import Context, Reader, named_values, plain_name
from wordsheets.reading.nodes import Listing, Mapping, Node, Scalar, in_quotes, is_blank
from wordsheets.reading.tree import warn_if_cut_short
from wordsheets.reading.values import ANY_TEXT, each, read_line, read_text, scalar

MOST_WORDS = 1000

_CLUE = re.compile(r":\s|：|:$")
_COMMA_OUTSIDE_BRACKETS = re.compile(r"[,，、،;](?![^()\[\]]{0,100}[)\]])(?!(?<=\d,)\d{3}\b)")


class TooManyWordsError(InputError):
    """One sheet's list is over the limit."""


def split_line(line: Scalar) -> Iterator[Item]:
    """One line of a text block: `word: clue`, or words between commas."""
    word, *clue = _CLUE.split(line.text, maxsplit=1)
    if clue and word.strip():
        item = _item(Scalar(line.place, word.strip()))
        yield item._replace(clue=read_line(Scalar(line.place, clue[0])))
        return
    for part in _COMMA_OUTSIDE_BRACKETS.split(line.text):
        if part.strip():
            yield _item(Scalar(line.place, part.strip()))


def within_limit(items: Iterator[Item]) -> tuple[Item, ...]:
    kept = tuple(islice(items, MOST_WORDS + 1))
    if len(kept) > MOST_WORDS:
        message = f"this list is over the limit of {MOST_WORDS:,} words in a sheet"
        raise TooManyWordsError(
            refusal(kept[-1].place, message, "Split it between sheets.").problems
        )
    return kept


def _read_words(node: Node, context: Context) -> tuple[Item, ...]:
    if isinstance(node, Scalar):
        return _from_text(node, context.report)
    if isinstance(node, Listing) and node.bracketed:
        _warn_of_split_clues(node, context.report)
    nodes = node.items if isinstance(node, Listing) else [node]
    groups = (group for item in nodes for group in each([item], _from_item, context))
    return within_limit(item for group in groups for item in group)


def _from_text(node: Scalar, report: Report) -> tuple[Item, ...]:
    warn_if_cut_short(node, report)
    lines = node.lines or [Scalar(node.place, line) for line in node.text.split("\n")]
    for line in node.lines:
        if line.text.startswith("#"):
            report.note(line.place, f"{quoted(line.text)} is taken for a comment")
    wanted = (line for line in lines if not (node.lines and line.text.startswith("#")))
    items = within_limit(item for line in wanted for item in split_line(line))
    if len(items) == 1 and len(items[0].text.split()) > 2 and not node.quoted:
        hint = "If they are separate words, put commas between them."
        report.warn(node.place, f"{quoted(items[0].text)} is read as one entry", hint)
    return items


def _from_item(node: Node, context: Context) -> list[Item]:
    if isinstance(node, Listing):
        hint = "If the brackets are part of the entry, put all of it in double quotes."
        raise refusal(node.place, "a word was expected here, not another list", hint)
    if isinstance(node, Scalar):
        _warn_of_joined_words(node, context.report)
        return [] if is_blank(node) else [_item(node)]
    keys = {plain_name(key.text) for key, _ in node.pairs if isinstance(key, Scalar)}
    if "word" in keys and ("clue" in keys or (node.braced and len(keys) == 1)):
        fields = {n: v for n, _, v in named_values(node, ("word", "clue"), context.report)}
        return [_with_clue(fields["word"], fields.get("clue"), context)]
    if node.braced:
        _warn_of_split_clues(node, context.report)
    return [_with_clue(word, clue, context) for word, clue in node.pairs]


def _item(node: Node) -> Item:
    node = scalar(node)
    return Item(node.place, node.text, literal=node.quoted)


def _with_clue(word: Node, clue: Node | None, context: Context) -> Item:
    warn_if_cut_short(scalar(word), context.report)
    return _item(word)._replace(clue=read_text(clue, context) if clue else "")


def _warn_of_joined_words(node: Scalar, report: Report) -> None:
    warn_if_cut_short(node, report)
    joined = len(node.lines) > 1 or re.search(r"[^\W\d]:[^\W\d]", node.text)
    if not node.quoted and (joined or _COMMA_OUTSIDE_BRACKETS.search(node.text)):
        hint = (
            "Give each word its own dash or comma, and put a space after a clue's colon.\n"
            f"If it is one entry, put it in quotes: {in_quotes(node.text[:100])}"
        )
        report.warn(node.place, f"{quoted(node.text)} is read as one entry", hint)


def _warn_of_split_clues(node: Listing | Mapping, report: Report) -> None:
    """Inside brackets a comma ends a clue, and what follows becomes a word."""
    if isinstance(node, Listing):
        ends = [_last_pair(item) for item in node.items]
    else:
        ends = list(node.pairs)
    for (word, clue), (rest, its_clue) in pairwise(ends):
        if not (isinstance(word, Scalar) and isinstance(clue, Scalar) and isinstance(rest, Scalar)):
            continue
        if clue.text and not clue.quoted and not rest.quoted and is_blank(its_clue):
            meant = f"{word.text}: {in_quotes(f'{clue.text}, {rest.text}')}"
            message = f"{quoted(rest.text)} is read as a word, not as part of the clue before it"
            report.warn(rest.place, message, f"If it belongs to the clue, write:  {meant}")


def _last_pair(item: Node) -> tuple[Node, Node]:
    if isinstance(item, Mapping) and not item.braced:
        return item.pairs[-1]
    return item, Scalar(item.place, "")


WORDS = Reader(
    _read_words,
    {
        "anyOf": [
            {"type": "array", "items": {"anyOf": [ANY_TEXT, {"type": "object"}]}},
            {"type": "object", "additionalProperties": ANY_TEXT},
            ANY_TEXT,
        ]
    },
)
