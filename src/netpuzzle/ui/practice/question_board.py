"""The board of a question draws its position, and turns clicks and keys into an answer."""

import math
import random
import time

from pygame import Rect

from netpuzzle.core.grid import NOWHERE, Cell
from netpuzzle.core.hint.evidence import Evidence
from netpuzzle.core.moves import Change
from netpuzzle.play.coach.question import Question
from netpuzzle.ui import sound
from netpuzzle.ui.actions import ZOOM_A_KEY
from netpuzzle.ui.board.animation import PACE, Animation
from netpuzzle.ui.board.geometry.camera import Camera, is_large
from netpuzzle.ui.board.input.aim import Aim
from netpuzzle.ui.board.input.short_drag import SLACK
from netpuzzle.ui.board.input.wheel import follow_wheel
from netpuzzle.ui.board.render.overlay import Overlay
from netpuzzle.ui.board.render.painter import TilePainter
from netpuzzle.ui.board.render.position import Extras, draw_board
from netpuzzle.ui.board.render.region import draw_region
from netpuzzle.ui.board.render.side_marks import draw_marks
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.column import ARROWS
from netpuzzle.ui.kit.events import (
    LEFT_BUTTON,
    RIGHT_BUTTON,
    Event,
    Key,
    Pinch,
    PointerMove,
    Press,
    Release,
    Wheel,
)

REACH = 4  # The shaded area reaches so many tiles from its middle.
ZOOM_KEYS = {"+": ZOOM_A_KEY, "-": 1 / ZOOM_A_KEY}


class QuestionBoard:
    def __init__(self, context: AppContext, question: Question) -> None:
        self._context, self.question, game = context, question, question.game
        self.camera, self.animation = Camera(game.grid), Animation()
        self.aim = Aim(self.camera, game.locks.index(0))
        self.aim.cursor_shown = context.plays_by_keys
        self._painter = TilePainter()
        # Nobody could search the whole of a large board, so an area near the step is shaded.
        self._middle = random.choice(sorted(game.grid.around(question.step.reason.cell, 2)))
        self.area = game.grid.around(self._middle, REACH) if is_large(game.grid) else set()
        self._press: Press | None = None  # This button is down, and will turn a tile on release.
        self._dragged_to: tuple[int, int] | None = None
        self._in_view: Cell | None = None  # The camera was last brought to this tile.
        question.turned.connect(self._show)

    def place(self, area: Rect, scale: float) -> None:
        """Fit the board into an area, and keep the tile that is being spoken of in sight."""
        self.camera.place(area, scale)
        self.animation.pace = PACE[self._context.settings.animation]
        self.animation.advance(time.perf_counter())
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
        draw_board(canvas, camera, game, extras, self._painter)
        if not (question.is_pointed_at or question.pager):
            draw_region(canvas, camera, self.area, canvas.palette.hint)
        draw_marks(canvas, camera, game, {})
        overlay = Overlay(canvas, camera)
        overlay.refusals(self.animation.refused)
        if question.pager:
            overlay.evidence(question.pager.marks, game.flow.source)
        else:
            self._draw_question(overlay)
        if self.aim.cursor_shown and has_keyboard and not question.is_over:
            overlay.cursor(self.aim.cursor)

    def handle(self, event: Event) -> None:
        camera = self.camera
        match event:
            case Key():
                self._take_key(event)
            case Press(at) if camera.cell_at(at) != NOWHERE:
                self._press, self._dragged_to = event, None
            case PointerMove(at):
                self.aim.pointer = at
                self._drag(at)
            case Release():
                if self._press and not self._dragged_to:
                    self._click(self._press)
                self._press = None
                camera.snap()
            case Wheel(at) if camera.outer.collidepoint(at):
                follow_wheel(camera, event, zooms=True)
            case Pinch(_, factor):
                camera.zoom(factor, camera.view.center)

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

    def _take_key(self, key: Key) -> None:
        camera = self.camera
        if key.name in ARROWS and key.shift:
            camera.step(*ARROWS[key.name])
        elif key.name in ARROWS:
            self._context.plays_by_keys = True
            self.aim.move_cursor(*ARROWS[key.name])
        elif key.name == "space":
            self.aim.reveal_cursor()
            self._turn(self.aim.cursor, -1 if key.shift else 1)
        elif key.name in ZOOM_KEYS:
            camera.zoom(ZOOM_KEYS[key.name], camera.view.center)
        elif key.name == "0":
            camera.fit()

    def _drag(self, to: tuple[int, int]) -> None:
        if not (self._press and self.camera.can_pan):
            return
        start = self._dragged_to or self._press.at
        if self._dragged_to or math.dist(start, to) > SLACK * self.camera.scale:
            self.camera.pan(start[0] - to[0], start[1] - to[1])
            self._dragged_to = to

    def _click(self, press: Press) -> None:
        cell = self.camera.cell_at(press.at)
        if cell == NOWHERE or press.button not in (LEFT_BUTTON, RIGHT_BUTTON):
            return
        sense = 1 if self._context.settings.click_turns == "clockwise" else -1
        self.aim.put_cursor(cell)
        self._turn(cell, -sense if press.shift or press.button == RIGHT_BUTTON else sense)

    def _turn(self, cell: Cell, by: int) -> None:
        self.animation.advance(time.perf_counter())
        if self.question.game.locks[cell] and not self.question.is_over:
            self.animation.refuse(cell)
        self.question.turn(cell, by)

    def _show(self, changes: list[Change]) -> None:
        self.animation.advance(time.perf_counter())
        for change in changes:
            self.animation.spin(change.cell, change.turns)
        if self._context.settings.sound:
            sound.click()
