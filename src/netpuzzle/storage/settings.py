"""What the player has chosen, remembered a value at a time."""

import json
import re
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from netpuzzle.codes import DIFFICULTIES
from netpuzzle.storage.database import Database
from netpuzzle.storage.table import Table
from netpuzzle.words.catalogue import LANGUAGES

CHOICES = {
    "language": ("system", *LANGUAGES),
    "theme": ("dark", "light", "contrast"),
    "click_turns": ("clockwise", "anticlockwise"),
    "right_click": ("back", "lock"),
    "wheel": ("zoom", "scroll"),
    "animation": ("normal", "fast", "off"),
    "difficulty": DIFFICULTIES,
}
WINDOW_SIDES = range(480, 16385)
MAX_ADDRESS_LENGTH = 120  # longer ones would crowd the board out of the QR code
_PAGE_ADDRESS = r"(?i)https?://[\w.:\[\]-]+(/[\w.~%/+@=-]*)?"


class Settings(NamedTuple):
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
    full_screen: bool = False
    right_click: str = "back"
    wheel: str = "zoom"
    tools: bool = False
    folded: bool = False
    group_colours: bool = False
    warnings_explained: str = ""  # their names, between spaces
    lessons_learnt: str = ""  # likewise
    phone_stays_on: bool = False
    phone_port: int = 0
    phone_tokens: str = ""  # of the two links


class Setting(NamedTuple):
    name: str
    value: str  # JSON


SETTINGS = Table("settings", Setting, "name")


def is_valid(name: str, value: object) -> bool:
    if name not in Settings._fields or type(value) is not type(Settings._field_defaults[name]):
        return False
    if name == "page_address" and isinstance(value, str) and value:
        return len(value) <= MAX_ADDRESS_LENGTH and bool(re.fullmatch(_PAGE_ADDRESS, value))
    if name == "phone_port":
        return value in range(65536)
    if name == "phone_tokens":
        return bool(re.fullmatch("[0-9a-f]{24} [0-9a-f]{24}", str(value)))
    if name.startswith("window_"):
        return value in WINDOW_SIDES
    return name not in CHOICES or value in CHOICES[name]


class Preferences:
    """The settings in force. `overrides` come from the command line, and are not remembered."""

    def __init__(self, database: Database, **overrides: Any) -> None:
        self._database = database
        stored = {}
        for name, text in database.rows(SETTINGS):
            with suppress(ValueError):
                if is_valid(name, value := json.loads(text)):
                    stored[name] = value
        self.now = Settings(**stored | overrides)

    def change(self, name: str, value: Any) -> None:
        if value != getattr(self.now, name) and is_valid(name, value):
            self.now = self.now._replace(**{name: value})
            row = Setting(name, json.dumps(value))
            self._database.write(("setting", name), partial(SETTINGS.put, row=row))
