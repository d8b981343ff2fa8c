"""The narrator puts deductions into sentences about the very tile in question."""

import cmath
import math
from collections.abc import Iterable
from functools import cache

from netpuzzle.core.grid import EXITS, SQUARE, Cell, Grid, Polygon, Side, Tile
from netpuzzle.core.hint.reasons import (
    Basis,
    Choice,
    DeadEnd,
    Deduction,
    Fact,
    Mistake,
    Reason,
    Rule,
    Trial,
)
from netpuzzle.core.hint.symptoms import Sign, Symptom
from netpuzzle.core.solver.groups import Flaw
from netpuzzle.core.tilings.shape import Shape
from netpuzzle.words.catalogue import Words

# Every side of the nine tilings lies within 15° of one of these, and no two of a tile share one.
_COMPASS = "right", "up_right", "up", "up_left", "left", "down_left", "down", "down_right"
_SPOKEN_ORDER = "up", "up_left", "up_right", "down", "down_left", "down_right", "left", "right"
MOST_SLANTS_NAMED = 2  # A longer list of them is harder to read than the picture.


def piece_name(tile: Tile, polygon: Polygon = SQUARE) -> str:
    exits = EXITS[tile]
    if len(exits) == 2:
        return "straight" if 2 * (exits[1] - exits[0]) == polygon.side_count else "elbow"
    names = {1: "end", 3: "tee", 4: "cross"} if polygon is SQUARE else {1: "end"}
    return names.get(len(exits), "other")


@cache
def compass(shape: Shape) -> list[str]:
    """Name the direction of each side."""
    return [_COMPASS[round(-cmath.phase(spoke) * 4 / math.pi) % 8] for spoke in shape.spokes]


class Narrator:
    """Given the `source` that the reader sees, sentences may also point at what a hint draws."""

    def __init__(self, grid: Grid, words: Words, source: Cell | None = None) -> None:
        self._grid, self._words = grid, words
        self._may_point = source is not None and not words.is_aloud
        self._source = grid.source if source is None else source

    def reason(self, reason: Reason) -> str:
        words, cell, turn = self._words, reason.cell, reason.turns[0]
        if isinstance(reason, Mistake):
            return words("why.wrong_lock" if reason.side is None else "why.wrong_mark")
        if isinstance(reason, Choice):
            key = "why.choice" if reason.several else "why.search"
            return words(key, result=self.result(reason))
        if reason.trials:
            return " ".join(self._arguments(reason, reason.trials))
        kind = self._kind(cell, turn)
        if not reason.facts:
            return words("why.full", piece=self._piece(cell, turn))
        facts, result = self._facts(cell, reason.facts), self.result(reason)
        if reason.side is not None:
            if kind == "elbow" and self._grid.polygons[cell] is SQUARE:
                return words("why.elbow", facts=facts, result=result)
            return words("why.side", facts=facts, result=result)
        if reason.rule is Rule.EDGE:
            bases = {fact.basis for fact in reason.facts}
            edge = bases.pop().name.lower() if len(bases) == 1 else "both"
            return words(f"why.edge.{edge}", result=result)
        return words("why.plain", facts=facts, result=result)

    def argument(self, deduction: Deduction, number: int) -> str:
        """Tell one of a deduction's trials. The first also says what they all come to."""
        trials = deduction.trials
        if number:
            return self.trial(trials[number])
        *premises, conclusion = self._arguments(deduction, trials[:1])
        if len(trials) > 1:
            premises.append(self._words("why.other_trials", count=len(trials) - 1))
        return " ".join([*premises, conclusion])

    def trial(self, trial: Trial) -> str:
        words, (cell, turn, side) = self._words, trial.supposed
        piece = self._piece(cell, turn)
        if side is None and self._kind(cell, turn) == "tee":
            supposed = words("suppose.tee", way=self._named("way", cell, turn ^ SQUARE.all_sides))
        elif side is None:
            supposed = words("suppose.turn", piece=piece, ways=self._turn(cell, turn))
        else:
            key = "suppose.pipe" if turn >> side & 1 else "suppose.blank"
            supposed = words(key, piece=piece, way=self._way(cell, side))
        if trial.pattern:
            flaw = trial.dead_end.flaw.name.lower()
            return words(f"seen.{trial.pattern}.{flaw}", supposed=supposed)
        if way_out := trial.dead_end.only_way_out:
            ending = words(f"ending.forced_{way_out.basis.name.lower()}")
        else:
            ending = words(f"ending.{trial.dead_end.flaw.name.lower()}")
        if not trial.length:
            return words("why.trial_at_once", supposed=supposed, ending=ending)
        key = "why.trial" if trial.length > 1 else "why.trial_of_one"
        return words(key, supposed=supposed, ending=ending)

    def dead_end(self, dead_end: DeadEnd) -> str:
        if dead_end.flaw is Flaw.STUCK and dead_end.facts:
            key = "dead_end.tried" if dead_end.trials else "dead_end.stuck"
            return self._words(key, facts=self._facts(dead_end.cell, dead_end.facts))
        return self._words("dead_end.loop" if dead_end.flaw is Flaw.LOOP else "dead_end.island")

    def points_at(self, cell: Cell, sides: Tile) -> bool:
        """Say whether these sides are shown on the board rather than named."""
        is_slanted = any("_" in name for name in self._compass(cell))
        return self._may_point and is_slanted and sides.bit_count() > MOST_SLANTS_NAMED

    def would_misname_source(self, cell: Cell, fact: Fact) -> bool:
        """Say whether the fact's usual words would call the source an end, elbow or straight."""
        named = {cell, self._grid.beside(cell, fact.side), *(each for each, _ in fact.links)}
        return fact.basis in (Basis.ENDS, Basis.ELBOWS, Basis.STRAIGHTS) and self._source in named

    def symptom(self, symptom: Symptom, cell: Cell) -> str:
        """Return the sentence that says what the player can see to be amiss at this tile."""
        if symptom.sign is not Sign.LOOSE_END:
            return self._words(f"symptom.{symptom.sign}")
        (link,) = symptom.links
        if link[0] == cell:
            return self._words("symptom.loose_end", way=self._way(*link))
        return self._words("symptom.unmet")

    def _arguments(self, deduction: Deduction, trials: Iterable[Trial]) -> list[str]:
        facts = [self._facts(deduction.cell, deduction.facts) + "."] if deduction.facts else []
        conclusion = self._words("why.so", result=self.result(deduction))
        return [*facts, *map(self.trial, trials), conclusion]

    def _facts(self, cell: Cell, facts: Iterable[Fact]) -> str:
        groups: dict[str, Tile] = {}
        for fact in sorted(facts, key=lambda fact: (fact.basis.value, not fact.pipe)):
            key = f"fact.{fact.basis.name.lower()}"
            if self.would_misname_source(cell, fact):
                key = "fact.pair" if fact.basis is Basis.ENDS else "fact.bound"
            if fact.pipe:
                key += ".pipe"
            groups[key] = groups.get(key, 0) | 1 << fact.side
        clauses = [self._clause(key, cell, sides) for key, sides in groups.items()]
        if len(clauses) == 2 and "," not in "".join(clauses):
            clauses = [self._words.listed(clauses, "list.clauses")]
        return ". ".join(clause[0].upper() + clause[1:] for clause in clauses)

    def _clause(self, key: str, cell: Cell, sides: Tile) -> str:
        words, count = self._words, sides.bit_count()
        if self.points_at(cell, sides):
            places, ways = words("sides.marked", number=count), words("sides.crossed")
        else:
            places = self._named("place", cell, sides)
            ways = self._named("way", cell, sides, "list.or")
        return words(key, count=count, places=places, ways=ways)

    def result(self, reason: Reason) -> str:
        """Return the clause that says how the tile, or one side of it, must lie."""
        words, cell, turn, side = self._words, reason.cell, reason.turns[0], reason.side
        if side is not None:
            key = "result.pipe" if turn >> side & 1 else "result.blank"
            return words(key, piece=self._piece(cell, turn), way=self._way(cell, side))
        kind, first_way = self._kind(cell, turn), self._compass(cell)[EXITS[turn][0]]
        if kind == "straight" and "_" not in first_way:
            return words("result.upright" if first_way in ("up", "down") else "result.across")
        if kind == "tee":
            return words("result.tee", ways=self._named("way", cell, turn ^ SQUARE.all_sides))
        # On a what-if's page, the turn that is drawn is the one that fails.
        is_what_if = isinstance(reason, Deduction) and reason.trials
        ways = self._named("way", cell, turn) if is_what_if else self._turn(cell, turn)
        return words(f"result.{kind}", ways=ways)

    def _kind(self, cell: Cell, tile: Tile) -> str:
        if cell == self._source:
            return "source"
        return piece_name(tile, self._grid.polygons[cell])

    def _piece(self, cell: Cell, tile: Tile) -> str:
        return self._words(f"piece.{self._kind(cell, tile)}")

    def _turn(self, cell: Cell, turn: Tile) -> str:
        if self.points_at(cell, turn):
            return self._words("sides.drawn")
        return self._named("way", cell, turn)

    def _way(self, cell: Cell, side: Side) -> str:
        return self._named("way", cell, 1 << side)

    def _named(self, form: str, cell: Cell, sides: Tile, joint: str = "list.and") -> str:
        names = sorted(
            (self._compass(cell)[side] for side in EXITS[sides]), key=_SPOKEN_ORDER.index
        )
        return self._words.listed([self._words(f"{form}.{name}") for name in names], joint)

    def _compass(self, cell: Cell) -> list[str]:
        return compass(self._grid.tiling.shapes[self._grid.parts[cell]])
