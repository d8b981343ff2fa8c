"""A key's name, the same under any keyboard layout."""

import sys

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
