"""Every shortcut under five layouts, from a real X keyboard."""

import string
import subprocess
import sys

import pytest

from tests.support.programs import eventually, need

LISTENER = """
import pygame
from netpuzzle.ui.kit.events import Key, Text, Translator
from netpuzzle.ui.kit.sdl import wait_for_events
from netpuzzle.ui.shell.window import Window, start_display
start_display()
window, translator = Window((480, 480), "keys"), Translator()
while True:
    window.surface.fill(0)
    window.show("keys")
    for raw in wait_for_events(1):
        if raw.type == pygame.KEYUP and raw.key == pygame.K_F5:
            raise SystemExit
        event = translator.translate(raw, 1)
        if isinstance(event, Key | Text):
            print(event.chord if isinstance(event, Key) else event, flush=True)
"""
RUSSIAN = (
    "ef i es ve u a pe er sha o el de softsign te shcha ze shorti ka yeru ie ghe em tse che en ya"
)
NAMED = {"Left": "left", "Right": "right", "Up": "up", "Down": "down", "space": "space"}
NAMED |= {"Return": "enter", "Escape": "escape", "Tab": "tab", "F1": "f1", "F11": "f11"}
NAMED |= {"shift+space": "shift+space", "ctrl+Left": "ctrl+left", "shift+Up": "shift+up"}
NAMED |= {"plus": "+", "minus": "-", "KP_Add": "+", "KP_Subtract": "-"} | {d: d for d in "0123"}
# X's key codes for the keypad's 0, 1, 2, 3, 4, 6 and 8; for NumLock; and for the right Alt.
KEYPAD, NUM_LOCK, RIGHT_ALT = ["90", "87", "88", "89", "83", "85", "80"], "77", "108"


@pytest.mark.parametrize("layout", ["us", "ru", "de", "ch", "fr"])
def test_every_shortcut_is_itself_and_nothing_else_is_one(desktop, layout):
    symbols = (
        [f"Cyrillic_{n}" for n in RUSSIAN.split()] if layout == "ru" else string.ascii_lowercase
    )
    letters = dict(zip(symbols, string.ascii_lowercase, strict=True))
    n, z, k = (symbols[string.ascii_lowercase.index(letter)] for letter in "nzk")
    meant = letters | NAMED | {f"ctrl+{z}": "ctrl+z", f"shift+{k}": "shift+k"}
    harmless = [f"{RIGHT_ALT}+{n}", f"alt+{n}", *["shift+11", "shift+12"] * (layout != "fr")]
    expected = [*meant.values(), "end", "down", "pagedown", "left", "right", "up", *"0123468"]
    desktop.run(need("setxkbmap"), layout)
    command = [sys.executable, "-c", LISTENER]
    with subprocess.Popen(
        command, env=desktop.environment(), stdout=subprocess.PIPE, text=True
    ) as keys:
        try:
            eventually(lambda: desktop.xdotool("getactivewindow", "getwindowname") == "keys")
            strokes = [*meant, *harmless, *KEYPAD, NUM_LOCK, *KEYPAD, NUM_LOCK, "F5"]
            desktop.xdotool("key", "--delay", 8, *strokes)
            heard = keys.communicate(timeout=20)[0].splitlines()
        finally:
            keys.kill()
            desktop.run("setxkbmap", "us")
    assert heard == expected
