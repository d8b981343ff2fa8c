from itertools import combinations
from random import Random

import pytest

from netpuzzle.codes import parse_game_id
from netpuzzle.core.board import Board
from netpuzzle.core.flow import Flow
from netpuzzle.core.generate import fill as filling
from netpuzzle.core.generate import unique
from netpuzzle.core.generate.fill import fill, parts_of, pipes_in
from netpuzzle.core.generate.trees import grow, shuffled
from netpuzzle.core.generate.unique import ambiguous_cells, make_unique, regrade
from netpuzzle.core.grid import DOWN, RIGHT, Grid
from netpuzzle.core.solver.grades import Grade, grade_of
from netpuzzle.core.solver.search import solve
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.problem import Problem
from tests.support.boards import every_solution, grid_of

every_tiling = pytest.mark.parametrize("tiling", TILINGS)


def ragged(tiling, side, random):
    """Return a shape in one part, with random holes and walls, that may wrap."""
    wrap = random.random() < 0.3
    whole = grid_of(tiling, side, side, wrap)
    while True:
        holes = whole.holes | set(random.sample(whole.slots, len(whole.slots) // 12))
        holed = Grid(side, side, wrap, (), whole.tiling, holes)
        walls = [(cell, 0) for cell in random.sample(holed.cells, 2)]
        grid = Grid(side, side, wrap, walls, whole.tiling, holes)
        if len(parts_of(grid)) == 1:
            return grid


def nothing_on(grid):
    return bytes(len(grid.cells))


def small_grid(tiling):
    """A small board of snub squares needs wrap to have several solutions."""
    return grid_of(tiling, 5, 5, wrap=tiling == "snub")


def ambiguous_trees(grid, count):
    trees = (grow(grid, shuffled(grid.joints, str(seed))) for seed in range(5000))
    several = (tree for tree in trees if len(solve(tree)) == 2)
    return [next(several) for _ in range(count)]


def changed(before, after):
    return sum(one != other for one, other in zip(before.tiles, after.tiles, strict=True))


def one_swap_from(tree):
    """Find by brute force every tree that differs from this one in a single pipe."""
    pipes = pipes_in(tree.grid, tree.tiles)
    for kept in combinations(pipes, len(pipes) - 1):
        for joint in set(tree.grid.joints) - set(pipes):
            other = grow(tree.grid, [*kept, joint])
            if not other.spare_exits:
                yield other


@every_tiling
def test_fill_keeps_every_drawn_pipe_and_leaves_one_solution(tiling):
    random = Random(tiling)
    for seed in range(6):
        grid = ragged(tiling, 5, random)
        drawn = grow(grid, random.sample(grid.joints, len(grid.cells) // 5)).tiles
        network = fill(grid, drawn, None, str(seed))
        assert all(tile & exits == exits for tile, exits in zip(network.tiles, drawn, strict=True))
        assert every_solution(network) == {network.tiles}
        assert grade_of(network) in (Grade.SIMPLE, Grade.TRICKY)


@every_tiling
@pytest.mark.parametrize("grade", [Grade.SIMPLE, Grade.TRICKY, Grade.EXPERT])
def test_fill_reaches_the_grade_round_a_drawing(tiling, grade, monkeypatch):
    monkeypatch.setattr(filling, "ENOUGH_WORK", 0)
    grid = grid_of(tiling, 10, 10, False)
    drawn = grow(grid, grid.joints[:12]).tiles
    network = fill(grid, drawn, grade, "a")
    assert Flow(network).solved
    assert grade_of(network) is grade
    assert set(pipes_in(grid, drawn)) <= set(pipes_in(grid, network.tiles))


def test_a_seed_keeps_its_fill_and_another_seed_gives_another():
    grid = Grid(7, 7)
    first, again, other = (fill(grid, nothing_on(grid), Grade.TRICKY, seed) for seed in "aab")
    assert first == again != other


def test_fill_branches_off_a_drawing_only_as_often_as_it_must():
    grid = Grid(7, 7)
    line = grow(grid, [joint for joint in grid.joints if joint[:2] in ((22, 23), (23, 24))]).tiles
    network = fill(grid, line, None, "a")
    assert sum(network.tiles[cell].bit_count() for cell in (22, 23, 24)) == 4 + 1


def test_fill_opens_a_drawn_loop_and_trims_a_dangling_pipe():
    looped = parse_game_id("3x3:9c1361111")
    assert Flow(fill(looped.grid, looped.tiles, None, "a")).solved


def test_a_shape_too_small_for_the_grade_gets_the_nearest_board(monkeypatch):
    monkeypatch.setattr(filling, "MOST_WORK", 30_000)
    network = fill(Grid(2, 2), bytes(4), Grade.EXPERT, "a")
    assert every_solution(network) == {network.tiles}
    assert grade_of(network) is not Grade.EXPERT


def test_a_shape_that_walls_split_is_refused():
    corner_open = Grid(3, 3, walls=[(0, RIGHT)])
    corner_shut = Grid(3, 3, walls=[(0, RIGHT), (0, DOWN)])
    assert Flow(fill(corner_open, bytes(9), None, "a")).solved
    assert parts_of(corner_shut)[1:] == [[0]]
    with pytest.raises(Problem) as refusal:
        fill(corner_shut, bytes(9), None, "a")
    assert refusal.value.key == "make.split"


@every_tiling
def test_the_tiles_in_doubt_are_those_in_which_solutions_differ(tiling):
    for tree in ambiguous_trees(small_grid(tiling), 3):
        rivals = every_solution(tree)
        differing = {cell for cell in tree.grid.cells if len({each[cell] for each in rivals}) > 1}
        assert ambiguous_cells(tree) == differing


@every_tiling
def test_no_single_swap_makes_a_network_unique_with_fewer_tiles_changed(tiling):
    for tree in ambiguous_trees(small_grid(tiling), 2):
        mended = make_unique(tree, nothing_on(tree.grid))
        assert every_solution(mended) == {mended.tiles}
        cheaper = (
            each for each in one_swap_from(tree) if changed(tree, each) < changed(tree, mended)
        )
        assert all(len(solve(each)) == 2 for each in cheaper)
        assert make_unique(mended, mended.tiles) == mended


@every_tiling
def test_drawn_pipes_are_changed_last(tiling):
    (tree,) = ambiguous_trees(small_grid(tiling), 1)
    cures = [each for each in one_swap_from(tree) if len(solve(each)) == 1]
    # Every pipe is drawn but for the one that the costliest cure takes out.
    costliest = max(cures, key=lambda each: changed(tree, each))
    drawn = bytes(map(int.__and__, tree.tiles, costliest.tiles))
    mended = make_unique(tree, drawn)
    assert set(pipes_in(tree.grid, drawn)) <= set(pipes_in(tree.grid, mended.tiles))
    assert len(solve(mended)) == len(solve(make_unique(tree, tree.tiles))) == 1


def test_spots_are_regrown_when_swapping_takes_too_long(monkeypatch):
    monkeypatch.setattr(unique, "MOST_WORK", 0)
    (tree,) = ambiguous_trees(Grid(9, 9), 1)
    mended = make_unique(tree, tree.tiles)
    assert len(solve(mended)) == 1
    assert changed(tree, mended) < 20


def test_each_of_several_doubtful_spots_costs_a_swap_at_most():
    grid = Grid(30, 30)
    tree = max(ambiguous_trees(grid, 5), key=lambda each: len(ambiguous_cells(each)))
    spots = parts_of(Grid(30, 30, holes=frozenset(set(grid.cells) - ambiguous_cells(tree))))
    mended = make_unique(tree, tree.tiles)
    assert len(spots) > 2
    assert len(solve(mended)) == 1
    assert changed(tree, mended) <= 4 * len(spots)


def test_a_shape_whose_every_network_is_ambiguous_is_refused():
    hoop = Grid(2, 2, wrap=True, holes=frozenset({2, 3}))
    with pytest.raises(Problem) as refusal:
        make_unique(Board(hoop, bytes([1, 4])), bytes(2))
    assert refusal.value.key == "make.never_unique"


@pytest.mark.parametrize("grade", [Grade.TRICKY, Grade.EXPERT])
def test_a_simple_network_is_regraded_by_one_swap(grade):
    grid = grid_of("hex", 9, 9, False)
    simple = fill(grid, nothing_on(grid), Grade.SIMPLE, "a")
    harder = regrade(simple, grade)
    assert grade_of(harder) is grade
    assert changed(simple, harder) in (3, 4)
