"""What a phone may ask of the shared game. An order is a JSON list: its name, then its values."""

from typing import Any

from netpuzzle.codes import DIFFICULTIES
from netpuzzle.core.grid import Grid
from netpuzzle.play.commands import Command, Redo, Restart, SetLocks, SetMark, Turn, Undo
from netpuzzle.problem import Unreadable

Order = list[Any]
MOST_COMMANDS = 500  # in one request
MOST_CELLS_A_SWIPE = 1000
LONGEST_ABSENCE = 10**6  # seconds

MOVES = "turn", "lock", "mark", "undo", "redo", "restart"  # The page can play these out of reach.


def check(commands: list[Order], grid: Grid) -> None:
    """Raises Unreadable."""
    if len(commands) > MOST_COMMANDS or not all(_is_valid(each, grid) for each in commands):
        raise Unreadable("phone.bad_request")


def is_move(command: Order) -> bool:
    return isinstance(command, list) and any(command[:1] == [name] for name in MOVES)


def command_in(order: Order) -> Command | None:
    """Return the command that a checked order stands for, or None if it is no move."""
    match order:
        case ["turn", cell, by]:
            return Turn(cell, by, despite_lock=True)
        case ["lock", cells, locked, same_drag]:
            return SetLocks(tuple(cells), locked, same_drag)
        case ["mark", cell, side, is_pipe]:
            return SetMark((cell, side), is_pipe)
    simple: dict[str, Command] = {"undo": Undo(), "redo": Redo(), "restart": Restart()}
    return simple.get(order[0])


def is_whole(value: object, limit: int) -> bool:
    return type(value) is int and 0 <= value < limit


def _is_valid(command: object, grid: Grid) -> bool:
    count = len(grid.cells)
    match command:
        case ["undo" | "redo" | "restart" | "why" | "check" | "withdraw"]:
            return True
        case ["turn", cell, by]:
            return is_whole(cell, count) and type(by) is int and by in (1, -1)
        case ["lock", list(cells), bool(), bool()]:
            return len(cells) <= MOST_CELLS_A_SWIPE and all(is_whole(c, count) for c in cells)
        case ["mark", int(cell), side, bool() | None]:
            return is_whole(cell, count) and is_whole(side, grid.polygons[cell].side_count)
        case ["hint", cell]:
            return is_whole(cell, count)
        case ["time", seconds]:
            return is_whole(seconds, LONGEST_ABSENCE)
        case ["new", str(difficulty)]:
            return difficulty in ("", *DIFFICULTIES)
        case ["resume", str(slot)]:
            return slot.isascii() and slot.isalnum() and len(slot) < 40
    return False
