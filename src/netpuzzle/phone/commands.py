"""A phone's commands: their form on the wire, and how far each phone's have been played.

On the wire, a command is a JSON list of a name and its values, such as ["turn", 12, -1].

A move becomes one of `core.commands`. The page shows it at once, by the same rules (`game.js`).
Anything else, such as a hint or a new board, is an action that only the computer can carry out.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple, TypeGuard

from netpuzzle.codes import DIFFICULTIES
from netpuzzle.core.commands import Command, Redo, Restart, SetLocks, SetMark, Turn, Undo
from netpuzzle.core.grid import Grid
from netpuzzle.core.moves import Change, fits
from netpuzzle.play.daily.boards import CHALLENGE, Daily
from netpuzzle.play.session.active_game import ActiveGame
from netpuzzle.problem import Unreadable

MOVES = "turn", "lock", "mark", "undo", "redo", "restart"
MOST_CELLS_A_SWIPE = 1000
PHONES_REMEMBERED = 20


@dataclass(frozen=True)
class RemoteAction:
    name: str
    value: Any = None


def is_move(wire: object) -> bool:
    """Tell a move by its name alone, which is possible without the board that it was made on."""
    return isinstance(wire, list) and bool(wire) and wire[0] in MOVES


def read_command(wire: object, grid: Grid) -> Command | RemoteAction:
    """Return what a list from the page stands for. Raise Unreadable if it stands for nothing."""
    command = _read_move(wire, grid) if is_move(wire) else _read_action(wire, grid)
    if command is None:
        raise Unreadable("phone.bad_request")
    return command


def _read_move(wire: object, grid: Grid) -> Command | None:
    match wire:
        case ["turn", cell, by] if _is_cell(cell, grid) and type(by) is int:
            if by and fits(Change(cell, by), grid):
                return Turn(cell, by, despite_lock=True)
        case ["lock", list(cells), bool(locked), bool(same_drag)]:
            if len(cells) <= MOST_CELLS_A_SWIPE and all(_is_cell(cell, grid) for cell in cells):
                return SetLocks(tuple(cells), locked, same_drag)
        case ["mark", cell, side, bool() | None as is_pipe] if _is_cell(cell, grid):
            if _is_below(side, grid.polygons[cell].side_count):
                return SetMark((cell, side), is_pipe)
        case ["undo"]:
            return Undo()
        case ["redo"]:
            return Redo()
        case ["restart"]:
            return Restart()
    return None


def _read_action(wire: object, grid: Grid) -> RemoteAction | None:
    match wire:
        case ["why" | "check" | "withdraw" | "next" | "take_back" as name]:
            return RemoteAction(name)
        case ["hint", cell] if _is_cell(cell, grid):
            return RemoteAction("hint", (cell, None))
        case ["hint", cell, list(in_view)] if all(_is_cell(c, grid) for c in [cell, *in_view]):
            return RemoteAction("hint", (cell, in_view))
        case ["new", difficulty] if difficulty in ("", *DIFFICULTIES):
            return RemoteAction("new", difficulty)
        case ["daily", str(day), name] if name in (*DIFFICULTIES, CHALLENGE):
            with suppress(ValueError):
                return RemoteAction("daily", Daily(date.fromisoformat(day), name))
        case ["resume", str(slot)] if slot.isascii() and slot.isalnum() and len(slot) < 40:
            return RemoteAction("resume", slot)
    return None


def _is_cell(value: object, grid: Grid) -> TypeGuard[int]:
    return _is_below(value, len(grid.cells))


def _is_below(value: object, limit: int) -> TypeGuard[int]:
    return type(value) is int and 0 <= value < limit


class Heard(NamedTuple):
    number: int = 0  # This is the number of the phone's last command.
    version: str = ""  # This is the history that the phone then showed, if that is known.


def heard_from(active: ActiveGame, phone: str) -> Heard:
    return _by_phone(active).get(phone, Heard())


def note_heard(active: ActiveGame, phone: str, number: int, version: str = "") -> None:
    """Record a command's number. Call this before playing it, so that one save holds both."""
    others = [(name, heard) for name, heard in _by_phone(active).items() if name != phone]
    latest = [*others, (phone, Heard(number, version))][-PHONES_REMEMBERED:]
    entries = (f"{name}:{heard.number}:{heard.version}".rstrip(":") for name, heard in latest)
    active.attach(heard=" ".join(entries))


def _by_phone(active: ActiveGame) -> dict[str, Heard]:
    entries = re.findall(r"(\w+):([0-9]{1,9}):?(\w*)", active.saved.heard)
    return {name: Heard(int(number), version) for name, number, version in entries}
