"""Where a draft comes from: a stored row, or the open game."""

from contextlib import suppress

from netpuzzle.codes.labels import Labels
from netpuzzle.core.board import Board
from netpuzzle.core.solver.search import TooHard, solve
from netpuzzle.core.work import Heartbeat
from netpuzzle.play.editor.draft import Draft
from netpuzzle.play.session.active_game import ActiveGame
from netpuzzle.problem import Problem
from netpuzzle.storage.drafts import SavedDraft, unpack
from netpuzzle.storage.table import Damaged


def as_saved(draft: Draft) -> SavedDraft:
    layers = draft.shape.hex(), draft.drawn.hex(), draft.grown.hex(), draft.walls.hex()
    return SavedDraft(str(draft.size), *layers, *draft.labels, draft.scrambles)


def from_saved(saved: SavedDraft) -> Draft:
    """Read a stored draft, or raise a Problem if it is damaged."""
    try:
        size, (shape, drawn, grown, walls) = unpack(saved)
    except Damaged:
        raise Problem("editor.damaged") from None
    labels = Labels(saved.title, saved.author, saved.note)
    return Draft(size, shape, drawn, grown, walls, labels, saved.scrambles)


def from_game(active: ActiveGame, hints_allowed: bool, heartbeat: Heartbeat) -> Draft:
    """Make a draft of a game's shape and walls, with its pipes unless they would spoil the game.

    The answer to one of our own boards, or to one played without hints, stays hidden until it is
    won. Any other board comes solved, since it may be here to be mended. If it was typed in as a
    network, sound or not, its pipes count as drawn.
    """
    game = active.game
    draft = Draft.shaped_like(game.grid)
    if game.solved:
        return draft.with_network(game.board, as_drawn=game.board == game.start)
    if active.puzzle.code or active.exercise or not hints_allowed:
        return draft
    with suppress(TooHard):
        for solution in solve(game.start, heartbeat):
            return draft.with_network(Board(game.grid, solution))
    return draft.with_network(game.start, as_drawn=True)
