"""The pupil is a solver that knows only the ideas that it has been taught."""

from netpuzzle.core.game import Game
from netpuzzle.core.grid import NOWHERE
from netpuzzle.core.hint.next_step import command_for, next_hint
from netpuzzle.core.hint.patterns import CAPPED, RING, TWICE
from netpuzzle.core.hint.reasons import Deduction, Rule
from netpuzzle.core.hint.what_if import by_pattern, by_what_if
from netpuzzle.core.solver.deduce import Cause, Deducer
from netpuzzle.core.work import carry_on

# Each idea has the name of the lesson that teaches it.
IDEAS = [
    *("turning", "border", "meet", "blank"),
    *("locks", "ends", "loops", "islands"),
    *("trap", "elbows", "wrapping", "opening"),
    *("hexagons", "what_if", "rings", "unaided"),
]
PATTERNS = {
    "ends": [CAPPED],
    "loops": [TWICE],
    "rings": [RING],
}


def left_open(solved, locks, ideas):
    """Return the tiles that a pupil who knows these ideas cannot settle."""
    pupil = Pupil(solved, locks, ideas)
    knows_the_tiling = solved.grid.tiling.name == "square" or "hexagons" in ideas
    can_begin = locks or not solved.grid.wrap or "opening" in ideas
    if knows_the_tiling and can_begin:
        while pupil.look_at_tiles() or pupil.look_at_groups() or pupil.look_for_patterns():
            pass
    return sorted(pupil.open)


def hints_to_the_end(start, locks):
    """Yield the reason of each hint that a player gets by taking one after another."""
    game = Game(start)
    game.set_locks(locks, True)
    while not game.solved:
        hint = next_hint(game.board, game.locked_cells(), 0, marks=game.marks(), most_pages=1)
        yield hint.reason
        command_for(hint).apply(game)


def idea_behind(reason):
    """Return the idea that a reader needs for this hint, or None if it is plain to see."""
    if not isinstance(reason, Deduction) or reason.rule is Rule.WHAT_IF:
        return "what_if"
    if reason.pattern == "ring":
        return "rings"
    if reason.pattern in ("block", "straights") and reason.trials:
        return "a pattern that no lesson teaches"
    if reason.side is not None:
        return "elbows"
    if reason.pattern in ("ends", "capped"):
        return "ends"
    return {Rule.LOOP: "loops", Rule.ISLAND: "islands"}.get(reason.rule)


class Pupil:
    def __init__(self, solved, locks, ideas):
        self.grid, self.tiles, self.ideas = solved.grid, solved.tiles, ideas
        self.deducer, self.open = Deducer(solved), set(solved.grid.cells) - set(locks)
        self.tables = self.deducer.tables
        for cell in locks:
            self.deducer.suppose(cell, solved.tiles[cell])

    def look_at_tiles(self):
        before = len(self.open), len(self.deducer.trail)
        for cell in sorted(self.open):
            seen = self.seen(cell)
            turns = self.tables.fitting[self.grid.parts[cell]][self.tiles[cell]][seen]
            if len(turns) == 1 and (seen or "opening" in self.ideas or not self.grid.wrap):
                self.open.remove(cell)
            if cell not in self.open or (turns[1:] and "elbows" in self.ideas):
                self.deducer.learn(cell, self.tables.agreed(turns))
        return before != (len(self.open), len(self.deducer.trail))

    def seen(self, cell):
        """Return those known facts about the tile's sides that the pupil can make use of."""
        around, known, seen = self.grid.neighbours[cell], self.deducer.known[cell], 0
        is_walled_in = "turning" in self.ideas and not self.open.intersection(around)
        for side, other in enumerate(around):
            is_pipe = bool(known >> side & 1)
            idea = "border" if other == NOWHERE else "meet" if is_pipe else "blank"
            if (idea in self.ideas or is_walled_in) and self.can_see_across(cell, other):
                seen |= known & self.tables.fact(side, is_pipe)
        return seen

    def can_see_across(self, cell, other):
        gap = abs(self.grid.centres[cell] - self.grid.centres[other])
        return other == NOWHERE or gap < 1.5 or "wrapping" in self.ideas

    def look_at_groups(self):
        deducer, before = self.deducer, len(self.deducer.trail)
        groups = deducer.groups()
        for cell in self.open:
            for side in self.tables.undecided[deducer.known[cell]]:
                other = self.grid.neighbours[cell][side]
                ours, theirs = groups.label[cell], groups.label[other]
                size = groups.size[ours] + groups.size[theirs]
                seals = groups.free_exits[ours] == 1 == groups.free_exits[theirs] and size < len(
                    self.tiles
                )
                idea = "loops" if ours == theirs else seals and ("ends" if size == 2 else "islands")
                if idea in self.ideas and self.can_see_across(cell, other):
                    deducer.learn(cell, self.tables.fact(side, pipe=False), Cause.LOOP)
        return len(deducer.trail) > before

    def look_for_patterns(self):
        deducer, cells = self.deducer, self.deducer.unsettled()
        if self.grid.wrap and "wrapping" not in self.ideas:
            return False
        deducer.pending.clear()
        patterns = [each for idea in self.ideas for each in PATTERNS.get(idea, [])]
        found = by_pattern(deducer, cells, patterns)
        if "islands" not in self.ideas:  # Until then, only a real end counts as a cap.
            found = [each for each in found if self.is_among_ends(each)]
        if not found and "what_if" in self.ideas:
            found = by_what_if(deducer, cells, lambda each: each.waves, carry_on)
        for finding in found:
            deducer.learn(finding.cell, finding.facts, Cause.WHAT_IF)
        return bool(found)

    def is_among_ends(self, finding):
        around = self.grid.neighbours[finding.cell]
        return all(
            each.pattern != "capped" or self.tiles[other].bit_count() == 1
            for each in finding.refutations
            for side, other in enumerate(around)
            if each.supposed.turn >> side & 1
        )
