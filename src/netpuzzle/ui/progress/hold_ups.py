"""Progress's column of the ideas that have cost the most time lately."""

from collections.abc import Sequence
from functools import partial

from netpuzzle.play.progress.weak_spots import LATELY, WeakSpot
from netpuzzle.play.review.review_text import span_text
from netpuzzle.ui.kit.canvas import SMALL, STRONG
from netpuzzle.ui.kit.card import TINY
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.indicators import draw_bar
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.shell.shell import Destination, Shell
from netpuzzle.words.ideas import idea_title

MOST_SHOWN = 3


def draw_hold_ups(shell: Shell, column: Column, spots: Sequence[WeakSpot], primary: bool) -> None:
    """Draw a card for each of the costliest ideas. Pressing one practises it."""
    words, canvas, palette, px = shell.words, column.canvas, column.palette, column.canvas.px
    canvas.text(words("review.hold_ups"), STRONG, palette.text, column.row(40, gap=10))
    for spot in spots[:MOST_SHOWN]:
        title = idea_title(spot.idea, words)
        lines = len(canvas.wrap(title, STRONG, column.width - px(32)))
        button = Button(
            f"idea.{spot.idea}", title, partial(shell.show, Destination.PRACTICE, spot.idea)
        )
        room = column.widgets.card(column.row(57 + 21 * lines), button)
        inner = Column(column.widgets, room.left, room.top - px(2), room.width)
        inner.text(title, STRONG, gap=1)
        row = inner.row(18, gap=6)
        canvas.text(words("review.pauses", count=spot.pauses), SMALL, palette.muted, row)
        canvas.text(span_text(round(1000 * spot.seconds), words), SMALL, palette.muted, row, 1)
        draw_bar(canvas, inner.row(6), spot.seconds / max(spots[0].seconds, 1), palette.hint)
    worst = shell.button(
        "practise_it", partial(shell.show, Destination.PRACTICE, spots[0].idea), primary=primary
    )
    named = worst._replace(label=words("review.practise", idea=idea_title(spots[0].idea, words)))
    column.buttons(named if column.widgets.fits(column.width, named) else worst)
    column.text(words("review.lately", number=LATELY), TINY, palette.muted, gap=12)
