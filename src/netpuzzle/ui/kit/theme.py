"""The colours."""

from typing import NamedTuple

Colour = tuple[int, int, int]


class Palette(NamedTuple):
    background: Colour
    tile: Colour  # also cards and buttons
    locked: Colour
    hover: Colour
    frame: Colour
    live: Colour  # also the accent
    glow: Colour
    dead: Colour
    text: Colour
    muted: Colour
    on_live: Colour
    hint: Colour
    warning: Colour
    outlined: bool = False  # tiles and buttons get a line round them


def _palette(outlined: bool = False, **colours: int) -> Palette:
    channels = {name: (rgb >> 16, rgb >> 8 & 255, rgb & 255) for name, rgb in colours.items()}
    return Palette(**channels, outlined=outlined)


PALETTES = {
    "dark": _palette(
        background=0x0E121A,
        tile=0x1C2431,
        locked=0x11161F,
        hover=0x2B374A,
        frame=0x66768F,
        live=0x35E0C2,
        glow=0xE6FFFA,
        dead=0x76849C,
        text=0xE9EEF5,
        muted=0x9AA7BB,
        on_live=0x06231E,
        hint=0xFFC14D,
        warning=0xFF8F80,
    ),
    "light": _palette(
        background=0xF3F1EA,
        tile=0xFFFFFF,
        locked=0xE5E2D7,
        hover=0xDCE9FB,
        frame=0x767162,
        live=0x005BCC,
        glow=0x4DC3FF,
        dead=0x7B8089,
        text=0x1B2029,
        muted=0x5A606B,
        on_live=0xFFFFFF,
        hint=0xA84E00,
        warning=0xBE2440,
    ),
    "contrast": _palette(
        outlined=True,
        background=0x000000,
        tile=0x000000,
        locked=0x2A2A2A,
        hover=0x1F3350,
        frame=0xFFFFFF,
        live=0xFFF23D,
        glow=0xFFFFFF,
        dead=0x9A9A9A,
        text=0xFFFFFF,
        muted=0xD6D6D6,
        on_live=0x000000,
        hint=0x3DE2FF,
        warning=0xFF8AD8,
    ),
}


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue
