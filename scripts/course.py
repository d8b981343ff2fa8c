"""Find the boards of the course, and write them into assets/lessons/course.json.

    python -m scripts.course [LESSON ...]

For each board it grows random networks. A pupil who knows only the earlier lessons settles what it
can of one, and those tiles come locked, so that what is left needs the lesson's own idea. The board
is kept if its first hint is the very thing that the lesson teaches, and the rest is plain sailing.
Where so few tiles could be fiddled into place, the boards that follow the example have more freed.
The whole course takes a few minutes, most of them for the last lessons.
"""

import json
import sys
from dataclasses import dataclass
from itertools import product
from random import Random

from netpuzzle import codes
from netpuzzle.codes.links import fragment
from netpuzzle.core.board import Board
from netpuzzle.core.flow import Flow
from netpuzzle.core.generate.trees import grow
from netpuzzle.core.grid import NOWHERE
from netpuzzle.core.hint.next_step import next_hint
from netpuzzle.core.hint.reasons import Deduction
from netpuzzle.core.solver.deduce import Deducer, stalled_cells
from netpuzzle.core.solver.grades import Grade, grade_of
from netpuzzle.core.solver.search import solve
from netpuzzle.play.learn.course import COURSE_FILE, lessons
from netpuzzle.play.learn.teacher import forces_one_loop
from netpuzzle.play.practice.drills import left_without, quarter_turned, seeds_for
from netpuzzle.words.ideas import idea_of
from tests.support.boards import grid_of
from tests.support.pupil import IDEAS, hints_to_the_end, idea_behind, left_open

BOARDS_A_LESSON = 5
LONGEST_CHAIN = 3  # No hint in the course follows a supposition through more tiles.
MOST_FACTS = 2  # An example cites no more sides than this, unless it is about an island.
SCRAMBLES = 6  # So many are tried of each network.
NARROWINGS = 4  # So many ways are tried of locking an expert board, which is slow to find.
SUBTLE = "loops", "islands", "elbows"
AT_A_GLANCE = None, "edge", "meet", "blank", "neighbour"  # A cross takes no idea at all.
ABOUT_A_SIDE = "elbows", "ring_ahead"  # Their examples may settle one side of a tile only.


@dataclass(frozen=True)
class Plan:
    """A plan says what kind of board shows one idea."""

    side: int
    left: range  # The player gets so many tiles to settle.
    share: float = 1  # This share of the tiles is open before the pupil starts.
    wrap: bool = False
    tiling: str = "square"
    spared: tuple[str, ...] = ()  # The board must not need these earlier ideas.
    rivals: tuple[str, ...] = ()  # These earlier ideas may finish it too, if more slowly.
    is_whole: bool = False  # No tile comes locked.
    is_rare: bool = False  # The idea is needed only on expert boards, so the search keeps to those.
    drills: str = ""  # Random boards hardly ever do, so they come from this idea's practice seeds.
    freed: int = 0  # After the example, at least this many tiles are the player's.


PLANS = {
    "turning": Plan(3, range(3, 4), share=0.4),
    "border": Plan(4, range(4, 7), share=0.5),
    "meet": Plan(4, range(4, 7), share=0.6),
    "blank": Plan(4, range(4, 8), share=0.7),
    "locks": Plan(4, range(16, 17), is_whole=True),
    "ends": Plan(5, range(4, 9), freed=15),
    "capped": Plan(6, range(4, 13), is_rare=True, freed=18),
    "loops": Plan(5, range(4, 9), freed=16),
    "islands": Plan(5, range(4, 9), freed=16),
    "trap": Plan(6, range(4, 7), freed=26),
    "elbows": Plan(5, range(4, 9), spared=("loops", "islands"), rivals=("loops", "islands")),
    "wrapping": Plan(4, range(7, 10), share=0.7, wrap=True, spared=SUBTLE),
    "opening": Plan(4, range(16, 17), wrap=True, spared=SUBTLE, is_whole=True),
    "no_cross": Plan(4, range(16, 17), wrap=True, spared=SUBTLE, is_whole=True),
    "hexagons": Plan(3, range(9, 10), tiling="hex", spared=SUBTLE, is_whole=True),
    "what_if": Plan(6, range(4, 11), is_rare=True),
    "rings": Plan(4, range(4, 7), share=0.6, wrap=True, rivals=(*SUBTLE, "what_if")),
    "ring_ahead": Plan(4, range(4, 12), wrap=True, rivals=("what_if",), drills="ring"),
    "unaided": Plan(6, range(36, 37), is_whole=True, spared=("elbows", "what_if", "rings")),
}
# These lessons show two ideas, and their boards take them in turn.
TWO_IDEAS = {
    "ends": ("ends", "capped"),
    "opening": ("opening", "no_cross"),
    "rings": ("rings", "ring_ahead"),
}


def idea_of_board(name, number):
    return TWO_IDEAS[name][number % 2] if name in TWO_IDEAS else name


def shows_the_idea(idea, reason, grid):
    """Say whether this hint is the very thing to teach, with a reason that rests on no other."""
    if not isinstance(reason, Deduction) or reason.premises or len(reason.trials) > 1:
        return False
    if reason.cell == grid.source and reason.turns[0].bit_count() == 1:
        return False  # The source's ring hides that it is an end.
    if reason.side is not None and idea not in ABOUT_A_SIDE:
        return False
    pipes = {fact.pipe for fact in reason.facts}
    is_plain = reason.rule == "neighbour" and not reason.pattern
    trial = reason.trials[0] if reason.trials else None
    finds_a_pipe = reason.side is not None and reason.turns[0] >> reason.side & 1
    is_a_loop = reason.rule == "loop" and not reason.pattern
    is_a_ring = is_a_loop and any(_is_one_line(grid, fact.links) for fact in reason.facts)
    is_inland = not any(_is_across(grid, reason.cell, side) for side in range(4))
    wanted = {
        "border": reason.rule == "edge",
        "meet": is_plain and pipes == {True},
        "blank": is_plain and pipes == {False},
        "ends": reason.pattern == "ends",
        "capped": reason.pattern == "capped",
        "loops": is_a_loop,
        "islands": reason.rule == "island" and not reason.pattern,
        "trap": is_a_loop,
        "elbows": finds_a_pipe and not reason.pattern,  # The first click marks a pipe.
        "wrapping": is_plain and all(_is_across(grid, reason.cell, f.side) for f in reason.facts),
        "opening": not reason.facts and not trial and is_inland,
        "no_cross": reason.pattern == "ends" and is_inland,
        "what_if": reason.rule == "what-if" and forces_one_loop(trial),
        "rings": is_a_ring and reason.cell != grid.source,
        "ring_ahead": reason.pattern == "ring",
    }
    is_brief = len(reason.facts) <= MOST_FACTS or reason.rule == "island"
    return bool(wanted.get(idea, True)) and is_brief


def hints_keep_to(taught, start, locks):
    """Say whether every hint on the way uses only these ideas, and none has a long what-if."""
    for reason in hints_to_the_end(start, locks):
        if idea_behind(reason) not in (None, *taught):
            return False
        if sum(max(trial.length, 1) for trial in reason.trials) > LONGEST_CHAIN:
            return False
    return True


def is_plain_after_the_first_step(start, locks):
    """Say whether every later hint settles a whole tile, at a glance or as the first one did."""
    first, *others = hints_to_the_end(start, locks)
    ideas = *AT_A_GLANCE, idea_of(first)
    return all(idea_of(each) in ideas and each.side is None and not each.trials for each in others)


def ideas_before(name, idea):
    """Return the ideas that must not be enough for a board of this lesson."""
    if name in ("trap", "unaided"):  # They have no rule of their own, and need a loop or an island.
        return IDEAS[: IDEAS.index("loops")]
    return [each for each in IDEAS[: IDEAS.index(name)] if each not in PLANS[idea].rivals]


def is_freed(name, number):
    lesson = next(each for each in lessons() if each.name == name)
    return number >= lesson.shown and bool(PLANS[idea_of_board(name, number)].freed)


def knot_of(start):
    """Describe a trap by the pieces that lie wrong, which a turn or a mirror does not change."""
    (solution,) = solve(start)
    return sorted(min(_turns(start, c)) for c in start.grid.cells if start.tiles[c] != solution[c])


def find(name, number, earlier):
    """`earlier` holds the lesson's boards so far."""
    plan, random = PLANS[idea_of_board(name, number)], Random(f"freed {name} {number}")
    for tree, start, left in _examples(name, number):
        if name == "trap" and knot_of(start) in [knot_of(each.board) for each in earlier[-2:]]:
            continue
        if is_freed(name, number):
            centres, knot = tree.grid.centres, left
            nearest = sorted(
                tree.grid.cells, key=lambda c: min(abs(centres[c] - centres[k]) for k in knot)
            )
            left = nearest[: plan.freed]
            start = start if name == "trap" else next(_scrambles(tree, left, random), None)
        locks, taught = sorted(set(tree.grid.cells) - set(left)), IDEAS[: IDEAS.index(name) + 1]
        if start and not left_open(tree, locks, taught) and hints_keep_to(taught, start, locks):
            return codes.Position(start, locks=tuple(locks))
    raise AssertionError("The candidates never run out.")


def _examples(name, number):
    """Yield solved boards, each with a position and its free tiles, that begin with the idea."""
    idea, random = idea_of_board(name, number), Random(f"{name} {number}")
    plan, taught = PLANS[idea], IDEAS[: IDEAS.index(name) + 1]
    grid = grid_of(plan.tiling, plan.side, plan.side, plan.wrap)
    enough = [each for each in taught if each not in plan.spared]
    for tree, left in _candidates(plan, grid, ideas_before(name, idea), random):
        locks = [cell for cell in grid.cells if cell not in left]
        if idea == "no_cross" and any(tile.bit_count() == 4 for tile in tree.tiles):
            continue
        if idea == "unaided" and grade_of(tree) is not Grade.TRICKY:
            continue
        if name != "locks" and not left_open(tree, locks, ideas_before(name, idea)):
            continue
        if left_open(tree, locks, enough) or len(solve(tree)) > 1:
            continue
        for start in _traps(tree, left) if idea == "trap" else _scrambles(tree, left, random):
            reason = next_hint(start, locks, grid.source, most_pages=1).reason
            if not shows_the_idea(idea, reason, grid):
                break  # The first step hardly depends on the scramble.
            is_gentle = name == "unaided" or is_plain_after_the_first_step(start, locks)
            if is_gentle and hints_keep_to(taught, start, locks):
                yield tree, start, left
                break


def _candidates(plan, grid, known, random):
    """Yield solved boards without end, each with the tiles to leave for the player."""
    while True:
        tree = grow(grid, random.sample(grid.joints, len(grid.joints)))
        if plan.drills:
            seed = random.choice([s for s in seeds_for(plan.drills) if s.board.grid == grid])
            for _ in range(random.randrange(4)):
                seed = quarter_turned(seed)
            tree, choices = seed.board, [sorted(left_without(plan.drills, seed.board, seed.locks))]
        elif plan.is_rare:
            is_expert = stalled_cells(tree) and len(solve(tree)) == 1
            choices = [_narrowed(tree, plan.left, random) for _ in range(NARROWINGS) if is_expert]
        else:
            given = [cell for cell in grid.cells if random.random() >= plan.share]
            choices = [list(grid.cells) if plan.is_whole else left_open(tree, given, known)]
        yield from ((tree, left) for left in choices if len(left) in plan.left)


def _narrowed(tree, wanted, random):
    """Lock tiles at random, until the four rules stall on few enough."""
    left = stalled_cells(tree)
    for cell in random.sample(left, len(left)):
        if len(left) in wanted:
            break
        deducer = Deducer(tree)
        for locked in {cell, *set(tree.grid.cells).difference(left)}:
            deducer.suppose(locked, tree.tiles[locked])
        deducer.settle()
        left = deducer.unsettled() or left
    return left


def _scrambles(tree, left, random):
    """Yield positions in which the open tiles lie wrong, yet close no loop and no island."""
    for _ in range(SCRAMBLES):
        tiles = bytearray(tree.tiles)
        for cell in left:
            wrong = [turn for turn in _turns(tree, cell) if turn != tree.tiles[cell]]
            tiles[cell] = random.choice(wrong or [tree.tiles[cell]])
        flow = Flow(start := Board(tree.grid, bytes(tiles)))
        if not any(flow.loops) and not any(flow.sealed):
            yield start


def _traps(tree, left):
    """Yield the positions in which every pipe meets another, but there is a loop and an island."""
    for turns in product(*(_turns(tree, cell) for cell in left)):
        tiles = bytearray(tree.tiles)
        for cell, turn in zip(left, turns, strict=True):
            tiles[cell] = turn
        flow = Flow(start := Board(tree.grid, bytes(tiles)))
        if not flow.loose and any(flow.loops) and any(flow.sealed) and not flow.sealed[flow.source]:
            yield start


def _turns(tree, cell):
    return tree.grid.polygons[cell].turns[tree.tiles[cell]]


def _is_across(grid, cell, side):
    other = grid.neighbours[cell][side]
    return other != NOWHERE and abs(grid.centres[cell] - grid.centres[other]) > 1.5


def _is_one_line(grid, links):
    rows, columns = ({divmod(cell, grid.width)[axis] for cell, _ in links} for axis in (0, 1))
    return 1 in (len(rows), len(columns))


def main(names):
    course = json.loads(COURSE_FILE.read_text("utf-8"))
    for lesson in course:
        if lesson["name"] in names or not names:
            found = []
            for number in range(BOARDS_A_LESSON):
                found.append(find(lesson["name"], number, found))
            lesson["boards"] = [fragment(each) for each in found]
            COURSE_FILE.write_text(json.dumps(course, indent=2) + "\n", "utf-8")
            print(lesson["name"], flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
