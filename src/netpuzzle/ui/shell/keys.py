"""A table of actions. A screen's keys, buttons, tooltips and list of keys all come from one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

from netpuzzle.ui.kit.canvas import BODY
from netpuzzle.ui.kit.column import ARROWS, Column
from netpuzzle.ui.kit.controls import Callback
from netpuzzle.ui.kit.events import chord_label
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.words.catalogue import Words

if TYPE_CHECKING:  # It brings numpy, which Home's first frame does without.
    from netpuzzle.ui.board.pane import Pane

# This is what a table's actions work on, such as a screen.
Subject = TypeVar("Subject", contravariant=True)
ZOOM_A_KEY = 1.4


def always(_subject: object) -> bool:
    return True


@dataclass(frozen=True)
class Action(Generic[Subject]):
    name: str
    keys: str  # These are chords between spaces. The first is the one that a tooltip shows.
    run: Callable[[Subject], object]
    is_available: Callable[[Subject], bool] = always
    label: str = ""  # This message names it, if its table's own prefix and its name do not.
    counts_once: bool = False  # A double click on its button is one press.


class Actions(Generic[Subject]):
    """Where two actions share a key, the first that is available takes it."""

    def __init__(self, *actions: Action[Subject], prefix: str = "action.") -> None:
        self.all, self._prefix = actions, prefix
        self._by_name = {action.name: action for action in actions}

    def takes(self, chord: str) -> bool:
        return any(chord in action.keys.split() for action in self.all)

    def on_key(self, subject: Subject, chord: str) -> Callback | None:
        for action in self.all:
            if chord in action.keys.split() and action.is_available(subject):
                return partial(action.run, subject)
        return None

    def press(self, subject: Subject, chord: str) -> bool:
        """Do what a key does, and say whether that was anything."""
        if callback := self.on_key(subject, chord):
            callback()
        return callback is not None

    def button(self, subject: Subject, words: Words, name: str, primary: bool = False) -> Button:
        """Make an action's button. It is disabled while the action is not available."""
        action = self._by_name[name]
        callback = partial(action.run, subject) if action.is_available(subject) else None
        key = _key_name(action.keys.partition(" ")[0], words)
        return Button(
            name,
            self._label(action, words),
            callback,
            primary=primary,
            key=key,
            counts_once=action.counts_once,
        )

    def key_rows(self, words: Words) -> list[list[str]]:
        """List the keys and the label of each action that has keys."""
        rows = []
        for name in [name for name, action in self._by_name.items() if action.keys]:
            chords = [key for each in self.all if each.name == name for key in each.keys.split()]
            held, _, last = chords[-1].rpartition("+")
            if last in ARROWS and held:  # The four arrows share a modifier, which is written once.
                chords[1:] = [chord.rpartition("+")[2] for chord in chords[1:]]
            keys = ", ".join(_key_name(chord, words) for chord in chords)
            rows.append([keys, self._label(self._by_name[name], words)])
        return rows

    def _label(self, action: Action[Subject], words: Words) -> str:
        return words(action.label or self._prefix + action.name)


def each_way(
    name: str,
    held: str,
    run: Callable[[Subject, int, int], object],
    is_available: Callable[[Subject], bool] = always,
    label: str = "",
) -> Iterator[Action[Subject]]:
    """Make an action for each arrow. `run` is told how far right and how far down it points."""

    def going(right: int, down: int) -> Callable[[Subject], object]:
        return lambda subject: run(subject, right, down)

    for arrow, way in ARROWS.items():
        yield Action(name, held + arrow, going(*way), is_available, label)


def pane_actions(
    pane_of: Callable[[Subject], "Pane"],
    is_available: Callable[[Subject], bool] = always,
    pans_with: str = "shift+",
) -> Iterator[Action[Subject]]:
    """Make the actions that zoom and pan a board."""

    def action(name: str, key: str, run: Callable[["Pane"], object]) -> Action[Subject]:
        return Action(name, key, lambda each: run(pane_of(each)), is_available, f"action.{name}")

    def pan(subject: Subject, right: int, down: int) -> None:
        pane_of(subject).camera.step(right, down)

    yield action("zoom_in", "+", lambda pane: pane.zoom(ZOOM_A_KEY))
    yield action("zoom_out", "-", lambda pane: pane.zoom(1 / ZOOM_A_KEY))
    yield action("fit", "0", lambda pane: pane.camera.fit())
    yield from each_way("pan", pans_with, pan, is_available, "action.pan")


def draw_key_rows(column: Column, rows: list[list[str]], share: float) -> None:
    """Draw keys beside what they do. The keys take this share of the width."""
    split = round(column.width * share)
    for keys, meaning in rows:
        left = Column(column.widgets, column.left, column.y, split - column.canvas.px(12))
        right = Column(column.widgets, column.left + split, column.y, column.width - split)
        left.text(keys, BODY, column.palette.muted, gap=3)
        right.text(meaning, gap=3)
        column.y = max(left.y, right.y)
    column.space(8)


def _key_name(chord: str, words: Words) -> str:
    return chord_label(chord).replace("Space", words("key.space"))
