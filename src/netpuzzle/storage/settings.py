"""What the player has chosen, remembered a value at a time."""

import re
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from netpuzzle.codes import DIFFICULTIES
from netpuzzle.storage.folder import Folder
from netpuzzle.words.catalogue import LANGUAGES

CHOICES = {
    "language": ("system", *LANGUAGES),
    "theme": ("dark", "light", "contrast"),
    "click_turns": ("clockwise", "anticlockwise"),
    "animation": ("normal", "fast", "off"),
    "difficulty": DIFFICULTIES,
}
WINDOW_SIDES = range(480, 16385)
MAX_ADDRESS_LENGTH = 120  # longer ones would crowd the board out of the QR code
_PAGE_ADDRESS = re.compile(r"https?://[\w.:\[\]-]+(/[\w.~%/+@=-]*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Settings:
    language: str = "system"
    theme: str = "dark"
    larger_boards: bool = False
    click_turns: str = "clockwise"
    animation: str = "normal"
    show_clock: bool = True
    hints: bool = True
    warnings: bool = True
    sound: bool = True
    page_address: str = ""
    difficulty: str = "easy"
    window_width: int = 1016
    window_height: int = 688


def is_valid(name: str, value: object) -> bool:
    if name not in Settings.__dataclass_fields__ or type(value) is not type(
        getattr(Settings, name)
    ):
        return False
    if name == "page_address" and isinstance(value, str) and value:
        return len(value) <= MAX_ADDRESS_LENGTH and bool(_PAGE_ADDRESS.fullmatch(value))
    if name.startswith("window_"):
        return value in WINDOW_SIDES
    return name not in CHOICES or value in CHOICES[name]


class Preferences:
    """The settings in force. `overrides` come from the command line, and are not remembered."""

    def __init__(self, folder: Folder, **overrides: Any) -> None:
        self._folder = folder
        self._path = folder.path / "settings.json"
        stored = folder.read(self._path, dict) or {}
        valid = {name: value for name, value in stored.items() if is_valid(name, value)}
        self.now = Settings(**valid | overrides)

    def change(self, name: str, value: Any) -> None:
        if value != getattr(self.now, name) and is_valid(name, value):
            self.now = replace(self.now, **{name: value})
            self._folder.writer.submit((self._path, name), partial(self._store, name, value))

    def _store(self, name: str, value: object) -> None:
        # Read again first, to keep what another window has changed.
        stored = self._folder.read(self._path, dict) or {}
        self._folder.write(self._path, stored | {name: value})
