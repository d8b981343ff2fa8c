"""The commands of the play screen. Mouse, keys and buttons all end up here."""

from collections.abc import Callable

from netpuzzle.core.cursor import Cursor
from netpuzzle.core.game import Change
from netpuzzle.core.grid import Cell
from netpuzzle.play.switcher import GameSwitcher
from netpuzzle.ui.board.animation import Animation
from netpuzzle.ui.board.camera import Camera
from netpuzzle.words.catalogue import Words

MOST_SPINS = 150  # a restart of a larger board just jumps


class BoardController:
    """The open game as the window shows it: cursor, camera, animation and sound."""

    def __init__(self, games: GameSwitcher) -> None:
        self._games = games
        self.active, self.game = games.active, games.active.game
        self.camera, self.animation = Camera(self.game.grid), Animation()
        self.advice = games.advice
        self.cursor, self.cursor_shown = self.game.grid.source, True
        self._last_step = Cursor(self.cursor)
        self.paused = False
        self._connected = self.game.flow.live_count
        self.active.changed.connect(self._show)
        self.advice.pointed_at.connect(self._present)

    def move_cursor(self, right: int, down: int) -> None:
        grid = self.game.grid
        start = self._last_step if self._last_step.cell == self.cursor else Cursor(self.cursor)
        self._last_step = start.across(grid, right) if right else start.along(grid, down)
        self.cursor = self._last_step.cell
        self._reveal_cursor()

    def at_cursor(self, command: Callable[[Cell], None]) -> None:
        self._reveal_cursor()
        command(self.cursor)

    def turn(self, cell: Cell, by: int) -> None:
        self.cursor = cell
        if self.game.locks[cell]:
            self.animation.refuse(cell)
        self.active.turn(cell, by)

    def set_locks(self, cells: list[Cell], locked: bool, same_drag: bool = False) -> None:
        self.cursor = cells[-1]
        self.active.set_locks(cells, locked, same_drag)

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

    def hint(self, words: Words) -> None:
        self.advice.hint(lambda: self.cursor, words)

    def _reveal_cursor(self) -> None:
        self.cursor_shown = True
        self.camera.follow(self.cursor)

    def _present(self, cell: Cell) -> None:
        self.cursor, self.cursor_shown = cell, False
        self.camera.present(cell)

    def _go_to(self, done: int) -> None:
        changes = self.active.go_to(done)
        if len(changes) == 1:
            self.camera.follow(changes[0].cell)

    def _show(self, changes: list[Change]) -> None:
        game, games = self.game, self._games
        if turned := any(change.turns for change in changes):
            for change in changes if len(changes) <= MOST_SPINS else ():
                if change.turns:
                    self.animation.spin(change.cell, change.turns)
            self.animation.ripple(game.flow.depths() if game.solved else [])
            self.cursor_shown &= not game.solved
        if games.preferences.now.sound:
            self._sound(won=turned and game.solved, grew=game.flow.live_count > self._connected)
        self._connected = game.flow.live_count

    def _sound(self, won: bool, grew: bool) -> None:
        from netpuzzle.ui import sound  # needs numpy: see launch.py

        sound.click()
        if won:
            sound.win()
        elif grew:
            sound.grow(self.game.flow.live_count / len(self.game.locks))
