"""Find the seeds for practice, and fill assets/practice/IDEA.txt up with them.

    python -m scripts.practice [IDEA ...]

It keeps the seeds that still make a drill, so run it after a change to the hints. It walks at
random among the boards on which a solver that lacks the idea gets stuck, since clear cases are far
more common among those. From nothing it takes a minute or two.
"""

import sys
from collections import Counter
from itertools import cycle
from random import Random

from netpuzzle.codes.links import Position, fragment
from netpuzzle.core.generate.trees import grow
from netpuzzle.core.grid import Grid
from netpuzzle.core.hint.check import check
from netpuzzle.play.practice.drills import (
    SEEDS_FOLDER,
    drill_from,
    left_without,
    quarter_turned,
    regrown,
    seeds_for,
)
from netpuzzle.words.ideas import IDEAS

SEEDS = 100
MOST_OF_A_KIND = 40
MOST_ALIKE = 3  # So many seeds may have the same shapes among their open tiles.
TRIES_A_WALK, SEEDS_A_WALK = 400, 3
MOST_OPEN = 30
NARROWED = 0.5  # This share of the seeds is made as small as it can be, for the first levels.
WRAP_IN_TILES = 10  # A wrapped board is as hard as a plain one with so many more tiles open.

# A kind of board is its grid, and the share of its tiles that is given away.
PLAIN = [(Grid(4, 4), 0.4), (Grid(4, 4), 0.3), (Grid(5, 5), 0.3), (Grid(7, 7), 0.25)]
ROOMY = [(Grid(5, 5), 0), (Grid(6, 6), 0), (Grid(7, 7), 0)]
WRAPPED = [(Grid(4, 4, True), 0.15), (Grid(5, 5, True), 0.2)]
KINDS = {
    "edge": PLAIN,
    **dict.fromkeys(("meet", "blank", "neighbour"), (*PLAIN, (Grid(6, 6, True), 0.25))),
    **dict.fromkeys(("ends", "loop", "island", "elbows"), (*ROOMY, WRAPPED[1])),
    **dict.fromkeys(("capped", "what-if"), (*ROOMY, WRAPPED[1])),
    **dict.fromkeys(("twice", "block", "straights"), (*ROOMY[1:], *WRAPPED)),
    "ring": [*WRAPPED, (Grid(4, 4, True), 0.25)],
}


class Collection:
    """The seeds of one idea are kept unlike each other."""

    def __init__(self, idea):
        self.idea, self.path, self.random = idea, SEEDS_FOLDER / f"{idea}.txt", Random(idea)
        self.hardness, self._tried, self._shapes = {}, set(), Counter()
        self.path.touch()
        for seed in seeds_for(idea):
            self.offer(seed)

    def on(self, grid):
        return [seed for seed in self.hardness if seed.board.grid == grid]

    def offer(self, seed, narrows=False):
        grid, tiles = seed.board
        left = left_without(self.idea, seed.board, seed.locks)
        open_part = frozenset((cell, tiles[cell]) for cell in left)
        shapes = grid, bytes(sorted(grid.polygons[cell].turns[tiles[cell]][0] for cell in left))
        if open_part in self._tried or self._shapes[shapes] == MOST_ALIKE or len(left) > MOST_OPEN:
            return
        self._tried.add(open_part)
        if not drill_from(self.idea, seed, self.random):
            return
        tighter = narrowed(self.idea, seed, self.random) if narrows else seed
        if len(left_without(self.idea, tighter.board, tighter.locks)) < len(left):
            self.offer(tighter)
        else:
            self._shapes[shapes] += 1
            self.hardness[seed] = len(left) + grid.width + WRAP_IN_TILES * grid.wrap

    def save(self):
        seeds = sorted(self.hardness, key=self.hardness.get)
        self.path.write_text("".join(f"{fragment(seed)}\n" for seed in seeds), "utf-8")


def is_promising(idea, seed):
    left = left_without(idea, seed.board, seed.locks)
    return left and not check(seed.board, set(seed.board.grid.cells) - left).several


def walk(idea, seed, share, random):
    """Yield promising seeds, each of which differs from the last in a few pipes or a given tile."""
    cells = seed.board.grid.cells
    for _ in range(TRIES_A_WALK):
        nearby = regrown(seed, random)
        if random.random() < share:
            given = {*random.sample(seed.locks, len(seed.locks))[1:], random.choice(cells)}
            nearby = seed._replace(locks=tuple(sorted(given)))
        if nearby != seed and is_promising(idea, nearby):
            seed = nearby
            yield seed


def narrowed(idea, seed, random):
    """Give away one tile after another, for as long as what is left still makes a drill."""
    drill = drill_from(idea, seed, random)
    for cell in random.sample(seed.board.grid.cells, len(seed.board.tiles)):
        if drill and cell not in drill.locks:
            tighter = seed._replace(locks=tuple(sorted([*drill.locks, cell])))
            if found := drill_from(idea, tighter, random):
                seed, drill = tighter, found
    return seed


def first_seed(found, grid, share):
    """Return a seed that is known to be good or, as often, a new one that may be."""
    random = found.random
    if found.on(grid) and random.random() < 0.6:
        return quarter_turned(random.choice(found.on(grid)))
    for _ in range(TRIES_A_WALK):
        given = tuple(sorted(random.sample(grid.cells, round(share * len(grid.cells)))))
        seed = Position(grow(grid, random.sample(grid.joints, len(grid.joints))), locks=given)
        if is_promising(found.idea, seed):
            break
    return seed


def find(idea):
    found = Collection(idea)
    found.save()
    found.random.seed(f"{idea} {len(found.hardness)}")
    for grid, share in cycle(KINDS[idea]):
        if len(found.hardness) >= SEEDS:
            break
        if len(found.on(grid)) >= MOST_OF_A_KIND * (2 if idea == "ring" else 1):
            continue
        enough = min(SEEDS, len(found.hardness) + SEEDS_A_WALK)
        for seed in walk(idea, first_seed(found, grid, share), share, found.random):
            found.offer(seed, narrows=found.random.random() < NARROWED)
            if len(found.hardness) == enough:
                break
        found.save()


def main(ideas):
    for idea in ideas or IDEAS:
        find(idea)
        print(idea, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
