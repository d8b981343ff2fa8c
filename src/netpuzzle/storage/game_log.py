"""The log of a game: every command, with the time on the game's clock.

Moves are for Undo, and forget what was undone. The log stands beside them, and only ever grows.
Its first line says where it begins: the clock, how many moves were played, and those moves. The
second line has a word for each entry: the milliseconds since the last one, a letter, and the
command's fields. Here tile 12 is turned after 0.83 s, and that is undone 1.2 s later:

    0 0
    830t12,1 1200z
"""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields
from enum import Enum
from typing import Any, NamedTuple, cast

from netpuzzle.core.board import Board
from netpuzzle.core.commands import Command, Redo
from netpuzzle.core.game import Game
from netpuzzle.core.grid import Grid
from netpuzzle.core.moves import Change, Kind, Move, fits
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.problem import Problem
from netpuzzle.storage.table import Damaged

_MAY_BE_EMPTY = Kind.CHECKPOINT, Kind.SOLUTION
_TURNS = {turns: f"{turns:+}" if turns else "" for turns in range(-4, 5)}
_MOVE = re.compile(rf"([{''.join(kind.value for kind in Kind)}])(\^*)(.*)")
_CHANGE = re.compile(r"([0-9]{1,6})([+-][1-4])?(L?)(?:M([0-9a-f]{1,4}))?")
_ENTRY = re.compile(r"([0-9]{1,12})([a-zA-Z])(.*)")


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


class Note(Enum):
    """Something that changes no tile, but tells how the time was spent."""

    HINT = "H"  # A hint was shown.
    CHECK = "C"
    UNTIMED = "U"  # Time passed on a phone out of reach, and the moves made there come next.


class Entry(NamedTuple):
    milliseconds: int
    event: Command | Note


@dataclass(frozen=True)
class GameLog:
    start: Board
    began: int  # The game's clock showed this many milliseconds when the log began.
    moves: tuple[Move, ...]  # The game had this history then, with `done` of it played.
    done: int
    entries: tuple[Entry, ...]

    def from_the_deal(self) -> "GameLog":
        """Return a log that also plays the moves that came before this one began.

        Nobody knows when those were made, so they are spread evenly over the time.
        """
        earlier = [Entry(self.began * (n + 1) // self.done, Redo()) for n in range(self.done)]
        return GameLog(self.start, 0, self.moves, 0, (*earlier, *self.entries))

    def first_position(self) -> Game:
        return Game(self.start, self.moves, self.done)

    def played(self, game: Game) -> Iterator[tuple[Entry, list[Change]]]:
        """Play the entries onto the first position, yielding each with what it changed.

        The game's flow is worked out only at the end. An entry that does not fit raises Problem.
        """
        with _damage_as_problem(), game.flow.held():
            for entry in self.entries:
                yield entry, [] if isinstance(entry.event, Note) else entry.event.apply(game)

    def last_position(self, given: int = 0, heartbeat: Heartbeat = carry_on) -> Game:
        """Play the whole log. Its first `given` moves came with a lesson's board."""
        game = self.first_position()
        game.given = given
        for _ in self.played(game):
            heartbeat()
        return game


class LogWriter:
    def __init__(self, text: str) -> None:
        self.text = text
        head, _, entries = text.partition("\n")
        gaps = re.findall(r"(?<!\S)[0-9]{1,12}", head.partition(" ")[0] + " " + entries)
        self._last = sum(map(int, gaps))

    def begin(self, milliseconds: int, done: int, moves: str) -> None:
        self.text, self._last = f"{milliseconds} {done} {moves}".strip() + "\n", milliseconds

    def append(self, milliseconds: int, event: Command | Note) -> None:
        gap = max(0, milliseconds - self._last)
        self._last += gap
        self.text += f"{gap}{_encoded(event)} "


def read_log(start: Board, text: str, heartbeat: Heartbeat = carry_on) -> GameLog:
    """Read a log without playing it. One that cannot be read raises Problem."""
    with _damage_as_problem():
        head, _, words = text.partition("\n")
        began, done, *moves = head.split(" ")
        history = decode_moves(" ".join(moves), start.grid)
        entries = tuple(_entries(int(began), words, heartbeat))
        return GameLog(start, int(began), history, int(done), entries)


@contextmanager
def _damage_as_problem() -> Iterator[None]:
    try:
        yield
    except (Damaged, LookupError, OverflowError, RecursionError, TypeError, ValueError) as error:
        raise Problem("log.damaged") from error


def _encoded(event: Command | Note) -> str:
    if isinstance(event, Note):
        return event.value
    values = [(getattr(event, each.name), each.default) for each in fields(cast(Any, event))]
    while values and values[-1][0] == values[-1][1]:
        values.pop()  # A field at the end is left out if it has its default.
    listed = json.dumps([value for value, _ in values], separators=(",", ":"))
    return event.letter + listed[1:-1]


def _entries(milliseconds: int, words: str, heartbeat: Heartbeat) -> Iterator[Entry]:
    for word in words.split():
        heartbeat()
        match = _ENTRY.fullmatch(word)
        if not match:
            raise Damaged("log")
        gap, letter, values = match.groups()
        milliseconds += int(gap)
        if letter.isupper():
            yield Entry(milliseconds, Note(letter))
        else:
            yield Entry(
                milliseconds, Command.by_letter[letter](*_tupled(json.loads(f"[{values}]")))
            )


def _tupled(value: Any) -> Any:
    return tuple(map(_tupled, value)) if isinstance(value, list) else value
