"""What a phone may ask of the shared game. A command is a JSON list: its name, then its values."""

from collections.abc import Callable
from typing import Any

from netpuzzle.codes import DIFFICULTIES
from netpuzzle.core.game import Game
from netpuzzle.core.grid import Grid
from netpuzzle.core.moves import Change, Kind, Move
from netpuzzle.problem import Unreadable

Command = list[Any]
MOST_COMMANDS = 500  # in one request
MOST_CELLS_A_SWIPE = 1000
LONGEST_ABSENCE = 10**6  # seconds

# These the page can also play by itself, out of reach.
MOVES: dict[str, Callable[..., list[Change]]] = {
    # Not `Game.turn`: the other screen may have locked the tile just now, and no move is dropped.
    "turn": lambda game, cell, by: game.play(Move(Kind.TURN, (Change(cell, by),))),
    "lock": Game.set_locks,
    "mark": lambda game, cell, side, is_pipe: game.set_mark((cell, side), is_pipe),
    "undo": lambda game: game.go_to(game.done - 1),
    "redo": lambda game: game.go_to(game.done + 1),
    "restart": Game.restart,
}


def check(commands: list[Command], grid: Grid) -> None:
    """Raises Unreadable."""
    if len(commands) > MOST_COMMANDS or not all(_is_valid(each, grid) for each in commands):
        raise Unreadable("phone.bad_request")


def is_move(command: Command) -> bool:
    return isinstance(command, list) and any(command[:1] == [name] for name in MOVES)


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
