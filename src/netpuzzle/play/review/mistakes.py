"""Finds the mistakes of a game, judged against the solution that the player reached.

Every wrong lock, mark or turn that the player makes by hand becomes a suspect, until a later step
takes it away. Most suspects are then let off:

- A turn counts only if the player left the tile so, and then turned a neighbour to fit one of its
  wrong sides, or the tile beyond a neighbour that fitted already. Clicking a tile through on its
  way round is therefore nothing.
- A tile that came wrong counts only while a neighbour is turned to take the flow from one of its
  wrong pipes. Any other fit with it may well be chance.
- A slip is put right within 3 s and before three other moves. A wrong tile that cost less than
  3 s in all is one too.
- A guess after a checkpoint, which the player then goes back on, was a way of reasoning.
- On a board with several solutions, whatever one of them allows is not wrong.

A mistake that is made near one that still stands belongs to the same trap. So if an elbow is locked
wrong and two more tiles are locked to fit it, that is one moment, the elbow's. A trap costs the
time that went on its tiles and those built on them, on searching for it, and on turning others a
second time, until all that was mended. Good work that was done elsewhere meanwhile costs nothing.
"""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from netpuzzle.core.grid import EXITS, NOWHERE, Cell, Grid, Side, Tile
from netpuzzle.core.moves import mark_bit
from netpuzzle.core.solver.search import Search, TooHard, prepare
from netpuzzle.core.work import Heartbeat
from netpuzzle.play.review.moments import SHORTEST_PAUSE, Moment, Trouble, Wait, waits_in
from netpuzzle.play.review.playback import Playback, PlayedStep, Spot

SLIP_MILLISECONDS, SLIP_MOVES = 3000, 3
TRAP_REACH = 3  # Mistakes that stand at once within this many steps are one trap.


@dataclass
class Suspect:
    trouble: Trouble
    cell: Cell
    tile: Tile  # The tile lay this way.
    first: int  # It stood from this position until `last`, the first one without it.
    last: int
    side: Side | None = None
    built_on_it: set[Cell] = field(default_factory=set)  # These tiles were turned to fit it.


class Hand(NamedTuple):
    """A tile is in hand from its first click to its last. This is how things stood at the first."""

    found_as: Tile
    since: int


@dataclass
class Trap:
    cause: Suspect
    cells: set[Cell]
    last: int  # Its last mistake was mended here.
    cost: int = 0


def mistakes_in(playback: Playback, heartbeat: Heartbeat) -> tuple[list[Moment], list[Wait]]:
    """Return a moment for each trap, and the waits that went on none of them."""
    judge = Judge(playback, heartbeat)
    traps = _traps(filter(judge.is_mistake, Watch(playback, heartbeat).suspects), playback.grid)
    other_waits, time_of = list(_charge(traps, playback, heartbeat)), playback.time_of
    moments = []
    for trap in traps:
        if trap.cause.trouble is Trouble.TILE and trap.cost < SLIP_MILLISECONDS:
            continue
        cause, times = trap.cause, (time_of(trap.cause.first), time_of(trap.last))
        moment = Moment(cause.trouble, cause.first, *times, cause.cell, cause.side, trap.cost)
        moments.append(replace(moment, tangle=frozenset(trap.cells)))
    return moments, other_waits


def overshot_tiles(playback: Playback, mistakes: list[Moment]) -> dict[Cell, int]:
    """Time the extra turns of each tile that went past its right position outside a trap."""
    meant = set[Cell]().union(*(mistake.tangle for mistake in mistakes))
    overshot: dict[Cell, int] = {}
    in_hand = None
    for position, step in enumerate(playback.steps):
        cell = next(iter(step.turns), None)
        if cell is None or cell in meant:
            continue
        wait = step.milliseconds - playback.time_of(position)
        goes_on = cell == in_hand or playback.passes_right_at(position, cell)
        in_hand = cell if goes_on and wait < SHORTEST_PAUSE else None
        if in_hand is not None:
            overshot[cell] = overshot.get(cell, 0) + wait
    return overshot


class Watch:
    """A watch goes through the steps, and lists the suspects in the order that they began."""

    def __init__(self, playback: Playback, heartbeat: Heartbeat) -> None:
        self.suspects: list[Suspect] = []
        self._playback, self._grid, self._solution = playback, playback.grid, playback.solution
        self._standing: dict[tuple[Trouble, Cell, Side | None], Suspect] = {}
        self._tiles = [spot.tile for spot in playback.spots_at(0)]
        self._hands: dict[Cell, Hand] = {}
        # Each of these tiles took the flow from a wrong one that the player had not turned.
        self._trusted: dict[Cell, Cell] = {}
        steps = playback.steps
        for position, step in enumerate(steps, 1):
            heartbeat()
            following = steps[position] if position < len(steps) else None
            for cell in step.after:
                self._watch_lock_and_marks(position, step, cell)
            for cell in step.turns:
                self._watch_turn(position, step, following, cell)

    def _watch_lock_and_marks(self, position: int, step: PlayedStep, cell: Cell) -> None:
        before, after = step.before[cell], step.after[cell]
        was, now = self._faults(cell, before), self._faults(cell, after)
        for trouble, side in was - now:
            self._end(trouble, cell, side, position)
        for trouble, side in now - was if step.is_by_hand else ():
            self._begin(trouble, cell, side, position, after.tile)

    def _faults(self, cell: Cell, spot: Spot) -> set[tuple[Trouble, Side | None]]:
        right = self._solution[cell]
        faults: set[tuple[Trouble, Side | None]] = set()
        if spot.locked and spot.tile != right:
            faults.add((Trouble.LOCK, None))
        for side in self._grid.polygons[cell].sides if spot.marks else ():
            if spot.marks & mark_bit(side, not right >> side & 1):
                faults.add((Trouble.MARK, side))
        return faults

    def _watch_turn(
        self, position: int, step: PlayedStep, following: PlayedStep | None, cell: Cell
    ) -> None:
        self._tiles[cell] = step.after[cell].tile
        hand = self._hands.pop(cell, None)
        if not hand:
            hand = Hand(step.before[cell].tile, position)
            if not step.is_by_hand:
                self._end_with_tile(cell, position)
                return
        if following and _keeps_in_hand(following, cell):
            self._hands[cell] = hand
        elif self._tiles[cell] != hand.found_as:
            self._end_with_tile(cell, hand.since)
            if following and self._tiles[cell] != self._solution[cell]:
                is_locked_next = cell in following.after and following.after[cell].locked
                self._leave_wrong(cell, hand, position, bool(is_locked_next))

    def _leave_wrong(self, cell: Cell, hand: Hand, position: int, is_locked_next: bool) -> None:
        """Note the wrong tiles that this one was built on. If it is locked, the lock is watched."""
        tile = self._tiles[cell]
        for side, other in self._fitting_wrongly(cell):
            key = Trouble.TILE, other, None
            # A tile that happened to lie between the two may have handed the mistake on.
            beyond = [] if key in self._standing else self._fitting_wrongly(other)
            is_new_joint = (tile & ~hand.found_as) >> side & 1
            may_be_trusted = is_new_joint and not (is_locked_next or key in self._standing)
            if may_be_trusted and self._playback.was_live(other, hand.since - 1):
                self._begin(*key, position, self._tiles[other])
                self._trusted[cell] = other
            for each in other, *(far for _, far in beyond):
                if suspect := self._standing.get((Trouble.TILE, each, None)):
                    suspect.built_on_it.add(cell)
        if not is_locked_next:
            self._begin(Trouble.TILE, cell, None, position, tile)

    def _fitting_wrongly(self, cell: Cell) -> list[tuple[Side, Cell]]:
        """List the neighbours that agree with this tile on a side where both are wrong."""
        tile, found = self._tiles[cell], []
        for side in EXITS[tile ^ self._solution[cell]]:
            other, back = self._grid.far_end((cell, side))
            if other != NOWHERE and self._tiles[other] >> back & 1 == tile >> side & 1:
                found.append((side, other))
        return found

    def _end_with_tile(self, cell: Cell, position: int) -> None:
        self._end(Trouble.TILE, cell, None, position)
        if cell in self._trusted:
            self._end(Trouble.TILE, self._trusted.pop(cell), None, position)

    def _begin(
        self, trouble: Trouble, cell: Cell, side: Side | None, position: int, tile: Tile
    ) -> None:
        suspect = Suspect(trouble, cell, tile, position, len(self._playback.steps), side)
        self._standing[trouble, cell, side] = suspect
        self.suspects.append(suspect)

    def _end(self, trouble: Trouble, cell: Cell, side: Side | None, position: int) -> None:
        suspect = self._standing.pop((trouble, cell, side), None)
        if suspect:
            suspect.last = position


class Judge:
    def __init__(self, playback: Playback, heartbeat: Heartbeat) -> None:
        self._playback, self._heartbeat = playback, heartbeat

    def is_mistake(self, suspect: Suspect) -> bool:
        self._heartbeat()
        if suspect.trouble is Trouble.TILE and not suspect.built_on_it:
            return False
        if self._is_slip(suspect) or self._is_dropped_guess(suspect):
            return False
        try:
            return not self._is_allowed(suspect)
        except TooHard:  # What cannot be shown to be wrong is not blamed.
            return False

    def _is_slip(self, suspect: Suspect) -> bool:
        playback = self._playback
        stood = playback.time_of(suspect.last) - playback.time_of(suspect.first)
        if stood >= SLIP_MILLISECONDS:
            return False
        meanwhile = playback.steps[suspect.first : suspect.last - 1]
        return sum(not step.extends_drag for step in meanwhile) < SLIP_MOVES

    def _is_dropped_guess(self, suspect: Suspect) -> bool:
        steps = self._playback.steps
        made, dropped = steps[suspect.first - 1], steps[suspect.last - 1]
        return made.is_in_guess and dropped.is_in_guess and not dropped.is_by_hand

    def _is_allowed(self, suspect: Suspect) -> bool:
        """Say whether any solution has the tile or the side as the player had it."""
        if not self._search:
            return False
        tables, cell, side = self._search.deducer.tables, suspect.cell, suspect.side
        if side is None:
            belief = tables.picture(suspect.tile)
        else:
            belief = tables.fact(side, not self._playback.solution[cell] >> side & 1)
        if not self._search.deducer.allows(cell, belief):
            return False
        return bool(self._search.solutions([(cell, belief)], most=1))

    @cached_property
    def _search(self) -> Search | None:
        return prepare(self._playback.start, self._heartbeat)


def _keeps_in_hand(step: PlayedStep, cell: Cell) -> bool:
    """Say whether a step goes on turning the tile. Undo does, as after a click too many."""
    return cell in step.turns and (step.is_by_hand or step.kind is None)


def _traps(mistakes: Iterable[Suspect], grid: Grid) -> list[Trap]:
    traps: list[Trap] = []
    latest_at: dict[Cell, Trap] = {}
    for mistake in mistakes:
        near = (latest_at.get(cell) for cell in sorted(grid.around(mistake.cell, TRAP_REACH)))
        trap = next((each for each in near if each and each.last > mistake.first), None)
        if not trap:
            traps.append(trap := Trap(mistake, set(), mistake.last))
        beyond = [] if mistake.side is None else [grid.neighbours[mistake.cell][mistake.side]]
        for cell in mistake.cell, *beyond, *mistake.built_on_it:
            trap.cells.add(cell)
            latest_at[cell] = trap
        trap.last = max(trap.last, mistake.last)
    return traps


def _charge(traps: list[Trap], playback: Playback, heartbeat: Heartbeat) -> Iterator[Wait]:
    """Add each wait to the cost of the trap that it went on, or else yield it."""
    to_come, standing = deque(traps), list[Trap]()
    turned = dict.fromkeys(playback.steps[0].turns, 0)  # Each was last turned from this position.
    in_hand, is_again, wrong_since = next(iter(turned), None), False, math.inf
    for wait in waits_in(playback):
        heartbeat()
        while to_come and _is_begun(to_come[0].cause, wait, playback):
            standing.append(to_come.popleft())
        step = playback.steps[wait.position]
        if wait.cell != in_hand:
            in_hand, is_again = wait.cell, wait.cell in turned and wait.cell in step.turns
            was_wrong = is_again and step.before[wait.cell].tile != playback.solution[wait.cell]
            wrong_since = turned[wait.cell] + 1 if was_wrong else math.inf
        turned |= dict.fromkeys(step.turns, wait.position)
        # A trap outlasts its last mistake for as long as the mending goes on.
        standing = [t for t in standing if wait.position < t.last or is_again or in_hand in t.cells]
        # A long search was for a trap if it ends beside it, in a wrong turn or in a call for help.
        is_long = wait.milliseconds >= SHORTEST_PAUSE
        near = playback.grid.around(wait.cell, int(is_long))
        flails = is_long and step.turns and not playback.puts_right_from(wait.position, wait.cell)
        own = [trap for trap in standing if wait.cell in trap.cells]
        # No trap is to blame for a tile that was left wrong before it began.
        earlier = [trap for trap in standing if trap.cause.first < wrong_since]
        beside = [trap for trap in earlier if near & trap.cells or wait.ends_in_help or flails]
        if liable := own or beside or (earlier if is_again else []):
            liable[-1].cost += wait.milliseconds
        else:
            yield wait


def _is_begun(mistake: Suspect, wait: Wait, playback: Playback) -> bool:
    """Say whether a mistake is made by now, or by the very clicks that this wait leads to."""
    steps = (playback.steps[position] for position in range(wait.position, mistake.first))
    return all(mistake.cell in step.after for step in steps)
