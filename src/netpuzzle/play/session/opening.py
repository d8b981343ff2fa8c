"""Builds the game to be played, from a save, from a board or from a lesson."""

from collections.abc import Iterable

from netpuzzle import codes
from netpuzzle.core.board import Board
from netpuzzle.core.game import Game
from netpuzzle.core.grid import Cell
from netpuzzle.core.moves import Kind
from netpuzzle.core.solver.search import solve
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.play.learn.course import Exercise, exercise_named
from netpuzzle.play.session.active_game import ActiveGame, WonGame
from netpuzzle.play.session.results import add_rival, fingerprint
from netpuzzle.problem import Problem
from netpuzzle.storage.game_log import read_log
from netpuzzle.storage.games import SavedGame
from netpuzzle.storage.progress import Rival
from netpuzzle.storage.records import Record
from netpuzzle.storage.store import Store
from netpuzzle.storage.table import Damaged


def from_save(store: Store, saved: SavedGame, heartbeat: Heartbeat = carry_on) -> ActiveGame:
    """Raises Problem if the save is damaged."""
    try:
        puzzle, log = saved.puzzle(), store.games.log_at(saved.point)
        given = _moves_given(exercise_named(saved.exercise))
        game = Game(puzzle.board)
        if log:
            game = read_log(puzzle.board, log, heartbeat).last_position(given, heartbeat)
    except (Damaged, Problem):
        store.database.suspect()  # A copy may still hold the game.
        raise Problem("store.damaged_game") from None
    active = ActiveGame(store, puzzle, saved, game, log)
    active.is_kept = True
    return active


def from_win(store: Store, code: codes.SeedCode, record: Record, heartbeat: Heartbeat) -> WonGame:
    puzzle = codes.build(code, heartbeat)
    return WonGame(store, puzzle, record, solve(puzzle.board, heartbeat)[0])


def from_board(store: Store, opening: codes.Opening, heartbeat: Heartbeat) -> ActiveGame:
    if isinstance(opening, codes.SharedResult):
        return _from_shared_result(store, opening, heartbeat)
    if isinstance(opening, codes.History):
        return _from_history(store, opening)
    if isinstance(opening, codes.Position):
        return _from_position(store, opening, heartbeat)
    return from_puzzle(store, codes.build(opening, heartbeat), isinstance(opening, codes.Size))


def from_puzzle(store: Store, puzzle: codes.Puzzle, is_random: bool) -> ActiveGame:
    saved = _dealt(store, puzzle)._replace(is_random=is_random)
    return ActiveGame(store, puzzle, saved, Game(puzzle.board))


def _dealt(store: Store, puzzle: codes.Puzzle, race: bool = False) -> SavedGame:
    """Deal a game, unless the board has only been looked at: then that game's clock goes on."""
    new = SavedGame.of(puzzle)._replace(race=race)
    seen = store.games.untouched_on(new.start)
    if seen and (seen.code, seen.race) == (new.code, race):
        return new._replace(id=seen.id, milliseconds=seen.milliseconds)
    return new


def from_exercise(store: Store, exercise: Exercise) -> ActiveGame:
    position = exercise.position
    puzzle = codes.Puzzle(position.board)
    saved = SavedGame.of(puzzle)._replace(exercise=str(exercise), race=position.race)
    game = _locked(puzzle.board, position.locks)
    game.given = _moves_given(exercise)
    return ActiveGame(store, puzzle, saved, game)


def _moves_given(exercise: Exercise | None) -> int:
    return int(bool(exercise and exercise.position.locks))


def _locked(board: Board, cells: Iterable[Cell]) -> Game:
    game = Game(board)
    game.set_locks(cells, True)
    return game


def _from_shared_result(
    store: Store, result: codes.SharedResult, heartbeat: Heartbeat
) -> ActiveGame:
    """The friend becomes a rival with no name, so that their time outlasts this game."""
    active = from_board(store, result.board, heartbeat)
    others = [fingerprint(codes.build(each.board, heartbeat).board) for each in result.others]
    for board, each in zip([active.fingerprint, *others], [result, *result.others], strict=True):
        time = each.milliseconds
        add_rival(store, Rival(f"{board} {time}", board, "", time // 1000, each.turns, time))
    return active


def _from_history(store: Store, history: codes.History) -> ActiveGame:
    puzzle, moves = codes.Puzzle(history.start), history.moves
    saved = SavedGame.of(puzzle)._replace(hints=sum(move.kind is Kind.HINT for move in moves))
    return ActiveGame(store, puzzle, saved, Game(puzzle.board, moves, len(moves)))


def _from_position(store: Store, position: codes.Position, heartbeat: Heartbeat) -> ActiveGame:
    # A link's code names the first scramble, which its tiles may have left behind.
    puzzle, code = codes.Puzzle(position.board), position.code
    if code and code.size._replace(grade="") == codes.Size.of(position.board.grid):
        named = codes.build(code, heartbeat)
        puzzle = named if named.board == position.board else puzzle
    saved = _dealt(store, puzzle, position.race)
    saved = saved._replace(
        milliseconds=max(saved.milliseconds, position.seconds * 1000),
        hints=position.hints,
        checks=position.checks,
    )
    return ActiveGame(store, puzzle, saved, _locked(puzzle.board, position.locks))


def another_like(store: Store, saved: SavedGame, heartbeat: Heartbeat) -> ActiveGame:
    """Deal a random board of the same kind as a saved one."""
    return from_board(store, from_save(store, saved).size, heartbeat)
