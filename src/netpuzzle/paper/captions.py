"""Writes what stands above a board: its number, title and note, and its code and QR code."""

from typing import NamedTuple

from fpdf.enums import WrapMode

from netpuzzle import codes
from netpuzzle.codes.labels import Labels
from netpuzzle.codes.links import page_link
from netpuzzle.paper.document import Document, Lettering, Room
from netpuzzle.paper.layouts import PrintJob
from netpuzzle.phone.qr import qr_matrix
from netpuzzle.words.catalogue import Words
from netpuzzle.words.phrases import kind_text

SMALLEST_QR, QR_MODULE = 17, 0.45
WIDEST_QR = 0.6  # This is a share of the board's room.
LONGEST_IN_A_QR = 600  # A code of more bytes than this would take the board's room.
MOST_CODE_LINES = 3
TALLEST_CAPTION = 0.4  # This is a share of the board's room.
LARGE_TITLE_FROM = 120  # A room as wide as this has its title and note in larger type.
DETAILS, CODE = Lettering(8.5, ink=90), Lettering(8.5, ink=90, wrap=WrapMode.CHAR)


class PrintedBoard(NamedTuple):
    number: int
    puzzle: codes.Puzzle
    labels: Labels
    solutions: list[bytes] | None  # There are at most two. It is None if they were not counted.

    def heading(self, words: Words) -> str:
        return f"{self.number}. {self.labels.title or kind_text(self.puzzle.size, words)}"

    def kind(self, words: Words) -> str:
        """A shape's width and height say little about it, so its tiles are counted instead."""
        size = self.puzzle.size
        if self.puzzle.code or not size.holes:
            return kind_text(size, words)
        extras = [words(f"kind.{name}") for name in ("wrap", "walls") if getattr(size, name)]
        return ", ".join([words("booklet.tiles", count=len(self.puzzle.board.tiles)), *extras])

    @property
    def flaw(self) -> str:
        """This is the key of the message that says that there is not just one solution."""
        if self.solutions is None or len(self.solutions) == 1:
            return ""
        return "booklet.several" if self.solutions else "solve.none"


class Captions:
    def __init__(self, document: Document, words: Words, job: PrintJob) -> None:
        self._document, self._words, self._job = document, words, job

    def above_puzzle(self, board: PrintedBoard, room: Room) -> Room:
        """Write the caption, and return the room that is left for the board."""
        write, words, labels = self._document.write, self._words, board.labels
        is_roomy = room.width >= LARGE_TITLE_FROM
        caption = room.with_height(room.height * TALLEST_CAPTION)
        qr_side = self._draw_qr(board.puzzle, room)
        title = Lettering(15 if is_roomy and labels.title else 9.5, bold=True)
        rest = write(board.heading(words), title, caption.trimmed(right=qr_side))
        details = [board.kind(words) if labels.title else "", labels.author]
        rest = write(" · ".join(filter(None, details)), DETAILS, rest)
        rest = write(self._whole_code(board.puzzle, rest.width), CODE, rest)
        if not is_roomy:  # The note then goes under the QR code, and takes the whole width.
            rest = caption.trimmed(top=max(qr_side, caption.height - rest.height))
        if board.flaw:
            rest = write(words(board.flaw), Lettering(8.5, bold=True), rest)
        if labels.note:
            rest = write(
                labels.note, Lettering(10.5 if is_roomy else 8), rest.trimmed(top=is_roomy)
            )
        return room.trimmed(top=max(qr_side, caption.height - rest.height) + 2)

    def above_solution(self, board: PrintedBoard, room: Room) -> Room:
        write, words = self._document.write, self._words
        room = write(
            words("paper.solution", title=board.heading(words)), Lettering(9.5, True), room
        )
        if board.flaw:
            room = write(words("booklet.one_of_several"), DETAILS, room)
        return room.trimmed(top=2)

    def _legible_code(self, puzzle: codes.Puzzle) -> str:
        """Return the seed code if all of it shows on paper, and otherwise the game ID.

        With one character missing or invisible, a seed code would name another board.
        """
        code = str(puzzle.code or "")
        return code if code and self._document.can_show(code) else codes.game_id(puzzle.board)

    def _whole_code(self, puzzle: codes.Puzzle, width: float) -> str:
        """Return the code to print, or nothing. Part of a game ID would be of use to nobody."""
        code = self._legible_code(puzzle)
        if code == str(puzzle.code):
            return code
        if self._job.cover or len(code) > LONGEST_IN_A_QR:
            return ""
        return code if len(self._document.lines(code, CODE, width)) <= MOST_CODE_LINES else ""

    def _draw_qr(self, puzzle: codes.Puzzle, room: Room) -> float:
        """Draw the most useful code that fits, and return the length of the square's side."""
        link = self._job.address and page_link(self._job.address, codes.Position(*puzzle))
        bare = [self._legible_code(puzzle), str(puzzle.code or "")] * self._job.has_bare_codes
        for text in link, *bare:
            if text and len(text.encode()) <= LONGEST_IN_A_QR:
                rows = qr_matrix(text)
                side = max(SMALLEST_QR, len(rows) * QR_MODULE)
                if side <= room.width * WIDEST_QR:
                    self._document.draw_qr(rows, room.corner + room.width - side, side)
                    return side
        return 0
