"""A game's history as text: `t12+1 l3L,4L h5-1L`."""

import re
from collections.abc import Sequence

from netpuzzle.core.game import Change, Kind, Move
from netpuzzle.core.grid import Grid
from netpuzzle.storage.table import Damaged

_LETTERS = {Kind.TURN: "t", Kind.LOCK: "l", Kind.HINT: "h", Kind.RESTART: "r"}
_KINDS = {letter: kind for kind, letter in _LETTERS.items()}
_ENDINGS = [{by: f"{by:+}" * bool(by) + lock for by in range(-4, 5)} for lock in ("", "L")]
_CHANGE = re.compile(r"([0-9]{1,6})([+-][1-4])?(L?)")


class MoveEncoder:
    """Remembers its last answer: a history changes only at its end, and may be very long."""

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
    parts = [f"{cell}{_ENDINGS[flips_lock][turns]}" for cell, turns, flips_lock in move.changes]
    return _LETTERS[move.kind] + ",".join(parts)


def _decode_move(word: str, grid: Grid) -> Move:
    changes = []
    for part in word[1:].split(","):
        match = _CHANGE.fullmatch(part)
        if word[0] not in _KINDS or not match or int(match[1]) >= len(grid.cells):
            raise Damaged("moves")
        cell, turns = int(match[1]), int(match[2] or 0)
        if 2 * abs(turns) > grid.polygons[cell].side_count:
            raise Damaged("moves")
        changes.append(Change(cell, turns, bool(match[3])))
    return Move(_KINDS[word[0]], tuple(changes))
