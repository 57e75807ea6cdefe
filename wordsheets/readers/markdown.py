"""Markdown's headings, lists, emphasis and tables."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from wordsheets.problems import Place, Report, refusal
from wordsheets.readers.markup import Paragraph, rows_of
from wordsheets.readers.nodes import Scalar
from wordsheets.readers.table import Content, Row, line_rows, trimmed
from wordsheets.readers.yaml import DEEPEST

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w -]+:.*\n|\s+.*\n)+---\n")


def read_markdown(text: str, file: Place, report: Report) -> Content:
    if found := _FRONT_MATTER.match(text):
        report.note(file.at(1), "front-matter-left-out")
        text = "\n" * found[0].count("\n") + text[found.end() :]
    parser = MarkdownIt("commonmark", {"maxNesting": 3 * DEEPEST}).enable("table")
    tokens = parser.disable("code").parse(text)
    if deep := next((token.map for token in tokens if token.level > 2 * DEEPEST + 1), None):
        raise refusal(file.at(deep[0] + 1), "indented-too-deep", most=DEEPEST)
    return Content(rows_of(list(_paragraphs(SyntaxTreeNode(tokens), file, 0))), marked_up=True)


def _paragraphs(parent: SyntaxTreeNode, file: Place, depth: int) -> Iterator[Paragraph]:
    for node in parent.children:
        line = node.map[0] + 1 if node.map else 0
        if node.type == "table":
            yield from _table(node, file, line)
        elif node.type in ("heading", "paragraph"):
            yield from _text_block(node, file.at(line), depth)
        elif node.type in ("fence", "html_block"):
            lines = enumerate(node.content.split("\n"), line + 1 if node.type == "fence" else line)
            yield from map(Paragraph, line_rows(Scalar(file.at(n), text) for n, text in lines))
        else:
            yield from _paragraphs(node, file, depth + 1 if node.type == "list_item" else depth)


def _text_block(node: SyntaxTreeNode, place: Place, depth: int) -> Iterator[Paragraph]:
    level = int(node.tag[1]) if node.type == "heading" else 0
    opens_item = bool(node.parent and node.parent.type == "list_item" and not node.previous_sibling)
    lines = _lines(node.children[0].token)
    for n, (text, bold) in enumerate(lines):
        # Lines run into an underlined heading only because there is no gap above it.
        own_level, item = level if n == len(lines) - 1 else 0, opens_item and n == 0
        row = Row(
            place.at(place.line + n),
            (text.strip(),),
            0,
            own_level,
            "•" if item else "",
            not (n or depth),
        )
        if row.text:
            yield Paragraph(row, bold.strip(), depth + 1 if depth and not item else depth)


def _table(node: SyntaxTreeNode, file: Place, number: int) -> Iterator[Paragraph]:
    for line in (row for part in node.children for row in part.children):
        cells = (" ".join(text for text, _ in _lines(c.children[0].token)) for c in line.children)
        place, header = file.at(line.map[0] + 1 if line.map else 0), line.children[0].type == "th"
        if (row := Row(place, tuple(map(trimmed, cells)), number, header)).filled:
            yield Paragraph(row)


def _lines(inline: Token | None) -> list[tuple[str, str]]:
    """Each line's plain text, and the emphasised part that it starts with."""
    lines, emphasis = [("", "")], 0
    for token in (inline.children or ()) if inline else ():
        text, bold = lines[-1]
        if token.type in ("softbreak", "hardbreak"):
            lines.append(("", ""))
        elif token.tag in ("strong", "em"):
            emphasis += token.nesting
        elif token.type in ("text", "code_inline", "html_inline"):
            lines[-1] = (
                text + token.content,
                bold
                + (
                    token.content
                    if (emphasis > 0 or token.type == "code_inline") and bold == text
                    else ""
                ),
            )
    return lines
