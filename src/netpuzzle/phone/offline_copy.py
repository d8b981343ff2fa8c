"""Keeps the version of a game that a phone played while it could not reach the computer."""

from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from netpuzzle import codes
from netpuzzle.core.game import Game
from netpuzzle.core.moves import Kind
from netpuzzle.message import Message
from netpuzzle.play.session.active_game import ActiveGame
from netpuzzle.play.session.result import fingerprint
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.problem import Problem
from netpuzzle.storage.game_log import read_log
from netpuzzle.storage.games import SavedGame
from netpuzzle.storage.moves import decode_moves
from netpuzzle.storage.table import Damaged, local_time


class OfflineCopy(NamedTuple):
    id: str
    board: str  # This is the first scramble, as a game ID.
    moves: str
    done: int
    seconds: int
    hints: int
    won_at: str = ""


def time_on_the_phone(stated: str) -> datetime:
    """Read when a page says that it won, in its own time zone. That cannot be later than now."""
    now = datetime.now().astimezone()
    with suppress(ValueError, OverflowError):
        time = local_time(stated)
        if time.year >= 2000:
            return min(time, now.astimezone(time.tzinfo))
    return now


def keep_copy(games: GameSwitcher, copy: OfflineCopy) -> bool:
    """Save the copy as a version of its game, and return whether it is won.

    A copy that makes no sense raises Problem.
    """
    puzzle, game = _read(copy)
    ours = _our_version(games, codes.game_id(puzzle.board))
    if ours:
        puzzle, saved = ours.puzzle(), ours
        is_open = ours.point == games.active.saved.point
        if ours.point and (is_open or not _only_went_further(games, ours, game)):
            saved = saved._replace(point="")
    else:
        has_won = games.store.records.has_solved(fingerprint(puzzle.board))
        saved = SavedGame.of(puzzle)._replace(counted=has_won)
    saved = saved._replace(
        milliseconds=1000 * copy.seconds,
        hints=copy.hints,
        assisted=saved.assisted or any(move.kind is Kind.ASSISTED for move in game.moves),
    )
    theirs = ActiveGame(games.store, puzzle, saved, game)
    theirs.judge(is_new=True, phone_time=time_on_the_phone(copy.won_at))
    theirs.save()
    games.active.save()  # The game saved last is the one that comes back at the next launch.
    games.follow_the_store()
    games.notices.explain(Message("phone.won_away" if theirs.is_won else "phone.parted"))
    return theirs.is_won


def _read(copy: OfflineCopy) -> tuple[codes.Puzzle, Game]:
    board = codes.parse_game_id(copy.board)
    with suppress(Damaged):
        moves = decode_moves(copy.moves, board.grid)
        if copy.done <= len(moves):
            return codes.Puzzle(board), Game(board, moves, copy.done)
    raise Problem("store.damaged_game")


def _our_version(games: GameSwitcher, start: str) -> SavedGame | None:
    """Find the game on this board that the page parted from, unless it has been won since."""
    active = games.active
    if active.saved.start == start and not (active.is_won or active.exercise):
        return active.saved
    return games.store.games.unfinished_on("", start) or games.store.games.untouched_on(start)


def _only_went_further(games: GameSwitcher, ours: SavedGame, theirs: Game) -> bool:
    with suppress(Damaged, Problem):
        moves = read_log(theirs.start, games.store.games.log_at(ours.point)).last_position().moves
        return theirs.moves[: len(moves)] == moves
    return False
