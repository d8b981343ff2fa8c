"""Boards laid out on pages, each with its code as text and as a QR code."""

import logging
from collections.abc import Sequence
from itertools import chain, groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from fpdf import FPDF
from fpdf.enums import WrapMode

from netpuzzle import codes
from netpuzzle.core.board import Board
from netpuzzle.core.hint.check import NoSolution
from netpuzzle.core.solver.search import solve
from netpuzzle.core.tilings.shape import Point
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.paper.drawing import draw_board
from netpuzzle.paper.fonts import write_truetype
from netpuzzle.phone.qr import qr_matrix
from netpuzzle.words.catalogue import Words
from netpuzzle.words.kinds import kind_text

# In millimetres.
MARGIN, GUTTER, SMALLEST_QR, QR_MODULE, LINE = 14, 8, 17, 0.45, 3.9
MOST_LINES = 3
LONGEST_IN_A_QR = 600  # bytes: a longer code would take the board's room
LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3)}  # columns and rows


def as_pdf(
    puzzles: Sequence[codes.Puzzle],
    words: Words,
    *,
    per_page: int = 1,
    paper: str = "a4",
    solutions: bool = False,
    heartbeat: Heartbeat = carry_on,
) -> bytes:
    """Raises Problem."""
    captions = [_caption(number, puzzle, words) for number, puzzle in enumerate(puzzles, 1)]
    letters = "".join(chain(*captions)) + words("paper.solution", title="") + " …"
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        pdf = _new_document(paper, words, letters, Path(folder))
        for is_solution in [False, True][: 1 + solutions]:
            for number, (puzzle, (title, code)) in enumerate(zip(puzzles, captions, strict=True)):
                heartbeat()
                if number % per_page == 0:
                    pdf.add_page()
                board = _solved(puzzle.board, heartbeat) if is_solution else puzzle.board
                corner, size = _place(pdf, number % per_page, *LAYOUTS[per_page])
                heading = words("paper.solution", title=title) if is_solution else title
                used = _draw_caption(pdf, heading, code, corner, size.real, not is_solution)
                with pdf.local_context(stroke_cap_style="round", stroke_join_style="round"):
                    draw_board(pdf, board, (corner + used * 1j, size - used * 1j), is_solution)
        return bytes(pdf.output())


def _caption(number: int, puzzle: codes.Puzzle, words: Words) -> tuple[str, str]:
    title = f"{number}. {kind_text(puzzle.size, words)}"
    return title, str(puzzle.code or codes.game_id(puzzle.board))


def _new_document(paper: str, words: Words, letters: str, scratch: Path) -> FPDF:
    for chatty in "fpdf", "fontTools":
        logging.getLogger(chatty).setLevel(logging.ERROR)
    pdf = FPDF(format=paper)
    pdf.set_title(words("app.name"))
    pdf.set_auto_page_break(False)
    pdf.c_margin = 0
    for style, weight in ("", "Regular"), ("B", "SemiBold"):
        write_truetype(weight, letters, path := scratch / f"{weight}.ttf")
        pdf.add_font("Inter", style, path)
    return pdf


def _solved(board: Board, heartbeat: Heartbeat) -> Board:
    if not (found := solve(board, heartbeat)):
        raise NoSolution
    return Board(board.grid, found[0])


def _place(pdf: FPDF, index: int, columns: int, rows: int) -> tuple[Point, Point]:
    across, down = (pdf.w - 2 * MARGIN + GUTTER) / columns, (pdf.h - 2 * MARGIN + GUTTER) / rows
    row, column = divmod(index, columns)
    return complex(MARGIN + column * across, MARGIN + row * down), complex(
        across - GUTTER, down - GUTTER
    )


def _draw_caption(
    pdf: FPDF, title: str, code: str, corner: Point, width: float, with_qr: bool
) -> float:
    """Returns the height that it took."""
    side = 0.0
    if with_qr and len(code.encode()) <= LONGEST_IN_A_QR:
        rows = qr_matrix(code)
        side = max(SMALLEST_QR, len(rows) * QR_MODULE)
        _draw_qr(pdf, rows, corner + width - side, side)
    y = corner.imag + LINE
    for text, style, size in (title, "B", 9.5), (code[:2000], "", 8.5):
        pdf.set_font("Inter", style, size)
        pdf.set_text_color(0)
        wrap = WrapMode.WORD if style else WrapMode.CHAR
        broken = pdf.multi_cell(
            width - side, LINE, text, dry_run=True, output="LINES", wrapmode=wrap
        )
        lines = cast(list[str], broken)
        most = max(MOST_LINES, int(side / LINE) + 6 * (side > SMALLEST_QR))
        for number, line in enumerate(lines[:most], 1):
            pdf.text(corner.real, y, line[:-2] + "…" if number == most < len(lines) else line)
            y += LINE
    return max(side, y - corner.imag - LINE / 2) + 1


def _draw_qr(pdf: FPDF, rows: list[list[bool]], corner: Point, side: float) -> None:
    module = side / len(rows)
    pdf.set_fill_color(0)
    for y, row in enumerate(rows):
        x = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:  # a hair too tall, or seams show between rows
                at = corner + complex(x, y) * module
                pdf.rect(at.real, at.imag, length * module, module * 1.03, style="F")
            x += length
