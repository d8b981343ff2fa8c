"""A drill is a position that is solved up to where one idea is needed for the next step.

It is made from a seed: a solved board, of which a few tiles may be given away. A solver that lacks
the idea settles all that it can, and those tiles come locked, so what is left cannot be begun
without the idea. For example, a solver that lacks "loop" may stop at four tiles whose pipes meet in
two ways, of which one closes a loop. That is a drill if the plainest step there is that very idea.

For most ideas hardly one random board in a thousand will do, so `scripts/practice.py` finds seeds
beforehand. But a board that differs from a good one in a few pipes is often good too. So a fresh
drill comes from a short random walk that starts at a seed, and keeps to boards that make a drill.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import takewhile
from operator import ne
from random import Random

from netpuzzle.codes.links import Position, parse_fragment
from netpuzzle.core.board import Board
from netpuzzle.core.flow import Flow
from netpuzzle.core.generate.trees import grow
from netpuzzle.core.grid import NOWHERE, Cell
from netpuzzle.core.hint.check import check
from netpuzzle.core.hint.next_step import Hint, next_hint
from netpuzzle.core.hint.reasons import Deduction
from netpuzzle.core.hint.what_if import PATTERNS, by_pattern
from netpuzzle.core.solver.deduce import Cause, Deducer
from netpuzzle.core.solver.sides import side_tables
from netpuzzle.play.practice.explanations import grounds, plainest_steps
from netpuzzle.resources import ASSETS
from netpuzzle.words.ideas import idea_of

# A glance judges a tile by the edge and its settled neighbours. Each of these ideas is listed with
# the kinds of evidence that a player who lacks it can still put together.
AT_A_GLANCE = {
    "edge": [{"meet", "blank"}],
    "meet": [{"edge", "blank"}],
    "blank": [{"edge", "meet"}],
    "neighbour": [{"edge", "meet"}, {"edge", "blank"}],
    "elbows": [{"edge", "meet", "blank"}],
}
ABOUT_GROUPS = {"ends", "loop", "island"}
SEEDS_FOLDER = ASSETS / "practice"
TOP_LEVEL = 5
FEWEST_OPEN = 3
LONGEST_CHAIN = 3  # A what-if may pass through this many tiles.
SCRAMBLES = 20  # This many are tried, for one that shows no loop or island by chance.
MOST_TRIES, MOST_STRIDES = 60, 8  # A walk ends after this many tries, or this many that succeed.
MOST_TILES_TRIED = 400  # A try takes longer the more tiles are open, so a large drill gets fewer.
LEEWAY = 2  # A walk may open or close this many tiles.
REGROWN = 0.15  # Each try takes up this share of the pipes, and lays them afresh.


def left_without(idea: str, solved: Board, given: Iterable[Cell]) -> set[Cell]:
    """Return the tiles that stay open when plainer ideas and those as plain have done their all."""
    if idea in AT_A_GLANCE:
        return _left_by_glances(solved, given, AT_A_GLANCE[idea])
    deducer = Deducer(solved)
    for cell in given:
        deducer.suppose(cell, solved.tiles[cell])
    if idea in ABOUT_GROUPS:
        _settle_by_groups(deducer, ABOUT_GROUPS - {idea})
    else:
        _settle_by_patterns_before(deducer, idea)
    return set(deducer.unsettled())


def _left_by_glances(solved: Board, given: Iterable[Cell], glances: list[set[str]]) -> set[Cell]:
    grid, tables = solved.grid, side_tables(solved.grid.tiling)
    left = set(grid.cells).difference(given)

    def is_decided(cell: Cell, kinds: set[str]) -> bool:
        tile, known = solved.tiles[cell], 0
        for side, other in enumerate(grid.neighbours[cell]):
            is_pipe = bool(tile >> side & 1)
            kind = "edge" if other == NOWHERE else "meet" if is_pipe else "blank"
            if other not in left and kind in kinds:
                known |= tables.fact(side, is_pipe)
        return len(tables.fitting[grid.parts[cell]][tile][known]) == 1

    while decided := {cell for cell in left for kinds in glances if is_decided(cell, kinds)}:
        left -= decided
    return left


def _settle_by_groups(deducer: Deducer, ideas: set[str]) -> None:
    """Apply the neighbour rule, and bar only those pipes that these ideas bar."""
    neighbours, tables = deducer.board.grid.neighbours, deducer.tables
    while deducer.pending:
        deducer.follow_neighbours()
        for cell in deducer.unsettled():
            for side in tables.undecided[deducer.known[cell]]:
                if _idea_against(deducer, cell, neighbours[cell][side]) in ideas:
                    deducer.learn(cell, tables.fact(side, pipe=False), Cause.GIVEN)


def _idea_against(deducer: Deducer, cell: Cell, other: Cell) -> str | None:
    """Return the idea that bars a pipe between two neighbours, if one does."""
    groups = deducer.groups()
    ours, theirs = groups.label[cell], groups.label[other]
    if ours == theirs:
        return "loop"
    size = groups.size[ours] + groups.size[theirs]
    if groups.free_exits[ours] == 1 == groups.free_exits[theirs] and size < len(deducer.known):
        return "ends" if size == 2 else "island"
    return None


def _settle_by_patterns_before(deducer: Deducer, idea: str) -> None:
    """Apply the four rules, and the patterns that are easier to see than this idea."""
    patterns = list(takewhile(lambda pattern: pattern.name != idea, PATTERNS))
    while deducer.pending:
        deducer.settle()
        for finding in by_pattern(deducer, deducer.unsettled(), patterns):
            deducer.learn(finding.cell, finding.facts, Cause.WHAT_IF)


@cache
def seeds_for(idea: str) -> list[Position]:
    """Return the seeds, the easiest first. Each is a solved board with its given tiles locked."""
    lines = (SEEDS_FOLDER / f"{idea}.txt").read_text("utf-8").splitlines()
    return [parse_fragment(line) for line in lines]


def fresh_drill(idea: str, level: int, random: Random) -> Position:
    """Make a drill from that part of the idea's seeds which belongs to the level."""
    seeds = seeds_for(idea)
    share = len(seeds) // TOP_LEVEL
    for seed in random.sample(seeds[(level - 1) * share : level * share], share):
        if drill := drill_from(idea, seed, random):
            return _walked(idea, seed, drill, random)
    raise LookupError(f"No seed of {idea} makes a drill. Run scripts/practice.py.")


def _walked(idea: str, seed: Position, drill: Position, random: Random) -> Position:
    """Walk away from a seed, and return the last drill on the way that is about as hard."""
    usual, strides = len(drill.locks), 0
    for _ in range(random.randrange(4)):
        seed = quarter_turned(seed)
    drill = drill_from(idea, seed, random) or drill
    for _ in range(min(MOST_TRIES, MOST_TILES_TRIED // (len(seed.board.tiles) - usual))):
        nearby = regrown(seed, random)
        found = drill_from(idea, nearby, random)
        if found and abs(len(found.locks) - usual) <= LEEWAY:
            seed, drill, strides = nearby, found, strides + 1
        if strides == MOST_STRIDES:
            break
    return drill


def regrown(seed: Position, random: Random) -> Position:
    """Take up a few of the pipes, and join the network up again at random."""
    grid, tiles = seed.board
    pipes = [joint for joint in grid.joints if tiles[joint[0]] & joint[2]]
    kept = [joint for joint in pipes if random.random() >= REGROWN]
    return seed._replace(board=grow(grid, kept + random.sample(grid.joints, len(grid.joints))))


def drill_from(idea: str, seed: Position, random: Random) -> Position | None:
    """Return the position that the seed makes, or None if it is no clear case of the idea."""
    solved, grid = seed.board, seed.board.grid
    left = left_without(idea, solved, seed.locks)
    locks = tuple(cell for cell in grid.cells if cell not in left)
    if len(left) < FEWEST_OPEN or check(solved, locks).several:
        return None
    steps = plainest_steps(solved, locks, {}, solved.tiles, left)
    # The source's ring would hide the shape of its tile.
    if not steps or steps[0].reason.cell == grid.source or not _is_a_clear_case(steps[0], idea):
        return None
    for board in _scrambles(solved, left, {step.reason.cell for step in steps}, random):
        flow = Flow(board)
        is_one_turn_from_won = sum(map(ne, board.tiles, solved.tiles)) == 1
        if not (any(flow.loops) or any(flow.sealed) or is_one_turn_from_won):
            return Position(board, locks=locks) if _comes_first(idea, board, locks) else None
    return None


def _comes_first(idea: str, board: Board, locks: tuple[Cell, ...]) -> bool:
    """Say whether a hint would use this pattern too, rather than an easier one for a mere side."""
    if idea in AT_A_GLANCE or idea in ABOUT_GROUPS:
        return True
    hint = next_hint(board, locks, board.grid.source)
    return hint is not None and idea in map(idea_of, (hint.reason, *grounds(hint)))


def _is_a_clear_case(step: Hint, idea: str) -> bool:
    """Say whether the step is one use of this idea, and rests on nothing else but the picture.

    A pattern may decide just one side, if that in turn decides the tile beyond it.
    """
    *consequence, crux = step.reason, *grounds(step)
    if not isinstance(crux, Deduction) or idea_of(crux) != idea:
        return False
    if consequence and not (crux.trials and len(consequence) == 1 and idea != "what-if"):
        return False
    if idea == "what-if":
        return len(crux.trials) == 1 and crux.trials[0].length <= LONGEST_CHAIN
    return all(trial.pattern == idea for trial in crux.trials)


def _scrambles(solved: Board, left: set[Cell], wrong: set[Cell], random: Random) -> Iterator[Board]:
    """Yield positions in which the open tiles lie at random, and those in `wrong` lie wrong."""
    for _ in range(SCRAMBLES):
        tiles = bytearray(solved.tiles)
        for cell in sorted(left):
            turns = solved.grid.polygons[cell].turns[tiles[cell]]
            tiles[cell] = random.choice([t for t in turns if cell not in wrong or t != tiles[cell]])
        yield Board(solved.grid, bytes(tiles))


def quarter_turned(seed: Position) -> Position:
    """Turn a whole square board clockwise."""
    grid, tiles = seed.board
    side = grid.width
    origins = [(side - 1 - column) * side + row for row in range(side) for column in range(side)]
    turned = bytes(grid.polygons[cell].rotations[tiles[cell]][1] for cell in origins)
    locks = tuple(cell for cell, origin in enumerate(origins) if origin in seed.locks)
    return Position(Board(grid, turned), locks=locks)
