"""What the player has chosen, remembered a value at a time."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from netpuzzle.codes import DIFFICULTIES
from netpuzzle.problem import Problem, reason_of
from netpuzzle.storage.database import Database
from netpuzzle.storage.folders import read_notes, write_notes
from netpuzzle.storage.table import Table
from netpuzzle.words.catalogue import LANGUAGES

CHOICES = {
    "language": ("system", *LANGUAGES),
    "theme": ("dark", "light", "contrast"),
    "text_size": ("100", "125", "150", "175", "200"),  # These are per cent.
    "click_turns": ("clockwise", "anticlockwise"),
    "right_click": ("back", "lock"),
    "control": ("turn", "point"),
    "assistant": ("off", "turns", "locks"),
    "wheel": ("zoom", "scroll"),
    "animation": ("normal", "fast", "off"),
    "difficulty": DIFFICULTIES,
}
WINDOW_SIDES = range(480, 16385)
MAX_ADDRESS_LENGTH = 120  # A longer one would crowd the board out of the QR code.
_PAGE_ADDRESS = r"(?i)https?://[\w.:\[\]-]+(/[\w.~%/+@=-]*)?"


class Settings(NamedTuple):
    """To add a setting, give it a field here, and a line in CHOICES if it is one of a few."""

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
    phone_stays_on: bool = False
    phone_port: int = 0
    phone_tokens: str = ""  # There is one for each of the two links.
    control: str = "turn"
    assistant: str = "off"
    strokes: bool = False
    locks_behind: bool = False
    text_size: str = "100"


class Setting(NamedTuple):
    """Unlike a fact, this is overwritten. The later of two stands."""

    name: str
    at: int
    value: str  # This is JSON.


SETTINGS = Table("settings", Setting, "name", merge=max, is_work=False)
# These would let a backup's reader into the game, or start a server on another computer. So they
# are kept out of the database, in a file that only its owner can read and that nothing copies.
PHONE_SETTINGS = "phone_tokens", "phone_port", "phone_stays_on"
# The game gives these their first values by itself, without the player having chosen them.
_SET_UNASKED = {"phone_tokens", "phone_port", "window_width", "window_height"}


def phone_file(folder: Path) -> Path:
    return folder / "phone.json"


def decoded(text: str) -> object:
    """Return a setting's value, or None if its text is not JSON."""
    try:
        return json.loads(text)
    except (TypeError, ValueError, RecursionError):
        return None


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
        self._database, self._overrides = database, overrides
        self._phone_file = phone_file(database.path.parent)
        self._cached, self._cached_generation = Settings(), -1

    @property
    def now(self) -> Settings:
        """Return the settings, with any that have come late, from a backup or another window."""
        if self._database.generation != self._cached_generation:
            self.read_again()
        return self._cached

    def read_again(self) -> None:
        self._cached_generation = self._database.generation
        chosen = {row.name: decoded(row.value) for row in self._database.rows(SETTINGS)}
        phone = read_notes(self._phone_file)
        chosen |= {name: phone.get(name) for name in PHONE_SETTINGS}
        valid: dict[str, Any] = {
            name: each for name, each in chosen.items() if is_valid(name, each)
        }
        self._cached = Settings(**valid | self._overrides)

    def change(self, name: str, value: Any) -> None:
        database, was_loaded, before = self._database, self._database.is_loaded, self.now
        if value == getattr(before, name) or not is_valid(name, value):
            return
        self._overrides.pop(name, None)
        self._cached = before._replace(**{name: value})
        # Before the file is read, a default is no sign that nothing has been stored.
        is_first = name in _SET_UNASKED and getattr(before, name) == Settings._field_defaults[name]
        if is_first and not was_loaded:
            if name in PHONE_SETTINGS:
                self._overrides[name] = value
        elif name in PHONE_SETTINGS:
            self._change_for_the_phone(name, value)
        else:
            database.put((SETTINGS, Setting(name, database.next_time(SETTINGS), json.dumps(value))))

    def _change_for_the_phone(self, name: str, value: object) -> None:
        path = self._phone_file
        try:
            write_notes(path, read_notes(path) | {name: value})
        except OSError as error:
            self._overrides |= {each: getattr(self._cached, each) for each in PHONE_SETTINGS}
            if name == "phone_tokens":
                with suppress(OSError):  # The revoked links must not work again at the next launch.
                    path.unlink()
            failure = Problem("file.cannot_write", path=path, reason=reason_of(error))
            self._database.problems.put(failure)
