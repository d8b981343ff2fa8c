"""Lays boards out on pages, as loose sheets or as a booklet. Lengths are in millimetres."""

from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest

from netpuzzle import codes
from netpuzzle.codes.labels import Labels
from netpuzzle.core.board import Board
from netpuzzle.core.hint.check import NoSolution
from netpuzzle.core.solver.search import TooHard, solve
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.message import Message
from netpuzzle.paper import booklet
from netpuzzle.paper.captions import Captions, PrintedBoard
from netpuzzle.paper.document import Document, Room
from netpuzzle.paper.drawing import draw_puzzle, draw_solution, smallest_tile
from netpuzzle.paper.layouts import LAYOUTS, PrintJob
from netpuzzle.play.packs.pack import unsolved
from netpuzzle.problem import Problem
from netpuzzle.words.catalogue import Words

GUTTER = 8
SMALLEST_TO_WRITE_IN, SMALLEST_TO_READ = 5, 2.5  # These are widths of a tile.
MOST_SOLUTIONS_A_PAGE = 6
MOST_NUMBERS_LISTED = 10


def as_pdf(
    puzzles: Sequence[codes.Puzzle],
    words: Words,
    job: PrintJob,
    labels: Sequence[Labels] = (),
    warn: Callable[[Message], object] = lambda _: None,
    heartbeat: Heartbeat = carry_on,
) -> bytes:
    """Return the PDF's bytes. Raise Problem if a booklet's board or a wanted one has no solution.

    `labels` go with the puzzles in order. `warn` is told of signs that were left out, of tiles too
    small to write in, and of boards that have not just one solution.
    """
    printer = Printer(words, job, warn, heartbeat)
    needs_solutions = job.has_solutions or job.cover is not None
    boards = [
        _prepared(
            number, puzzle, printer.legible(each or Labels(), number), needs_solutions, heartbeat
        )
        for number, (puzzle, each) in enumerate(zip_longest(puzzles, labels), 1)
    ]
    cramped = printer.add_puzzles(boards, job.per_page) if job.has_puzzles else []
    if job.has_solutions:
        printer.add_solutions(boards, job.per_page)
    for warning in _warnings(boards, cramped, job.per_page):
        warn(warning)
    return printer.content()


class Printer:
    """A printer adds pages to one document."""

    def __init__(
        self, words: Words, job: PrintJob, warn: Callable[[Message], object], heartbeat: Heartbeat
    ) -> None:
        self._words, self._job, self._warn, self._heartbeat = words, job, warn, heartbeat
        self._document = Document(job.paper, job.cover.title if job.cover else words("app.name"))
        self._captions, cover = Captions(self._document, words, job), job.cover
        if cover:
            cover = self.legible(cover)
            cover = cover._replace(title=cover.title or words("pack.untitled"))
        self._cover = cover

    def legible(self, labels: Labels, number: int = 0) -> Labels:
        """Leave out of a board's labels, or the cover's, the signs that the font lacks."""
        labels = labels.tidied()
        shown = Labels(*map(self._document.legible, labels)).tidied()
        if shown != labels:
            lost = Message("booklet.left_out")
            self._warn(
                Message(
                    "booklet.at_board" if number else "booklet.at_cover", number=number, remark=lost
                )
            )
        return shown

    def content(self) -> bytes:
        return bytes(self._document.pdf.output())

    def add_puzzles(self, boards: list[PrintedBoard], per_page: int) -> list[int]:
        """Add the puzzles, and return the numbers of those whose tiles came out too small."""
        document, words, cramped = self._document, self._words, []
        if self._cover:
            grids = [board.puzzle.board.grid for board in boards]
            document.pdf.add_page()
            booklet.draw_cover(document, words, self._cover, grids)
            booklet.draw_rules(document, words, grids, self._new_page(), self._job.has_solutions)
        for board, whole in zip(boards, self._rooms(per_page), strict=False):
            room = self._captions.above_puzzle(board, whole)
            if self._cover:
                room = booklet.draw_name_and_time(document, words, room)
            draw_puzzle(document.pdf, board.puzzle.board, room)
            if smallest_tile(board.puzzle.board.grid, room) < SMALLEST_TO_WRITE_IN:
                cramped.append(board.number)
        return cramped

    def add_solutions(self, boards: list[PrintedBoard], per_page: int) -> None:
        """Add the solutions. Nobody writes on a booklet's, so more of them go on a page."""
        if self._cover:
            denser = [count for count in LAYOUTS if per_page < count <= MOST_SOLUTIONS_A_PAGE]
            per_page = max([per_page, *(each for each in denser if self._can_read(boards, each))])
        for board, whole in zip(boards, self._rooms(per_page), strict=False):
            room = self._captions.above_solution(board, whole)
            first, *_ = board.solutions or []
            solved = Board(board.puzzle.board.grid, first)
            draw_solution(self._document.pdf, solved, room, board.labels.drawn_in(first))

    def _can_read(self, boards: list[PrintedBoard], per_page: int) -> bool:
        room = self._document.page.divided(*LAYOUTS[per_page], GUTTER)[0].trimmed(top=GUTTER)
        grids = {board.puzzle.board.grid for board in boards}
        return all(smallest_tile(grid, room) >= SMALLEST_TO_READ for grid in grids)

    def _rooms(self, per_page: int) -> Iterator[Room]:
        """Yield room for one board after another, starting a page whenever one is needed."""
        while True:
            for room in self._new_page().divided(*LAYOUTS[per_page], GUTTER):
                self._heartbeat()
                yield room

    def _new_page(self) -> Room:
        self._document.pdf.add_page()
        if self._cover:
            return booklet.draw_footer(self._document, self._cover.title)
        return self._document.page


def _prepared(
    number: int, puzzle: codes.Puzzle, labels: Labels, needs_solution: bool, heartbeat: Heartbeat
) -> PrintedBoard:
    """Hide a board's answer if it shows, and count its solutions unless a seed vouches for it."""
    heartbeat()
    puzzle, found = unsolved(puzzle), None
    try:
        if needs_solution or not puzzle.code:
            found = solve(puzzle.board, heartbeat)
        if needs_solution and not found:
            raise NoSolution
    except (TooHard, NoSolution) as problem:
        if needs_solution:
            raise Problem("booklet.at_board", number=number, remark=problem) from None
    return PrintedBoard(number, puzzle, labels, found)


def _warnings(boards: list[PrintedBoard], cramped: list[int], per_page: int) -> Iterator[Message]:
    for board in boards:
        if board.flaw:
            yield Message("booklet.at_board", number=board.number, remark=Message(board.flaw))
    if cramped:
        numbers = ", ".join(map(str, cramped[:MOST_NUMBERS_LISTED]))
        numbers += "…" if len(cramped) > MOST_NUMBERS_LISTED else ""
        key = "booklet.cramped" if per_page > 1 else "booklet.cramped_alone"
        yield Message(key, numbers=numbers, least=SMALLEST_TO_WRITE_IN)
