"""A place that the player goes to: a whole screen with a title and a way back."""

from pygame import Rect

from netpuzzle.ui.kit.canvas import HEADING
from netpuzzle.ui.kit.controls import Callback
from netpuzzle.ui.kit.events import Event, Key
from netpuzzle.ui.kit.icons import pictured
from netpuzzle.ui.kit.widgets import Widgets
from netpuzzle.ui.shell.screens import ColumnScreen
from netpuzzle.ui.shell.shell import Shell

HEADER = 36


class PageScreen(ColumnScreen):
    title_key: str
    width = 680
    own_key = ""  # The key that opens it closes it too.

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.view = Rect()  # The content has this much room before it scrolls.

    def draw_within(self, widgets: Widgets, room: Rect) -> bool:
        px = widgets.px
        width, top = min(room.width - px(24), px(self.width)), room.top + room.height // 50
        header = Rect(room.centerx - width // 2, top, width, px(HEADER))
        self.view = Rect(
            header.left, header.bottom + px(6), width, room.bottom - header.bottom - px(6)
        )
        settled = self.scroller.draw(widgets, self.view, self.content)
        draw_header(self.shell, widgets, header, self.shell.words(self.title_key), self.close)
        return settled

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.name in ("escape", self.own_key):
            self.close()
        else:
            super().handle(event)


def draw_header(shell: Shell, widgets: Widgets, rect: Rect, title: str, back: Callback) -> None:
    """Draw a title, with the way back on its left and the way home on its right."""
    left = Rect(rect.left - widgets.px(6), rect.top, rect.height, rect.height)
    right = left.move(rect.width - rect.height + widgets.px(12), 0)
    between = Rect(left.right + widgets.px(6), rect.top, rect.w - 2 * rect.h, rect.height)
    widgets.canvas.text(title, HEADING, widgets.palette.text, between)
    widgets.icon_button(right, pictured(shell.action("home")._replace(key="")))
    way_back = shell.button("back", back, "Esc")._replace(name="close")
    widgets.icon_button(left, pictured(way_back, "back"))
