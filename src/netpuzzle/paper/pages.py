"""Lays boards out on pages, each with its code as text and as a QR code.

Lengths are in millimetres.
"""

import logging
from collections.abc import Sequence
from itertools import groupby
from typing import cast

from fpdf import FPDF
from fpdf.enums import WrapMode
from fpdf.fonts import TTFFont

from netpuzzle import codes
from netpuzzle.core.board import Board
from netpuzzle.core.hint.check import NoSolution
from netpuzzle.core.solver.search import solve
from netpuzzle.core.tilings.shape import Point
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.paper.drawing import draw_board
from netpuzzle.paper.layouts import LAYOUTS
from netpuzzle.phone.qr import qr_matrix
from netpuzzle.resources import ASSETS
from netpuzzle.words.catalogue import Words
from netpuzzle.words.kinds import kind_text

MARGIN, GUTTER, SMALLEST_QR, QR_MODULE, LINE = 14, 8, 17, 0.45, 3.9
MOST_LINES = 3
EXTRA_LINES_BESIDE_A_LARGE_QR = 6
LONGEST_IN_A_QR = 600  # A code of more bytes than this would take the board's room.
LONGEST_CAPTION = 2000  # No layout shows more characters, and breaking them into lines is slow.


def as_pdf(
    puzzles: Sequence[codes.Puzzle],
    words: Words,
    *,
    per_page: int = 1,
    paper: str = "a4",
    solutions: bool = False,
    heartbeat: Heartbeat = carry_on,
) -> bytes:
    """Return the PDF's bytes. Raise Problem if a solution is wanted and cannot be found."""
    pdf = _new_document(paper, words)
    for is_solution in (False, True) if solutions else (False,):
        for index, puzzle in enumerate(puzzles):
            heartbeat()
            if index % per_page == 0:
                pdf.add_page()
            title = f"{index + 1}. {kind_text(puzzle.size, words)}"
            code = _legible_code(pdf, puzzle)
            corner, size = _room(pdf, index % per_page, *LAYOUTS[per_page])
            if is_solution:
                board, title = (
                    _solved(puzzle.board, heartbeat),
                    words("paper.solution", title=title),
                )
                qr_side = 0.0
            else:
                board = puzzle.board
                qr_side = _draw_qr(pdf, _scannable_code(puzzle, code), corner + size.real)
            used = _draw_caption(pdf, title, code, corner, size.real, qr_side) * 1j
            with pdf.local_context(stroke_cap_style="round", stroke_join_style="round"):
                draw_board(pdf, board, (corner + used, size - used), is_solution)
    return bytes(pdf.output())


def _new_document(paper: str, words: Words) -> FPDF:
    for chatty in "fpdf", "fontTools":
        logging.getLogger(chatty).setLevel(logging.ERROR)
    pdf = FPDF(format=paper)
    pdf.set_title(words("app.name"))
    pdf.set_auto_page_break(False)
    pdf.c_margin = 0
    for style, weight in ("", "Regular"), ("B", "SemiBold"):
        pdf.add_font("Inter", style, ASSETS / "fonts" / f"Inter-{weight}.ttf")
    return pdf


def _legible_code(pdf: FPDF, puzzle: codes.Puzzle) -> str:
    """Return the seed code if all of it shows on paper, and otherwise the game ID.

    With one character missing or invisible, a seed code would name another board.
    """
    code, in_font = str(puzzle.code or ""), cast(TTFFont, pdf.fonts["inter"]).cmap
    if code and code.isprintable() and all(ord(character) in in_font for character in code):
        return code
    return codes.game_id(puzzle.board)


def _scannable_code(puzzle: codes.Puzzle, printed: str) -> str:
    """Return the printed code if a QR code can hold it, and otherwise the seed code, if any."""
    return printed if len(printed.encode()) <= LONGEST_IN_A_QR else str(puzzle.code or "")


def _solved(board: Board, heartbeat: Heartbeat) -> Board:
    found = solve(board, heartbeat)
    if not found:
        raise NoSolution
    return Board(board.grid, found[0])


def _room(pdf: FPDF, index: int, columns: int, rows: int) -> tuple[Point, Point]:
    """Return the top-left corner and the size of one board's part of the page."""
    across, down = (pdf.w - 2 * MARGIN + GUTTER) / columns, (pdf.h - 2 * MARGIN + GUTTER) / rows
    row, column = divmod(index, columns)
    corner = complex(MARGIN + column * across, MARGIN + row * down)
    return corner, complex(across - GUTTER, down - GUTTER)


def _draw_caption(
    pdf: FPDF, title: str, code: str, corner: Point, width: float, qr_side: float
) -> float:
    """Draw the title and the code beside the QR code, and return the height that all three take."""
    most = max(MOST_LINES, int(qr_side / LINE))
    if qr_side > SMALLEST_QR:
        most += EXTRA_LINES_BESIDE_A_LARGE_QR
    y = corner.imag + LINE
    pdf.set_text_color(0)
    for text, style, size, wrap in (title, "B", 9.5, WrapMode.WORD), (code, "", 8.5, WrapMode.CHAR):
        pdf.set_font("Inter", style, size)
        for line in _lines(pdf, text, width - qr_side, wrap, most):
            pdf.text(corner.real, y, line)
            y += LINE
    return max(qr_side, y - corner.imag - LINE / 2) + 1


def _lines(pdf: FPDF, text: str, width: float, wrap: WrapMode, most: int) -> list[str]:
    """Break a text into at most so many lines. An ellipsis shows that it was cut short."""
    broken = pdf.multi_cell(
        width, LINE, text[:LONGEST_CAPTION], dry_run=True, output="LINES", wrapmode=wrap
    )
    lines = cast(list[str], broken)
    if len(lines) <= most:
        return lines
    return [*lines[: most - 1], lines[most - 1][:-2] + "…"]


def _draw_qr(pdf: FPDF, code: str, top_right: Point) -> float:
    """Draw the code, if there is one, and return the length of the square's side."""
    if not code:
        return 0
    rows = qr_matrix(code)
    side = max(SMALLEST_QR, len(rows) * QR_MODULE)
    module = side / len(rows)
    pdf.set_fill_color(0)
    for y, row in enumerate(rows):
        x = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                at = top_right - side + complex(x, y) * module
                # Each row is a hair too tall, because seams would otherwise show between them.
                pdf.rect(at.real, at.imag, length * module, module * 1.03, style="F")
            x += length
    return side
