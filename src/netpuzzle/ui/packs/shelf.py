"""Packs as cards with their progress, and the sheet that adds a board to one."""

from functools import partial

from pygame import Rect

from netpuzzle import codes
from netpuzzle.codes.labels import Labels, checked_title
from netpuzzle.play.packs.pack import Pack, pack_board
from netpuzzle.ui.kit.canvas import SMALL, STRONG, Canvas
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.controls import TextField
from netpuzzle.ui.kit.indicators import draw_bar
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.ui.packs.page import PackPage
from netpuzzle.ui.packs.pictures import draw_outline
from netpuzzle.ui.shell.controls import LabelsForm
from netpuzzle.ui.shell.screens import PageScreen, Sheet
from netpuzzle.ui.shell.shell import Shell

CARD_HEIGHT, NARROWEST_CARD, CARD_TEXT = 78, 270, 190
FIRST_FEW = 4


def draw_packs(shell: Shell, column: Column) -> None:
    """Draw the latest packs, and the way to the others if there are any."""
    packs = shell.shelf.packs
    heading = column.row(24, gap=4)
    column.canvas.text(shell.words("pack.shelf"), SMALL, column.palette.muted, heading)
    if len(packs) > FIRST_FEW or shell.shelf.deleted:
        button = shell.button("all_packs", lambda: shell.stack.open(ShelfPage(shell)))
        column.widgets.link(heading, button, align=1, style=SMALL)
    _draw_cards(shell, column, packs[:FIRST_FEW], "pack")


class ShelfPage(PageScreen):
    title_key = "pack.shelf"

    def content(self, column: Column) -> None:
        shell = self.shell
        _draw_cards(shell, column, shell.shelf.packs, "pack")
        if shell.shelf.deleted:
            column.heading(shell.words("pack.deleted_ones"))
            _draw_cards(shell, column, shell.shelf.deleted, "deleted")


def _draw_cards(shell: Shell, column: Column, packs: list[Pack], name: str) -> None:
    abreast = 2 if column.width >= column.widgets.px(2 * NARROWEST_CARD) else 1
    for first in range(0, len(packs), abreast):
        cells = column.widgets.split(column.row(CARD_HEIGHT), abreast)
        for number, (cell, pack) in enumerate(zip(cells, packs[first:], strict=False), first + 1):
            _draw_card(shell, column.widgets, cell, pack, f"{name}.{number}")


def _draw_card(shell: Shell, widgets: Widgets, cell: Rect, pack: Pack, name: str) -> None:
    canvas, palette, px, shelf = widgets.canvas, widgets.palette, widgets.px, shell.shelf
    button = Button(name, pack.title(shell.words), partial(PackPage.show, shell, pack))
    widgets.card(cell, button)
    inner = cell.inflate(-2 * px(10), -2 * px(10))
    # The next board is pictured, with as many of its neighbours as there is room for.
    pitch, following = inner.height + px(10), shelf.next_in(pack)
    most = max(1, (inner.width - px(CARD_TEXT)) // pitch)
    first = max(0, min(following.number - 1 if following else 0, len(pack.boards) - most))
    shown = pack.boards[first : first + most]
    for place, board in enumerate(shown):
        picture = Rect(inner.left + place * pitch, inner.top, inner.height, inner.height)
        draw_outline(canvas, picture, board, is_solved=bool(shelf.win_on(board)))
    indent = len(shown) * pitch + px(2)
    column = Column(widgets, inner.left + indent, inner.top + px(4), inner.w - indent - px(4))
    solved, total = shelf.count_solved(pack), len(pack.boards)
    canvas.text(button.label, STRONG, palette.text, column.row(19, gap=1))
    progress = shell.words("pack.progress", solved=solved, total=total)
    canvas.text(progress, SMALL, palette.muted, column.row(18, gap=4))
    draw_bar(canvas, column.row(5), solved / total)
    if canvas.width(button.label, STRONG) > column.width:
        widgets.offer_tooltip(cell, button)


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
