"""The page that closes the course shows all that was learnt, and where to go from here."""

from functools import partial

from netpuzzle.play.course import AFTER_THE_COURSE, lessons
from netpuzzle.ui.context import AppContext, Destination
from netpuzzle.ui.icons import icon
from netpuzzle.ui.kit.canvas import BODY
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.indicators import Chip, draw_chips
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.screens.page import Page

MEDAL = 72


def tricky_board_button(context: AppContext) -> Button:
    play = context.then_play(partial(context.open_board, AFTER_THE_COURSE))
    return Button("tricky", context.words("learn.tricky"), play, primary=True)


class CourseEndPage(Page):
    title_key = "learn.all_learnt"

    def content(self, column: Column) -> None:
        context, words = self.context, self.context.words
        self._draw_medal(column)
        column.text(words("learn.congratulations"), BODY, gap=14)
        column.widgets.buttons(column.row(46), tricky_board_button(context))
        column.buttons(
            Button(
                "practice",
                words("practice.title"),
                partial(context.show, Destination.PRACTICE, None),
            ),
            context.button("daily", partial(context.show, Destination.DAILY)),
            context.button("more_boards", partial(context.show, Destination.MORE_BOARDS)),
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
