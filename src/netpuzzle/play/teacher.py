"""Watches a lesson, and answers a wrong move with the reason."""

from netpuzzle.core.grid import Cell
from netpuzzle.core.hint.next_step import whole_reason
from netpuzzle.core.moves import Change
from netpuzzle.core.solver.search import solve
from netpuzzle.play.active_game import ActiveGame
from netpuzzle.play.hinter import Hinter, OpenHint
from netpuzzle.words.catalogue import Words
from netpuzzle.words.pages import correction_pages, second_press_text


class Teacher:
    """A move is wrong if it locks or marks something false, or leaves a turned tile lying wrong."""

    def __init__(self, active: ActiveGame, hinter: Hinter) -> None:
        self._game, self._hinter = active.game, hinter
        self._solution = solve(active.game.start)[0]
        self._turned: Cell | None = None

    def answer(self, changes: list[Change], words: Words) -> None:
        game = self._game
        cell = self._blamed(changes[-1]) if len(changes) == 1 and not game.checkpoints else None
        self._turned = changes[-1].cell if changes and changes[-1].turns else None
        if cell is None:
            return
        if hint := whole_reason(game.board, game.locked_cells(), game.marks(), cell):
            pages = correction_pages(hint, game.grid, words, game.flow.source)
            self._hinter.show(OpenHint(hint, pages, second_press_text(hint, game.board, words)))

    def _blamed(self, change: Change) -> Cell | None:
        game, cell, earlier = self._game, change.cell, self._turned
        marks = ((side, pipe) for (owner, side), pipe in game.marks().items() if owner == cell)
        if change.flips_marks and any(self._solution[cell] >> s & 1 != pipe for s, pipe in marks):
            return cell
        if change.flips_lock and game.locks[cell] and self._lies_wrong(cell):
            return cell
        return earlier if earlier not in (None, cell) and self._lies_wrong(earlier) else None

    def _lies_wrong(self, cell: Cell | None) -> bool:
        return cell is not None and self._game.flow.tiles[cell] != self._solution[cell]
