"""The desktop's half of the shared game. All of it runs on the game's own thread.

The page numbers its commands, so one that is sent twice is taken once. They are played onto
whatever the game has become, unless the page was out of reach while the game moved: then the two
have parted, and the page hands over its own version to be kept beside the desktop's.
"""

import time
from collections.abc import Container
from typing import Any, NamedTuple

from netpuzzle import codes
from netpuzzle.core.flow import Flow
from netpuzzle.message import Message
from netpuzzle.phone import commands
from netpuzzle.phone.commands import Order
from netpuzzle.phone.heard import last_heard, note_heard
from netpuzzle.phone.snapshot import Snapshots, version_of
from netpuzzle.play.opening import from_save
from netpuzzle.play.race import Standing, add_rival, standings
from netpuzzle.play.result import fingerprint
from netpuzzle.play.switcher import GameSwitcher
from netpuzzle.problem import Problem, Unreadable
from netpuzzle.storage.rivals import Rival
from netpuzzle.storage.saves import SavedGame
from netpuzzle.words.catalogue import Words, clock_text

WATCHING_SECONDS = 1.5  # a page in sight asks more often than this
REMEMBERED = 100  # phones, and versions handed over
GAMES_LISTED = 20


class Sync(NamedTuple):
    """A request of the page."""

    phone: str
    game: str = ""
    version: str = ""  # of the history, as the page last heard it
    first: int = 1  # the number of the first command
    commands: list[Order] = []  # noqa: RUF012 - never changed
    was_away: bool = False
    watching: bool = False


class OfflineCopy(NamedTuple):
    """The page's own version of a game."""

    id: str
    board: str
    moves: str
    done: int
    seconds: int
    hints: int


class RaceEntry(NamedTuple):
    id: str
    solved: str  # the board, as a game ID
    seconds: int
    turns: int
    name: str = ""


class LiveGame:
    def __init__(self, games: GameSwitcher) -> None:
        self._games = games
        self.news = 0  # counts what the window may have to show
        self._watched_until = 0.0
        # By phone: its last command, and the version that it left. This outlasts New.
        self._heard: dict[str, tuple[int, str]] = {}
        self._snapshots = Snapshots(games)
        self._kept: list[str] = []

    @property
    def is_watched(self) -> bool:
        return time.monotonic() < self._watched_until

    def sync(self, request: Sync, words: Words) -> dict[str, Any]:
        """Raises Unreadable, with nothing changed."""
        games, active, phone = self._games, self._games.active, request.phone
        heard, left_at = self._heard.get(phone, (0, ""))
        heard = max(heard, last_heard(active, phone))
        fresh = [each for each in enumerate(request.commands, request.first) if each[0] > heard]
        is_same_game = request.game == active.saved.uid
        if is_same_game:
            commands.check(request.commands, active.game.grid)
        has_moved = request.was_away and version_of(active) not in (request.version, left_at)
        if (has_moved or not is_same_game) and any(commands.is_move(each) for _, each in fresh):
            return {"parted": True}
        for number, command in fresh:
            if not is_same_game or games.active is not active:
                break
            note_heard(active, phone, number)
            self._obey(command, words)
            heard = number
        if fresh:
            latest = [*self._heard.items(), (phone, (heard, version_of(games.active)))]
            self._heard = dict(latest[-REMEMBERED:])
        if request.watching:
            self._watched_until = time.monotonic() + WATCHING_SECONDS
        if not (games.active.is_kept or games.is_opening):
            games.active.save()
        return self._snapshots.since(request.game, request.version, words)

    def keep(self, version: OfflineCopy) -> None:
        """Raises Problem."""
        games, store = self._games, self._games.store
        if version.id in self._kept:
            return
        board = codes.parse_game_id(version.board)
        start = codes.game_id(board)
        same = games.active.saved if games.active.saved.start == start else None
        same = same or store.games.unfinished_at("", start)
        saved = SavedGame(start, len(board.tiles), version.moves, version.done)
        saved = saved._replace(milliseconds=1000 * version.seconds, hints=version.hints)
        if same:
            saved = saved._replace(code=same.code, daily=same.daily, checks=same.checks)
        if (
            same
            and same is not games.active.saved
            and f"{saved.moves} ".startswith(f"{same.moves} ")
        ):
            saved = saved._replace(slot=same.slot, revision=same.revision)  # it only went further
        other = from_save(store, saved)
        other.judge()
        other.save()
        games.active.save()  # or the other would be the one to come back at the next launch
        self._kept = [*self._kept[-REMEMBERED:], version.id]
        games.notices.explain(Message("phone.parted"))
        self.news += 1

    def race(self, entry: RaceEntry, offered: Container[str]) -> list[Standing]:
        """The standings on a board that was shared, with this result if it has a name."""
        games, position = self._games, codes.parse_game_id(entry.solved)
        board = fingerprint(position)
        if not (Flow(position).solved and (board in offered or board == games.active.fingerprint)):
            raise Unreadable("phone.bad_request")
        rival = Rival(f"{board} {entry.id}", board, entry.name, entry.seconds, entry.turns)
        if entry.name and add_rival(games.store, rival):
            name = next(each.name for each in games.store.rivals.on(board) if each.id == rival.id)
            values = {"name": name, "time": clock_text(entry.seconds), "count": entry.turns}
            games.notices.explain(Message("phone.rival_won", **values))
            self.news += 1
        return standings(games.store, board)

    def other_games(self) -> list[dict[str, object]]:
        return [
            {"slot": each.slot, "name": each.label, "seconds": each.milliseconds // 1000}
            for each in self._games.other_games(GAMES_LISTED)
        ]

    def _obey(self, command: Order, words: Words) -> None:
        games, active, hinter = self._games, self._games.active, self._games.hinter
        self.news += 1
        try:
            match command:
                case ["new", difficulty]:
                    games.choose_difficulty(difficulty) if difficulty else games.new()
                case ["resume", slot] if saved := games.store.games.unfinished_in(slot):
                    games.resume(saved)
                case _ if active.game.solved:  # a result is final
                    pass
                case ["time", seconds]:
                    active.add_time(seconds)
                case ["hint", cell]:
                    hinter.hint(lambda: (cell, None), words)
                case ["why" | "check" | "withdraw" as name]:
                    {"why": hinter.why, "check": hinter.check}.get(name, hinter.withdraw_mistakes)()
                case _ if move := commands.command_in(command):
                    active.play(move)
        except Problem as problem:
            games.notices.explain(problem)
