"""Share, for the board that is being played."""

from functools import partial

from netpuzzle import codes
from netpuzzle.codes.labels import Labels
from netpuzzle.ui.game.win import result_line
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.shell.sharing import ShareSheet


class GameShareSheet(ShareSheet):
    @property
    def board(self) -> tuple[codes.Puzzle, Labels]:
        return self.games.active.puzzle, self.shell.shelf.labels

    def ways(self) -> list[Button]:
        shell, (copy_code, *others) = self.shell, super().ways()
        ways = [copy_code, shell.action("copy_position"), *others]
        if result := self.games.active.result:
            copy = partial(shell.copy, result_line(shell, result))
            ways.insert(0, shell.button("copy_result", copy))
        return ways

    def content(self, column: Column) -> None:
        self.draw_ways(column, explained=True)
