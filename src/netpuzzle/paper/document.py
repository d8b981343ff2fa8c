"""A document is a PDF in our font that takes any text as plain text. Lengths are in millimetres."""

import logging
from itertools import groupby
from typing import NamedTuple, cast

from fpdf import FPDF
from fpdf.enums import WrapMode
from fpdf.fonts import TTFFont

from netpuzzle.codes import harmless
from netpuzzle.core.tilings.shape import Point
from netpuzzle.phone.qr import Matrix
from netpuzzle.resources import ASSETS

MARGIN = 14
LEADING = 0.47  # A line is this many millimetres high for each point of its type.


class Lettering(NamedTuple):
    points: float
    bold: bool = False
    ink: int = 0
    wrap: WrapMode = WrapMode.WORD

    @property
    def line(self) -> float:
        return self.points * LEADING


class Room(NamedTuple):
    """A room is a rectangle of the page that is still empty."""

    corner: Point
    size: Point

    @property
    def width(self) -> float:
        return self.size.real

    @property
    def height(self) -> float:
        return self.size.imag

    def trimmed(
        self, *, top: float = 0, right: float = 0, bottom: float = 0, left: float = 0
    ) -> "Room":
        return Room(
            self.corner + complex(left, top), self.size - complex(left + right, top + bottom)
        )

    def with_height(self, height: float) -> "Room":
        return Room(self.corner, complex(self.width, height))

    def divided(self, columns: int, rows: int, gutter: float) -> list["Room"]:
        """Cut the room into equal parts, and list them in the order of reading."""
        across, down = (self.width + gutter) / columns, (self.height + gutter) / rows
        size = complex(across - gutter, down - gutter)
        return [
            Room(self.corner + complex(column * across, row * down), size)
            for row in range(rows)
            for column in range(columns)
        ]


class Document:
    def __init__(self, paper: str, title: str) -> None:
        for chatty in "fpdf", "fontTools":
            logging.getLogger(chatty).setLevel(logging.ERROR)
        self.pdf = pdf = FPDF(format=paper)
        pdf.set_title(harmless(title))
        pdf.set_auto_page_break(False)
        pdf.c_margin = 0
        for style, weight in ("", "Regular"), ("B", "SemiBold"):
            pdf.add_font("Inter", style, ASSETS / "fonts" / f"Inter-{weight}.ttf")
        self._in_font = cast(TTFFont, pdf.fonts["inter"]).cmap

    @property
    def page(self) -> Room:
        """Every page has this room within its margins."""
        return Room(MARGIN * (1 + 1j), complex(self.pdf.w - 2 * MARGIN, self.pdf.h - 2 * MARGIN))

    def can_show(self, text: str) -> bool:
        return self.legible(text) == text

    def legible(self, text: str) -> str:
        """Return a text without the signs that the font lacks."""
        return "".join(each for each in text if each.isprintable() and ord(each) in self._in_font)

    def lines(self, text: str, style: Lettering, width: float) -> list[str]:
        """Break a text into lines of this width."""
        shown = "".join(each for each in harmless(text) if ord(each) in self._in_font)
        if not shown:
            return []
        self._choose(style)
        broken = self.pdf.multi_cell(
            width, style.line, shown, dry_run=True, output="LINES", wrapmode=style.wrap
        )
        return cast(list[str], broken)

    def write(self, text: str, style: Lettering, room: Room, align: float = 0) -> Room:
        """Write from the top of a room, and return what is left of it.

        `align` runs from 0 at the left to 1 at the right. An ellipsis shows if room ran out.
        """
        lines, most = self.lines(text, style, room.width), max(1, int(room.height / style.line))
        if len(lines) > most:
            lines = [*lines[: most - 1], lines[most - 1][:-2] + "…"]
        for line in lines:
            indent = (room.width - self.pdf.get_string_width(line)) * align
            self.pdf.text(room.corner.real + indent, room.corner.imag + style.line * 0.78, line)
            room = room.trimmed(top=style.line)
        return room

    def write_blank(self, label: str, style: Lettering, room: Room) -> None:
        """Write a label, and rule the rest of its line for somebody to fill in."""
        self.write(label, style, room)
        left, y = room.corner.real, room.corner.imag + style.line * 0.85
        self.pdf.set_line_width(0.15)
        self.pdf.set_draw_color(130)
        self.pdf.line(left + self.pdf.get_string_width(label) + 1.5, y, left + room.width, y)

    def draw_qr(self, rows: Matrix, corner: Point, side: float) -> None:
        module = side / len(rows)
        self.pdf.set_fill_color(0)
        for y, row in enumerate(rows):
            x = 0
            for is_dark, run in groupby(row):
                length = len(list(run))
                if is_dark:
                    at = corner + complex(x, y) * module
                    # Each row is a hair too tall, because seams would otherwise show between them.
                    self.pdf.rect(at.real, at.imag, length * module, module * 1.03, style="F")
                x += length

    def _choose(self, style: Lettering) -> None:
        self.pdf.set_font("Inter", "B" if style.bold else "", style.points)
        self.pdf.set_text_color(style.ink)
