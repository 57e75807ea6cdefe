"""Works out from the roles of a drawing's marks how it is read: paragraphs, lists and tables."""

from dataclasses import dataclass, field
from typing import NamedTuple

from wordsheets.language.letters import main_script
from wordsheets.page.marks import Languages, Role


class Element(NamedTuple):
    tag: str
    #: Elements, and the numbers of stretches of the page's content.
    kids: tuple["Element | int", ...]
    language: str = ""
    said: str = ""


@dataclass(eq=False)
class Node:
    """An element that is still being filled."""

    tag: str
    kids: list["Node | int"] = field(default_factory=list)
    language: str = ""
    said: str = ""

    def add(self, tag: str, language: str = "", said: str = "") -> "Node":
        self.kids.append(kid := Node(tag, [], language, said))
        return kid

    def last(self, tag: str) -> "Node | None":
        kid = self.kids[-1] if self.kids else None
        return kid if isinstance(kid, Node) and kid.tag == tag else None

    def finished(self) -> Element:
        kids = tuple([kid if isinstance(kid, int) else kid.finished() for kid in self.kids])
        return Element(self.tag, kids, self.language, self.said)


class Structure:
    """Is told of each mark in drawing order, and gives the node that it belongs to."""

    def __init__(self, languages: Languages) -> None:
        self.root, self._languages = Node("Sect", language=languages.page), languages
        #: The list's item or the table's cell that is being filled, and the latest paragraph.
        self.holder: Node | None = None
        self._paragraph: Node | None = None
        #: An item is begun only once it has something to say.
        self.item_due: Role | None = None
        self._last_item: Role | None = None

    def for_text(self, role: Role, text: str) -> Node:
        node, language = self._node_for(role), self._language_of(text)
        if language and not node.kids and not node.said:
            node.language = language
        if language == node.language:
            return node
        span = node.last("Span")
        language = language or self._languages.page
        is_open = span and span.language == language and not span.said
        return span if span and is_open else node.add("Span", language)

    def for_letters(self) -> Node:
        cell = self.start("TR")
        cell.language, self.holder = self._languages.words, None
        return cell

    def for_said(self, role: Role, said: str) -> Node:
        if role in ("Figure", "Span"):
            parent = self.root if role == "Figure" and not self._is_held else self._node_for("P")
            return parent.add(role, said=said)
        node = self.start(role)
        node.said, self.holder = said, None
        return node

    def start(self, role: Role) -> Node:
        """A new cell."""
        table = self.root.last("Table")
        row = table and table.last("TR")
        if table is None or (role == "TH" and not (row and row.last("TH"))):
            table, row = self.root.add("Table"), None
        if row is None or role == "TR":
            row = table.add("TR")
        self.holder, self.item_due = row.add("TH" if role == "TH" else "TD"), None
        return self.holder

    @property
    def _is_held(self) -> bool:
        return bool(self.holder or self.item_due)

    def _node_for(self, role: Role) -> Node:
        if role == "more" and self._paragraph:
            return self._paragraph
        if role in ("H1", "H2"):
            self.holder, self._paragraph = None, self.root.add(role)
        elif role in ("TR", "TD", "TH"):
            self._paragraph = self.start(role)
        elif self.item_due:
            items = (self.item_due == self._last_item and self.root.last("L")) or self.root.add("L")
            self.holder = self._paragraph = items.add("LI").add("LBody")
            self._last_item, self.item_due = self.item_due, None
        else:
            self._paragraph = self.holder or self.root.add("P")
        return self._paragraph

    def _language_of(self, text: str) -> str:
        """Empty if it is the page's."""
        _, words, listed, script = self._languages
        if not words or not any(map(str.isalpha, text)):
            return ""
        return words if text.casefold() in listed or main_script([text]) == script else ""
