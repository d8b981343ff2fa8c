"""The sheet that shares the open game."""

from netpuzzle import codes
from netpuzzle.codes.labels import Labels
from netpuzzle.play.session.telling import result_to_post
from netpuzzle.ui.kit.canvas import SMALL
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.shell.sharing import ShareSheet, copy_result


class GameShareSheet(ShareSheet):
    """It leads with the result and the code, which most players want."""

    @property
    def board(self) -> tuple[codes.Puzzle, Labels]:
        return self.games.active.puzzle, self.shell.shelf.labels

    def content(self, column: Column) -> None:
        shell, result, (copy_code, *others) = self.shell, self.games.active.result, self.ways()
        leading = {"share.copy_code": copy_code._replace(aside=codes.excerpt(shell.board_code()))}
        if result:
            copy = shell.button(
                "copy_result", lambda: copy_result(shell, result_to_post(self.games, result))
            )
            leading = {"share.copy_result": copy} | leading
        for number, (about, button) in enumerate(leading.items()):
            column.widgets.buttons(column.row(46, gap=3), button._replace(primary=not number))
            column.text(shell.words(about), SMALL, column.palette.muted, gap=14)
        others.insert(0, shell.action("copy_position"))
        for pair in others[:2], others[2:]:
            for row in column.widgets.rows_of(column.width, *pair):
                column.buttons(*row)
