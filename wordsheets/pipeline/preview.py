"""Makes a few pages of a long document, without making the rest.

The document is bound with a stand-in for every side, which shows whose sides are on the wanted
pages. Only those puzzles are made and laid out. How many sides the others take is known from a
`survey`; until there is one, each is taken to have one.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from wordsheets.kinds import KINDS
from wordsheets.model.puzzle import Puzzle
from wordsheets.model.sheet import Options, Sheet, Tag
from wordsheets.output.painter import Painted, paint
from wordsheets.page.marks import Drawing, Page
from wordsheets.pipeline.advice import advised
from wordsheets.pipeline.binding import bind
from wordsheets.pipeline.generate import Document, Tick, generate
from wordsheets.pipeline.handouts import in_handouts
from wordsheets.pipeline.impose import Piece, Stock, finished
from wordsheets.pipeline.layout import key_sides, sides_for
from wordsheets.pipeline.plan import Plan
from wordsheets.pipeline.sides import Side
from wordsheets.problems import Problems, Report, has_error

_BLANK = Painted(b"", (), ())


class Tally(NamedTuple):
    """What binding needs to know of a sheet."""

    sides: int = 1
    #: Whether every second one is the back of the one before.
    backed: bool = False
    keys: int = 0
    #: The number of the sheet whose key marks it.
    marked_by: int = 0


class StandIn(NamedTuple):
    sheet: int
    key: bool
    side: int


class Outline(NamedTuple):
    """The pupils' pages and then the keys, even if those go in a file of their own."""

    pages: tuple[Page[Piece[StandIn | Drawing]], ...]
    keys: int
    #: How many sheets of it they take.
    paper: int


def survey(planned: Plan, tick: Tick) -> tuple[list[Tally], Problems]:
    """Makes and lays out everything, to find every problem. An error leaves no tallies."""
    document, problems = generate(planned, tick)
    stock = Stock.of(planned.printing, planned.printing.key == "end")
    laid, of_sides = sides_for(
        document, stock, True, planned.printing.key != "none", lambda _: None, tick
    )
    problems = advised(problems + of_sides, planned)
    if has_error(problems):
        return [], problems
    firsts: dict[Hashable, int] = {}
    tallies = []
    for number, puzzle in enumerate(document.puzzles):
        sheet = puzzle.sheet
        sides, first = (
            laid.students.get(sheet.tag, []),
            firsts.setdefault((sheet.lesson, sheet.kind, puzzle.code), number),
        )
        tallies.append(
            Tally(
                len(sides), any(s.is_back for s in sides), len(laid.keys.get(sheet.tag, ())), first
            )
        )
    return tallies, problems


def guessed(planned: Plan) -> list[Tally]:
    firsts: dict[Hashable, int] = {}
    tallies = []
    for number, sheet in enumerate(planned.sheets):
        kind = KINDS[sheet.kind]
        alike = (len(sheet.entries), sheet.variant[1], kind.same_for_all or sheet.skill)
        first = (
            firsts.setdefault((sheet.lesson, sheet.kind, alike), number)
            if sheet.shared or kind.same_for_all
            else number
        )
        tallies.append(
            Tally(
                1,
                False,
                int(kind.has_key and first == number and planned.printing.key != "none"),
                first,
            )
        )
    return tallies


class Preview:
    def __init__(self, planned: Plan, tallies: Sequence[Tally]) -> None:
        self.plan, self.report = planned, Report()
        fits = len(tallies) == len(planned.sheets)
        self.tallies = list(tallies) if fits else guessed(planned)
        self._stock = Stock.of(planned.printing, planned.printing.key == "end")
        self._numbers = {sheet.tag: number for number, sheet in enumerate(planned.sheets)}
        #: By the sheet's number, and whether they are its key's.
        self._made: dict[tuple[int, bool], list[Side[Drawing]]] = {}
        self._puzzles: dict[Tag, Puzzle[Options]] = {}
        self.outline = self._bound()

    def pdf(self, choose: Callable[[Outline], Sequence[int]]) -> tuple[Sequence[int], bytes]:
        """The pages that `choose` gives, counting from 0. It is asked again if any pages move."""
        from wordsheets.output.pdf import write_pdf

        before = None
        while before != self.tallies:
            before, wanted = self.tallies[:], choose(self.outline)
            for stand_in in (one for n in wanted for one in stand_ins_on(self.outline.pages[n])):
                self._make(stand_in.sheet, stand_in.key)
            self.report.stop_on_error()
            if before != self.tallies:
                self.outline = self._bound()
        pages = [self._painted(self.outline.pages[number]) for number in wanted]
        return wanted, write_pdf(pages, self.plan.title, "", None) if pages else b""

    def _bound(self) -> Outline:
        students, keys = {}, {}
        for number, (sheet, tally) in enumerate(zip(self.plan.sheets, self.tallies, strict=True)):
            cut_up, named = KINDS[sheet.kind].cut_up, bool(sheet.pupil)
            students[sheet.tag] = [
                Side[StandIn | Drawing](
                    StandIn(number, False, n), None, cut_up, tally.backed and n % 2 > 0, named
                )
                for n in range(tally.sides)
            ]
            keys[sheet.tag] = [
                Side[StandIn | Drawing](StandIn(number, True, n), None) for n in range(tally.keys)
            ]
        place = self.plan.printing.key
        files = [(students, keys if place == "end" else {}), *[({}, keys)] * (place == "separate")]
        bound = [bind(self.plan, *file, self._stock, lambda drawing: drawing) for file in files]
        self.report.extend(problem for _, problems in bound for problem in problems)
        pages = tuple(page for one, _ in bound for page in one.pages)
        paper = sum(-(-len(one.pages) // (2 if one.flip else 1)) for one, _ in bound)
        return Outline(pages, bound[-1][0].keys, paper)

    def _make(self, number: int, key: bool) -> None:
        if (number, key) in self._made:
            return
        sheets, sheet = self.plan.sheets, self.plan.sheets[number]
        packed = self.plan.printing.pack and not key
        together = (
            next(own for own in in_handouts(sheets) if any(s is sheet for s in own))
            if packed
            else (sheet,)
        )
        puzzles = self._generated(together)
        self.report.stop_on_error()
        if key:
            served = [
                s
                for s, tally in zip(sheets, self.tallies, strict=True)
                if tally.marked_by == number
            ]
            sides = self._made[number, True] = key_sides(
                puzzles[0], served or [sheet], self._stock, self.report
            )
            self.tallies[number] = self.tallies[number]._replace(keys=len(sides))
            return
        document = Document(self.plan.title, self.plan.printing, puzzles)
        laid, problems = sides_for(document, self._stock, True, False, lambda drawing: drawing)
        self.report.extend(problems)
        for one in together:
            at, sides = self._numbers[one.tag], laid.students.get(one.tag, [])
            self._made[at, False] = sides
            self.tallies[at] = self.tallies[at]._replace(
                sides=len(sides), backed=any(s.is_back for s in sides)
            )

    def _generated(self, sheets: Sequence[Sheet[Options]]) -> tuple[Puzzle[Options], ...]:
        """With their earlier versions, which they must differ from."""
        if any(sheet.tag not in self._puzzles for sheet in sheets):
            tags = {
                (s.lesson, s.handout - earlier, s.kind)
                for s in sheets
                for earlier in range(s.variant[1] + 1)
            }
            needed = tuple(sheet for sheet in self.plan.sheets if sheet.tag in tags)
            document, problems = generate(self.plan._replace(sheets=needed))
            self.report.extend(problems)
            self._puzzles |= {puzzle.sheet.tag: puzzle for puzzle in document.puzzles}
        return tuple(self._puzzles[s.tag] for s in sheets if s.tag in self._puzzles)

    def _painted(self, page: Page[Piece[StandIn | Drawing]]) -> Page[Painted]:
        def real(piece: Piece[StandIn | Drawing]) -> Piece[Painted]:
            body = piece.side.body
            side = (
                self._made[body[:2]][body.side]
                if isinstance(body, StandIn)
                else piece.side.holding(body)
            )
            return Piece(
                side.holding(paint(side.body) if piece.role == "body" else _BLANK), *piece[1:]
            )

        parts = tuple((panel, real(piece)) for panel, piece in page.parts)
        return finished(Page(page.width, page.height, parts), paint)


def stand_ins_on(page: Page[Piece[StandIn | Drawing]]) -> list[StandIn]:
    bodies = (piece.side.body for _, piece in page.parts if piece.role == "body")
    return [body for body in bodies if isinstance(body, StandIn)]
