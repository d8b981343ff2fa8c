"""Every pattern against the brute-force counter, on every tiling."""

from collections import defaultdict
from random import Random

import pytest

from netpuzzle.core.generate.trees import grow
from netpuzzle.core.hint.next_step import walkthrough
from netpuzzle.core.hint.reasons import Deduction
from netpuzzle.core.hint.what_if import PATTERNS
from netpuzzle.core.solver.deduce import Deducer
from netpuzzle.core.solver.probe import Supposition
from netpuzzle.core.tilings.nine import TILINGS
from tests.support.boards import every_solution, grid_of
from tests.support.sceptic import Sceptic

SIZES = {"square": (4, 4), "hex": (4, 4), "octa": (3, 3), "etrat": (3, 3)}


def random_trees(tiling, count):
    """Small, and unrepaired, so that some have several solutions."""
    random = Random(1)
    for number in range(count):
        grid = grid_of(tiling, *SIZES.get(tiling, (5, 5)), wrap=number % 3 > 0)
        yield grow(grid, random.sample(grid.joints, len(grid.joints)))


@pytest.mark.parametrize("tiling", TILINGS)
def test_no_pattern_rules_out_a_turn_that_some_solution_has(tiling):
    fired = set()
    for tree in random_trees(tiling, 24):
        solutions, deducer = every_solution(tree), Deducer(tree)
        deducer.settle()
        for pattern in PATTERNS:
            for cell in deducer.unsettled():
                regions = list(pattern.regions(deducer, cell))
                for turn in deducer.turns(cell):
                    if pattern.refute(deducer, Supposition(cell, turn), regions):
                        assert turn not in {solution[cell] for solution in solutions}
                        fired.add(pattern.name)
    assert fired


@pytest.mark.parametrize("tiling", TILINGS)
def test_every_step_of_a_walkthrough_holds_in_every_solution_and_convinces_a_sceptic(tiling):
    patterns = set()
    for tree in random_trees(tiling, 24):
        solutions = every_solution(tree)
        sceptic = Sceptic(tree, [])
        for step in walkthrough(tree, tree.tiles, several=len(solutions) > 1):
            if not isinstance(step, Deduction):
                assert len(solutions) > 1
                break
            sceptic.check(step)
            assert {solution[step.cell] for solution in solutions} <= set(step.turns)
            patterns.add(step.pattern)
    assert "ends" in patterns


def test_each_pattern_is_met_and_under_the_rule_that_it_belongs_to():
    rules = defaultdict(set)
    for tree in *random_trees("square", 400), *random_trees("hex", 20):
        for step in walkthrough(tree, tree.tiles, several=True):
            rules[step.pattern].add(step.rule)
    assert rules["ends"] == {"island"}
    assert rules["ring"] == rules["twice"] == {"loop"}
    assert rules["search"] == {"what-if"}
    assert rules["elbows"] == {"neighbour"}
    for name in "capped", "block", "straights":
        assert rules[name] and "what-if" not in rules[name]
