"""More boards: the packs, any size and tiling, or a particular board by its code."""

from abc import abstractmethod
from functools import cache, partial
from typing import Any

from pygame import Rect

from netpuzzle import codes
from netpuzzle.codes.lines import Listed
from netpuzzle.codes.listing import Listing, read_listing
from netpuzzle.codes.size import GRADES, OPTIONS
from netpuzzle.core.grid import Grid
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.problem import Problem
from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.board.render import tile_overlays
from netpuzzle.ui.kit import clipboard
from netpuzzle.ui.kit.canvas import BODY, SMALL, Canvas
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.controls import TextField
from netpuzzle.ui.kit.theme import Colour, mix
from netpuzzle.ui.kit.widgets import Button, Option
from netpuzzle.ui.packs.shelf import draw_packs
from netpuzzle.ui.shell.screens import ColumnScreen, PageScreen, Sheet
from netpuzzle.ui.shell.shell import Destination, Shell

PICTURES_A_ROW = 3
TALLEST_PICTURE, LOWEST_PICTURE, FORM_WIDTH, SIDE_BY_SIDE = 170, 86, 400, 800
SAMPLES = {  # width, height, and the shade of each part in tenths
    "square": (4, 3, "7"),
    "hex": (4, 3, "7"),
    "octa": (3, 2, "74"),
    "tri": (3, 2, "74"),
    "trihex": (5, 5, "744"),
    "cube": (6, 5, "396"),
    "etrat": (4, 3, "474"),
    "snub": (5, 5, "744744"),
    "rhombi": (3, 3, "963636"),
}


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


class MoreBoardsPage(BoardForm, PageScreen):
    title_key = "action.more_boards"
    width = 940
    own_key = "b"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._kind = self.games.kind
        texts = {"width": str(self._kind.width), "height": str(self._kind.height), "seed": ""}
        self._fields = {name: TextField(text, self.submit) for name, text in texts.items()}

    def content(self, column: Column) -> None:
        px, top = column.widgets.px, column.y
        draw_packs(self.shell, column)
        if column.width < px(SIDE_BY_SIDE):
            self._draw_tilings(column, LOWEST_PICTURE)
            self._draw_form(column)
            return
        form = min(px(FORM_WIDTH), column.width * 46 // 100)
        left = Column(column.widgets, column.left, column.y, column.width - form - px(20))
        right = Column(column.widgets, left.left + left.width + px(20), column.y, form)
        room = (self.view.height - (column.y - top)) / column.canvas.scale - 64
        self._draw_tilings(left, max(LOWEST_PICTURE, min(TALLEST_PICTURE, room / 3)))
        self._draw_form(right)
        column.y = max(left.y, right.y)

    def read(self) -> Listing:
        width, height, seed = (field.text.strip() for field in self._fields.values())
        if not all(side.isdecimal() and len(side) < 10 for side in (width, height)):
            raise Problem("more.not_numbers", **self._limits())
        size = self._kind._replace(width=int(width), height=int(height)).checked()
        opening = codes.SeedCode(size, codes.parse_seed(seed)) if seed else size
        return Listing((Listed("", opening),))

    def _draw_tilings(self, column: Column, height: float) -> None:
        column.text(self.shell.words("more.any_board"), SMALL, column.palette.muted, gap=4)
        names = list(TILINGS)
        for first in range(0, len(names), PICTURES_A_ROW):
            cells = column.widgets.split(column.row(height), PICTURES_A_ROW)
            for cell, name in zip(cells, names[first:], strict=False):
                label = self.shell.words(f"tiling.{name}")
                button = Button(f"tiling.{name}", label, partial(self._change, tiling=name))
                chosen, palette = name == self._kind.tiling, column.palette
                room = column.widgets.picture_button(cell, button, chosen)
                _draw_sample(column.canvas, room, name, palette.live if chosen else palette.dead)

    def _draw_form(self, column: Column) -> None:
        shell, words, muted = self.shell, self.shell.words, column.palette.muted
        grades = [Option(each, words(f"grade.{each}")) for each in ("usual", *GRADES)]
        chosen = self._kind.grade or "usual"
        column.text(words("more.difficulty"), SMALL, muted, gap=4)
        column.widgets.choice(column.row(38, gap=4), "grade", grades, chosen, self._set_grade)
        column.text(words(f"more.{chosen}_about"), SMALL, muted)
        for name in "wrap", *OPTIONS:
            on = getattr(self._kind, name)
            flip = partial(self._change, **{name: not on})
            button = Button(name, words(f"more.{name}"), flip, words(f"more.{name}_about"))
            column.widgets.switch(column.row(48, gap=6), button, on)
        self._draw_fields(column, "width", "height", "seed")
        limits = words("more.about", **self._limits())
        column.text(limits if self._kind.sides else words("grade.needs_wrap"), SMALL, muted)
        self.draw_problem(column)
        column.buttons(shell.button("play", self.submit, "Enter", primary=True))
        make = Button("make", words("editor.make_a_board"), partial(shell.show, Destination.DRAFTS))
        column.buttons(make, shell.action("open"))

    def _draw_fields(self, column: Column, *names: str) -> None:
        labels = column.widgets.split(column.row(20, gap=3), len(names))
        cells = column.widgets.split(column.row(), len(names))
        for name, label, cell in zip(names, labels, cells, strict=True):
            text = self.shell.words(f"more.{name}")
            placeholder = self.shell.words("more.any_seed") if name == "seed" else ""
            column.canvas.text(text, SMALL, column.palette.muted, label)
            column.widgets.field(cell, name, self._fields[name], placeholder)

    def _set_grade(self, name: str) -> None:
        self._change(grade=name if name in GRADES else "")

    def _change(self, **changes: Any) -> None:
        self._kind, self.problem = self._kind._replace(**changes), None

    def _limits(self) -> dict[str, int]:
        sides = self._kind.sides or self._kind._replace(wrap=True).sides
        return {"least": sides[0], "most": sides[-1]}


def _draw_sample(canvas: Canvas, room: Rect, tiling: str, colour: Colour) -> None:
    """Draw the bare tiles, each kind of them in a shade of its own."""
    camera = Camera(_sample(tiling), zooms=False)
    camera.place(room, canvas.scale)
    for cell, part in enumerate(camera.grid.parts):
        shade = mix(canvas.palette.background, colour, int(SAMPLES[tiling][2][part]) / 10)
        canvas.surface.blit(tile_overlays.plate(camera.face(cell), shade), camera.nearest(cell))


@cache
def _sample(tiling: str) -> Grid:
    size = codes.Size(*SAMPLES[tiling][:2])._replace(tiling=tiling)
    return codes.build(codes.SeedCode(size, "")).board.grid
