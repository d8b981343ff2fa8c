"""Whole games that a phone sends: a version played out of reach, and a friend's result."""

from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from netpuzzle import codes
from netpuzzle.core.flow import Flow
from netpuzzle.core.game import Game
from netpuzzle.core.moves import Kind
from netpuzzle.message import Message
from netpuzzle.play.session.active_game import ActiveGame
from netpuzzle.play.session.results import add_rival, fingerprint, shown_name
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.problem import Problem, Unreadable
from netpuzzle.storage.game_log import decode_moves, read_log
from netpuzzle.storage.games import SavedGame
from netpuzzle.storage.progress import Rival
from netpuzzle.storage.table import Damaged, local_time
from netpuzzle.words.catalogue import clock_text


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


class RaceEntry(NamedTuple):
    id: str
    solved: str  # This is the solved board, as a game ID.
    seconds: int
    turns: int
    name: str = ""  # Without a name, the page is only asking for the results.


def enter_race(games: GameSwitcher, entry: RaceEntry) -> tuple[str, Message | None]:
    """Return the board's fingerprint and, if the result is new, what the host was told.

    The entry is Unreadable unless it solves a board that the host has offered.
    """
    position = codes.parse_game_id(entry.solved)
    board = fingerprint(position)
    is_open = board == games.active.fingerprint
    if not (Flow(position).solved and (is_open or board in games.store.boards_raced)):
        raise Unreadable("phone.bad_request")
    rival = Rival(f"{board} {entry.id}", board, entry.name, entry.seconds, entry.turns)
    if not (entry.name and add_rival(games.store, rival)):
        return board, None
    values = {
        "name": shown_name(entry.name) or Message("page.friend"),
        "time": clock_text(entry.seconds),
        "count": entry.turns,
    }
    if is_open:
        announcement = Message("phone.rival_won", **values)
        games.notices.explain(announcement)
    else:
        # No screen shows that board's results any more, so the news stays until it is read.
        size = f"{position.grid.width}×{position.grid.height}"
        announcement = Message("phone.rival_won_earlier", size=size, **values)
        games.notices.alert_with(announcement)
    return board, announcement
