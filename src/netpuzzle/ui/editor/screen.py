"""The editor: a draft, and the panel beside it."""

from functools import lru_cache, partial

from pygame import Rect

from netpuzzle.core.board import Board
from netpuzzle.core.game import Game
from netpuzzle.core.grid import NOWHERE, Grid
from netpuzzle.play.editor.editor import Editor
from netpuzzle.play.editor.strokes import Brush
from netpuzzle.ui.board.render.marks import draw_region
from netpuzzle.ui.board.render.overlay import Overlay
from netpuzzle.ui.editor.actions import KEYS, Workshop
from netpuzzle.ui.editor.panel import EditorPanel
from netpuzzle.ui.editor.pen import Pen
from netpuzzle.ui.editor.picture import draw_draft, draw_mirror
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.column import ARROWS, PanelScroller
from netpuzzle.ui.kit.events import Event, Key, Press
from netpuzzle.ui.kit.widgets import Widgets
from netpuzzle.ui.shell.actions import EVERYWHERE
from netpuzzle.ui.shell.layout import Layout, play_layout
from netpuzzle.ui.shell.screens import Screen
from netpuzzle.ui.shell.shell import Shell

MOST_RINGS = 200  # A scramble that was taken for a network has a loose end on nearly every tile.


class EditorScreen(Screen):
    window_keys = EVERYWHERE  # The clipboard's keys are for the draft.

    def __init__(self, shell: Shell, editor: Editor) -> None:
        super().__init__(shell)
        self.editor, self.pen = editor, Pen(editor, shell.games.preferences)
        self._shop = Workshop(shell, editor, self.pen, self.close)
        self._panel = EditorPanel(self._shop)
        self._scroller = PanelScroller()
        self._layout, self._scale = Layout(Rect(), Rect()), 1.0
        self._window = 0, 0

    def prepare(self, canvas: Canvas) -> None:
        self._window, self._scale = canvas.surface.size, canvas.scale
        self._catch_up()

    def reload(self) -> None:
        self.editor.follow_the_store()

    def draw(self, widgets: Widgets) -> bool:
        canvas, editor, camera, aim = widgets.canvas, self.editor, self.pen.camera, self.pen.aim
        hovered = NOWHERE if aim.cursor_shown else aim.hovered
        draw_draft(canvas, camera, editor.draft, editor.last_verdict, hovered)
        draw_mirror(canvas, camera, editor.draft, editor.mirror)
        self._draw_findings(canvas)
        overlay = Overlay(canvas, camera)
        side = None
        if aim.cursor_shown and not widgets.controls.focused:
            overlay.cursor(aim.cursor)
            side = None if editor.tool is Brush.SHAPE else aim.cursor_link
        elif editor.tool is Brush.WALLS and hovered != NOWHERE and not self.pen.pane.is_held:
            side = camera.link_at(aim.pointer)
        if side:
            overlay.side(side)
        if camera.gutter:
            self.pen.pane.overview.draw(canvas, _blank_game(camera.grid))
        content = partial(self._panel.draw, layout=self._layout)
        return self._scroller.draw(widgets, self._layout.panel, content, subject=None)

    def handle(self, event: Event) -> None:
        self._scroller.handle(event)
        if isinstance(event, Key | Press):  # A note stands where the verdict is wanted now.
            self.shell.games.notices.clear_note()
        if not isinstance(event, Key):
            self.pen.handle_mouse(event)
            return
        is_drag = event.shift and event.name in ARROWS
        if KEYS.takes(event.chord) and (self.pen.pane.is_held or not is_drag):
            self.pen.let_go()
        if event.name in ARROWS:
            self.controls.focus = None
        # Keys can outrun the frames, and this one must meet what the last one led to.
        self._catch_up()
        KEYS.press(self._shop, event.chord)

    def _catch_up(self) -> None:
        self.editor.catch_up()
        self.pen.catch_up()
        self._layout = play_layout(self._window, self._scale, self.pen.camera.grid)
        self.pen.pane.place(self._layout.board, self._scale, self.controls.pointer)

    def _draw_findings(self, canvas: Canvas) -> None:
        """Mark what the sprites do not show. They show loops, and the parts that are cut off."""
        verdict, camera, palette = self.editor.last_verdict, self.pen.camera, canvas.palette
        draw_region(canvas, camera, self.editor.changed_slots, palette.right)
        if verdict:
            draw_region(canvas, camera, verdict.ambiguous, palette.hint)
            Overlay(canvas, camera).loose_ends(verdict.dangling[:MOST_RINGS])


@lru_cache(maxsize=1)
def _blank_game(grid: Grid) -> Game:
    """The map of a zoomed view is drawn from a game, so it is given one with no pipes."""
    return Game(Board(grid, bytes(len(grid.cells))))
