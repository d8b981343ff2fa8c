"""A list of games, wins or drafts: the latest few, with the older and the deleted a press away."""

from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.controls import Controls
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.words.catalogue import Words

Item = TypeVar("Item")


class ListLabels(NamedTuple):
    """These messages label the list's buttons."""

    kept: str
    deleted: str = "action.deleted"
    older: str = "action.older"


class DeletableList(Generic[Item]):
    """An item that is deleted keeps its row for now, so that Restore is where Delete was.

    `read` lists a given number of the kept items or of the deleted ones, the latest first.
    """

    def __init__(
        self,
        read: Callable[[int, bool], list[Item]],
        set_deleted: Callable[[Item, bool], object],
        at_a_time: int,
        labels: ListLabels,
    ) -> None:
        self._read, self._set_deleted, self._labels = read, set_deleted, labels
        self._at_a_time = self._most_shown = at_a_time
        self.shows_deleted = False
        self.reload()

    def reload(self) -> None:
        found = self._read(self._most_shown + 1, self.shows_deleted)
        self.items, self._has_older = found[: self._most_shown], len(found) > self._most_shown
        self._deleted_rows = set(range(len(self.items)) if self.shows_deleted else ())
        self._has_other_list = self.shows_deleted or bool(self._read(1, True))

    def is_deleted(self, row: int) -> bool:
        return row in self._deleted_rows

    def delete_button(self, row: int, words: Words) -> Button:
        label = words("action.restore" if self.is_deleted(row) else "action.delete")
        return Button(f"delete.{row}", label, partial(self._toggle, row))

    def draw_buttons(self, column: Column, words: Words) -> None:
        labels, buttons = self._labels, []
        if self._has_older:
            show_older = partial(self._show_older, column.widgets.controls)
            buttons.append(Button("older", words(labels.older), show_older))
        if self._has_other_list or self._deleted_rows:
            label = words(labels.kept if self.shows_deleted else labels.deleted)
            buttons.append(Button("other_list", label, self._switch))
        if buttons:
            column.buttons(*buttons)

    def _toggle(self, row: int) -> None:
        self._deleted_rows ^= {row}
        self._set_deleted(self.items[row], self.is_deleted(row))

    def _show_older(self, controls: Controls) -> None:
        """The keyboard's focus stays with the first row that is new."""
        if controls.focus:
            controls.focus = f"row.{self._most_shown}"
        self._most_shown += self._at_a_time
        self.reload()

    def _switch(self) -> None:
        self.shows_deleted, self._most_shown = not self.shows_deleted, self._at_a_time
        self.reload()
