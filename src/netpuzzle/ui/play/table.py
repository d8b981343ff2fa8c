"""The commands of the play screen. Mouse, keys and buttons all end up here."""

from collections.abc import Callable
from functools import partial

from netpuzzle.core.game import Change
from netpuzzle.core.grid import NOWHERE, SOURCE, Cell, Side
from netpuzzle.ui.board.animation import Animation
from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.play.coach import THINKING, Coach
from netpuzzle.ui.play.session import Session
from netpuzzle.words.catalogue import Words

MOST_SPINS = 150  # a restart of a larger board just jumps


class Table:
    """The present sitting, with all that surrounds it on screen and is not saved."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.sitting, self.game = session.sitting, session.sitting.game
        self.camera, self.animation = Camera(self.game.grid), Animation()
        self.coach = Coach(session, self._present)
        self.cursor, self.cursor_shown = SOURCE, True
        self.paused = False
        self._connected = self.game.flow.live_count

    def move_cursor(self, side: Side) -> None:
        if (cell := self.game.grid.beside(self.cursor, side)) != NOWHERE:
            self.cursor = cell
        self._reveal_cursor()

    def at_cursor(self, command: Callable[[Cell], None]) -> None:
        self._reveal_cursor()
        command(self.cursor)

    def turn(self, cell: Cell, by: int) -> None:
        self.cursor = cell
        if self.game.locks[cell]:
            self.animation.refuse(cell)
        self._follow_up(self.game.turn(cell, by))

    def set_locks(self, cells: list[Cell], locked: bool, same_drag: bool = False) -> None:
        self.cursor = cells[-1]
        self._follow_up(self.game.set_locks(cells, locked, same_drag))

    def toggle_lock(self, cell: Cell) -> None:
        self.set_locks([cell], not self.game.locks[cell])

    def undo(self) -> None:
        if self._session.can_take_back:
            self._session.take_back()
        else:
            self._go_to(self.game.done - 1)

    def redo(self) -> None:
        self._go_to(self.game.done + 1)

    def rewind(self) -> None:
        """To just before the first mistake that Check found."""
        if self.coach.wrong_locks:
            self._go_to(self.game.before_locking(self.coach.wrong_locks))

    def restart(self) -> None:
        self._follow_up(self.game.restart())

    def hint(self, words: Words) -> None:
        """The first press explains a step, and the second takes it."""
        if (job := self._session.jobs.current) and job.label == THINKING:
            job.afterwards.append(partial(self.hint, words))
        if not self._may_ask():
            return
        if reading := self.coach.reading:
            self._follow_up(self.game.follow_hint(reading.cell, reading.turn))
            self._present(reading.cell)
        else:
            self.coach.ask_hint(self.cursor, words)

    def check(self) -> None:
        if self._may_ask():
            self.coach.check()

    def _may_ask(self) -> bool:
        session = self._session
        return session.hints_allowed and not self.game.solved and not session.jobs.label

    def _reveal_cursor(self) -> None:
        self.cursor_shown = True
        self.camera.follow(self.cursor)

    def _present(self, cell: Cell) -> None:
        self.cursor, self.cursor_shown = cell, False
        self.camera.present(cell)

    def _go_to(self, done: int) -> None:
        self._follow_up(changes := self.game.go_to(done))
        if len(changes) == 1:
            self.camera.follow(changes[0].cell)

    def _follow_up(self, changes: list[Change]) -> None:
        """Everything that follows from a change to the game."""
        if not changes:
            return
        game, session = self.game, self._session
        session.note = None
        self.coach.notice({change.cell for change in changes})
        if turned := [change for change in changes if change.turns]:
            for change in turned if len(turned) <= MOST_SPINS else ():
                self.animation.spin(change.cell, change.turns)
            self.animation.ripple(game.flow.depths() if game.solved else [])
            self.cursor_shown &= not game.solved
            self.sitting.judge(session.records)
        self.sitting.save()
        if session.preferences.now.sound:
            self._sound(
                won=bool(turned) and game.solved, grew=game.flow.live_count > self._connected
            )
        self._connected = game.flow.live_count

    def _sound(self, won: bool, grew: bool) -> None:
        from netpuzzle.ui import sound  # needs numpy: see launch.py

        sound.click()
        if won:
            sound.win()
        elif grew:
            sound.grow(self.game.flow.live_count / len(self.game.locks))
