"""The page that closes the course shows all that was learnt, and where to go from here."""

from functools import partial

from netpuzzle.play.learn.course import AFTER_THE_COURSE, lessons
from netpuzzle.ui.kit.canvas import BODY
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.icons import icon
from netpuzzle.ui.kit.indicators import Chip, draw_chips
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.shell.page import PageScreen
from netpuzzle.ui.shell.shell import Destination, Shell

MEDAL = 72


def tricky_board_button(shell: Shell) -> Button:
    play = shell.then_play(partial(shell.open_board, AFTER_THE_COURSE))
    return Button("tricky", shell.words("learn.tricky"), play, primary=True)


class CourseEndPage(PageScreen):
    title_key = "learn.all_learnt"

    def content(self, column: Column) -> None:
        shell, words = self.shell, self.shell.words
        self._draw_medal(column)
        column.text(words("learn.congratulations"), BODY, gap=14)
        column.widgets.buttons(column.row(46), tricky_board_button(shell))
        column.buttons(
            Button(
                "practice",
                words("practice.title"),
                partial(shell.show, Destination.PRACTICE, None),
            ),
            shell.button("daily", partial(shell.show, Destination.DAILY)),
            shell.button("more_boards", partial(shell.show, Destination.MORE_BOARDS)),
        )
        column.heading(words("learn.known"))
        chips = [Chip(each.title(words), column.palette.live, icon("tick")) for each in lessons()]
        column.y += draw_chips(column.widgets, chips, column.row(0, gap=0))
        column.space(12)

    def _draw_medal(self, column: Column) -> None:
        canvas, palette, row = column.canvas, column.palette, column.row(MEDAL, gap=14)
        medal = row.inflate(row.height - row.width, 0)
        canvas.rounded(medal, palette.live, medal.height)
        canvas.stamp(icon("tick")(medal.height // 2, palette.background), medal.center)
