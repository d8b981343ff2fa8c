"""The teacher watches a game on any board with one solution, and explains each wrong move.

A click only takes a tile or a mark to its next state, so the player often passes through wrong ones
on the way to the right one. A turn or a "pipe" mark is therefore judged only when the player moves
on to something else. A lock or a "no pipe" mark is the last click, and is judged at once.

A remark says at once whether the tile just turned fits, and if not, what is wrong with it.
It keeps to what the picture shows, so it never gives the right way away. Only a tile that lies
right and that the player has locked or turned is cited against its neighbour.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from netpuzzle.core.board import Board
from netpuzzle.core.game import Game, Marks
from netpuzzle.core.grid import EXITS, Cell, Grid, Link
from netpuzzle.core.hint.evidence import Evidence
from netpuzzle.core.hint.next_step import Hint, explain_one_of, next_hint
from netpuzzle.core.hint.proof import Proof
from netpuzzle.core.hint.reasons import Basis, Deduction, Mistake, Trial
from netpuzzle.core.hint.stepwise import StepwiseSolver
from netpuzzle.core.moves import Change, Kind
from netpuzzle.core.solver.search import solve
from netpuzzle.core.work import carry_on
from netpuzzle.play.learn.course import Exercise
from netpuzzle.play.learn.objections import Remark, RemarkKind, plain_to_see
from netpuzzle.words.catalogue import Words
from netpuzzle.words.pages import OpenHint, Page, hint_pages


@lru_cache(maxsize=4)
def solution_of(start: Board) -> bytes:
    """Return the solution of a board that has exactly one."""
    return solve(start)[0]


def remark_on_last_turn(game: Game) -> Remark | None:
    """Return None if the last move was not a turn, or was a guess after a checkpoint."""
    if not game.done or game.checkpoints or game.moves[game.done - 1].kind is not Kind.TURN:
        return None
    return remark_on(game, game.moves[game.done - 1].changes[0].cell)


def remark_on(game: Game, cell: Cell) -> Remark:
    flow, solution = game.flow, solution_of(game.start)
    if flow.tiles[cell] == solution[cell]:
        return Remark(cell, RemarkKind.FITS)
    handled = {*game.locked_cells(), *(change.cell for change in game.changes_since(0))}
    settled = {other for other in handled if flow.tiles[other] == solution[other]}
    if remark := plain_to_see(game.board, settled, cell):
        return remark
    if flow.loops[cell]:
        return Remark(cell, RemarkKind.LOOP)
    return Remark(cell, RemarkKind.ISLAND if flow.sealed[cell] else RemarkKind.HIDDEN)


class Teacher:
    def __init__(self, game: Game, show: Callable[[OpenHint], None]) -> None:
        self._game, self._open = game, show
        self._solution = solution_of(game.start)
        self._marks = game.marks()
        self._turned: Cell | None = None  # The last move turned this tile.
        self._marked: Link | None = None  # The last move marked this side.

    def answer(self, changes: list[Change], words: Words) -> None:
        """Open the reason beside the board, if these changes make a mistake or leave one behind."""
        game, left_tile, left_side = self._game, self._turned, self._marked
        self._turned = self._marked = None
        new_marks = [link for link, mark in game.marks().items() if self._marks.get(link) != mark]
        self._marks = game.marks()
        # Undo takes a move back and a guess may well be wrong, so neither is a mistake.
        if len(changes) != 1 or game.checkpoints or game.done < len(game.moves):
            return
        cell = changes[0].cell
        self._turned = cell if changes[0].turns else None
        self._marked = new_marks[0] if new_marks else None
        if game.moves[-1].kind is Kind.HINT:
            return
        if game.locks[cell] and changes[0].flips_lock and self._lies_wrong(cell):
            self._show(tile_correction(game, cell, words))
        elif self._marked and self._is_false(self._marked) and not self._marks[self._marked]:
            self._show(mark_correction(game, self._marked, words))
        elif left_side and left_side != self._marked and self._is_false(left_side):
            self._show(mark_correction(game, left_side, words))
        elif changes[0].flips_marks:
            return  # A mark may be the player's way of working the last tile out.
        elif left_tile is not None and left_tile != cell and self._lies_wrong(left_tile):
            self._show(tile_correction(game, left_tile, words))

    def _show(self, correction: OpenHint | None) -> None:
        if correction:
            self._open(correction)

    def _lies_wrong(self, cell: Cell) -> bool:
        return self._game.flow.tiles[cell] != self._solution[cell]

    def _is_false(self, link: Link) -> bool:
        return link in self._marks and self._marks[link] != _has_pipe(self._solution, link)


def first_step(game: Game) -> Hint | None:
    """Return the first step from the position that the game was given in, whatever came since."""
    given = Game(game.start, game.moves[: game.given], game.given)
    return _first_step_from(given.board, tuple(given.locked_cells()))


@lru_cache(maxsize=1)  # A card asks for it on every frame.
def _first_step_from(board: Board, locks: tuple[Cell, ...]) -> Hint | None:
    return next_hint(board, locks, board.grid.source, most_pages=1)


def worked_example(game: Game, exercise: Exercise, words: Words) -> OpenHint | None:
    """Tell the game's first step under its lesson's title, on one card if it can be."""
    if not (hint := first_step(game)):
        return None
    return OpenHint(
        hint, partial(_example_pages, hint, exercise, game.grid, game.flow.source), words
    )


def _example_pages(
    hint: Hint, exercise: Exercise, grid: Grid, source: Cell, words: Words
) -> list[Page]:
    (first, *others), reason = hint_pages(hint, grid, words, source), hint.reason
    text, trials = first.text, reason.trials if isinstance(reason, Deduction) else ()
    is_one_trial = len(trials) == 1 and not any(hint.behind())
    if is_one_trial and (trials[0].pattern or forces_one_loop(trials[0])):
        others = []  # It is seen at a glance, and needs no replay.
    if reason.side is not None and reason.side in EXITS[reason.turns[0]]:
        text = words("learn.meet_it", example=text)
    return [Page(exercise.title(words), text, first.marks), *others]


def forces_one_loop(trial: Trial) -> bool:
    """Say whether the supposition at once leaves a tile nothing to do but close one loop."""
    way_out = trial.dead_end.only_way_out
    return not trial.chain and way_out is not None and way_out.basis is Basis.LOOP


def tile_correction(game: Game, cell: Cell, words: Words) -> OpenHint | None:
    """Explain which way a tile that lies wrong has to go, from the tiles that lie right."""
    solution, tiles = solution_of(game.start), game.flow.tiles
    right = {each for each in game.grid.cells if tiles[each] == solution[each]}
    locks = sorted(right.intersection(game.locked_cells()))
    vouched = frozenset(right.difference(locks))
    solver = StepwiseSolver(game.board, locks, _true_marks(game), carry_on, vouched=vouched)
    reason = explain_one_of({cell}, solver, solution, partial(game.grid.distance, cell))
    if not reason:
        return None
    hint, source = Hint(reason, bool(game.locks[cell]), solver.proof), game.flow.source

    def write(words: Words) -> list[Page]:
        first, *others = hint_pages(hint, game.grid, words, source)
        for page in first, *others:
            page.marks.tick(vouched, game.grid)
        return [replace(first, title=words("rule.correction")), *others]

    return OpenHint(hint, write, words)


def mark_correction(game: Game, link: Link, words: Words) -> OpenHint:
    """Say that a mark is false and, if the plain rules show it, why."""
    solution, reason, source = (
        solution_of(game.start),
        _reason_for_side(game, link),
        game.flow.source,
    )
    cell, side = game.grid.far_end(link) if game.locks[link[0]] else link

    def write(words: Words) -> list[Page]:
        title = words("rule.mark")
        verdict = words("remark.is_pipe" if _has_pipe(solution, link) else "remark.is_blank")
        if not reason:
            return [Page(title, verdict, Evidence(cell, barred=[(cell, side)]))]
        first, *others = hint_pages(reason, game.grid, words, source)
        return [Page(title, f"{verdict} {first.text}", first.marks), *others]

    mistake = Hint(Mistake(cell, (solution[cell],), side), False, Proof(game.board))
    return OpenHint(mistake, write, words)


def _reason_for_side(game: Game, link: Link) -> Hint | None:
    """Return the step that decides this side, unless a lock, a loop or an island does."""
    solution = solution_of(game.start)
    locks = [cell for cell in game.locked_cells() if game.flow.tiles[cell] == solution[cell]]
    solver = StepwiseSolver(game.board, locks, _true_marks(game), carry_on)
    list(solver.waves())
    while solver.forbid():
        list(solver.waves())
    for step in solver.deducer.steps(0):
        for cell, side in link, game.grid.far_end(link):
            fact = solver.deducer.tables.fact(side, _has_pipe(solution, link))
            if step.cell == cell and step.news & fact and step.is_about_its_tile:
                return Hint(solver.proof.of_step(step), False, solver.proof)
    return None


def marks_are_true(game: Game) -> bool:
    return _true_marks(game) == game.marks()


def _true_marks(game: Game) -> Marks:
    solution = solution_of(game.start)
    return {link: mark for link, mark in game.marks().items() if mark == _has_pipe(solution, link)}


def _has_pipe(solution: bytes, link: Link) -> bool:
    cell, side = link
    return bool(solution[cell] >> side & 1)
