"""The aids that save a player clicks: the assistant, locking on moving on, and Jumble."""

from collections.abc import Iterable
from random import Random

from netpuzzle.core.assistant import Batch, assist
from netpuzzle.core.board import Board
from netpuzzle.core.commands import Assist, Jumble, LockBehind, SetLocks, SetMark, Turn, Undo
from netpuzzle.core.flow import Flow
from netpuzzle.core.game import Game
from netpuzzle.core.grid import Cell, Link
from netpuzzle.core.moves import Change
from netpuzzle.play.session.active_game import ActiveGame
from netpuzzle.play.session.notices import Notices
from netpuzzle.play.session.signal import Signal
from netpuzzle.storage.settings import Preferences

MOST_JUMBLES = 50  # A few loose tiles may have no other way to lie that leaves the board unsolved.


class Aids:
    """The window's turns, locks and marks come through here, and get what the settings add.

    A phone's moves do not. It shows each one at once and may send it late, so an aid would change
    tiles under moves that have been made already.
    """

    def __init__(self, active: ActiveGame, preferences: Preferences, notices: Notices) -> None:
        self.dead_end: Cell | None = None  # The assistant found that this tile fits no way.
        self.assisted: Signal[Batch] = Signal()
        self._active, self._game, self._preferences = active, active.game, preferences
        self._notices = notices
        # Each of these holds only until the game next changes.
        self._just_turned: Cell | None = None
        self._just_aimed: Cell | None = None
        self._just_locked: list[Cell] = []
        self._assisted_mark: Link | None = None
        active.changed.connect(self._forget)

    def turn(self, cell: Cell, by: int) -> None:
        """Turn a tile. Locking the one before may set the assistant off, so that comes first."""
        self.move_on_to(cell)
        if by and self._active.play(Turn(cell, by)):
            self._just_turned = cell
        elif not by and self._just_turned is None:  # It was aimed the way that it lay already.
            self._just_aimed = cell

    def move_on_to(self, cell: Cell) -> None:
        """Note where the player's attention is, and lock the turned tile that it has left."""
        left = self._just_aimed if self._just_turned is None else self._just_turned
        if left is None or left == cell:
            return
        lock = SetLocks((left,), True) if self._just_turned is None else LockBehind(left)
        self._just_turned = self._just_aimed = None
        is_wanted = self._preferences.now.locks_behind and not self._active.exercise
        if is_wanted and self._active.play(lock):
            self._assist(self._game.grid.neighbours[left])

    def set_locks(self, cells: Iterable[Cell], locked: bool, same_drag: bool = False) -> None:
        """Lock or unlock. The assistant waits for `finish_locking`, to keep out of a drag's way."""
        before = self._just_locked if same_drag else []
        changes = self._active.play(SetLocks(tuple(cells), locked, same_drag))
        if changes and locked:
            self._just_locked = before + [change.cell for change in changes]

    def finish_locking(self) -> None:
        cells, self._just_locked = self._just_locked, []
        if cells:
            self._assist(other for cell in cells for other in self._game.grid.neighbours[cell])

    def set_mark(self, link: Link, is_pipe: bool | None) -> None:
        """Mark a side. If its last mark has only just been made, what came of that goes too.

        A click reaches "no pipe" by way of "pipe", which the player never meant.
        """
        grid = self._game.grid
        link = grid.first_end(link)
        if link == self._assisted_mark:
            self._active.play(Undo())
        if self._active.play(SetMark(link, is_pipe)) and is_pipe is not None:
            marking = self._game.last_move
            self._assist([link[0], grid.beside(*link)])
            if self._game.last_move is not marking:
                self._assisted_mark = link

    def unlock_all(self) -> None:
        """Take off every lock but those that came with a lesson's board."""
        game = self._game
        given = {change.cell for move in game.moves[: game.given] for change in move.changes}
        self.set_locks([cell for cell in game.locked_cells() if cell not in given], False)

    def jumble(self) -> None:
        """J lies beside H and K, so a player who hit it by mistake is told what happened."""
        if changes := jumbled(self._game, Random()):
            self._active.play(Jumble(changes))
            self._notices.confirm("jumble.done")

    def _assist(self, cells: Iterable[Cell]) -> None:
        active, level = self._active, self._preferences.now.assistant
        if level == "off" or active.race or active.exercise or active.game.solved:
            return
        active.note_assisted()
        batch = assist(self._game, cells, may_lock=level == "locks")
        if batch.changes:
            active.play(Assist(batch.changes))
        self.dead_end = batch.dead_end
        self.assisted.emit(batch)

    def _forget(self, _changes: list[Change]) -> None:
        self.dead_end = self._just_turned = self._just_aimed = self._assisted_mark = None
        self._just_locked = []


def jumbled(game: Game, random: Random) -> tuple[Change, ...]:
    """Give each unlocked tile a turn at random. Luck is never allowed to solve the board."""
    grid, now = game.grid, game.board.tiles
    for _ in range(MOST_JUMBLES):
        tiles = bytes(
            tile if locked else random.choice(polygon.turns[tile])
            for tile, locked, polygon in zip(now, game.locks, grid.polygons, strict=True)
        )
        if tiles != now and not Flow(Board(grid, tiles)).solved:
            return tuple(
                Change(cell, grid.polygons[cell].shortest_way(now[cell], tiles[cell]))
                for cell in grid.cells
                if tiles[cell] != now[cell]
            )
    return ()
