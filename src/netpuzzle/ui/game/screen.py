"""The board, and the panel or the folded bar beside it."""

from pygame import Rect

from netpuzzle.core.warnings import Fault
from netpuzzle.ui.daily.days import DAILY_HEADING
from netpuzzle.ui.game.actions import AT_THE_BOARD, GameShell
from netpuzzle.ui.game.cards import play_card
from netpuzzle.ui.game.panel import Panel, draw_items, folded_bar
from netpuzzle.ui.game.view import BoardView
from netpuzzle.ui.game.win import draw_win
from netpuzzle.ui.kit.canvas import HEADING, Canvas
from netpuzzle.ui.kit.card import Card, card_height, draw_toast
from netpuzzle.ui.kit.column import Column, PanelScroller
from netpuzzle.ui.kit.controls import Controls
from netpuzzle.ui.kit.events import Event, Press
from netpuzzle.ui.kit.widgets import Widgets
from netpuzzle.ui.shell.layout import PANEL, Layout, folded_layout, play_layout
from netpuzzle.ui.shell.screens import Screen


class PlayScreen(Screen):
    shell: GameShell
    window_keys = AT_THE_BOARD

    def __init__(self, shell: GameShell) -> None:
        super().__init__(shell)
        self.board_view = BoardView(shell.controller)
        self._panel, self._scroller = Panel(shell), PanelScroller()
        self._layout = Layout(Rect(), Rect())
        self._bar: list[Rect] = []  # These are its buttons, while the panel is folded away.
        self._card: Card | None = None
        self._toast = Rect()  # The card lies over the board then, and so in the mouse's way.

    @property
    def _is_hidden(self) -> bool:
        return bool(self.shell.stack.screens) or self.shell.is_board_covered

    def prepare(self, canvas: Canvas) -> None:
        shell, controller, size = self.shell, self.shell.controller, canvas.surface.size
        self._bar, self._toast = [], Rect()
        self._layout = play_layout(size, canvas.scale, controller.game.grid)
        if self.games.active.daily:
            self._layout = self._layout.with_heading(canvas.px(DAILY_HEADING), canvas.px(6))
        if shell.settings.folded:
            board, self._bar = folded_layout(size, canvas.scale, len(folded_bar(shell)))
            self._layout = Layout(board, Rect())
        controller.camera.place(self._layout.board, canvas.scale)
        self._card = None if shell.stack.screens else play_card(shell)
        if self._bar and self._card and not self._card.quiet:
            self._toast = self._place_toast(canvas, self._card)
        topic = self._card.topic if self._card else None
        controller.warning_tips.note_shown(topic if isinstance(topic, Fault) else None)
        controller.pane.place(self._layout.board, canvas.scale, self.controls.pointer, self._toast)
        if self.board_view.controller is not controller:
            self.board_view = BoardView(controller)
        self.board_view.prepare(shell.settings, self._is_hidden)

    def draw(self, widgets: Widgets) -> bool:
        shell, result = self.shell, self.games.active.result
        self._draw_board(widgets)
        self._panel.clock = None
        if self._bar:
            if self._card and self._toast:
                draw_toast(widgets, self._card, self._toast)
            draw_items(widgets, self._bar, folded_bar(shell))
            return True
        subject = shell.controller, result, self._card and (self._card.title, self._card.text)
        return self._scroller.draw(widgets, self._layout.panel, self._draw_panel, subject)

    def _draw_panel(self, column: Column) -> None:
        layout = self._layout.scrolled_to(column.y)
        if result := self.games.active.result:
            draw_win(self.shell, column, layout, result, self._card)
        else:
            self._panel.draw(column, layout, self._card)

    def draw_clock(self, widgets: Widgets) -> None:
        """Draw all that changes while the player thinks."""
        self._panel.draw_clock(widgets)

    def handle(self, event: Event) -> None:
        self._scroller.handle(event)
        is_on_toast = isinstance(event, Press) and self._toast.collidepoint(event.at)
        if not (is_on_toast or self._is_hidden):
            self.shell.controller.handle_mouse(event)

    def _place_toast(self, canvas: Canvas, card: Card) -> Rect:
        """Choose the corner of the board that is furthest from where the player works."""
        controller, board, width = self.shell.controller, self._layout.board, canvas.px(PANEL)
        toast = Rect(0, 0, width, card_height(Widgets(canvas, Controls()), card, width))
        toast.height = min(toast.height, board.height)
        x, y = controller.camera.centre(controller.aim.cursor)
        toast.left = board.left if x > board.centerx else board.right - toast.width
        toast.top = board.top if y > board.centery else board.bottom - toast.height
        return toast

    def _draw_board(self, widgets: Widgets) -> None:
        if self._is_hidden:
            self.board_view.draw_hidden(widgets.canvas)
        else:
            has_keyboard = not widgets.controls.focused
            self.board_view.draw(
                widgets.canvas, self.shell.settings, has_keyboard, self.shell.shelf.drawn
            )
        if self.shell.is_board_covered and not self.games.is_opening:
            self._draw_pause(widgets)

    def _draw_pause(self, widgets: Widgets) -> None:
        px, words = widgets.px, self.shell.words
        is_by_choice = self.games.clock.paused  # Otherwise it ends as the player comes back.
        panel = Rect(0, 0, px(230), px(122 if is_by_choice else 68))
        panel.center = self._layout.board.center
        widgets.canvas.rounded(panel, widgets.palette.background, px(16))
        title = Rect(panel.left + px(20), panel.top + px(14), panel.width - px(40), px(40))
        widgets.canvas.text(words("play.paused"), HEADING, widgets.palette.text, title, align=0.5)
        if is_by_choice:
            widgets.buttons(title.move(0, px(48)), self.shell.action("continue", True))
