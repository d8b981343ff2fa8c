"""The sheet that adds a board to one of the player's packs, or to a new one."""

from functools import partial

from netpuzzle import codes
from netpuzzle.codes.labels import Labels, checked_title
from netpuzzle.play.packs.pack import Pack, pack_board
from netpuzzle.ui.kit.canvas import SMALL, Canvas
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.text_field import TextField
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.shell.labels_form import LabelsForm
from netpuzzle.ui.shell.screens import Sheet
from netpuzzle.ui.shell.shell import Shell


class AddSheet(Sheet):
    """A pack is made a board after a board, so Enter adds to the one that was changed last."""

    title_key = "action.add_to_pack"
    width = 480

    def __init__(self, shell: Shell, puzzle: codes.Puzzle, labels: Labels) -> None:
        super().__init__(shell)
        self._puzzle, self._packs = puzzle, shell.shelf.own
        self._form = LabelsForm(labels, self._submit)
        self._new_title = TextField("", self._add_to_new)
        self.controls.focus = "title"

    def prepare(self, canvas: Canvas) -> None:
        self._form.keep_to_the_limits()

    def content(self, column: Column) -> None:
        words, widgets, muted = self.shell.words, column.widgets, column.palette.muted
        self._form.draw(column, words)
        column.space(6)
        if self._packs:
            column.text(words("pack.add_to"), SMALL, muted, gap=4)
        for index, pack in enumerate(self._packs):
            count, add = words("pack.boards", count=len(pack.boards)), partial(self._add, pack)
            column.buttons(Button(f"pack.{index + 1}", pack.title(words), add, count, index == 0))
        column.text(words("pack.add_to_new"), SMALL, muted, gap=4)
        field, button = column.row(), self.shell.button("new_pack", self._add_to_new)
        corner = field.copy()
        corner.width = widgets.px(120)
        corner.right = field.right
        field.width -= corner.width + widgets.px(8)
        widgets.field(field, "new_title", self._new_title, words("pack.new_title"))
        widgets.buttons(corner, button._replace(primary=not self._packs))

    def _submit(self) -> None:
        if self._new_title.text.strip():
            self._add_to_new()
        elif self._packs:
            self._add(self._packs[0])
        else:
            self.controls.focus = "new_title"

    def _add_to_new(self) -> None:
        self._add(Pack(Labels(checked_title(self._new_title.text))))

    def _add(self, pack: Pack) -> None:
        pack = self.shell.shelf.save(pack.with_board(pack_board(self._puzzle, self._form.read())))
        self.close()
        title = pack.title(self.shell.words)
        self.games.notices.confirm("pack.added", title=title, number=len(pack.boards))
