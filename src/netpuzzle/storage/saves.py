"""Games in progress.

A save never changes a file. It writes a new one and then removes the one that it grew from. Two
windows that carry on from one save therefore end with a file each, and need no lock.
"""

import secrets
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from netpuzzle import codes
from netpuzzle.core.game import Move
from netpuzzle.storage.fields import Damaged, Document, day, number, token, typed
from netpuzzle.storage.folder import Folder
from netpuzzle.storage.moves import MoveEncoder, decode_moves


@dataclass
class SavedGame:
    """One player's go at one puzzle: all that a save holds."""

    puzzle: codes.Puzzle
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    moves: tuple[Move, ...] = ()
    done: int = 0
    seconds: float = 0
    hints: int = 0
    checks: int = 0
    race: bool = False  # came by a link that gives no hints
    daily: date | None = None
    recorded: bool = False
    # These two follow from the moves; they let a list of games be shown without replaying each.
    connected: int = 0
    solved: bool = False

    @property
    def worth_keeping(self) -> bool:
        return bool(self.moves or self.hints) and not self.solved


class SaveSlot:
    """Where one window keeps one attempt."""

    def __init__(self, folder: Folder, path: Path | None = None) -> None:
        self.path = path
        self.refused: SavedGame | None = None  # the latest snapshot, if the disk did not take it
        self._folder = folder
        self._encoder = MoveEncoder()

    def save(self, snapshot: SavedGame) -> None:
        self._folder.writer.submit(self, lambda: self._write(snapshot))

    def discard(self) -> None:
        self._folder.writer.submit(self, lambda: self._move_to(None))

    def _write(self, attempt: SavedGame) -> None:
        # Names sort by age even if the computer's clock has been set back.
        stamps = [path.stem.partition("-")[0] for path in self._folder.files("games")[-1:]]
        stamp = max([time.time_ns(), *(int(each) + 1 for each in stamps if each.isdecimal())])
        path = self._folder.path / "games" / f"{stamp:020}-{secrets.token_hex(4)}.json"
        if self._folder.write(path, self._encode(attempt)):
            self._move_to(path)
        else:
            self.refused = attempt

    def _move_to(self, path: Path | None) -> None:
        if self.path:
            self._folder.remove(self.path)
        self.path, self.refused = path, None

    def _encode(self, attempt: SavedGame) -> Document:
        return {
            "id": attempt.id,
            "replaces": self.path and self.path.stem,
            "code": attempt.puzzle.code and str(attempt.puzzle.code),
            "start": codes.game_id(attempt.puzzle.board),
            "moves": self._encoder.encode(attempt.moves),
            "done": attempt.done,
            "milliseconds": round(attempt.seconds * 1000),
            "hints": attempt.hints,
            "checks": attempt.checks,
            "race": attempt.race,
            "daily": attempt.daily and attempt.daily.isoformat(),
            "recorded": attempt.recorded,
            "connected": attempt.connected,
            "solved": attempt.solved,
        }


def saved_games(
    folder: Folder, besides: Iterable[SaveSlot] = ()
) -> Iterator[tuple[SavedGame, SaveSlot]]:
    """The latest first, each read when it is asked for."""
    folder.writer.flush()
    replaced, in_hand = set(), {slot.path for slot in besides}
    for path in reversed(folder.files("games")):
        if path.stem in replaced:
            folder.remove(path)  # a window was killed between writing and removing
        elif path not in in_hand and (found := folder.read(path, _decode)):
            attempt, predecessor = found
            replaced.add(predecessor)
            yield attempt, SaveSlot(folder, path)


def _decode(document: Document) -> tuple[SavedGame, str | None]:
    start = codes.parse_game_id(typed(document, "start", str))
    code = codes.parse(typed(document, "code", str)) if document.get("code") else None
    if not isinstance(code, codes.SeedCode | None):
        raise Damaged("code")
    moves = decode_moves(typed(document, "moves", str), len(start.tiles))
    attempt = SavedGame(
        codes.Puzzle(start, code),
        id=token(document, "id"),
        moves=moves,
        done=number(document, "done", most=len(moves)),
        seconds=number(document, "milliseconds") / 1000,
        hints=number(document, "hints"),
        checks=number(document, "checks"),
        race=typed(document, "race", bool),
        daily=day(document, "daily") if document.get("daily") else None,
        recorded=typed(document, "recorded", bool),
        connected=number(document, "connected", most=len(start.tiles)),
        solved=typed(document, "solved", bool),
    )
    return attempt, typed(document, "replaces", str) if document.get("replaces") else None
