"""Keeps the version of a game that a phone played while it could not reach the computer."""

from typing import NamedTuple

from netpuzzle import codes
from netpuzzle.message import Message
from netpuzzle.play.opening import from_save
from netpuzzle.play.result import fingerprint
from netpuzzle.play.switcher import GameSwitcher
from netpuzzle.storage.saves import SavedGame


class OfflineCopy(NamedTuple):
    id: str
    board: str  # This is the first scramble, as a game ID.
    moves: str
    done: int
    seconds: int
    hints: int


def keep_copy(games: GameSwitcher, copy: OfflineCopy) -> bool:
    """Save the copy as a game of its own, and return whether it is won. Raise Problem if damaged.

    The two versions are one attempt at the board, so only the first win of either sets a record.
    """
    store, active = games.store, games.active
    board = codes.parse_game_id(copy.board)
    saved = SavedGame(
        codes.game_id(board),
        len(board.tiles),
        copy.moves,
        copy.done,
        milliseconds=1000 * copy.seconds,
        hints=copy.hints,
        recorded=store.records.has_solved(fingerprint(board)),
    )
    is_open = active.saved.start == saved.start
    ours = active.saved if is_open else store.games.unfinished_at("", saved.start)
    if ours:
        saved = saved._replace(code=ours.code, checks=ours.checks, assisted=ours.assisted)
        if not is_open and _only_went_further(saved, ours):
            saved = saved._replace(slot=ours.slot, revision=ours.revision, uid=ours.uid)
            ours = None

    theirs = from_save(store, saved)
    if theirs.is_won and ours:
        theirs.attach(uid=ours.uid)  # Otherwise the board would count as seen in another game.
        (active if is_open else from_save(store, ours)).note_recorded()
    theirs.judge()
    theirs.save()
    active.save()  # The game saved last is the one that comes back at the next launch.
    games.notices.explain(Message("phone.won_away" if theirs.is_won else "phone.parted"))
    return theirs.is_won


def _only_went_further(later: SavedGame, earlier: SavedGame) -> bool:
    moves = earlier.moves.split()
    return later.moves.split()[: len(moves)] == moves
