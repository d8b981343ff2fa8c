from functools import partial
from itertools import product
from random import Random

import pytest

from netpuzzle import codes
from netpuzzle.core.board import Board
from netpuzzle.core.game import Game
from netpuzzle.core.generate.trees import grow
from netpuzzle.core.grid import NOWHERE
from netpuzzle.core.hint.check import NoSolution, check
from netpuzzle.core.hint.next_step import command_for, next_hint, walkthrough
from netpuzzle.core.hint.reasons import Basis, Choice, Mistake, Rule
from netpuzzle.core.hint.stepwise import StepwiseSolver
from netpuzzle.core.solver.groups import Flaw
from netpuzzle.core.solver.search import solve
from netpuzzle.core.work import carry_on
from tests.support.boards import (
    KNOWN,
    SOLVABLE,
    board,
    brute_force,
    grid_of,
    plain_tree,
    rotations,
    turned_at_random,
)
from tests.support.sceptic import Sceptic

ENDS_IN_AN_ISLAND = "4x4w:3484413323bbc37e"  # a rare way for a what-if to fail


def positions():
    """Games part played, with right locks and wrong ones, on boards of every kind."""
    random = Random(3)
    starts = [board(name) for name in [*SOLVABLE, ENDS_IN_AN_ISLAND]]
    starts += [board(f"{size}-{seed}") for size in ("5", "9", "5w") for seed in range(4)]
    starts += [
        plain_tree(size, random) for size in ("7x7", "4x4w", "5x5w", "6x6w") for _ in range(8)
    ]
    starts += [board(code) for code in ("hex6w+expert-a", "hex7+expert-a", "octa5+expert-a")]
    hexagons = grid_of("hex", 5, 5, wrap=True)
    trees = (grow(hexagons, random.sample(hexagons.joints, 75)) for _ in range(6))
    starts += [turned_at_random(tree, random) for tree in trees]
    for start in starts:
        yield Game(start)
        game = Game(turned_at_random(Board(start.grid, solve(start)[0]), random, random.random()))
        game.set_locks([cell for cell in start.grid.cells if random.random() < 0.2], True)
        yield game


def hints_to_the_end(game):
    focus = 0
    while hint := next_hint(game.board, game.locked_cells(), focus, marks=game.marks()):
        yield hint
        focus = hint.reason.cell
        command_for(hint).apply(game)
        assert game.done <= 5 * len(game.locks)


def test_hints_alone_solve_any_position_and_each_is_forced_by_its_evidence():
    rules, flaws = set(), set()
    for game in positions():
        for hint in hints_to_the_end(game):
            reason, locks = hint.reason, game.locked_cells()
            wrong_locks = check(game.board, locks, marks=game.marks()).wrong_locks
            assert hint.wrongly_locked == bool(wrong_locks) == (reason.cell in wrong_locks)
            if isinstance(reason, Choice | Mistake):
                continue
            sceptic = Sceptic(game.board, set(locks) - set(wrong_locks), game.marks())
            behind = list(hint.behind())
            assert len(behind) <= (0 if reason.trials else 2)
            for step in [*sorted(behind, key=lambda step: step.time), reason]:
                sceptic.check(step)
                rules.add(step.rule)
                flaws |= {trial.dead_end.flaw for trial in step.trials}
        assert game.solved
    assert rules == set(Rule)
    assert flaws == set(Flaw)


def test_a_walkthrough_proves_every_tile_in_order():
    for game in positions():
        found = solve(game.start)
        sceptic, settled = Sceptic(Board(game.grid, found[0]), []), {}
        for step in walkthrough(game.start, found[0], several=len(found) > 1):
            if isinstance(step, Choice):
                sceptic.locks.add(step.cell)
                sceptic.accept(step.cell, step.turns, sceptic.sides)
            else:
                sceptic.check(step)
            if len(step.turns) == 1:
                settled[step.cell] = step.turns[0]
        assert bytes(settled[cell] for cell in game.grid.cells) == found[0]


def test_generated_boards_need_only_the_four_rules():
    for code in "7-a", "9-b", "11-c", "7w-d":
        for hint in hints_to_the_end(Game(board(code))):
            assert all(step.rule is not Rule.WHAT_IF for step in [hint.reason, *hint.behind()])


def test_the_simplest_step_comes_first():
    def forced_wrong(game, cell, by_locks):
        around, tiles = game.grid.neighbours[cell], game.flow.tiles
        sides = {side: 0 for side, other in enumerate(around) if other == NOWHERE}
        for side, other in enumerate(around):
            if by_locks and other != NOWHERE and game.locks[other]:
                sides[side] = tiles[other] >> (side ^ 2) & 1
        turns = [
            t for t in rotations(tiles[cell]) if all(t >> s & 1 == on for s, on in sides.items())
        ]
        return len(turns) == 1 and turns != [tiles[cell]]

    for seed in range(10):
        game = Game(board(f"7-{seed}"))
        for hint in hints_to_the_end(game):
            if any(forced_wrong(game, cell, False) for cell in game.grid.cells):
                assert hint.reason.rule is Rule.EDGE
            elif any(forced_wrong(game, cell, True) for cell in game.grid.cells):
                assert hint.reason.rule is Rule.NEIGHBOUR or hint.reason.pattern == "ends"


def test_a_hint_is_near_where_the_player_works():
    start = board("25-near")
    for corner in 0, 24, 600, 624:
        assert start.grid.distance(next_hint(start, [], corner).reason.cell, corner) < 8


@pytest.mark.parametrize("solution", KNOWN["four-solutions"].solutions)
def test_with_several_solutions_hints_keep_to_the_locks(solution):
    game, goal = Game(board("four-solutions")), board(solution).tiles
    others = [board(each).tiles for each in KNOWN["four-solutions"].solutions if each != solution]
    for other in others:
        cell = next(cell for cell in game.grid.cells if other[cell] != goal[cell])
        game.follow_hint(cell, goal[cell])
    assert not any(hint.wrongly_locked for hint in hints_to_the_end(game))
    assert game.board.tiles == goal


def test_check_blames_locks_only_if_no_solution_keeps_them():
    random = Random(5)
    for _ in range(150):
        start = plain_tree("4x4w", random)
        locks = random.sample(start.grid.cells, 3)
        solutions = brute_force(codes.game_id(start))
        verdict = check(start, locks)
        possible = any(all(each[c] == start.tiles[c] for c in locks) for each in solutions)
        assert verdict.solution in solutions
        assert possible == (not verdict.wrong_locks)


@pytest.mark.parametrize("name", ["no-solution", "too-many-exits"])
def test_no_hint_without_a_solution(name):
    with pytest.raises(NoSolution):
        next_hint(board(name), [], 0)


def test_where_what_if_fails_search_takes_over(monkeypatch):
    monkeypatch.setattr("netpuzzle.core.hint.stepwise.StepwiseSolver._find", lambda *_, **__: [])
    game = Game(board("tatham-wrap"))
    reasons = [hint.reason for hint in hints_to_the_end(game)]
    choices = [reason for reason in reasons if isinstance(reason, Choice)]
    assert choices
    assert not choices[0].several
    assert game.solved


def test_check_judges_marks_and_hints_build_on_the_right_ones():
    start = board("tatham-wrap")
    game, solution = Game(start), solve(start)[0]
    for cell, side in product(start.grid.cells, (0, 3)):
        game.set_mark((cell, side), bool(solution[cell] >> side & 1) != ((cell, side) == (7, 0)))
    assert check(start, [], marks=game.marks()).wrong_marks == [(7, 0)]
    mistake = next_hint(start, [], 0, marks=game.marks()).reason
    assert (mistake.cell, mistake.side) == (7, 0)
    game.set_mark((7, 0), None)
    reason = next_hint(start, [], 0, marks=game.marks()).reason
    assert {fact.basis for fact in reason.facts} == {Basis.MARKED}
    assert not reason.premises


def test_a_hint_keeps_to_what_is_in_view():
    start = board("50x50-abc")
    in_view = [50 * row + column for row in range(18, 32) for column in range(18, 32)]
    game = Game(start)
    for _ in range(20):
        hint = next_hint(game.board, game.locked_cells(), 1275, marks=game.marks(), in_view=in_view)
        assert hint.reason.cell in in_view
        command_for(hint).apply(game)


def test_where_the_proof_is_long_the_hint_is_its_first_step():
    game = Game(board("7x7w:d7fc2c9a1623767c94741d7683c921ca8aa94aa36a3cb6156"))
    kinds = set()
    for hint in hints_to_the_end(game):
        lies_right = hint.reason.turns == (game.flow.tiles[hint.reason.cell],)
        kinds.add("mark" if hint.reason.side is not None else "lock" if lies_right else "turn")
        assert len(list(hint.behind())) <= 2
    assert game.solved
    assert kinds >= {"lock", "turn"}


@pytest.mark.long
def test_the_what_if_that_a_hint_stops_at_is_as_short_as_any_and_no_farther():
    lengths = set()
    for size, seed in product(("hex6w", "hex7w", "hex9w"), range(4)):
        start = board(f"{size}+expert-{seed}")
        solver = StepwiseSolver(start, [], {}, carry_on, allowance=10**9)
        solver.deducer.settle()
        while found := solver.findings():
            if not found[0].refutations[0].pattern:
                length = tiles_in(found[0], solver)
                lengths.add(length)
                for focus in start.grid.cells[::7]:
                    distance = partial(start.grid.distance, focus)
                    nearest = solver.nearest_finding(distance)
                    assert tiles_in(nearest, solver) <= length
                    assert length or distance(nearest.cell) <= min(distance(f.cell) for f in found)
            solver.accept(found[0])
            solver.deducer.settle()
    assert lengths >= {0, 1}


def tiles_in(finding, solver):
    return sum(solver.proof.chain_length(each) + 2 for each in finding.refutations) - 2
