"""Runs "Show the solution", in which the hints play themselves.

Every step is added to one move, so one Undo gives the game back. That move is all the state that
is saved: a game whose last move it is opens with the show paused, and any other move ends it.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from netpuzzle.core.commands import FollowHint, SetMark, SolutionStep
from netpuzzle.core.game import Game
from netpuzzle.core.hint.check import check
from netpuzzle.core.hint.next_step import Hint, command_for, next_hint
from netpuzzle.core.moves import Change
from netpuzzle.core.work import Heartbeat
from netpuzzle.play.session.jobs import Job, Purpose
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.words.pages import OpenHint

T = TypeVar("T")
SPEEDS = 0.5, 1, 2, 4, 8, 32
STEP_SECONDS = 4  # At the usual speed, a reason stays this long to be read.


class SolutionShow:
    def __init__(self, games: GameSwitcher) -> None:
        self._games, self._active, self._game = games, games.active, games.active.game
        self._hinter = games.hinter
        self.speed: float = 1
        self.hint: OpenHint | None = None  # The next step is this one.
        self._is_playing = False
        self._due: float | None = None  # The step is taken at this time.
        self._job: Job[Any] | None = None
        self._active.changed.connect(self._drop_hint)

    @property
    def is_open(self) -> bool:
        return self._game.shows_solution and not self._game.solved

    @property
    def is_playing(self) -> bool:
        return self._is_playing and self.is_open

    @property
    def is_thinking(self) -> bool:
        return self._job is not None and self._job is self._games.jobs.current

    def begin(self) -> None:
        """Start from this position. A board with no solution raises Problem, and costs nothing."""

        def open_with(hint: OpenHint | None) -> None:
            if not self._game.shows_solution:
                self._active.begin_solution()
            self._is_playing = True
            self._present(hint)

        self._think(self._next_hint(), open_with)

    def toggle_pause(self) -> None:
        self._is_playing, self._due = not self._is_playing, None
        if self._is_playing and not (self.hint or self.is_thinking):
            self._think(self._next_hint(), self._present)

    def pause(self) -> None:
        self._is_playing = False

    def step(self) -> None:
        """Pause, and go on by one step."""
        self.pause()
        self._go_on(waits=True)

    def can_change_speed(self, by: int) -> bool:
        return SPEEDS.index(self.speed) + by in range(len(SPEEDS))

    def change_speed(self, by: int) -> None:
        if self.can_change_speed(by):
            self.speed, self._due = SPEEDS[SPEEDS.index(self.speed) + by], None

    def finish(self) -> None:
        """Skip the reasons, and go straight to the solved board."""
        game = self._game
        board, locks, marks = game.board, game.locked_cells(), game.marks()
        self._think(lambda beat: check(board, locks, beat, marks).solution, self._lay_out)

    def advance(self, now: float, is_in_sight: bool) -> bool:
        """Take the next step if it is due, and say whether there is anything new to draw."""
        if not (self.is_playing and is_in_sight) or self._games.jobs.awaited:
            self._due = None
            return False
        if not self.hint:  # The thinking was cancelled, or it failed.
            self.pause()
            return True
        if self._due is None:
            self._due = now + STEP_SECONDS / self.speed
        if now < self._due:
            return False
        self._go_on(waits=False)
        return True

    def _go_on(self, waits: bool) -> None:
        if self.hint:
            self._active.play(SolutionStep(tuple(_changes_for(self.hint.hint, self._game))))
        if self.is_open and not self.is_thinking:
            self._think(self._next_hint(), self._present, waits)

    def _think(
        self, work: Callable[[Heartbeat], T], done: Callable[[T], object], waits: bool = True
    ) -> None:
        self._games.jobs.start(Purpose.HINTING, work, done, waits)
        self._job = self._games.jobs.current

    def _next_hint(self) -> Callable[[Heartbeat], OpenHint | None]:
        """Return the work of finding the next step, near the last. Another thread may do it."""
        game, words = self._game, self._games.words
        board, locks, marks = game.board, game.locked_cells(), game.marks()
        source = game.flow.source
        recent = [change.cell for change in game.changes_since(max(0, game.done - 2))]
        focus = recent[-1] if recent else source

        def work(heartbeat: Heartbeat) -> OpenHint | None:
            hint = next_hint(board, locks, focus, heartbeat, marks)
            return OpenHint.of(hint, board.grid, source, words) if hint else None

        return work

    def _present(self, hint: OpenHint | None) -> None:
        self.hint, self._due = hint, None
        if hint:
            self._hinter.dismiss()
            self._hinter.show(hint)
            self._hinter.pointed_at.emit(hint.cell)

    def _lay_out(self, solution: bytes) -> None:
        grid, tiles = self._game.board
        changes = (
            Change(cell, grid.polygons[cell].shortest_way(tiles[cell], solution[cell]))
            for cell in grid.cells
            if tiles[cell] != solution[cell]
        )
        self._active.play(SolutionStep(tuple(changes)))

    def _drop_hint(self, _changes: list[Change]) -> None:
        if self.hint and self._hinter.open_hint is self.hint:
            self._hinter.dismiss()
        self.hint = None
        self._is_playing = self.is_playing


def _changes_for(hint: Hint, game: Game) -> list[Change]:
    """Return what following a hint would change."""
    cell, side = hint.reason.cell, hint.reason.side
    match command_for(hint):
        case FollowHint(_, turn):
            turns = game.grid.polygons[cell].shortest_way(game.flow.tiles[cell], turn)
            return [Change(cell, turns, flips_lock=not game.locks[cell])]
        case SetMark(link, is_pipe):
            return game.marking(link, is_pipe)
    # The hint takes off a wrong lock or mark.
    return [Change(cell, flips_lock=True)] if side is None else game.marking((cell, side), None)
