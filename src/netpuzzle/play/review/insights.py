"""Works out the step that goes with a moment: the one that ended it, or that was got wrong.

A step may rest only on what the player had done by then: their true locks and marks,
the tiles that they had turned right, and the right tiles joined to those that plainly follow. Any
other tile that lay right by chance was no help to them. The rules run from there, the plainest
first, until they settle the tile that the player went on to put right. If that took a loop, an
island or a what-if on the way, that is the step, since the rest follows from it. A pause that
ended in no right move gets the plainest step that was there. A wrong tile also gets an objection,
since the player asks what was wrong with their way before they ask for the right one.
"""

from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple

from netpuzzle.core.board import Board
from netpuzzle.core.flow import spread
from netpuzzle.core.game import Game, Marks
from netpuzzle.core.grid import EXITS, Cell
from netpuzzle.core.hint.next_step import Hint, explain_one_of
from netpuzzle.core.hint.proof import Proof
from netpuzzle.core.hint.reasons import Basis, Choice, Deduction, Rule, Trial
from netpuzzle.core.hint.stepwise import StepwiseSolver
from netpuzzle.core.hint.symptoms import Sign, Symptoms
from netpuzzle.core.solver.groups import Flaw
from netpuzzle.core.solver.search import solve
from netpuzzle.core.warnings import Warnings
from netpuzzle.core.work import Heartbeat
from netpuzzle.play.learn.objections import Objection, Remark, RemarkKind, objection_to
from netpuzzle.play.review.moments import Moment, Trouble
from netpuzzle.play.review.playback import Playback
from netpuzzle.words.ideas import idea_of

PLAIN_IDEAS = "edge", "meet", "blank", "neighbour"
IDEAS_OF_REMARKS = {
    RemarkKind.EDGE: "edge",
    RemarkKind.WALL: "edge",
    RemarkKind.BLANK: "blank",
    RemarkKind.UNMET: "meet",
    RemarkKind.ENDS: "ends",
}
MOST_WHAT_IFS = 12  # A tile that needs more is simply read from the solution.


@dataclass(frozen=True)
class Footing:
    """This is what a step may take as known. All of it is true."""

    board: Board
    locks: list[Cell]
    marks: Marks
    vouched: frozenset[Cell]  # These tiles lie right, unlocked.
    unvisited: frozenset[Cell]  # The player had no cause to call these of them finished.
    wrong_count: int


class Lapse(NamedTuple):
    """The player turned a tile, left it wrong, and did not notice."""

    milliseconds: int  # The clock stood here when they left it.
    is_overshot: bool


@dataclass(frozen=True)
class Insight:
    """An insight is a moment with its step."""

    moment: Moment
    footing: Footing
    reason: Deduction | Choice
    proof: Proof
    crux: Deduction | Choice  # This is the hardest step on the way to the target.
    target: Cell  # The step leads to this tile, which "Try it" asks for.
    is_taken: bool = False  # The player ended the pause with this step.
    easier: "Insight | None" = None  # This much easier step was waiting elsewhere.
    lapse: Lapse | None = None  # The pause went on finding this, rather than on reasoning.
    warning: Sign | None = None  # The pause went on opening this, or the mistake led to it.
    objection: Objection | None = None  # This is against the tile as the player had it.
    is_as_dealt: bool = False  # The player built on this wrong tile without ever turning it.

    @property
    def idea(self) -> str | None:
        return self.idea_broken or idea_of(self.crux)

    @property
    def idea_broken(self) -> str | None:
        """Name the rule that the wrong tile broke there and then, if it broke one."""
        match self.objection:
            case Remark(kind=kind):
                return IDEAS_OF_REMARKS[kind]
            case Trial(chain=(), dead_end=dead_end) if dead_end.flaw is not Flaw.STUCK:
                return dead_end.flaw.name.lower()
        return None

    @property
    def hint(self) -> Hint:
        return Hint(self.reason, False, self.proof)

    @property
    def is_between_ends(self) -> bool:
        """Say whether the ends round the tile decide it at a glance."""
        return self.idea == "ends" and not self.hint.rests_on(1)

    @property
    def is_plain(self) -> bool:
        """Say whether the edge or the finished tiles beside it decide the tile at a glance."""
        if not isinstance(self.reason, Deduction) or self.reason.premises:
            return False
        beside = self.footing.board.grid.neighbours[self.reason.cell]
        cited = {beside[fact.side] for fact in self.reason.facts if fact.basis is Basis.VOUCHED}
        return self.idea in PLAIN_IDEAS and not cited & self.footing.unvisited

    @property
    def cell(self) -> Cell:
        return self.reason.cell if self.moment.is_pause else self.moment.cell


def explain(moment: Moment, playback: Playback, heartbeat: Heartbeat) -> Insight:
    taken = step_taken(moment, playback, heartbeat) if moment.is_pause else None
    insight = taken or _insight(moment, None, playback, heartbeat)
    if moment.trouble in (Trouble.TILE, Trouble.LOCK):
        insight = _with_objection(insight, playback, heartbeat)
    if (taken or moment.tangle) and (warning := _warning_in(moment, playback)):
        lapse = _lapse(moment.cell, moment.position, playback) if taken else None
        return replace(insight, warning=warning, lapse=lapse)
    is_hard = not (insight.is_plain or insight.is_between_ends)
    could_wait = taken and is_hard and not taken.lapse
    was_a_guess = moment.trouble is Trouble.TILE and not (insight.idea_broken or insight.is_plain)
    if could_wait or was_a_guess:
        return replace(insight, easier=_easier(moment, playback, heartbeat))
    return insight


def _with_objection(insight: Insight, playback: Playback, heartbeat: Heartbeat) -> Insight:
    footing, cell, position = insight.footing, insight.cell, insight.moment.position
    seen = footing.vouched - footing.unvisited
    objection = objection_to(footing.board, cell, footing.locks, footing.marks, seen, heartbeat)
    if isinstance(objection, Trial) and _is_roundabout(objection, insight.hint):
        objection = None
    is_as_dealt = cell not in _turned_before(position, footing.board, playback)
    return replace(insight, objection=objection, is_as_dealt=is_as_dealt)


def _is_roundabout(objection: Trial, right_way: Hint) -> bool:
    """Say whether the reason for the right way is easier to follow than this objection."""
    steps, reason = len(objection.chain), right_way.reason
    is_direct = isinstance(reason, Deduction) and not reason.trials
    return is_direct and steps > 0 and not right_way.rests_on(steps)


def _easier(moment: Moment, playback: Playback, heartbeat: Heartbeat) -> Insight | None:
    """Find a plain step that was waiting, on a tile that the player had yet to get to."""
    plainest = _insight(replace(moment, trouble=Trouble.PAUSE), None, playback, heartbeat)
    is_new = not _lapse(plainest.target, moment.position, playback)
    return plainest if plainest.is_plain and is_new else None


def _warning_in(moment: Moment, playback: Playback) -> Sign | None:
    """Name the loop or island that the moment's tiles had to open, as of its longest wait."""
    positions = range(moment.position, playback.position_at(moment.ended))
    waits = {each: playback.time_of(each + 1) - playback.time_of(each) for each in positions}
    game = playback.game_at(max(waits, key=waits.__getitem__, default=moment.position))
    board, warned = game.board, Warnings(game).in_loops_and_islands
    if moment.is_pause:  # A pause did not go on what its step left standing.
        game.flow.set_tiles({moment.cell: playback.solution[moment.cell]})
    else:  # A mistake did not lead to what was there before it.
        playback.arrange(game, moment.position - 1)
    symptoms = Symptoms(board, playback.solution, warned - Warnings(game).in_loops_and_islands)
    menders = filter(symptoms.mends_a_warning, {moment.cell, *moment.tangle})
    signs = {symptoms.mended_by(cell, cited=0).sign for cell in menders}
    return next((sign for sign in (Sign.LOOP, Sign.ISLAND) if sign in signs), None)


def _lapse(cell: Cell, position: int, playback: Playback) -> Lapse | None:
    """Tell how the player left a tile that is wrong now, unless it may be on its way round."""
    turns = [n for n, step in enumerate(playback.steps[:position], 1) if cell in step.turns]
    if not turns or not playback.steps[turns[-1] - 1].is_by_hand:
        return None
    lapse = Lapse(playback.time_of(turns[-1]), playback.passes_right_at(turns[-1] - 1, cell))
    return lapse if lapse.is_overshot or turns[-1] < position else None


def step_taken(pause: Moment, playback: Playback, heartbeat: Heartbeat) -> Insight | None:
    """Explain the move that ended a pause, if it put a tile right and can be reasoned out."""
    cell = pause.cell
    if not playback.puts_right_from(pause.position, cell):
        return None
    insight = replace(_insight(pause, cell, playback, heartbeat), is_taken=True)
    lapse = _lapse(cell, pause.position, playback)
    if lapse and (lapse.is_overshot or insight.is_plain):
        insight = replace(insight, lapse=lapse)
    return insight if insight.idea else None


def _insight(
    moment: Moment, taken: Cell | None, playback: Playback, heartbeat: Heartbeat
) -> Insight:
    game, solution = playback.game_at(moment.position), playback.solution
    right = {cell for cell in game.grid.cells if game.flow.tiles[cell] == solution[cell]}
    if not moment.is_pause:
        wanted = {_in_question(moment, game, right)}
    else:
        wanted = set(game.grid.cells) - right if taken is None else {taken}
    locks = [cell for cell in game.locked_cells() if cell in right - wanted]
    marks = {
        (cell, side): is_pipe
        for (cell, side), is_pipe in game.marks().items()
        if is_pipe == solution[cell] >> side & 1
    }
    unlocked = right - wanted - set(locks)
    turned = _turned_before(moment.position, game.board, playback) & unlocked
    # What lay right from the start counts only if it could be seen to, by edges and neighbours.
    solver = StepwiseSolver(game.board, locks, marks, heartbeat, None, frozenset(turned))
    plain = {cell for wave in solver.waves(held=wanted) for cell in wave} & unlocked
    known = spread(game.grid, turned, plain, game.flow.met)
    joined = {game.grid.neighbours[c][side] for c in turned for side in EXITS[game.flow.met[c]]}
    in_the_dark = {cell for cell in known if not (cell in joined or game.flow.live[cell])}
    unvisited = moment.tangle.intersection(known).union(in_the_dark) - turned
    wrong_count = len(solution) - len(right)
    footing = Footing(game.board, locks, marks, frozenset(known), unvisited, wrong_count)
    goal, proof = _first_settled(footing, wanted, moment.cell, solution, heartbeat)
    crux = goal
    if isinstance(goal, Deduction):
        crux = max([goal, *proof.behind(goal, set())], key=_hardness)
    return Insight(moment, footing, crux if moment.is_pause else goal, proof, crux, goal.cell)


def _turned_before(position: int, board: Board, playback: Playback) -> set[Cell]:
    """A log may begin in mid-game, so a tile that no longer lies as dealt counts too."""
    turned = {cell for step in playback.steps[:position] for cell in step.turns}
    return turned | {c for c in board.grid.cells if board.tiles[c] != playback.start.tiles[c]}


def _in_question(mistake: Moment, game: Game, right: set[Cell]) -> Cell:
    """Return the wrong tile or, of the two at a wrong mark, the one that is less sure."""
    if mistake.side is None:
        return mistake.cell
    pair = mistake.cell, game.grid.neighbours[mistake.cell][mistake.side]
    return min(pair, key=lambda cell: (cell in right, game.locks[cell]))


def _first_settled(
    footing: Footing, wanted: set[Cell], focus: Cell, solution: bytes, heartbeat: Heartbeat
) -> tuple[Deduction | Choice, Proof]:
    board = footing.board
    distance = cache(partial(board.grid.distance, focus))
    solver = StepwiseSolver(board, footing.locks, footing.marks, heartbeat, None, footing.vouched)
    if reason := explain_one_of(wanted, solver, solution, distance, MOST_WHAT_IFS):
        return reason, solver.proof
    cell, several = min(sorted(wanted), key=distance), len(solve(board, heartbeat)) > 1
    return Choice(cell, (solution[cell],), several), Proof(board)


def _hardness(step: Deduction) -> tuple[bool, bool, bool]:
    is_plain = step.rule in (Rule.EDGE, Rule.NEIGHBOUR)
    return step.rule is Rule.WHAT_IF, bool(step.trials), not is_plain
