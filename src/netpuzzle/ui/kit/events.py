"""SDL's events as a few plain values, with keys named alike under any keyboard layout."""

import math
import sys
from typing import NamedTuple

import pygame

from netpuzzle.ui.kit.sdl import key_at

_NAMED_KEYS = {
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_SPACE: "space",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "escape",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_F1: "f1",
    pygame.K_F2: "f2",
    pygame.K_F11: "f11",
    pygame.K_EQUALS: "+",
    pygame.K_PLUS: "+",
    pygame.K_KP_PLUS: "+",
    pygame.K_MINUS: "-",
    pygame.K_KP_MINUS: "-",
}
_DIGITS, _LETTERS = "0123456789", "abcdefghijklmnopqrstuvwxyz"
_KEYPAD = {getattr(pygame, f"K_KP{digit}"): digit for digit in _DIGITS}
_WITHOUT_NUM_LOCK = dict(
    zip(
        "12346789",
        ("end", "down", "pagedown", "left", "right", "home", "up", "pageup"),
        strict=True,
    )
)
_BY_POSITION = {getattr(pygame, f"KSCAN_{name.upper()}"): name for name in _LETTERS + _DIGITS}
Point = tuple[int, int]
PINCH = 6  # SDL measures a pinch as a share of the touch screen. It sends none from a touchpad.
LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON = 1, 2, 3


def key_name(key: int, scancode: int, modifiers: int = 0) -> str:
    """Return what the key says if that is Latin, or else what a Latin layout has in its place."""
    position, shift = _BY_POSITION.get(scancode, ""), bool(modifiers & pygame.KMOD_SHIFT)
    if digit := _KEYPAD.get(key):
        has_num_lock = modifiers & pygame.KMOD_NUM or sys.platform == "darwin"
        return digit if has_num_lock and not shift else _WITHOUT_NUM_LOCK.get(digit, "")
    if key in _NAMED_KEYS:
        return _NAMED_KEYS[key]
    if position.isdigit():
        return _in_the_number_row(position, shift)
    return chr(key) if 32 < key < 127 and not chr(key).isdigit() else position


def _in_the_number_row(digit: str, shift: bool) -> str:
    """SDL calls these keys digits, whatever they type, so the layout is told from other keys."""
    if key_at(pygame.KSCAN_Q) == pygame.K_a:  # French: the digits need Shift
        return "-" if (digit, shift) == ("6", False) else digit
    is_swiss = key_at(pygame.KSCAN_Y) == pygame.K_z and key_at(pygame.KSCAN_MINUS) == pygame.K_QUOTE
    return digit if not shift else "+" if digit == "1" and is_swiss else ""


def chord_label(chord: str) -> str:
    """Write a chord such as `ctrl+shift+z` as it is printed on the keys."""
    signs = {"escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓", "-": "−"}
    return "+".join(signs.get(key, key.capitalize()) for key in chord.split("+"))


class Key(NamedTuple):
    name: str
    shift: bool = False
    ctrl: bool = False  # or Cmd
    repeated: bool = False

    @property
    def chord(self) -> str:
        """The key is named with its modifiers, as in `ctrl+shift+z`."""
        return "ctrl+" * self.ctrl + "shift+" * self.shift + self.name


class Text(NamedTuple):
    text: str


class Press(NamedTuple):
    at: Point
    button: int = LEFT_BUTTON
    shift: bool = False
    ctrl: bool = False


class Release(NamedTuple):
    at: Point
    button: int = LEFT_BUTTON


class PointerMove(NamedTuple):
    at: Point


class Wheel(NamedTuple):
    at: Point
    notches: int  # positive away from the player
    sideways: int = 0  # positive to the right
    ctrl: bool = False


class Pinch(NamedTuple):
    at: Point
    factor: float


Event = Key | Text | Press | Release | PointerMove | Wheel | Pinch
OUTSIDE: Point = (-(10**6), -(10**6))


class Translator:
    def __init__(self) -> None:
        self.pointer = OUTSIDE
        # Modifiers are followed in queue order, since SDL knows only their state after the click.
        self._modifiers = 0
        self._held: set[int] = set()

    def without_stale_repeats(self, events: list[pygame.Event]) -> list[pygame.Event]:
        """Drop the repeats of any key that is let go within these events.

        pygame repeats a key until the release has been read, so a slow frame would turn one press
        of Undo into several.
        """
        let_go = {event.scancode for event in events if event.type == pygame.KEYUP}
        held, kept = set(self._held), []
        for event in events:
            if event.type == pygame.KEYDOWN:
                if event.scancode in held & let_go:
                    continue
                held.add(event.scancode)
            elif event.type == pygame.KEYUP:
                held.discard(event.scancode)
            kept.append(event)
        return kept

    def translate(self, event: pygame.Event, density: float) -> Event | None:
        """`density` is the surface's pixels to one of the window's."""
        shift, ctrl, alt = self._follow_modifiers(event)
        if "pos" in event.dict:
            self.pointer = round(event.pos[0] * density), round(event.pos[1] * density)
        match event.type:
            case pygame.KEYDOWN if not alt:
                repeated = event.scancode in self._held
                self._held.add(event.scancode)
                name = key_name(event.key, event.scancode, event.mod)
                return Key(name, shift and name not in "+-0123", ctrl, repeated) if name else None
            case pygame.TEXTINPUT if alt or not ctrl:  # AltGr arrives as Ctrl and Alt
                return Text(event.text)
            case pygame.MOUSEBUTTONDOWN if event.button <= RIGHT_BUTTON:
                return Press(self.pointer, event.button, shift, ctrl)
            case pygame.MOUSEBUTTONUP if event.button <= RIGHT_BUTTON:
                return Release(self.pointer, event.button)
            case pygame.MOUSEMOTION:
                return PointerMove(self.pointer)
            case pygame.MOUSEWHEEL:
                # SDL adds a touchpad's fractions up into these, and pygame drops the rest.
                notches, sideways = event.y, event.x
                if shift and not sideways:
                    notches, sideways = 0, -notches
                return Wheel(self.pointer, notches, sideways, ctrl)
            case pygame.MULTIGESTURE if event.num_fingers == 2:
                return Pinch(self.pointer, math.exp(PINCH * event.pinched))
            case pygame.WINDOWLEAVE:
                self.pointer = OUTSIDE
        return None

    def _follow_modifiers(self, event: pygame.Event) -> tuple[bool, bool, bool]:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._modifiers = event.mod
        if event.type == pygame.KEYUP:
            self._held.discard(event.scancode)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._modifiers, self._held = 0, set()
        return (
            bool(self._modifiers & pygame.KMOD_SHIFT),
            bool(self._modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)),
            bool(self._modifiers & (pygame.KMOD_ALT | pygame.KMOD_MODE)),
        )
