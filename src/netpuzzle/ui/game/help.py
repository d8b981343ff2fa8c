"""Help: the rules, the strategy and common questions, and a second page of keys and tools."""

from dataclasses import dataclass
from functools import partial

from pygame import Rect

from netpuzzle.core.board import Board
from netpuzzle.core.game import Game
from netpuzzle.core.grid import DOWN, RIGHT, UP, Cell, Grid, Side
from netpuzzle.core.hint.evidence import Evidence
from netpuzzle.core.warnings import Warnings
from netpuzzle.ui.board.camera import FRAME, Camera
from netpuzzle.ui.board.render.marks import draw_marks
from netpuzzle.ui.board.render.overlay import Overlay
from netpuzzle.ui.board.render.position import Extras, draw_board
from netpuzzle.ui.game.actions import PLAYING, SHOWING, TOOLS, GameShell
from netpuzzle.ui.kit.canvas import STRONG, Type
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.shell.actions import AT_HOME_AND_THE_BOARD
from netpuzzle.ui.shell.keys import Actions, draw_key_rows
from netpuzzle.ui.shell.screens import PageScreen
from netpuzzle.words.catalogue import Words

TILE = 54
KEY_COLUMN = 0.46


@dataclass(frozen=True)
class Diagram:
    rows: str  # hex digits, as in a game ID, with a space between rows
    locks: tuple[Cell, ...] = ()
    marks: Evidence | None = None
    warnings: bool = False
    sides: tuple[tuple[Cell, Side, bool], ...] = ()

    def game(self) -> Game:
        rows = self.rows.split()
        game = Game(Board(Grid(len(rows[0]), len(rows)), bytes(int(d, 16) for d in "".join(rows))))
        game.set_locks(self.locks, True)
        for cell, side, is_pipe in self.sides:
            game.set_mark((cell, side), is_pipe)
        return game


DIAGRAMS = {
    "turning": Diagram("1a4"),
    "goal": Diagram("1d4 9fc 222"),
    "pieces": Diagram("15c 4f7", locks=(1,)),
    "warnings": Diagram("9dc a36 314", locks=(1, 7), warnings=True),
    "marks": Diagram("4c8 36a", sides=((1, DOWN, True), (1, RIGHT, False))),
    "edges": Diagram("174 368", marks=Evidence(1, blanks=[(1, UP)])),
    "outward": Diagram("1d4 c16", locks=(0, 1), marks=Evidence(4, witnesses=[1], pipes=[(4, UP)])),
    "loops": Diagram(
        "1dc 136", marks=Evidence(4, barred=[(4, RIGHT)], path=[(1, DOWN), (1, RIGHT), (2, DOWN)])
    ),
    "islands": Diagram("814 356", marks=Evidence(1, group=[1, 2], barred=[(1, RIGHT)])),
    "grey": Diagram("1c8 97c 212"),
}
KEY_LISTS: dict[str, Actions[GameShell]] = {
    "controls": PLAYING,
    "about": AT_HOME_AND_THE_BOARD,
    "tool_keys": TOOLS,
    "solution_keys": SHOWING,
}
HOW_TO_PLAY = {
    "play": ("turning", "goal", "pieces", "hints", "warnings"),
    "strategy": ("edges", "outward", "loops", "islands", "last"),
    "questions": ("solvable", "unique", "grey", "symbols", "size", "seeds", "solution"),
}
KEYS_AND_TOOLS = {
    "keys": ("controls", "about", "solution_keys"),
    "tools": ("marks", "checkpoint", "groups", "source", "jumble", "differences", "tool_keys"),
    "quicker": ("pointing", "strokes", "locks_behind", "assistant"),
}


class HelpPage(PageScreen):
    title_key = "action.help"
    own_key = "f1"
    arrows_scroll = True

    def content(self, column: Column) -> None:
        shell = self.shell
        learn = shell.action("learn")._replace(label=shell.words("action.learn_by_playing"))
        keys = shell.button("keys", partial(KeysPage.show, shell))
        for row in column.widgets.rows_of(column.width, learn, keys):
            column.buttons(*row)
        column.space(6)
        _draw_sections(column, HOW_TO_PLAY, shell.words)


class KeysPage(PageScreen):
    title_key = "action.keys"
    arrows_scroll = True

    def content(self, column: Column) -> None:
        _draw_sections(column, KEYS_AND_TOOLS, self.shell.words)


def _draw_sections(column: Column, sections: dict[str, tuple[str, ...]], words: Words) -> None:
    for section, topics in sections.items():
        column.text(words(f"help.{section}"), Type(19, bold=True), column.palette.live)
        for topic in topics:
            heading, _, text = words(f"help.{section}.{topic}").partition("\n")
            if topic in KEY_LISTS:
                _draw_controls(column, heading, text, KEY_LISTS[topic], words)
            else:
                _draw_topic(column, heading, text, DIAGRAMS.get(topic))
            column.space(8)
        column.space(10)


def _draw_topic(column: Column, heading: str, text: str, diagram: Diagram | None) -> None:
    canvas, top, width = column.canvas, column.y, column.width
    if diagram:
        game, frame = diagram.game(), 2 * canvas.px(FRAME)
        area = Rect(
            0, top, *(n * canvas.px(TILE) + frame for n in (game.grid.width, game.grid.height))
        )
        area.right = column.left + column.width
        width -= area.width + canvas.px(20)
        camera = Camera(game.grid)
        camera.place(area, canvas.scale)
        warnings = Warnings(game) if diagram.warnings else None
        draw_board(canvas, camera, game, Extras(warnings))
        draw_marks(canvas, camera, game, {})
        if warnings:
            Overlay(canvas, camera).warnings(warnings)
        if diagram.marks:
            Overlay(canvas, camera).evidence(diagram.marks, game.flow.source)
        column.y = area.bottom + canvas.px(8)
    beside = Column(column.widgets, column.left, top, width)
    beside.text(heading, STRONG, gap=2)
    beside.text(text)
    column.y = max(column.y, beside.y)


def _draw_controls(
    column: Column, heading: str, mouse: str, actions: Actions[GameShell], words: Words
) -> None:
    """The mouse's rows are written in the catalogue, and the keys' come from the actions."""
    column.text(heading, STRONG, gap=4)
    rows = [line.split(" | ") for line in mouse.splitlines()]
    draw_key_rows(column, rows + actions.key_rows(words), KEY_COLUMN)
