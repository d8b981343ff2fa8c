"""Two ways to ask for a particular board: by its code, or by its shape."""

from abc import abstractmethod

from netpuzzle import codes
from netpuzzle.codes.files import first_board
from netpuzzle.problem import Problem
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.kit import clipboard
from netpuzzle.ui.kit.canvas import BODY, SMALL
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.events import Event, Key
from netpuzzle.ui.kit.text_field import TextField
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.screens.sheet import Sheet


class BoardForm(Sheet):
    """A form that stays open, with the reason, until it names a board."""

    width = 520
    problem: Problem | None = None

    @abstractmethod
    def read(self) -> codes.Opening: ...

    def submit(self) -> None:
        try:
            name = self.read()
        except Problem as problem:
            self.problem = problem
            return
        self.context.play()
        self.games.open(name)

    def handle(self, event: Event) -> None:
        if event == Key("enter"):
            self.submit()
        else:
            super().handle(event)

    def draw_problem(self, column: Column) -> None:
        if self.problem:
            column.text(self.context.words.problem(self.problem), BODY, column.palette.warning)


class OpenSheet(BoardForm):
    title_key = "open.title"

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._code = TextField("", self.submit)
        self.controls.focus = "code"

    def content(self, column: Column) -> None:
        context = self.context
        column.text(context.words("open.about"), BODY, column.palette.muted)
        column.widgets.field(column.row(44), "code", self._code, "7x7-k3f9q2")
        self.draw_problem(column)
        column.buttons(
            context.button("play", self.submit, "Enter", primary=True),
            context.button("paste", self._paste, "Ctrl+V"),
        )

    def read(self) -> codes.Opening:
        return first_board(self._code.text)

    def _paste(self) -> None:
        self._code = TextField(clipboard.paste().strip(), self.submit)
        self.controls.focus = "code"


class CustomSheet(BoardForm):
    title_key = "custom.title"

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        grid = self.games.active.game.grid
        texts = {"width": str(grid.width), "height": str(grid.height), "seed": ""}
        self._fields = {name: TextField(text, self.submit) for name, text in texts.items()}
        self._wrap = grid.wrap
        self.controls.focus, self._fields["width"].selected = "width", True

    def content(self, column: Column) -> None:
        words, widgets = self.context.words, column.widgets
        limits = words("custom.about", least=codes.MIN_SIDE, most=codes.MAX_SIDE)
        column.text(limits, BODY, column.palette.muted)
        for names in ("width", "height"), ("seed",):
            labels = widgets.split(column.row(20, gap=3), len(names))
            cells = widgets.split(column.row(), len(names))
            for name, label, cell in zip(names, labels, cells, strict=True):
                column.canvas.text(words(f"custom.{name}"), SMALL, column.palette.muted, label)
                widgets.field(cell, name, self._fields[name])
        widgets.switch(column.row(), Button("wrap", words("custom.wrap"), self._toggle), self._wrap)
        self.draw_problem(column)
        column.buttons(self.context.button("play", self.submit, "Enter", primary=True))

    def read(self) -> codes.BoardSpec:
        width, height, seed = (field.text.strip() for field in self._fields.values())
        if not all(side.isdecimal() and len(side) < 10 for side in (width, height)):
            raise Problem("custom.not_numbers", least=codes.MIN_SIDE, most=codes.MAX_SIDE)
        size = codes.Size(int(width), int(height), self._wrap).checked()
        return codes.parse(f"{size}-{seed}") if seed else size

    def _toggle(self) -> None:
        self._wrap = not self._wrap
