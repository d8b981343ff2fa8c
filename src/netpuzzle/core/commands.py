"""Everything that can be done to a game, as data.

The window, the phone and the lessons all build these values and hand them to `ActiveGame.play`.
A log must replay to the same result for ever, so a command that comes of chance or of reasoning
carries its effects, and not the means of working them out.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from netpuzzle.core.game import Game
from netpuzzle.core.grid import Cell, Link, Tile
from netpuzzle.core.moves import Change, Kind, Move, fits


class Command(ABC):
    """A log stores a command as its letter and its fields in order, so neither may ever change."""

    letter: ClassVar[str]
    by_letter: ClassVar[dict[str, type["Command"]]] = {}

    def __init_subclass__(cls, letter: str) -> None:
        if Command.by_letter.setdefault(letter, cls) is not cls:
            raise ValueError(f"Another command has the letter {letter}.")
        cls.letter = letter

    @abstractmethod
    def apply(self, game: Game) -> list[Change]: ...


@dataclass(frozen=True)
class Turn(Command, letter="t"):
    cell: Cell
    by: int  # clockwise
    # A phone has shown its turn already, and the other screen may have locked the tile since.
    despite_lock: bool = False

    def apply(self, game: Game) -> list[Change]:
        if self.despite_lock:
            return game.play(Move(Kind.TURN, (Change(self.cell, self.by),)))
        return game.turn(self.cell, self.by)


@dataclass(frozen=True)
class SetLocks(Command, letter="l"):
    cells: tuple[Cell, ...]
    locked: bool
    same_drag: bool = False  # It joins the lock before it as one step of Undo.

    def apply(self, game: Game) -> list[Change]:
        return game.set_locks(self.cells, self.locked, self.same_drag)


@dataclass(frozen=True)
class SetMark(Command, letter="m"):
    link: Link
    is_pipe: bool | None  # None rubs the mark out.
    by_hint: bool = False

    def apply(self, game: Game) -> list[Change]:
        return game.set_mark(self.link, self.is_pipe, Kind.HINT if self.by_hint else Kind.MARK)


@dataclass(frozen=True)
class Withdraw(Command, letter="w"):
    """Takes these locks and marks off."""

    cells: tuple[Cell, ...] = ()
    links: tuple[Link, ...] = ()

    def apply(self, game: Game) -> list[Change]:
        return game.withdraw(self.cells, self.links)


@dataclass(frozen=True)
class FollowHint(Command, letter="h"):
    """Turns a tile to where a hint says that it belongs, and locks it."""

    cell: Cell
    turn: Tile

    def apply(self, game: Game) -> list[Change]:
        return game.follow_hint(self.cell, self.turn)


@dataclass(frozen=True)
class Undo(Command, letter="z"):
    def apply(self, game: Game) -> list[Change]:
        return game.go_to(max(game.done - 1, game.given))


@dataclass(frozen=True)
class Redo(Command, letter="y"):
    def apply(self, game: Game) -> list[Change]:
        return game.go_to(game.done + 1)


@dataclass(frozen=True)
class Restart(Command, letter="r"):
    def apply(self, game: Game) -> list[Change]:
        return game.go_back(game.given) if game.given else game.restart()


@dataclass(frozen=True)
class GoBack(Command, letter="b"):
    """Returns to the position after `done` moves, by one more move."""

    done: int

    def apply(self, game: Game) -> list[Change]:
        return game.go_back(self.done)


@dataclass(frozen=True)
class SetCheckpoint(Command, letter="c"):
    def apply(self, game: Game) -> list[Change]:
        return game.set_checkpoint()


@dataclass(frozen=True)
class ReturnToCheckpoint(Command, letter="x"):
    def apply(self, game: Game) -> list[Change]:
        return game.return_to_checkpoint()


@dataclass(frozen=True)
class KeepGuess(Command, letter="k"):
    def apply(self, game: Game) -> list[Change]:
        return game.keep_guess()


@dataclass(frozen=True)
class MoveSource(Command, letter="s"):
    """Changes only which pipes are drawn as live, so Undo passes it by."""

    cell: Cell

    def apply(self, game: Game) -> list[Change]:
        game.flow.move_source(self.cell)
        return []


@dataclass(frozen=True)
class LockBehind(Command, letter="n"):
    """Locks the tile that was just turned, within the same step of Undo."""

    cell: Cell

    def apply(self, game: Game) -> list[Change]:
        return game.extend(Kind.TURN, [Change(self.cell, flips_lock=True)])


@dataclass(frozen=True)
class Assist(Command, letter="a"):
    """Adds the assistant's batch to the lock or mark that it follows from."""

    changes: tuple[Change, ...]

    def apply(self, game: Game) -> list[Change]:
        return game.extend(Kind.ASSISTED, _checked(self.changes, game))


@dataclass(frozen=True)
class Jumble(Command, letter="j"):
    changes: tuple[Change, ...]

    def apply(self, game: Game) -> list[Change]:
        return game.play(Move(Kind.JUMBLE, _checked(self.changes, game)))


@dataclass(frozen=True)
class BeginSolution(Command, letter="o"):
    """Opens the one move that every step of "Show the solution" is added to."""

    def apply(self, game: Game) -> list[Change]:
        return game.play(Move(Kind.SOLUTION))


@dataclass(frozen=True)
class SolutionStep(Command, letter="p"):
    changes: tuple[Change, ...]

    def apply(self, game: Game) -> list[Change]:
        return game.extend(Kind.SOLUTION, _checked(self.changes, game))


def may_play(command: Command, game: Game) -> bool:
    """A win stands: a solved board takes no command, so that a click too many costs nothing.

    Only a solution that was shown can be undone.
    """
    return not game.solved or (game.shows_solution and command == Undo())


def _checked(changes: tuple[Change, ...], game: Game) -> tuple[Change, ...]:
    """Changes that were read from a log are plain tuples, and may be damaged."""
    named = tuple(Change(*each) for each in changes)
    if not all(each.cell >= 0 and fits(each, game.grid) for each in named):
        raise ValueError("A change does not fit the board.")
    return named
