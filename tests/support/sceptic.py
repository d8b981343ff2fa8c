"""A checker of deductions that shares no reasoning with the game."""

from netpuzzle.core.grid import NOWHERE
from netpuzzle.core.hint.reasons import Basis
from netpuzzle.core.solver.groups import Flaw

SHOWN = Basis.LOCKED, Basis.VOUCHED, Basis.SETTLED
CITES_A_SIDE = *SHOWN, Basis.BOUND, Basis.MARKED, Basis.SUPPOSED
RUNS = Basis.ELBOWS, Basis.STRAIGHTS


class Sceptic:
    """Believes only what borders, locks and the deductions already shown to it force."""

    def __init__(self, position, locks, marks=(), vouched=()):
        self.grid, self.tiles = position.grid, position.tiles
        self.locks, self.sides = set(locks), {}
        self.vouched = vouched
        for cell in [*locks, *vouched]:
            self.accept(cell, [self.tiles[cell]], self.sides)
        for link in marks:
            self.sides[link] = self.sides[self.grid.far_end(link)] = marks[link]

    def rotations(self, cell):
        count, tile = len(self.grid.neighbours[cell]), self.tiles[cell]
        return sorted({(tile << by | tile >> count - by) % 2**count for by in range(count)})

    def accept(self, cell, turns, sides):
        for side in range(len(self.grid.neighbours[cell])):
            if len(answers := {bool(turn >> side & 1) for turn in turns}) == 1:
                sides[cell, side] = sides[self.grid.far_end((cell, side))] = answers.pop()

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
        turns = self.rotations(step.cell)
        for fact in step.facts:
            self.check_fact(step.cell, fact, sides)
            turns = [turn for turn in turns if bool(turn >> fact.side & 1) == fact.pipe]
        for trial in step.trials:
            assert trial.supposed.cell == step.cell
            self.check_trial(step.cell, trial)
            turns = [turn for turn in turns if turn not in self.supposed_turns(trial)]
        return turns

    def check_fact(self, cell, fact, sides):
        other = self.grid.neighbours[cell][fact.side]
        if fact.basis in CITES_A_SIDE:
            assert sides[cell, fact.side] == fact.pipe
            assert fact.basis is not Basis.LOCKED or other in self.locks
            assert fact.basis is not Basis.VOUCHED or other in self.vouched
            shown = bool(self.tiles[other] >> self.grid.facing[cell][fact.side] & 1)
            assert fact.basis not in SHOWN or shown == fact.pipe
            return
        if fact.basis in RUNS:
            self.check_run((cell, fact.side), fact, sides)
            return
        assert not fact.pipe
        assert all(sides[link] for link in fact.links)
        if fact.basis is Basis.LOOP:
            assert other in self.group(cell, fact.links)
        elif fact.basis in (Basis.ISLAND, Basis.ENDS):
            self.check_sealed(cell, [*fact.links, (cell, fact.side)])
        else:
            assert other == NOWHERE
            assert (self.grid.beside(cell, fact.side) == NOWHERE) == (fact.basis is Basis.BORDER)

    def check_run(self, link, fact, sides):
        start = fact.links[-1]
        is_pipe = self.grid.neighbours[start[0]][start[1]] != NOWHERE and sides[start]
        for (cell, side), onward in reversed(
            list(zip(fact.links, [link, *fact.links], strict=False))
        ):
            other, out = self.grid.far_end(onward)
            assert other == cell
            (is_pipe,) = {t >> out & 1 for t in self.rotations(cell) if t >> side & 1 == is_pipe}
        assert is_pipe == fact.pipe

    def supposed_turns(self, trial):
        cell, turn, side = trial.supposed
        if side is None:
            return [turn]
        return [each for each in self.rotations(cell) if each >> side & 1 == turn >> side & 1]

    def check_trial(self, cell, trial):
        supposed, end = dict(self.sides), trial.dead_end
        self.accept(cell, self.supposed_turns(trial), supposed)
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
