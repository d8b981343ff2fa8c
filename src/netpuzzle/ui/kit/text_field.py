"""A line of text being edited."""

from collections.abc import Callable

from netpuzzle.codes.text import MAX_FILE_LENGTH
from netpuzzle.ui.kit import clipboard
from netpuzzle.ui.kit.events import Key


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
