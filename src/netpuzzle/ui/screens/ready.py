"""The first screen. The board stays hidden and the clock still until the player starts."""

from functools import partial

from pygame import Rect

from netpuzzle.core.board import Board
from netpuzzle.core.game import Game
from netpuzzle.core.grid import Grid
from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.kit.canvas import BODY, SMALL, Canvas, Type
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.events import Event, Key
from netpuzzle.ui.kit.widgets import Button, Option, Widgets
from netpuzzle.ui.play.sitting import label_of
from netpuzzle.ui.screens.common import draw_difficulty, shared_keys, sheet_buttons
from netpuzzle.ui.screens.settings import draw_switch
from netpuzzle.ui.screens.sheet import ColumnScreen
from netpuzzle.words.catalogue import LANGUAGES, clock_text

WIDTH = 480
EMBLEM = Game(Board(Grid(7, 2), bytes([1, 13, 5, 13, 4, 9, 4, 1, 6, 1, 7, 5, 7, 4])))


class ReadyScreen(ColumnScreen):
    shows_emblem = False  # until the first frame is out

    def draw_within(self, widgets: Widgets, room: Rect) -> bool:
        view = Rect(0, 0, widgets.px(WIDTH), min(room.height, self.scroller.content_height))
        view.center = room.center
        return self.scroller.draw(widgets, view, self.content)

    def content(self, column: Column) -> None:
        shell, session, words, widgets = self.shell, self.session, self.shell.words, column.widgets
        header = column.row(56, gap=6)
        column.canvas.text(words("app.name"), Type(46, bold=True), column.palette.text, header)
        emblem = column.row(148.5, gap=14)
        if self.shows_emblem:
            _draw_emblem(column.canvas, emblem)
        column.text(words("ready.goal"), Type(16, bold=True), gap=2)
        offer = "ready.offer" if session.hints_allowed else "ready.offer_no_hints"
        column.text(words(offer), BODY, column.palette.muted)
        column.space(6)
        draw_difficulty(shell, widgets, column.row(54), self._choose)
        cells = widgets.split(column.row(), 1 + session.has_room)
        if session.sitting.attempt.race:
            widgets.switch(cells[0], Button("hints", words("setting.hints"), None), on=False)
        else:
            draw_switch(shell, widgets, cells[0], "hints")
        if session.has_room:
            larger = Button("larger_boards", words("setting.larger_boards"), self._toggle_larger)
            widgets.switch(cells[1], larger, session.larger)
        column.space(6)
        under_way = bool(session.sitting.game.moves)
        start = shell.button(
            "continue" if under_way else "start", shell.play, "Enter", primary=True
        )
        widgets.buttons(column.row(48), start)
        column.buttons(*sheet_buttons(shell))
        self._draw_waiting_board(column)
        self._draw_languages(widgets, header)

    def handle(self, event: Event) -> None:
        keys = shared_keys(self.shell) | {"enter": self.shell.play, "space": self.shell.play}
        if self.session.can_take_back:
            keys |= dict.fromkeys(("z", "ctrl+z"), self.session.take_back)
        if isinstance(event, Key) and event.chord in keys:
            keys[event.chord]()
        else:
            super().handle(event)

    def _draw_waiting_board(self, column: Column) -> None:
        shell, sitting, words = self.shell, self.session.sitting, self.shell.words
        code, aside = column.widgets.split(column.row(28, gap=1), 2)
        column.widgets.link(code, Button("code", label_of(sitting.attempt.puzzle), shell.copy_code))
        if self.session.just_left_a_game:
            column.widgets.link(aside, shell.button("take_back", self.session.take_back), align=1)
        elif sitting.game.moves:
            time = clock_text(sitting.attempt.seconds)
            progress = words("ready.progress", time=time, count=sitting.game.turns)
            column.canvas.text(progress, BODY, column.palette.muted, aside, align=1)
        if sitting.solution_count != 1:
            verdict = words("solve.several" if sitting.solution_count else "solve.none")
            column.text(verdict, SMALL, column.palette.hint)

    def _draw_languages(self, widgets: Widgets, header: Rect) -> None:
        rect = Rect(0, 0, widgets.px(54) * len(LANGUAGES), widgets.px(34))
        rect.midright = header.midright
        options = [Option(language, language.upper()) for language in LANGUAGES]
        pick = partial(self.shell.change, "language")
        widgets.choice(rect, "language", options, self.shell.words.language, pick)

    def _choose(self, difficulty: str) -> None:
        if difficulty != self.session.difficulty:
            self.session.choose_difficulty(difficulty)

    def _toggle_larger(self) -> None:
        difficulty = self.session.difficulty
        self.shell.change("larger_boards", not self.session.larger)
        if difficulty and not self.session.sitting.game.moves:
            self.session.choose_difficulty(difficulty)


def _draw_emblem(canvas: Canvas, rect: Rect) -> None:
    from netpuzzle.ui.board.view import draw_board  # needs numpy: see launch.py

    camera = Camera(EMBLEM.grid)
    camera.place(rect, canvas.scale)
    draw_board(canvas, camera, EMBLEM)
