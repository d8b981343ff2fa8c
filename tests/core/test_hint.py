from itertools import product
from random import Random

import pytest

from netpuzzle import codes
from netpuzzle.core.board import Board
from netpuzzle.core.game import Game
from netpuzzle.core.grid import NOWHERE
from netpuzzle.core.groups import Flaw
from netpuzzle.core.hint import NoSolution, next_hint, review, walkthrough
from netpuzzle.core.reasons import Basis, Choice, Rule
from netpuzzle.core.search import solve
from tests.support.boards import (
    KNOWN,
    SOLVABLE,
    board,
    brute_force,
    plain_tree,
    rotations,
    turned_at_random,
)

ENDS_IN_AN_ISLAND = "4x4w:3484413323bbc37e"  # a rare way for a what-if to fail
CITES_A_NEIGHBOUR = Basis.LOCKED, Basis.SETTLED, Basis.BOUND


def positions():
    """Games part played, with right locks and wrong ones, on boards of every kind."""
    random = Random(3)
    starts = [board(name) for name in [*SOLVABLE, ENDS_IN_AN_ISLAND]]
    starts += [board(f"{size}-{seed}") for size in ("5", "9", "5w") for seed in range(4)]
    starts += [
        plain_tree(size, random) for size in ("7x7", "4x4w", "5x5w", "6x6w") for _ in range(8)
    ]
    for start in starts:
        yield Game(start)
        game = Game(turned_at_random(Board(start.grid, solve(start)[0]), random, random.random()))
        game.set_locks([cell for cell in start.grid.cells if random.random() < 0.2], True)
        yield game


def hints_to_the_end(game):
    focus = 0
    while hint := next_hint(game.board, game.locked_cells(), focus):
        yield hint
        focus = hint.reason.cell
        game.follow_hint(focus, hint.reason.turns[0])
        assert game.done <= 3 * len(game.locks)


class Sceptic:
    """Believes only what borders, locks and the deductions already shown to it force."""

    def __init__(self, position, locks):
        self.grid, self.tiles = position.grid, position.tiles
        self.locks, self.sides = set(locks), {}
        for cell in locks:
            self.accept(cell, [self.tiles[cell]], self.sides)

    def accept(self, cell, turns, sides):
        for side in range(4):
            if len(answers := {bool(turn >> side & 1) for turn in turns}) == 1:
                sides[cell, side] = sides[self.grid.beside(cell, side), side ^ 2] = answers.pop()

    def check(self, deduction, sides=None):
        sides = self.sides if sides is None else sides
        turns = self.turns_left(deduction, sides)
        assert turns == sorted(deduction.turns)
        if deduction.side is None:
            assert len(turns) == 1
        else:
            assert len({turn >> deduction.side & 1 for turn in turns}) == 1
        self.accept(deduction.cell, turns, sides)

    def turns_left(self, step, sides):
        turns = rotations(self.tiles[step.cell])
        for fact in step.facts:
            self.check_fact(step.cell, fact, sides)
            turns = [turn for turn in turns if bool(turn >> fact.side & 1) == fact.pipe]
        for trial in step.trials:
            self.check_trial(step.cell, trial)
            turns.remove(trial.turn)
        return turns

    def check_fact(self, cell, fact, sides):
        other = self.grid.neighbours[cell][fact.side]
        if fact.basis in CITES_A_NEIGHBOUR:
            assert sides[cell, fact.side] == fact.pipe
            assert fact.basis is not Basis.LOCKED or other in self.locks
            assert (
                fact.basis is Basis.BOUND
                or bool(self.tiles[other] >> (fact.side ^ 2) & 1) == fact.pipe
            )
            return
        assert not fact.pipe
        assert all(sides[link] for link in fact.links)
        if fact.basis is Basis.LOOP:
            assert other in self.group(cell, fact.links)
        elif fact.basis is Basis.ISLAND:
            self.check_sealed(cell, [*fact.links, (cell, fact.side)])
        else:
            assert other == NOWHERE
            assert (self.grid.beside(cell, fact.side) == NOWHERE) == (fact.basis is Basis.BORDER)

    def check_trial(self, cell, trial):
        supposed, end = dict(self.sides), trial.dead_end
        self.accept(cell, [trial.turn], supposed)
        for step in trial.chain:
            self.check(step, supposed)
        assert all(supposed[link] for link in end.links)
        if end.flaw is Flaw.STUCK:
            assert not self.turns_left(end, supposed)
        elif end.flaw is Flaw.LOOP:
            assert len(self.pairs(end.links)) == len(self.group(end.cell, end.links)) > 2
        else:
            self.check_sealed(end.cell, end.links)

    def check_sealed(self, cell, links):
        group = self.group(cell, links)
        assert sum(self.tiles[member].bit_count() for member in group) == 2 * len(self.pairs(links))
        assert len(group) < len(self.tiles)

    def pairs(self, links):
        return {frozenset((cell, self.grid.neighbours[cell][side])) for cell, side in links}

    def group(self, cell, links):
        group, pairs = {cell}, self.pairs(links)
        while touching := {pair for pair in pairs if pair & group}:
            group, pairs = group.union(*touching), pairs - touching
        assert not pairs
        return group


def test_hints_alone_solve_any_position_and_each_is_forced_by_its_evidence():
    rules, flaws = set(), set()
    for game in positions():
        for hint in hints_to_the_end(game):
            reason, locks = hint.reason, game.locked_cells()
            wrong_locks = review(game.board, locks).wrong_locks
            assert reason.turns != (game.flow.tiles[reason.cell],)
            assert hint.wrongly_locked == bool(wrong_locks) == (reason.cell in wrong_locks)
            if isinstance(reason, Choice):
                continue
            sceptic = Sceptic(game.board, set(locks) - set(wrong_locks))
            for step in [*sorted(hint.behind(), key=lambda step: step.time), reason]:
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
                assert hint.reason.rule is Rule.NEIGHBOUR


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
        verdict = review(start, locks)
        possible = any(all(each[c] == start.tiles[c] for c in locks) for each in solutions)
        assert verdict.solution in solutions
        assert possible == (not verdict.wrong_locks)


@pytest.mark.parametrize("name", ["no-solution", "too-many-exits"])
def test_no_hint_without_a_solution(name):
    with pytest.raises(NoSolution):
        next_hint(board(name), [], 0)


def test_where_what_if_fails_search_takes_over(monkeypatch):
    monkeypatch.setattr("netpuzzle.core.search.Search.findings", lambda _: iter(()))
    game = Game(board("tatham-wrap"))
    reasons = [hint.reason for hint in hints_to_the_end(game)]
    assert isinstance(reasons[0], Choice)
    assert not reasons[0].several
    assert game.solved


def test_check_judges_marks_and_hints_build_on_the_right_ones():
    start = board("tatham-wrap")
    game, solution = Game(start), solve(start)[0]
    for cell, side in product(start.grid.cells, (0, 3)):
        game.set_mark((cell, side), bool(solution[cell] >> side & 1) != ((cell, side) == (7, 0)))
    assert review(start, [], marks=game.marks()).wrong_marks == [(7, 0)]
    mistake = next_hint(start, [], 0, marks=game.marks()).reason
    assert (mistake.cell, mistake.side) == (7, 0)
    game.set_mark((7, 0), None)
    reason = next_hint(start, [], 0, marks=game.marks()).reason
    assert {fact.basis for fact in reason.facts} == {Basis.MARKED}
    assert not reason.premises
