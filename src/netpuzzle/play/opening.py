"""Builds the game to be played, from a save, from a board or from a lesson."""

from netpuzzle import codes
from netpuzzle.core.game import Game
from netpuzzle.core.moves import Kind
from netpuzzle.core.work import Heartbeat
from netpuzzle.play.active_game import GLANCE_SECONDS, ActiveGame
from netpuzzle.play.course import Exercise
from netpuzzle.play.race import add_rival
from netpuzzle.play.result import fingerprint
from netpuzzle.problem import Problem
from netpuzzle.storage.rivals import Rival
from netpuzzle.storage.saves import SavedGame, unpack
from netpuzzle.storage.store import Store
from netpuzzle.storage.table import Damaged


def from_save(store: Store, saved: SavedGame) -> ActiveGame:
    """Raises Problem if the save is damaged."""
    try:
        puzzle, moves = unpack(saved)
    except Damaged:
        store.database.suspect()  # A backup may still hold the game.
        raise Problem("store.damaged_game") from None
    if not (moves or saved.hints or saved.checks):  # A board that was only looked at begins anew.
        if saved.milliseconds >= 1000 * GLANCE_SECONDS:  # That look is now on no clock.
            store.seen.add(fingerprint(puzzle.board))
        saved = saved._replace(milliseconds=0)
    return ActiveGame(store, puzzle, saved, moves)


def from_board(store: Store, opening: codes.Opening, heartbeat: Heartbeat) -> ActiveGame:
    if isinstance(opening, codes.SharedResult):
        return _from_shared_result(store, opening, heartbeat)
    if isinstance(opening, codes.History):
        return _from_history(store, opening)
    if isinstance(opening, codes.Position):
        return _from_position(store, opening, heartbeat)
    puzzle = codes.build(opening, heartbeat)
    return ActiveGame(store, puzzle, SavedGame.of(puzzle))


def from_exercise(store: Store, exercise: Exercise) -> ActiveGame:
    position = exercise.position
    puzzle = codes.Puzzle(position.board)
    saved = SavedGame.of(puzzle)._replace(exercise=str(exercise), race=position.race)
    active = ActiveGame(store, puzzle, saved)
    active.game.set_locks(position.locks, True)
    return active


def _from_shared_result(
    store: Store, result: codes.SharedResult, heartbeat: Heartbeat
) -> ActiveGame:
    """The friend becomes a rival with no name, so that their time outlasts this game."""
    active = from_board(store, result.board, heartbeat)
    board, time = active.fingerprint, result.milliseconds
    add_rival(store, Rival(f"{board} {time}", board, "", time // 1000, result.turns, time))
    return active


def _from_history(store: Store, history: codes.History) -> ActiveGame:
    puzzle, moves = codes.Puzzle(history.start), history.moves
    saved = SavedGame.of(puzzle)._replace(
        done=len(moves),
        hints=sum(move.kind is Kind.HINT for move in moves),
        # A game that was won elsewhere is no record here.
        recorded=Game(history.start, moves, len(moves)).solved,
    )
    return ActiveGame(store, puzzle, saved, moves)


def _from_position(store: Store, position: codes.Position, heartbeat: Heartbeat) -> ActiveGame:
    # A link's code names the first scramble, which its tiles may have left behind.
    puzzle, code = codes.Puzzle(position.board), position.code
    if code and code.size._replace(grade="") == codes.Size.of(position.board.grid):
        named = codes.build(code, heartbeat)
        puzzle = named if named.board == position.board else puzzle
    saved = SavedGame.of(puzzle)._replace(
        milliseconds=position.seconds * 1000,
        hints=position.hints,
        checks=position.checks,
        race=position.race,
    )
    active = ActiveGame(store, puzzle, saved)
    active.game.set_locks(position.locks, True)
    return active
