"""The board of a question draws its position, and turns clicks and keys into an answer."""

import random
import time

from pygame import Rect

from netpuzzle.core.grid import NOWHERE, Cell
from netpuzzle.core.hint.evidence import Evidence
from netpuzzle.core.moves import Change
from netpuzzle.play.practice.question import Question
from netpuzzle.ui.board import sound
from netpuzzle.ui.board.camera import is_large
from netpuzzle.ui.board.pane import Hold, Pane
from netpuzzle.ui.board.render.marks import draw_marks, draw_region
from netpuzzle.ui.board.render.overlay import Overlay
from netpuzzle.ui.board.render.position import Extras, draw_board
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.events import (
    MIDDLE_BUTTON,
    Event,
    Point,
    Press,
)
from netpuzzle.ui.shell.shell import Shell

REACH = 4  # The shaded area reaches this many tiles from its middle.


class QuestionBoard:
    def __init__(self, shell: Shell, question: Question) -> None:
        self._shell, self.question, game = shell, question, question.game
        self.pane = pane = Pane(game.grid, shell.games.preferences, game.locks.index(0))
        self.camera, self.animation, self.aim = pane.camera, pane.animation, pane.aim
        self.aim.cursor_shown = shell.plays_by_keys
        # Nobody could search the whole of a large board, so an area near the step is shaded.
        self._middle = random.choice(sorted(game.grid.around(question.step.reason.cell, 2)))
        self.area = game.grid.around(self._middle, REACH) if is_large(game.grid) else set()
        self._in_view: Cell | None = None  # The camera was last brought to this tile.
        question.turned.connect(self._show)

    def place(self, area: Rect, scale: float, pointer: Point) -> None:
        """Fit the board into an area, and keep the tile that is being spoken of in sight."""
        self.pane.place(area, scale, pointer)
        self.pane.advance(time.perf_counter())
        page, step = self.question.pager, self.question.step.reason.cell
        wanted = page.marks.target if page else step if self.question.is_pointed_at else None
        if self._in_view is None and self.area:
            self._show_the_area()
        if wanted is not None and wanted != self._in_view:
            self.camera.present(wanted)
            self._in_view = wanted
            if not self.aim.cursor_shown or not page:
                self.aim.cursor = wanted

    def draw(self, canvas: Canvas, has_keyboard: bool) -> None:
        question, game, camera = self.question, self.question.game, self.camera
        hovered = NOWHERE if question.is_over else self.aim.hovered
        extras = Extras(animation=self.animation, hovered=hovered)
        draw_board(canvas, camera, game, extras, self.pane.painter)
        if not (question.is_pointed_at or question.pager):
            draw_region(canvas, camera, self.area, canvas.palette.hint)
        draw_marks(canvas, camera, game, {})
        overlay = Overlay(canvas, camera)
        overlay.refusals(self.animation.refused)
        if question.pager:
            overlay.evidence(question.pager.marks, game.flow.source)
        else:
            self._draw_question(overlay)
        if not question.is_over:
            self.pane.draw_preview(canvas, game)
            if self.aim.cursor_shown and has_keyboard:
                overlay.cursor(self.aim.cursor)
        self.pane.overview.draw(canvas, game)

    def handle_mouse(self, event: Event) -> None:
        self.pane.handle(event, self._press)

    def turn_at_cursor(self, by: int) -> None:
        self.aim.reveal_cursor()
        self._turn(self.aim.cursor, by)

    def _draw_question(self, overlay: Overlay) -> None:
        """Outline the tile that is asked about, and any other that the player means to answer."""
        question, step = self.question, self.question.step.reason.cell
        if question.is_pointed_at:
            overlay.evidence(Evidence(step))
        if question.chosen is not None and not (question.is_pointed_at and question.chosen == step):
            overlay.first_guesses([question.chosen])

    def _show_the_area(self) -> None:
        camera = self.camera
        camera.present(self._middle)
        if any(camera.cropped):
            camera.look_at(camera.grid.centres[self._middle])
        self._in_view = self.aim.cursor = self._middle

    def _press(self, press: Press, _cell: Cell) -> Hold | None:
        if press.button == MIDDLE_BUTTON:
            return Hold(self.pane.pan)
        return self.pane.turning(press, self.question.game, self._turn)

    def _turn(self, cell: Cell, by: int) -> None:
        self.animation.advance(time.perf_counter())
        if self.question.game.locks[cell] and not self.question.is_over:
            self.animation.refuse(cell)
        if by:
            self.question.turn(cell, by)

    def _show(self, changes: list[Change]) -> None:
        self.animation.advance(time.perf_counter())
        for change in changes:
            self.animation.spin(change.cell, change.turns)
        if self._shell.settings.sound:
            sound.speaker.play(sound.CLICK)
