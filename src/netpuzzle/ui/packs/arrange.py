"""The page on which a pack's boards are reordered, retitled and taken out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from netpuzzle.codes.labels import Labels
from netpuzzle.play.packs.pack import Pack, name_of
from netpuzzle.ui.kit.canvas import BODY, SMALL
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.events import Event, Key
from netpuzzle.ui.kit.icons import icon, pictured
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.ui.packs.pictures import DOWN, UP, draw_outline
from netpuzzle.ui.shell.controls import LabelsSheet
from netpuzzle.ui.shell.screens import PageScreen
from netpuzzle.ui.shell.shell import Shell

ROW, TOOL = 48, 36


class ArrangePage(PageScreen):
    """Every change is saved at once, and told to `changed`. A shipped pack is changed as a copy."""

    title_key = "action.arrange"

    def __init__(self, shell: Shell, pack: Pack, changed: Callable[[Pack], object]) -> None:
        super().__init__(shell)
        self._pack, self._changed = pack, changed
        self._earlier: list[Pack] = []

    def content(self, column: Column) -> None:
        shell, words = self.shell, self.shell.words
        about = "pack.arrange_about" if self._pack.saved else "pack.arrange_copy"
        column.text(words(about), SMALL, column.palette.muted)
        rename = Button("labels", self._pack.title(words), self._ask_labels, words("action.labels"))
        column.buttons(rename)
        column.buttons(
            shell.button("done", self.close, primary=True),
            pictured(shell.button("undo", self._undo if self._earlier else None, "Z")),
        )
        column.space(6)
        for index in range(len(self._pack.boards)):
            self._draw_board(column.widgets, column.row(ROW, gap=5), index)

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.chord in ("z", "ctrl+z") and self._earlier:
            self._undo()
        else:
            super().handle(event)

    def _draw_board(self, widgets: Widgets, row: Rect, index: int) -> None:
        canvas, palette, px = widgets.canvas, widgets.palette, widgets.px
        board, tools = self._pack.boards[index], self._tools(index)
        number = Rect(row.topleft, (px(40), row.height))
        picture = Rect(number.right, row.top + px(6), px(44), row.height - 2 * px(6))
        left = row.right - px(6) - len(tools) * px(TOOL)
        title = Rect(picture.right + px(10), row.top, left - picture.right - px(14), row.height)
        if row.colliderect(canvas.surface.get_clip()):  # Tab needs only the others' buttons.
            canvas.panel(row)
            canvas.text(str(index + 1), SMALL, palette.muted, number, align=0.5)
            draw_outline(canvas, picture, board, is_solved=bool(self.shell.shelf.win_on(board)))
            canvas.text(name_of(board, self.shell.words), BODY, palette.text, title)
        for place, tool in enumerate(tools):
            rect = Rect(left + place * px(TOOL), row.centery - px(TOOL) // 2, px(TOOL), px(TOOL))
            widgets.icon_button(rect, tool._replace(name=f"{tool.name}.{index + 1}"))

    def _tools(self, index: int) -> list[Button]:
        button, last = self.shell.button, len(self._pack.boards) - 1
        up = partial(self._move, index, index - 1) if index > 0 else None
        down = partial(self._move, index, index + 1) if index < last else None
        take_out = partial(self._take_out, index) if last > 0 else None
        return [
            button("move_up", up)._replace(icon=UP),
            button("move_down", down)._replace(icon=DOWN),
            button("labels", partial(self._ask_board_labels, index))._replace(icon=icon("tools")),
            button("take_out", take_out)._replace(icon=icon("close")),
        ]

    def _move(self, index: int, to: int) -> None:
        """The keyboard's focus goes with the board, so that one key moves it a long way."""
        self._change(self._pack.with_moved(index, to))
        if self.controls.focus:
            self.controls.focus = f"move_{'up' if to < index else 'down'}.{to + 1}"

    def _take_out(self, index: int) -> None:
        self._change(self._pack.without(index))
        if self.controls.focus:
            self.controls.focus = f"take_out.{min(index + 1, len(self._pack.boards))}"

    def _ask_labels(self) -> None:
        def done(labels: Labels) -> None:
            self._change(replace(self._pack, labels=labels))

        self.shell.stack.open(LabelsSheet(self.shell, "pack.page", self._pack.labels, done))

    def _ask_board_labels(self, index: int) -> None:
        def done(labels: Labels) -> None:
            self._change(self._pack.with_labels_at(index, labels))

        labels = self._pack.boards[index].labels
        self.shell.stack.open(LabelsSheet(self.shell, "pack.board", labels, done))

    def _change(self, pack: Pack) -> None:
        if pack != self._pack:
            self._earlier.append(self._pack)
            self._save(pack)

    def _undo(self) -> None:
        self._save(self._earlier.pop())

    def _save(self, pack: Pack) -> None:
        self._pack = self.shell.shelf.save(replace(pack, saved=self._pack.saved))
        self._changed(self._pack)
