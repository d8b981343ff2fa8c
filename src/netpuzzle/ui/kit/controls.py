"""Which controls are on screen, which has the keyboard, who gets an event, and text being typed."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from netpuzzle.codes.text import MAX_FILE_LENGTH
from netpuzzle.ui.kit import clipboard
from netpuzzle.ui.kit.events import LEFT_BUTTON, OUTSIDE, Event, Key, Press, Text

Callback = Callable[[], object]
DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_PIXELS = 0.35, 4
AFTER_A_WIN_SECONDS, RESTING_HAND_PIXELS = 1.0, 24


class TextField:
    def __init__(self, text: str, submit: Callable[[], object]) -> None:
        self.text, self.submit = text, submit
        self.caret = len(text)
        self.selected = False  # The whole text is selected, or none of it.

    def insert(self, text: str) -> None:
        if text == " " and (self.selected or not self.text):
            return  # This Space pressed the button that led here.
        self._replace(self.caret, self.caret, text)

    def handle(self, key: Key) -> bool:
        """Returns False for a key that means nothing to a text field."""
        places = {"left": self.caret - 1, "right": self.caret + 1, "home": 0, "end": len(self.text)}
        if key.name in places:
            self.caret, self.selected = min(max(places[key.name], 0), len(self.text)), False
        elif key.name == "backspace":
            self._replace(0 if key.ctrl else max(self.caret - 1, 0), self.caret, "")
        elif key.name == "delete":
            self._replace(self.caret, self.caret + 1, "")
        elif key.name == "enter":
            self.submit()
        elif key.chord == "ctrl+a":
            self.selected = True
        elif key.chord == "ctrl+v":
            self.insert(clipboard.paste().strip())
        elif key.chord in ("ctrl+c", "ctrl+x"):
            clipboard.copy(self.text)
            if key.name == "x":
                self._replace(0, len(self.text), "")
        else:
            is_character = len(key.name) == 1 or key.name == "space"
            return is_character and not key.ctrl  # It will arrive as text.
        return True

    def _replace(self, start: int, end: int, text: str) -> None:
        if self.selected:
            start, end, self.selected = 0, len(self.text), False
        # One past the limit is kept, so that the reader can say that there was too much.
        self.text = (self.text[:start] + text + self.text[end:])[: MAX_FILE_LENGTH + 1]
        self.caret = min(start + len(text), len(self.text))


class Control(NamedTuple):
    name: str
    rect: Rect
    visible: Rect  # This part is not scrolled away.
    callback: Callback | None  # It is None while the control is disabled.
    field: TextField | None = None
    counts_once: bool = False


class Controls:
    """Each drawing of a screen fills this afresh, in the order that Tab follows."""

    def __init__(self) -> None:
        self.all: dict[str, Control] = {}
        self.focus: str | None = None
        self.pointer = OUTSIDE
        self.main: Callback | None = None  # Enter presses the filled button, if nothing has focus.

    def clear(self) -> None:
        self.all, self.main = {}, None

    @property
    def focused(self) -> Control | None:
        return self.all.get(self.focus or "")

    def under_pointer(self) -> Control | None:
        hits = (
            each for each in reversed(self.all.values()) if each.visible.collidepoint(self.pointer)
        )
        return next(hits, None)

    def handle(self, event: Event) -> bool:
        focused = self.focused
        match event:
            case Press(button=button):
                hit = self.under_pointer()
                self._focus(hit if hit and hit.field else None)
                if hit and hit.callback and button == LEFT_BUTTON:
                    hit.callback()
                return hit is not None
            case Text(text) if focused and focused.field:
                focused.field.insert(text)
            case Key("tab", shift):
                self.step(-1 if shift else 1)
            case Key() if focused and focused.field:
                return focused.field.handle(event)
            case Key("enter" | "space") if focused:
                if focused.callback and not event.repeated:
                    focused.callback()
            case Key("enter", repeated=False) if self.main:
                self.main()
            case _:
                return False
        return True

    def step(self, by: int) -> None:
        """Move the focus along. After the last control, the screen itself has it."""
        ring: list[Control | None] = [None, *self.all.values()]
        self._focus(ring[(ring.index(self.focused) + by) % len(ring)])

    def move(self, right: int, down: int) -> None:
        """Move the focus to the nearest control in a direction."""
        if not (origin := self.focused):
            self.step(right + down)
            return

        def remoteness(control: Control) -> float:
            x, y = (b - a for a, b in zip(origin.rect.center, control.rect.center, strict=True))
            ahead, aside = x * right + y * down, abs(x * down + y * right)
            in_line = abs(y) > origin.rect.height / 2 if down else aside < origin.rect.height
            return 10 * ahead + aside if ahead > 0 and in_line else float("inf")

        nearest = min(self.all.values(), key=remoteness)
        if remoteness(nearest) < float("inf"):
            self._focus(nearest)

    def _focus(self, control: Control | None) -> None:
        if control and control.field and control.name != self.focus:
            control.field.selected = True
        self.focus = control.name if control else None


class StrayPresses:
    """A press that was meant for one thing must not land on another that has just taken its place.

    That happens to the second half of a double click, and to one press too many as a board is won.
    """

    def __init__(self) -> None:
        self._last: Press | Key | None = None
        self._control: Control | None = None
        self._time = -math.inf
        self._won_board: Rect | None = None

    def note_win(self, board: Rect) -> None:
        """The last press has won the board that lies here."""
        self._won_board = board

    def is_stray(self, event: Press | Key, controls: Controls, now: float) -> bool:
        """Ask this of every press and key."""
        first, hit, passed = self._control, controls.under_pointer(), now - self._time
        if (
            self._won_board
            and passed < AFTER_A_WIN_SECONDS
            and self._plays_on(event, self._won_board)
        ):
            self._time = now  # For as long as the player hammers away, nothing gets through.
            return True
        is_double = passed < DOUBLE_CLICK_SECONDS and self._is_within(event, DOUBLE_CLICK_PIXELS)
        if is_double and first and not (hit and hit.name == first.name and not hit.counts_once):
            self._time = -math.inf
            return True
        self._last, self._control, self._time, self._won_board = event, hit, now, None
        return False

    def _plays_on(self, event: Press | Key, board: Rect) -> bool:
        if isinstance(event, Key):
            return event == self._last == Key("enter")
        return board.collidepoint(event.at) or self._is_within(event, RESTING_HAND_PIXELS)

    def _is_within(self, event: Press | Key, pixels: int) -> bool:
        last = self._last
        return (
            isinstance(event, Press)
            and isinstance(last, Press)
            and math.dist(event.at, last.at) <= pixels
        )
