"""The view draws all the layers of the board being played."""

from dataclasses import replace

from netpuzzle.core.grid import NOWHERE
from netpuzzle.core.moves import Change, summed
from netpuzzle.core.warnings import Warnings
from netpuzzle.storage.settings import Settings
from netpuzzle.ui.board.render.group_colours import GroupColours
from netpuzzle.ui.board.render.marks import draw_marks, draw_region
from netpuzzle.ui.board.render.overlay import Overlay
from netpuzzle.ui.board.render.position import Extras, draw_board, draw_hidden_board
from netpuzzle.ui.game.controller import BoardController, Tool
from netpuzzle.ui.kit.canvas import Canvas


class BoardView:
    def __init__(self, controller: BoardController) -> None:
        self.controller, self._game, self._camera = controller, controller.game, controller.camera
        self._pane = controller.pane
        self._groups: GroupColours | None = None
        self._guessed: list[Change] = []
        self._follow([])
        controller.active.changed.connect(self._follow)
        controller.active.source_moved.connect(lambda _: self._regroup())

    def prepare(self, settings: Settings, is_hidden: bool) -> None:
        """Catch up with the settings and the camera. Drawing itself changes nothing."""
        if settings.group_colours != bool(self._groups):
            self._groups = GroupColours(self._game.flow) if settings.group_colours else None
        if is_hidden:
            self._pane.abandon()
        else:
            self.controller.active.attach(view=self._camera.state)

    def draw(self, canvas: Canvas, settings: Settings, has_keyboard: bool, drawn: bytes) -> None:
        controller, game, camera = self.controller, self._game, self._camera
        shows_cursor = controller.aim.cursor_shown and has_keyboard
        extras = replace(self._extras(settings, shows_cursor), drawn=drawn)
        draw_board(canvas, camera, game, extras, self._pane.painter)
        overlay = Overlay(canvas, camera)
        draw_region(canvas, camera, controller.differences.shown, canvas.palette.guess)
        if sweep := controller.animation.sweep:
            draw_region(canvas, camera, sweep.lit, canvas.palette.glow, outlined=False)
        if not game.solved:
            draw_region(canvas, camera, controller.hinter.shaded, canvas.palette.hint)
            guessed_marks = {each.cell: each.flips_marks for each in self._guessed}
            draw_marks(canvas, camera, game, guessed_marks)
            overlay.first_guesses(game.first_guesses())
            if controller.tool is Tool.TURN:
                self._pane.draw_preview(canvas, game)
        self._draw_help(overlay, extras.warnings)
        self._draw_aim(overlay, shows_cursor)
        self._pane.overview.draw(canvas, game)

    def draw_hidden(self, canvas: Canvas) -> None:
        draw_hidden_board(canvas, self._camera, self._pane.painter)

    def _extras(self, settings: Settings, shows_cursor: bool) -> Extras:
        controller, aim = self.controller, self.controller.aim
        pointed_at = aim.cell if shows_cursor else aim.hovered
        locks = self._game.locks
        # Warnings are about the position, which a sweep has not yet caught up with.
        shows_warnings = settings.warnings and not controller.animation.sweep
        return Extras(
            warnings=controller.warning_tips.warnings if shows_warnings else None,
            animation=controller.animation,
            hovered=aim.hovered,
            groups=self._groups,
            picked=NOWHERE if controller.hinter.open_hint else pointed_at,
            guessed=[each.cell for each in self._guessed if each.flips_lock and locks[each.cell]],
        )

    def _draw_help(self, overlay: Overlay, warnings: Warnings | None) -> None:
        """A hint's marks replace the warnings' rings and crosses, but loops and islands stay."""
        hinter = self.controller.hinter
        if warnings and not hinter.open_hint:
            overlay.warnings(warnings)
        overlay.wrong_locks(hinter.wrong_locks)
        overlay.wrong_marks(hinter.wrong_marks)
        overlay.refusals(self.controller.animation.refused)
        dead_end = self.controller.aids.dead_end
        if dead_end is not None and not self.controller.animation.sweep:
            overlay.dead_end(dead_end)
        if hinter.open_hint:
            overlay.evidence(hinter.open_hint.marks, self._game.flow.source)

    def _draw_aim(self, overlay: Overlay, shows_cursor: bool) -> None:
        aim = self.controller.aim
        if shows_cursor:
            overlay.cursor(aim.cursor)
        is_aiming = shows_cursor or aim.hovered != NOWHERE
        is_marking = self.controller.tool is Tool.MARKS or aim.side_shown
        if is_aiming and is_marking and aim.link:
            overlay.side(aim.link)

    def _follow(self, changes: list[Change]) -> None:
        game = self._game
        since = game.checkpoints[0] if game.checkpoints else game.done
        self._guessed = summed(game.changes_since(since), game.grid)
        if any(change.turns for change in changes):
            self._regroup()

    def _regroup(self) -> None:
        if self._groups:
            self._groups.update()
