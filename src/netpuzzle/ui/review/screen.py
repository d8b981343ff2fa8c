"""The Review screen puts the board, its timeline and the moments together."""

import sys
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from netpuzzle.core.grid import Cell, Grid
from netpuzzle.play.review.insights import Insight
from netpuzzle.play.review.review import Review, replay_of, review
from netpuzzle.play.session.jobs import Purpose
from netpuzzle.storage.records import Record
from netpuzzle.storage.store import Store
from netpuzzle.ui.board.camera import is_large, proportions
from netpuzzle.ui.board.pane import Pane
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.card import TINY
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.events import Event, Key, Wheel
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.ui.review import timeline
from netpuzzle.ui.review.board import ReviewBoard
from netpuzzle.ui.review.moment_list import MomentList
from netpuzzle.ui.review.timeline import Replayer, Timeline
from netpuzzle.ui.shell.keys import Action, Actions, pane_actions
from netpuzzle.ui.shell.screens import HEADER, ColumnScreen, draw_header
from netpuzzle.ui.shell.shell import Shell

PANEL, NARROWEST_PANEL, BAND = 340, 236, 250
MOVES_A_PAGE = 10


def open_review(shell: Shell, record: Record, store: Store) -> None:
    """Work the review out and then show it. A game with no replay raises Problem."""
    replay = replay_of(store, record)
    asked_from = shell.stack.whereabouts

    def show(found: Review) -> None:
        if asked_from == shell.stack.whereabouts:  # The player is still there.
            shell.stack.open(ReviewScreen(shell, record, found))

    shell.games.jobs.start(Purpose.HINTING, partial(review, replay), show)


class Parts(NamedTuple):
    header: Rect
    board: Rect
    timeline: Rect
    panel: Rect


class ReviewScreen(ColumnScreen):
    def __init__(self, shell: Shell, record: Record, found: Review) -> None:
        super().__init__(shell)
        self.replayer = Replayer(found.playback)
        self.board = ReviewBoard(found, self.replayer.game, self.games.preferences)
        self.moments = MomentList(shell, record, found, self._show)
        self.timeline = Timeline(shell, found, self.replayer, self.moments.close, self._button)
        self._panel = Rect()
        self._to_present: Cell | None = None  # This tile comes into view at the next drawing.
        if found.insights:
            self.moments.choose(max(found.insights, key=lambda each: each.moment.cost))

    def prepare(self, _canvas: Canvas) -> None:
        self.replayer.advance()
        self.shell.wants_frame = self.replayer.is_playing

    def content(self, column: Column) -> None:
        self.moments.draw(column)
        if not (self.moments.evidence or (self.moments.chosen and self.moments.chosen.warning)):
            self._draw_legend(column)

    def draw_within(self, widgets: Widgets, room: Rect) -> bool:
        canvas, moments = widgets.canvas, self.moments
        parts = _laid_out(canvas, room, self.replayer.game.grid)
        self._panel = parts.panel
        self.board.pane.place(parts.board, canvas.scale, self.controls.pointer)
        to_present, self._to_present = self._to_present, None
        if to_present is not None:
            self.board.camera.present(to_present)
            self.board.pane.place(parts.board, canvas.scale, self.controls.pointer)
        self.board.draw(canvas, moments.chosen, moments.evidence)
        settled = self.scroller.draw(widgets, parts.panel, self.content)
        if to_present is not None:
            room_for_card = parts.panel.inflate(0, -canvas.px(8))
            self.scroller.offset += (
                moments.open_card.top - moments.open_card.clamp(room_for_card).top
            )
            settled = False
        self.timeline.draw(widgets, parts.timeline)
        title = self.shell.words("action.review")
        draw_header(self.shell, widgets, parts.header, title, self.close)
        return settled

    def handle(self, event: Event) -> None:
        if isinstance(event, Key):
            KEYS.press(self, event.chord)
            return
        is_wheel = isinstance(event, Wheel)
        is_over_panel = self._panel.collidepoint(self.controls.pointer)
        if is_over_panel or not is_wheel:
            self.scroller.handle(event)
        self.board.pane.handle(event)
        self.timeline.handle(event)

    def _button(self, name: str) -> Button:
        return KEYS.button(self, self.shell.words, name)

    def _show(self, insight: Insight, cell: Cell) -> None:
        self.replayer.go_to(insight.moment.position)
        self._to_present = cell

    def _draw_legend(self, column: Column) -> None:
        canvas, palette, words = column.canvas, column.palette, self.shell.words
        if any(map(any, self.board.levels.values())):
            column.text(words("review.legend"), TINY, palette.muted, gap=4)
        for tint, levels in self.board.levels.items():
            if any(levels):
                row = column.row(24, gap=3)
                canvas.surface.blit(self.board.swatch(tint, palette), row, (0, 0, row.h, row.h))
                row.left, row.width = row.left + canvas.px(32), row.width - canvas.px(32)
                canvas.text(words(f"review.legend_{tint}"), TINY, palette.muted, row)


def _pane_of(screen: ReviewScreen) -> Pane:
    return screen.board.pane


def _stepping(by: int) -> Callable[[ReviewScreen], None]:
    return lambda screen: screen.timeline.step(by)


KEYS = Actions[ReviewScreen](
    Action("replay", "space", lambda screen: screen.timeline.toggle()),
    Action("speed", "s", lambda screen: screen.replayer.next_speed()),
    Action("move_before", "left", _stepping(-1)),
    Action("move_after", "right", _stepping(1)),
    Action("moves_before", "pageup", _stepping(-MOVES_A_PAGE)),
    Action("moves_after", "pagedown", _stepping(MOVES_A_PAGE)),
    Action("first_move", "home", _stepping(-sys.maxsize)),
    Action("last_move", "end", _stepping(sys.maxsize)),
    Action("moment_before", "up", lambda screen: screen.moments.choose_next(-1)),
    Action("moment_after", "down", lambda screen: screen.moments.choose_next(1)),
    Action("why", "w", lambda screen: screen.moments.why()),
    Action("back", "shift+w", lambda screen: screen.moments.why(-1)),
    *pane_actions(_pane_of),
    Action("close", "escape", ReviewScreen.close),
)


def _laid_out(canvas: Canvas, room: Rect, grid: Grid) -> Parts:
    """Put the panel beside the board or, in an upright window, under it."""
    px = canvas.px
    margin = px(6 if min(room.size) < px(640) else 16)
    room, gap, strip = room.inflate(-2 * margin, -2 * margin), px(18), px(timeline.HEIGHT)
    if room.width >= room.height:
        # In a small window the panel yields before the board does.
        width = min(px(PANEL), max(px(NARROWEST_PANEL), room.w - room.h + strip - gap))
        area = Rect(room.topleft, (room.w - width - gap, room.h - strip - px(8)))
        board = _board_within(area, grid)
        header = Rect(board.right + gap, room.top, width, px(HEADER))
        panel = Rect(header.bottomleft, (width, room.bottom - header.bottom))
    else:
        header = Rect(room.topleft, (room.width, px(HEADER)))
        height = room.h - px(HEADER + 8) - strip - min(px(BAND), room.h // 3)
        board = _board_within(Rect(header.bottomleft, (room.width, height)), grid)
        top = board.bottom + px(8) + strip
        panel = Rect(room.left, top, room.width, room.bottom - top)
    under = Rect(board.left, board.bottom + px(8), board.width, strip)
    return Parts(header, board, under, panel)


def _board_within(area: Rect, grid: Grid) -> Rect:
    """A board that may be zoomed gets all the room. Any other is given a square at least."""
    if is_large(grid):
        return area
    width, height = proportions(grid)
    return Rect(0, 0, max(width, height) * 1000, height * 1000).fit(area)
