"""Turns what the player does at the board into commands, and answers with movement and sound."""

import math
from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from netpuzzle.core.assistant import Batch
from netpuzzle.core.commands import MoveSource, Redo, Undo
from netpuzzle.core.grid import NOWHERE, Cell, Link
from netpuzzle.core.hint.repair import works_with_locks
from netpuzzle.core.moves import Change
from netpuzzle.core.pointing import Cursor
from netpuzzle.message import Message
from netpuzzle.play.session.aids import Aids
from netpuzzle.play.session.cautions import Differences, WarningTips
from netpuzzle.play.session.hinter import Attention
from netpuzzle.play.session.solution_show import SolutionShow
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.ui.board import sound
from netpuzzle.ui.board.animation import Sweep, Wave
from netpuzzle.ui.board.gestures import way_out
from netpuzzle.ui.board.pane import Hold, Pane, points_along
from netpuzzle.ui.board.visible import visible_tiles
from netpuzzle.ui.kit.events import MIDDLE_BUTTON, RIGHT_BUTTON, Event, Point, PointerMove, Press
from netpuzzle.words.catalogue import Words

MOST_SPINS = 150  # A restart that turns more tiles than this just jumps.
NEXT_MARK = {None: True, True: False, False: None}
# These are shares of the way from a tile's centre to its rim.
MIDDLE = 0.35  # A click this far in is near no side in particular.
WELL_INSIDE = 0.75  # A pointer that has only slipped over a tile's rim has not moved on to it.


class Tool(Enum):
    TURN = auto()
    MARKS = auto()
    HALF_TURN = auto()
    SOURCE = auto()


class Feedback:
    def __init__(self, games: GameSwitcher, pane: Pane) -> None:
        self._active, self._game = games.active, games.active.game
        self._preferences = games.preferences
        self._camera, self._animation, self._aim = pane.camera, pane.animation, pane.aim
        self._live = self._live_before = bytes(self._game.flow.live)
        self._active.changed.connect(self._show)
        self._active.source_moved.connect(lambda _: self._note_live())

    def show_batch(self, batch: Batch) -> None:
        """The assistant's batch has been played. Let the picture catch up a round at a time."""
        if batch.rounds:
            self._animation.start_sweep(Sweep(batch.rounds, self._game, self._live_before))
        if batch.dead_end is not None:
            self._camera.follow(batch.dead_end)

    def _show(self, changes: list[Change]) -> None:
        game, animation = self._game, self._animation
        self._note_live()
        animation.stop_sweep()
        tune: sound.Tune = ()
        if turned := [change for change in changes if change.turns]:
            for change in turned if len(turned) <= MOST_SPINS else ():
                animation.spin(change.cell, change.turns)
            tune = self._show_win() if game.solved else self._show_branch()
        # A phone has made the sounds of its own move.
        if self._preferences.now.sound and not self._active.last_came_from_phone:
            sound.speaker.play(sound.CLICK)
            sound.speaker.play(tune)

    def _show_win(self) -> sound.Tune:
        result = self._active.result
        is_record = bool(result and result.is_record)
        self._animation.start_wave(Wave.of_win(self._game.flow, is_record))
        self._aim.cursor_shown = False  # The flow is to be seen whole.
        self._camera.fit()
        return (sound.RECORD if is_record else sound.WIN) if self._active.is_won else ()

    def _show_branch(self) -> sound.Tune:
        flow, pace = self._game.flow, self._animation.pace
        wave = Wave.of_branch(flow, self._live_before)
        self._animation.start_wave(wave)
        moments = wave.lamps(flow).values() if wave else ()
        return sound.of_lamps((each * pace for each in moments), flow.live_count / len(flow.live))

    def _note_live(self) -> None:
        self._live_before, self._live = self._live, bytes(self._game.flow.live)


class BoardController:
    """This joins the open game to its pane, and adds the tools and sound."""

    def __init__(self, games: GameSwitcher) -> None:
        self._games = games
        self.active, self.game, self.hinter = games.active, games.active.game, games.hinter
        last = next(self.game.changes_since(max(0, self.game.done - 1)), None)
        self._last_touched = last.cell if last else None
        cursor = last.cell if last else self.game.flow.source
        self.pane = pane = Pane(self.game.grid, games.preferences, cursor)
        self.camera, self.animation, self.aim = pane.camera, pane.animation, pane.aim
        self.camera.restore(self.active.saved.view)
        self.warning_tips = WarningTips(games)
        self.tool = Tool.TURN
        self.aids = Aids(self.active, games.preferences, games.notices)
        self.solution_show = SolutionShow(games)
        self.differences = Differences(self.active, games.jobs)
        feedback = Feedback(games, pane)
        self.aids.assisted.connect(feedback.show_batch)
        self.active.changed.connect(self._note_touch)
        self.hinter.pointed_at.connect(self._present)
        self.hinter.turned_to.connect(self._turn_to)

    def handle_mouse(self, event: Event) -> None:
        pane = self.pane
        pane.handle(event, self._press)
        is_hovering = isinstance(event, PointerMove) and not pane.is_held
        cell = self.aim.hovered if is_hovering else NOWHERE
        if cell != NOWHERE and way_out(self.camera, self.aim.pointer) < WELL_INSIDE:
            self.aids.move_on_to(cell)

    def toggle_tool(self, tool: Tool) -> None:
        self.tool = Tool.TURN if self.tool is tool else tool

    def move_cursor(self, right: int, down: int) -> None:
        self.aim.move_cursor(right, down)
        self.aids.move_on_to(self.aim.cursor)

    def use_cursor(self, by: int) -> None:
        """Act on the cursor's tile as a click would. A `by` of -1 is a right click."""
        self.aim.reveal_cursor()
        if self.tool is Tool.MARKS:
            self.cycle_mark(self.aim.cursor_link, by)
        else:
            self.use_tool(self.aim.cursor, by)

    def use_tool(self, cell: Cell, by: int) -> None:
        if self.tool is Tool.SOURCE:
            self.move_source(cell)
        elif self.tool is Tool.HALF_TURN:
            self.half_turn(cell)
        else:
            self.turn(cell, by)

    def at_aim(self, callback: Callable[[Cell], None]) -> None:
        if self.aim.hovered == NOWHERE:
            self.aim.reveal_cursor()
        callback(self.aim.cell)

    def turn(self, cell: Cell, by: int) -> None:
        if self.game.locks[cell] and not self.game.solved:
            self._refuse(cell)
        self.aids.turn(cell, by)

    def half_turn(self, cell: Cell) -> None:
        """A triangle has no half turn, and turns a third instead."""
        self.turn(cell, self.game.grid.polygons[cell].side_count // 2)

    def toggle_lock(self, cell: Cell) -> None:
        self.aids.set_locks([cell], not self.game.locks[cell])
        self.aids.finish_locking()

    def cycle_mark(self, link: Link | None, by: int = 1) -> None:
        """Step a mark through pipe, no pipe and nothing. Backwards goes straight to no pipe."""
        if by < 0:
            self.toggle_mark(link, False)
        elif link:
            self.aids.set_mark(link, NEXT_MARK[self.game.mark(link)])

    def toggle_mark(self, link: Link | None, is_pipe: bool) -> None:
        if link:
            mark = None if self.game.mark(link) == is_pipe else is_pipe
            self.aids.set_mark(link, mark)

    def mark_at_aim(self, is_pipe: bool) -> None:
        if self.aim.hovered == NOWHERE:
            self.aim.next_side(0)
        self.toggle_mark(self.aim.link, is_pipe)

    def move_source(self, cell: Cell) -> None:
        self.active.play(MoveSource(cell))
        self.tool = Tool.TURN if self.tool is Tool.SOURCE else self.tool

    def step_source(self, right: int, down: int) -> None:
        self.move_source(Cursor(self.game.flow.source).step(self.game.grid, right, down).cell)
        self.camera.follow(self.game.flow.source)

    def undo(self) -> None:
        if self._games.can_take_back:
            self._games.take_back()
        else:
            self._retrace(Undo())

    def redo(self) -> None:
        self._retrace(Redo())

    def hint(self, words: Words) -> None:
        self.hinter.hint(self._attention, words)

    def _press(self, press: Press, cell: Cell) -> Hold | None:
        pane, link = self.pane, self.camera.link_at(press.at)
        self.aids.move_on_to(cell)
        is_right, is_marking = press.button == RIGHT_BUTTON, self.tool is Tool.MARKS
        right_locks = self._games.preferences.now.right_click == "lock" and not is_marking
        if press.ctrl and press.shift:
            return pane.clicking(partial(self.cycle_mark, link, -1 if is_right else 1))
        if press.ctrl or press.button == MIDDLE_BUTTON or (is_right and right_locks):
            self.aids.set_locks([cell], not self.game.locks[cell])
            drag = partial(self._lock_along, bool(self.game.locks[cell]))
            return Hold(drag, end=self.aids.finish_locking)
        if self.tool is Tool.TURN:
            return pane.turning(press, self.game, self.turn, self.toggle_mark)
        # A pupil who clicks the middle of a tile while marking means to turn it.
        if is_marking and not (self.active.exercise and way_out(self.camera, press.at) < MIDDLE):
            return pane.clicking(
                partial(self.cycle_mark, link, -1 if press.shift or is_right else 1)
            )
        return pane.clicking(partial(self.use_tool, cell, pane.steps_of(press)))

    def _lock_along(self, locked: bool, start: Point, end: Point) -> None:
        passed = map(self.camera.cell_at, points_along(start, end, self.camera))
        if cells := [cell for cell in passed if cell != NOWHERE]:
            self.aim.put_cursor(cells[-1])
            self.aids.set_locks(cells, locked, same_drag=True)

    def _refuse(self, cell: Cell) -> None:
        """Shake a locked tile, and tell a player who seldom meets a lock why it will not turn."""
        self.animation.refuse(cell)
        if not (self.active.exercise or self.hinter.open_hint or works_with_locks(self.game)):
            self._games.notices.explain(Message("tip.locked"))

    def _attention(self) -> Attention:
        camera, aim = self.camera, self.aim
        focus = aim.cursor if aim.cursor_shown or self._last_touched is None else self._last_touched
        if not camera.zoomed:
            return focus, None
        visible = visible_tiles(camera)
        in_view = visible.cells[~visible.beyond].tolist()
        if in_view and focus not in in_view:
            focus = min(in_view, key=lambda c: math.dist(camera.centre(c), camera.view.center))
        return focus, in_view

    def _turn_to(self, cell: Cell) -> None:
        """Bring a cell into view, moving the board as little as possible."""
        self.aim.put_cursor(cell)
        self.camera.follow(cell)

    def _present(self, cell: Cell) -> None:
        self.aim.put_cursor(cell)
        self.camera.present(cell)

    def _retrace(self, command: Undo | Redo) -> None:
        changes = self.active.play(command)
        if len({change.cell for change in changes}) == 1:
            self.camera.follow(changes[0].cell)

    def _note_touch(self, changes: list[Change]) -> None:
        self._last_touched = changes[-1].cell if changes else self._last_touched
