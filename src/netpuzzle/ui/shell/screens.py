"""The kinds of screen, and how one is drawn: any at all, a column, a sheet and a page."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from pygame import Rect

from netpuzzle.ui.kit.canvas import HEADING, Canvas
from netpuzzle.ui.kit.card import card_height, draw_toast
from netpuzzle.ui.kit.column import ARROWS, Column, Scroller
from netpuzzle.ui.kit.controls import Callback, Controls
from netpuzzle.ui.kit.events import Event, Key, Press
from netpuzzle.ui.kit.icons import pictured
from netpuzzle.ui.kit.theme import mix
from netpuzzle.ui.kit.widgets import Widgets
from netpuzzle.ui.shell.actions import OUTSIDE_THE_EDITOR
from netpuzzle.ui.shell.keys import Actions
from netpuzzle.ui.shell.shell import Shell

TOAST_WIDTH = 520
HEADER = 36
MOST_PASSES = 4  # A screen that has only just measured itself asks for another pass.


class Screen(ABC):
    is_whole = True  # It fills the window, whereas a sheet lies over another screen.
    window_keys: Actions[Any] = OUTSIDE_THE_EDITOR  # These are tried before `handle`.

    def __init__(self, shell: Shell) -> None:
        self.shell, self.games, self.controls = shell, shell.games, Controls()

    @classmethod
    def show(cls, shell: Shell, *given: Any, **needed: Any) -> None:
        shell.stack.open(cls(shell, *given, **needed))

    def close(self) -> None:
        self.shell.stack.close(self)

    def prepare(self, canvas: Canvas) -> None:  # noqa: B027 - Most have nothing to catch up with.
        """Catch up with the game and the window's size, so that drawing need change nothing."""

    def reload(self) -> None:  # noqa: B027 - Most read the store afresh for each frame.
        """Read again what has been kept of the store, because facts have come from elsewhere."""

    @abstractmethod
    def draw(self, widgets: Widgets) -> bool:
        """Return False to be drawn once more, now that the screen has measured itself."""

    @abstractmethod
    def handle(self, event: Event) -> None:
        """Take an event that no control and none of the window's actions took."""


class ColumnScreen(Screen):
    """This is a screen with a column of controls, which scrolls."""

    arrows_scroll = False  # Otherwise the arrows move between controls.

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.scroller = Scroller()

    @abstractmethod
    def content(self, column: Column) -> None: ...

    @abstractmethod
    def draw_within(self, widgets: Widgets, room: Rect) -> bool: ...

    def draw(self, widgets: Widgets) -> bool:
        px = widgets.px
        room = widgets.canvas.surface.get_rect().inflate(-px(16), -px(16))
        passing = self.shell.passing_card()
        if not (card := passing or self.shell.alert_card()):
            return self.draw_within(widgets, room)
        toast = Rect(0, 0, min(room.width, px(TOAST_WIDTH)), 0)
        toast.height = card_height(widgets, card, toast.width)
        toast.midbottom = room.midbottom
        if not passing:  # it stays, so it must not cover anything
            room.height -= toast.height + px(8)
        settled = self.draw_within(widgets, room)
        draw_toast(widgets, card, toast)
        return settled

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.name in ARROWS and not self.arrows_scroll:
            self.controls.move(*ARROWS[event.name])
        else:
            self.scroller.handle(event)


class Sheet(ColumnScreen):
    """A titled panel for a short choice. The board is hidden and its clock stopped meanwhile."""

    is_whole = False
    title_key: str
    width = 560
    own_key = ""  # The key that opens it closes it too.
    may_grow_to = 0  # If a list in it grows, its top stays where it would be at this height.

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._panel = Rect()

    def draw_within(self, widgets: Widgets, room: Rect) -> bool:
        canvas, palette, px = widgets.canvas, widgets.palette, widgets.px
        padding = px(24 if room.width > px(self.width) else 16)
        head, foot = px(36) + padding, padding // 2
        height = min(room.height, self.scroller.content_height + head + foot)
        panel = self._panel = Rect(0, 0, min(room.width, px(self.width)), height)
        panel.center = room.center
        if self.may_grow_to:
            panel.top = max(room.top, room.centery - px(self.may_grow_to) // 2)
            height = panel.height = min(height, room.bottom - panel.top)
        canvas.rounded(panel, palette.background, px(16))
        canvas.rounded(panel, mix(palette.background, palette.frame, 0.5), px(16), line=px(1))
        view = Rect(
            panel.left + padding, panel.top + head, panel.w - 2 * padding, height - head - foot
        )
        settled = self.scroller.draw(widgets, view, self.content)
        bar = Rect(view.left, panel.top + padding - px(4), view.width, px(34))
        canvas.text(self.shell.words(self.title_key), HEADING, palette.text, bar)
        corner = Rect(bar.right - px(28), bar.top, bar.height, bar.height)
        widgets.icon_button(corner, pictured(self.shell.button("close", self.close, "Esc")))
        return settled

    def handle(self, event: Event) -> None:
        match event:
            case Key(name) if name in ("escape", self.own_key):
                self.close()
            case Press(at) if not self._panel.collidepoint(at):
                self.close()
            case _:
                super().handle(event)


class PageScreen(ColumnScreen):
    title_key: str
    width = 680
    own_key = ""  # The key that opens it closes it too.

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.view = Rect()  # The content has this much room before it scrolls.

    @property
    def title(self) -> str:
        return self.shell.words(self.title_key)

    def draw_within(self, widgets: Widgets, room: Rect) -> bool:
        px = widgets.px
        width, top = min(room.width - px(24), px(self.width)), room.top + room.height // 50
        header = Rect(room.centerx - width // 2, top, width, px(HEADER))
        self.view = Rect(
            header.left, header.bottom + px(6), width, room.bottom - header.bottom - px(6)
        )
        settled = self.scroller.draw(widgets, self.view, self.content)
        draw_header(self.shell, widgets, header, self.title, self.close)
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


def draw_background(canvas: Canvas) -> None:
    canvas.surface.fill(canvas.palette.background)


def draw_frame(
    screen: Screen, canvas: Canvas, draw_ground: Callable[[Canvas], None] = draw_background
) -> None:
    for _ in range(MOST_PASSES):
        draw_ground(canvas)
        screen.prepare(canvas)
        screen.controls.clear()
        widgets = Widgets(canvas, screen.controls)
        if screen.draw(widgets):
            break
    widgets.draw_tooltip()
