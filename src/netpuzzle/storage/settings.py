"""What the player has chosen, remembered a value at a time."""

import json
import re
from functools import partial
from sqlite3 import Connection
from typing import Any, NamedTuple

from netpuzzle.codes import DIFFICULTIES
from netpuzzle.storage.database import Database
from netpuzzle.storage.table import Damaged, Table
from netpuzzle.words.catalogue import LANGUAGES

CHOICES = {
    "language": ("system", *LANGUAGES),
    "theme": ("dark", "light", "contrast"),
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


class Setting(NamedTuple):
    name: str
    value: str  # This is JSON.


# These would let a backup's reader into the game, or start a server on another computer.
_OF_THIS_COMPUTER = {"phone_tokens", "phone_port", "phone_stays_on"}
# The game gives these their first values by itself, without the player having chosen them.
_SET_UNASKED = {"phone_tokens", "phone_port", "window_width", "window_height"}


def _may_travel(setting: Setting) -> bool:
    return setting.name not in _OF_THIS_COMPUTER and is_valid(setting.name, decoded(setting.value))


def _check(setting: Setting) -> None:
    if setting.name in Settings._fields and not is_valid(setting.name, decoded(setting.value)):
        raise Damaged("value")


SETTINGS = Table(
    "settings",
    Setting,
    "name",
    travels=_may_travel,
    check=_check,
    counted_as=lambda _: "store.settings",
)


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
        self._cached, self._cached_generation = Settings(), -1

    @property
    def now(self) -> Settings:
        """Return the settings, with any that have come late, from a backup or another window."""
        generation = self._database.generation
        if generation != self._cached_generation:
            self._cached = Settings(**self._stored() | self._overrides)
            self._cached_generation = generation
        return self._cached

    def change(self, name: str, value: Any) -> None:
        was_loaded, settings = self._database.is_loaded, self.now
        if value == getattr(settings, name) or not is_valid(name, value):
            return
        # Before the file is read, a default is no sign that nothing has been stored.
        is_stand_in = (
            not was_loaded
            and name in _SET_UNASKED
            and getattr(settings, name) == Settings._field_defaults[name]
        )
        self._overrides.pop(name, None)
        self._cached = settings._replace(**{name: value})
        write = _put_if_unset if is_stand_in else SETTINGS.put
        self._database.write(
            ("setting", name), partial(write, row=Setting(name, json.dumps(value)))
        )

    def _stored(self) -> dict[str, Any]:
        values = {name: decoded(text) for name, text in self._database.rows(SETTINGS)}
        return {name: value for name, value in values.items() if is_valid(name, value)}


def _put_if_unset(connection: Connection, row: Setting) -> None:
    connection.execute("INSERT OR IGNORE INTO settings (name, value) VALUES (?, ?)", row)
