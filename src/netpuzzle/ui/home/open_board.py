"""Asking for a particular board by its code."""

from abc import abstractmethod

from netpuzzle.codes.listing import Listing, read_listing
from netpuzzle.problem import Problem
from netpuzzle.ui.kit import clipboard
from netpuzzle.ui.kit.canvas import BODY
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.text_field import TextField
from netpuzzle.ui.shell.screens import ColumnScreen, Sheet
from netpuzzle.ui.shell.shell import Shell


class BoardForm(ColumnScreen):
    """A form that stays open, with the reason, until it names a board."""

    problem: Problem | None = None

    @abstractmethod
    def read(self) -> Listing: ...

    def submit(self) -> None:
        try:
            listing = self.read()
        except Problem as problem:
            self.problem = problem
            return
        self.shell.play()
        self.shell.shelf.open(listing)

    def draw_problem(self, column: Column) -> None:
        if self.problem:
            column.text(self.shell.words.say(self.problem), BODY, column.palette.warning)


class OpenSheet(BoardForm, Sheet):
    width = 520
    title_key = "open.title"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._code = TextField("", self.submit)
        self.controls.focus = "code"

    def content(self, column: Column) -> None:
        shell = self.shell
        column.text(shell.words("open.about"), BODY, column.palette.muted)
        column.widgets.field(column.row(44), "code", self._code, "7x7-k3f9q2")
        self.draw_problem(column)
        column.buttons(
            shell.button("play", self.submit, "Enter", primary=True),
            shell.button("paste", self._paste, "Ctrl+V"),
        )

    def read(self) -> Listing:
        return read_listing(self._code.text)

    def _paste(self) -> None:
        self._code = TextField(clipboard.paste().strip(), self.submit)
        self.controls.focus = "code"
