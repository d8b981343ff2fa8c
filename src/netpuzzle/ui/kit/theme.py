"""The three palettes name every colour that the window uses."""

from typing import NamedTuple

Colour = tuple[int, int, int]


class Palette(NamedTuple):
    background: Colour
    panel: Colour  # Cards and buttons have this face.
    tile: Colour
    locked: Colour  # Its hue differs from a tile's and the background's, so it is never a hole.
    shadow: Colour  # Cube faces and small tiles are shaded towards this.
    hover: Colour
    frame: Colour
    live: Colour  # This is also the accent.
    glow: Colour  # The flow's crest has this colour when a board is won.
    lamp: Colour  # The core of an end has this colour once the flow has reached it.
    unlit: Colour  # Until then it has this one.
    dead: Colour
    end: Colour  # A dead end has this colour on tiles too small to tell it by its shape.
    text: Colour
    muted: Colour
    on_live: Colour
    hint: Colour
    right: Colour  # This ticks the tiles that a hint vouches for.
    warning: Colour
    cursor: Colour  # The player's marks have this colour too.
    guess: Colour  # This shows what was done since a checkpoint.
    groups: tuple[Colour, ...]  # No more than these stay apart for every kind of colour blindness.
    months: tuple[Colour, ...]  # A month's picture, its weeks and its headings have its colour.
    tile_edge: float  # The line round a tile has this share of dead pipe's colour.
    outlined: bool = False  # Tiles and buttons get a line round them.

    def of_month(self, month: int) -> "Palette":
        """Return the palette in which that month's colour is the accent."""
        return self._replace(live=self.months[month - 1])


def _colour(rgb: int) -> Colour:
    return rgb >> 16, rgb >> 8 & 255, rgb & 255


def _palette(
    groups: tuple[int, ...],
    months: tuple[int, ...],
    tile_edge: float,
    outlined: bool = False,
    **colours: int,
) -> Palette:
    named = {name: _colour(rgb) for name, rgb in colours.items()}
    return Palette(
        **named,
        groups=tuple(map(_colour, groups)),
        months=tuple(map(_colour, months)),
        tile_edge=tile_edge,
        outlined=outlined,
    )


_BRIGHT_MONTHS = (
    *(0x3DC1FF, 0xFF9EB5, 0xA8E063, 0x6FDDE8, 0xE5A1FF, 0xFF9088),
    *(0x6BA5FF, 0xF5D95A, 0xFF9F5C, 0xE3B778, 0xB9A8FF, 0xFFB454),
)
_DEEP_MONTHS = (
    *(0x00687A, 0x9C1F86, 0x3F6E00, 0x00707A, 0x8A2BC2, 0xB01F2B),
    *(0x1C6B4F, 0x7A6200, 0xA03F00, 0x82541A, 0x5B44C2, 0x9E4700),
)
PALETTES = {
    "dark": _palette(
        (0xFF69FF, 0xFFB478, 0xFFF000, 0x69C30F),
        _BRIGHT_MONTHS,
        tile_edge=0.16,
        background=0x0E121A,
        panel=0x1C2431,
        tile=0x2A3548,
        locked=0x285C54,
        shadow=0x0F1524,
        hover=0x2B374A,
        frame=0x66768F,
        live=0x35E0C2,
        glow=0xE6FFFA,
        lamp=0xFFFBE8,
        unlit=0x161D29,
        dead=0x97A4BA,
        end=0xDCE4F0,
        text=0xE9EEF5,
        muted=0x9AA7BB,
        on_live=0x06231E,
        hint=0xFFC14D,
        right=0x8FE36B,
        warning=0xFF8F80,
        cursor=0x6CC4FF,
        guess=0xCDA4FF,
    ),
    "light": _palette(
        (0x876900, 0x0A0A0A, 0x78000F, 0x7A1466),
        _DEEP_MONTHS,
        tile_edge=0.48,
        background=0xF3F1EA,
        panel=0xFFFFFF,
        tile=0xFFFFFF,
        locked=0xD5CFB6,
        shadow=0xC3CFE4,
        hover=0xDCE9FB,
        frame=0x767162,
        live=0x004BBF,
        glow=0x4DC3FF,
        lamp=0xFFD43B,
        unlit=0xFFFFFF,
        dead=0x6E737C,
        end=0x23272E,
        text=0x1B2029,
        muted=0x5A606B,
        on_live=0xFFFFFF,
        hint=0x9E4700,
        right=0x17752B,
        warning=0xB41F3C,
        cursor=0xB0189A,
        guess=0x6A2FC4,
    ),
    "contrast": _palette(
        (0xD269FF, 0xF07869, 0xA5FFB4, 0x00C300),
        _BRIGHT_MONTHS,
        tile_edge=0.55,
        outlined=True,
        background=0x000000,
        panel=0x000000,
        tile=0x484848,
        locked=0x00245C,
        shadow=0x141414,
        hover=0x1F3350,
        frame=0xFFFFFF,
        live=0xFFF23D,
        glow=0xFFFFFF,
        lamp=0xFFFFFF,
        unlit=0x000000,
        dead=0xACACAC,
        end=0xFFFFFF,
        text=0xFFFFFF,
        muted=0xD6D6D6,
        on_live=0x000000,
        hint=0x3DE2FF,
        right=0x9DFFB0,
        warning=0xFF8AD8,
        cursor=0x7ADB2C,
        guess=0xCDA4FF,
    ),
}


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue
