"""Things laid one under another, and a window that scrolls over them."""

from collections.abc import Callable

from pygame import Rect

from netpuzzle.ui.kit.canvas import BODY, STRONG, Type
from netpuzzle.ui.kit.events import Event, Key, PointerMove, Press, Release, Wheel
from netpuzzle.ui.kit.theme import Colour
from netpuzzle.ui.kit.widgets import GAP, Button, Widgets

ROW = 40
MARGIN = 6  # Scrolled content begins this far down, which leaves room for a ring of focus.
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Column:
    def __init__(self, widgets: Widgets, left: int, top: int, width: int) -> None:
        self.widgets, self.canvas, self.palette = widgets, widgets.canvas, widgets.palette
        self.left, self.y, self.width = left, top, width

    def row(self, height: float = ROW, gap: float = GAP) -> Rect:
        rect = Rect(self.left, self.y, self.width, self.canvas.px(height))
        self.y = rect.bottom + self.canvas.px(gap)
        return rect

    def space(self, height: float) -> None:
        self.y += self.canvas.px(height)

    def skip_to(self, y: int) -> None:
        """Leave the room down to here empty, if there is any."""
        self.y = max(self.y, y)

    def text(
        self, text: str, style: Type = BODY, colour: Colour | None = None, gap: float = GAP
    ) -> None:
        at = Rect(self.left, self.y, self.width, 0)
        self.y += self.canvas.paragraph(text, style, colour or self.palette.text, at)
        self.space(gap)

    def heading(self, text: str) -> None:
        self.space(GAP)
        self.text(text, STRONG)

    def buttons(self, *buttons: Button) -> None:
        self.widgets.buttons(self.row(), *buttons)


class Scroller:
    def __init__(self) -> None:
        self.offset = 0
        self.content_height = 0
        self._view = Rect()
        self._line = 0
        self._followed: str | None = None
        self._dragging = False

    def draw(self, widgets: Widgets, view: Rect, content: Callable[[Column], None]) -> bool:
        """Returns False if what was measured while drawing calls for drawing again."""
        canvas, controls, margin = widgets.canvas, widgets.controls, widgets.px(MARGIN)
        self._view, self._line = view, widgets.px(56)
        drawn = self._clamp(), self.content_height
        column = Column(widgets, view.left, view.top + margin - self.offset, view.width)
        with canvas.clipped(Rect(0, view.top, canvas.surface.width, view.height)):
            content(column)
        self.content_height = column.y - (view.top - self.offset)
        if (focused := controls.focused) and focused.name != self._followed:
            self.offset += max(0, focused.rect.bottom + 2 * margin - view.bottom)
            if focused.visible != focused.rect:
                self.offset -= max(0, view.top + 5 * margin - focused.rect.top)
        self._followed = controls.focus
        if self.content_height > view.height:
            share = view.height / self.content_height
            thumb = Rect(view.right + margin, view.top + drawn[0] * share, widgets.px(4), 0)
            thumb.height = round(view.height * share)
            canvas.rounded(thumb, widgets.palette.frame, widgets.px(2))
        return drawn == (self._clamp(), self.content_height)

    def handle(self, event: Event) -> None:
        page, line = self._view.height - self._line, self._line
        steps = {"up": -line, "down": line, "pageup": -page, "pagedown": page, "space": page}
        steps |= {"home": -self.content_height, "end": self.content_height}
        bar = Rect(self._view.topright, (line // 3, self._view.height))
        match event:
            case Wheel(_, notches):
                self.offset -= notches * line
            case Key(name):
                self.offset += steps.get(name, 0)
            case Press(at) | Release(at):
                self._dragging = isinstance(event, Press) and bar.collidepoint(at)
        if self._dragging and isinstance(event, Press | PointerMove):
            self.offset = (
                event.at[1] - bar.top
            ) * self.content_height // bar.height - bar.height // 2
        self._clamp()

    def _clamp(self) -> int:
        self.offset = max(0, min(self.offset, self.content_height - self._view.height))
        return self.offset


class PanelScroller:
    """The panel beside a board fills its place, and scrolls when large text makes it too long."""

    def __init__(self) -> None:
        self._scroller, self._view = Scroller(), Rect()
        self._subject: object = None

    def draw(
        self, widgets: Widgets, panel: Rect, content: Callable[[Column], None], subject: object
    ) -> bool:
        """It goes back to its top whenever its `subject` changes."""
        if subject != self._subject:
            self._subject, self._scroller.offset = subject, 0
        self._view = panel.inflate(0, 2 * widgets.px(MARGIN))
        return self._scroller.draw(widgets, self._view, content)

    def handle(self, event: Event) -> None:
        is_elsewhere = isinstance(event, Wheel) and not self._view.collidepoint(event.at)
        if not is_elsewhere and (
            not isinstance(event, Key) or event.name in ("pageup", "pagedown")
        ):
            self._scroller.handle(event)
