"""The commands of the play screen. Mouse, keys and buttons all end up here."""

from collections.abc import Callable
from functools import partial

from netpuzzle.core.game import Change
from netpuzzle.core.grid import NOWHERE, SOURCE, Cell, Side
from netpuzzle.play.advice import THINKING, Advice
from netpuzzle.play.switcher import GameSwitcher
from netpuzzle.ui.board.animation import Animation
from netpuzzle.ui.board.camera import Camera
from netpuzzle.words.catalogue import Words

MOST_SPINS = 150  # a restart of a larger board just jumps


class BoardController:
    """The present active, with all that surrounds it on screen and is not saved."""

    def __init__(self, games: GameSwitcher) -> None:
        self._games = games
        self.active, self.game = games.active, games.active.game
        self.camera, self.animation = Camera(self.game.grid), Animation()
        self.advice = Advice(games, self._present)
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
        if self._games.can_take_back:
            self._games.take_back()
        else:
            self._go_to(self.game.done - 1)

    def redo(self) -> None:
        self._go_to(self.game.done + 1)

    def rewind(self) -> None:
        """To just before the first mistake that Check found."""
        if self.advice.wrong_locks:
            self._go_to(self.game.before_locking(self.advice.wrong_locks))

    def restart(self) -> None:
        self._follow_up(self.game.restart())

    def hint(self, words: Words) -> None:
        """The first press explains a step, and the second takes it."""
        if (job := self._games.jobs.current) and job.label == THINKING:
            job.afterwards.append(partial(self.hint, words))
        if not self._may_ask():
            return
        if open_hint := self.advice.open_hint:
            self._follow_up(self.game.follow_hint(open_hint.cell, open_hint.turn))
            self._present(open_hint.cell)
        else:
            self.advice.ask_hint(self.cursor, words)

    def check(self) -> None:
        if self._may_ask():
            self.advice.check()

    def _may_ask(self) -> bool:
        games = self._games
        return games.hints_allowed and not self.game.solved and not games.jobs.label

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
        game, games = self.game, self._games
        games.note = None
        self.advice.notice({change.cell for change in changes})
        if turned := [change for change in changes if change.turns]:
            for change in turned if len(turned) <= MOST_SPINS else ():
                self.animation.spin(change.cell, change.turns)
            self.animation.ripple(game.flow.depths() if game.solved else [])
            self.cursor_shown &= not game.solved
            self.active.judge(games.records)
        self.active.save()
        if games.preferences.now.sound:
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
