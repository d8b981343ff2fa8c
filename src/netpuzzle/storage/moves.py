"""A game's history as text: `t12+1 l3L,4L h5-1L m7M100 c b^12-1`."""

import re
from collections.abc import Sequence

from netpuzzle.core.grid import Grid
from netpuzzle.core.moves import Change, Kind, Move, fits
from netpuzzle.storage.table import Damaged

_MAY_BE_EMPTY = Kind.CHECKPOINT, Kind.SOLUTION
_TURNS = {turns: f"{turns:+}" if turns else "" for turns in range(-4, 5)}
_MOVE = re.compile(rf"([{''.join(kind.value for kind in Kind)}])(\^*)(.*)")
_CHANGE = re.compile(r"([0-9]{1,6})([+-][1-4])?(L?)(?:M([0-9a-f]{1,4}))?")


class MoveEncoder:
    """An encoder keeps its last answer, since a history is long and changes only at its end."""

    def __init__(self, moves: Sequence[Move] = (), text: str = "") -> None:
        self._moves, self._texts = moves, text.split()

    def encode(self, moves: Sequence[Move]) -> str:
        same = min(len(moves), len(self._moves))
        while same and moves[same - 1] is not self._moves[same - 1]:
            same -= 1
        self._texts[same:] = map(_encode_move, moves[same:])
        self._moves = tuple(moves)
        return " ".join(self._texts)


def decode_moves(text: str, grid: Grid) -> tuple[Move, ...]:
    return tuple(_decode_move(word, grid) for word in text.split())


def _encode_move(move: Move) -> str:
    return move.kind.value + "^" * move.closes + ",".join(map(_encode_change, move.changes))


def _encode_change(change: Change) -> str:
    cell, turns, flips_lock, marks = change
    lock_text = "L" if flips_lock else ""
    marks_text = f"M{marks:x}" if marks else ""
    return f"{cell}{_TURNS[turns]}{lock_text}{marks_text}"


def _decode_move(word: str, grid: Grid) -> Move:
    match = _MOVE.fullmatch(word)
    if not match or not (match[2] or match[3] or Kind(match[1]) in _MAY_BE_EMPTY):
        raise Damaged("moves")
    changes = [_decode_change(part, grid) for part in match[3].split(",") if match[3]]
    return Move(Kind(match[1]), tuple(changes), len(match[2]))


def _decode_change(part: str, grid: Grid) -> Change:
    match = _CHANGE.fullmatch(part)
    if not match or int(match[1]) >= len(grid.cells):
        raise Damaged("moves")
    change = Change(int(match[1]), int(match[2] or 0), bool(match[3]), int(match[4] or "0", 16))
    if not fits(change, grid):
        raise Damaged("moves")
    return change
