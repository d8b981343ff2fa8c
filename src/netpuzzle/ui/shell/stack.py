"""The screens that lie over Home or the board, and the one object that changes them."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from netpuzzle.ui.shell.screens import Screen


class Whereabouts(NamedTuple):
    is_at_board: bool = False  # Otherwise Home lies at the bottom.
    screens: tuple["Screen", ...] = ()  # The top one is last.


class Stack:
    def __init__(self) -> None:
        self.whereabouts = Whereabouts()

    @property
    def is_at_board(self) -> bool:
        return self.whereabouts.is_at_board

    @property
    def screens(self) -> tuple["Screen", ...]:
        return self.whereabouts.screens

    def open(self, screen: "Screen") -> None:
        """Lay a screen on top. Whatever is chosen in a sheet takes that sheet's place."""
        under = [each for each in self.screens if each.is_whole]
        self.whereabouts = Whereabouts(self.is_at_board, (*under, screen))

    def close(self, screen: "Screen") -> None:
        others = tuple(each for each in self.screens if each is not screen)
        self.whereabouts = Whereabouts(self.is_at_board, others)

    def close_all(self) -> None:
        self.whereabouts = Whereabouts(self.is_at_board)

    def go_home(self) -> None:
        self.whereabouts = Whereabouts(is_at_board=False)

    def go_to_board(self) -> None:
        self.whereabouts = Whereabouts(is_at_board=True)

    def return_to(self, whereabouts: Whereabouts) -> None:
        self.whereabouts = whereabouts
