"""Rounded boxes and text on a surface. Sizes of type are in layout units, places in pixels."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from netpuzzle.codes import harmless
from netpuzzle.resources import ASSETS
from netpuzzle.ui.kit.events import Point
from netpuzzle.ui.kit.theme import Colour, Palette

OVERSAMPLING = 8
SMALLEST_TYPE = 10
# A line never begins with a dash, and a number stays with its unit and with its sign.
_BREAK = re.compile(r"(?<![0-9№])(?<!No\.) (?!—)")


class Type(NamedTuple):
    size: float
    bold: bool = False


HEADING = Type(22, bold=True)
STRONG = Type(15, bold=True)
BODY = Type(15)
SMALL = Type(13.5)


class Canvas:
    def __init__(self, surface: Surface, palette: Palette, scale: float) -> None:
        self.surface, self.palette, self.scale = surface, palette, scale

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(rect.clip(before))
        yield
        self.surface.set_clip(before)

    def fill(self, rect: Rect, colour: Colour) -> None:
        # SDL misplaces a fill that starts left of or above the surface.
        self.surface.fill(colour, rect.clip(self.surface.get_clip()))

    def stamp(self, image: Surface, centre: Point) -> None:
        self.surface.blit(image, image.get_rect(center=centre))

    def rounded(self, rect: Rect, colour: Colour, radius: int, line: int = 0) -> None:
        """Draw a rounded box, filled or, if `line` is given, as an outline."""
        x, y, width, height = rect
        r = max(0, min(max(radius, line), width // 2, height // 2))
        for right in (0, 1) if r else ():
            for below in 0, 1:
                place = x + right * (width - r), y + below * (height - r)
                self.surface.blit(disc(r, colour, line), place, (right * r, below * r, r, r))
        edge = line or r
        for top in y, y + height - edge:
            self.fill(Rect(x + r, top, width - 2 * r, edge), colour)
        for left, across in ((x, line), (x + width - line, line)) if line else ((x, width),):
            self.fill(Rect(left, y + r, across, height - 2 * r), colour)

    def panel(self, rect: Rect, colour: Colour | None = None) -> None:
        """Draw the face of a card or a button."""
        self.rounded(rect, colour or self.palette.panel, self.px(10))
        if self.palette.outlined:
            self.rounded(rect, self.palette.dead, self.px(10), line=self.px(1))

    def width(self, text: str, style: Type) -> int:
        return _width(text, self.px(style.size), style.bold)

    def line_height(self, style: Type) -> int:
        return round(self.px(style.size) * 1.4)

    def text(self, text: str, style: Type, colour: Colour, within: Rect, align: float = 0) -> None:
        """Draw one line, centred in height. `align` runs from 0 at the left to 1 at the right."""
        if self.width(text, style) > within.width:
            text = text[:200]
            while text and self.width(text + "…", style) > within.width:
                text = text[:-1]
            text += "…"
        left = within.left + round((within.width - self.width(text, style)) * align)
        top = within.centery - _font(self.px(style.size), style.bold).get_height() // 2
        for image in _render(text, self.px(style.size), style.bold, colour):
            self.surface.blit(image, (left, top))
            left += image.width

    def fitted(self, text: str, style: Type, width: int) -> Type:
        """Return the style, made as much smaller as it takes for the text to fit on one line."""
        while style.size > SMALLEST_TYPE and self.width(text, style) > width:
            style = style._replace(size=style.size - 1)
        return style

    def digits(self, text: str, style: Type, colour: Colour, within: Rect) -> None:
        """Draw a ticking number. Each digit has a cell of one width, so that nothing jiggles."""
        left = within.left
        for character in text:
            width = self.width("0" if character.isdigit() else character, style)
            cell = Rect(left, within.top, width, within.height)
            self.text(character, style, colour, cell.inflate(width, 0), align=0.5)
            left += width

    def digits_width(self, text: str, style: Type) -> int:
        return sum(self.width("0" if each.isdigit() else each, style) for each in text)

    def wrap(self, text: str, style: Type, width: int) -> tuple[str, ...]:
        return _wrap(text, self.px(style.size), style.bold, width)

    def paragraph(self, text: str, style: Type, colour: Colour, at: Rect) -> int:
        """Draw text wrapped to the width of `at`, from its top. Returns the height used."""
        lines, step = self.wrap(text, style, at.width), self.line_height(style)
        for number, line in enumerate(lines):
            row = Rect(at.left, at.top + number * step, at.width, step)
            if row.colliderect(self.surface.get_clip()):
                self.text(line, style, colour, row)
        return len(lines) * step


@lru_cache(maxsize=256)
def disc(radius: int, colour: Colour, line: int = 0) -> Surface:
    """Make a disc, or a ring if `line` is given. It is drawn large and shrunk to be smooth."""
    large = Surface((2 * radius * OVERSAMPLING,) * 2, pygame.SRCALPHA)
    large.fill((*colour, 0))
    middle = large.get_rect().center
    pygame.draw.circle(large, colour, middle, radius * OVERSAMPLING, line * OVERSAMPLING)
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))


@lru_cache(maxsize=64)
def _font(size: int, bold: bool) -> pygame.font.Font:
    return pygame.font.Font(
        ASSETS / "fonts" / f"Inter-{'SemiBold' if bold else 'Regular'}.ttf", size
    )


def _runs(text: str) -> list[str]:
    """Inter draws `3x9` as `3×9` and `->` as an arrow. Set in pieces, a seed reads as typed."""
    size, hyphen, seed = harmless(text).partition("-")
    first, *others = re.split("((?<=[0-9])x|[<>])", seed)
    return [size + hyphen + first, *others]


@lru_cache(maxsize=4096)
def _width(text: str, size: int, bold: bool) -> int:
    return sum(_font(size, bold).size(run)[0] for run in _runs(text))


@lru_cache(maxsize=512)
def _render(text: str, size: int, bold: bool, colour: Colour) -> list[Surface]:
    font = _font(size, bold)
    return [font.render(run, True, colour) for run in _runs(text) if font.size(run)[0]]


@lru_cache(maxsize=256)
def _wrap(text: str, size: int, bold: bool, width: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _BREAK.split(paragraph):
            if line and _width(f"{line} {word}", size, bold) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while len(line) > 1 and _width(line, size, bold) > width:  # It is a path or a code.
                fit = next(
                    n for n in range(2, len(line) + 1) if _width(line[:n], size, bold) > width
                )
                lines.append(line[: fit - 1])
                line = line[fit - 1 :]
        lines.append(line)
    return tuple(lines)
