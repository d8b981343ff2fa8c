"""A game's history as text: `t12+1 l3L,4L h5-1L m7M100 c b^12-1`."""

import re
from collections.abc import Sequence

from netpuzzle.core.grid import Grid
from netpuzzle.core.moves import Change, Kind, Move, fits
from netpuzzle.storage.table import Damaged

_KINDS = dict(zip("tlmhrckb", Kind, strict=True))
_LETTERS = {kind: letter for letter, kind in _KINDS.items()}
_ENDINGS = [{by: f"{by:+}" * bool(by) + lock for by in range(-4, 5)} for lock in ("", "L")]
_MOVE = re.compile(rf"([{''.join(_KINDS)}])(\^*)(.*)")
_CHANGE = re.compile(r"([0-9]{1,6})([+-][1-4])?(L?)(?:M([0-9a-f]{1,4}))?")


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
    parts = [
        f"{cell}{_ENDINGS[flips_lock][turns]}{f'M{marks:x}' if marks else ''}"
        for cell, turns, flips_lock, marks in move.changes
    ]
    return _LETTERS[move.kind] + "^" * move.closes + ",".join(parts)


def _decode_move(word: str, grid: Grid) -> Move:
    match = _MOVE.fullmatch(word)
    if not match or not (match[2] or match[3] or _KINDS[match[1]] is Kind.CHECKPOINT):
        raise Damaged("moves")
    changes = [_decode_change(part, grid) for part in match[3].split(",") if match[3]]
    return Move(_KINDS[match[1]], tuple(changes), len(match[2]))


def _decode_change(part: str, grid: Grid) -> Change:
    match = _CHANGE.fullmatch(part)
    if not match or int(match[1]) >= len(grid.cells):
        raise Damaged("moves")
    change = Change(int(match[1]), int(match[2] or 0), bool(match[3]), int(match[4] or "0", 16))
    if not fits(change, grid):
        raise Damaged("moves")
    return change
