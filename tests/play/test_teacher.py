"""The teacher and the remarks work on any position, so these tests need no lesson."""

from contextlib import closing
from random import Random

import pytest

from netpuzzle.codes import Puzzle
from netpuzzle.codes.links import parse_fragment
from netpuzzle.core.commands import SetCheckpoint, SetLocks, SetMark, Turn, Undo
from netpuzzle.core.game import Game
from netpuzzle.core.grid import EXITS, NOWHERE
from netpuzzle.play.learn.objections import RemarkKind
from netpuzzle.play.learn.teacher import (
    Teacher,
    remark_on_last_turn,
    solution_of,
    tile_correction,
)
from netpuzzle.play.session.active_game import ActiveGame
from netpuzzle.play.session.hinter import Hinter
from netpuzzle.play.session.jobs import Jobs
from netpuzzle.play.session.notices import Notices
from netpuzzle.storage.games import SavedGame
from netpuzzle.storage.store import Store
from netpuzzle.words.catalogue import words_in
from tests.support.boards import board

ENGLISH = words_in("en")


class Classroom:
    def __init__(self, store, text):
        position = parse_fragment(text)
        puzzle = Puzzle(position.board)
        self.game = Game(puzzle.board)
        self.game.set_locks(position.locks, True)
        self.active = ActiveGame(store, puzzle, SavedGame.of(puzzle), self.game)
        self.hinter = Hinter(self.active, Jobs(), Notices(store), lambda: True)
        teacher = Teacher(self.game, self.hinter.show)
        self.active.changed.connect(lambda changes: teacher.answer(changes, ENGLISH))
        self.solution = solution_of(position.board)

    def answer_to(self, *commands):
        for command in commands:
            self.active.play(command)
        return self.hinter.open_hint

    def wrong_cells(self):
        tiles = self.game.flow.tiles
        return [cell for cell in self.game.grid.cells if tiles[cell] != self.solution[cell]]

    def open_sides(self, is_pipe):
        """Return the sides of this kind that have a tile without a lock beside them."""
        grid = self.game.grid
        return [
            (cell, side)
            for cell in self.wrong_cells()
            for side, other in enumerate(grid.neighbours[cell])
            if other != NOWHERE and bool(self.solution[cell] >> side & 1) == is_pipe
        ]


@pytest.fixture
def room(tmp_path):
    store = Store(tmp_path)
    with closing(store):
        yield Classroom(store, "board=5X5:881C8B64EE3D76A9B56E21912&locks=118CE7F")


def test_a_tile_is_corrected_only_once_the_player_leaves_it_wrong(room):
    first, second, *_ = room.wrong_cells()
    assert not room.answer_to(*[Turn(first, 1)] * 4)
    correction = room.answer_to(Turn(second, 1))
    assert (correction.cell, correction.page(ENGLISH).title) == (first, "Not that way")


def test_a_tile_left_right_is_not_corrected(room):
    first, second, *_ = room.wrong_cells()
    while first in room.wrong_cells():
        room.answer_to(Turn(first, 1))
    assert not room.answer_to(Turn(second, 1))


def test_a_correction_relies_on_tiles_that_lie_right_without_locks(room):
    *others, last = room.wrong_cells()
    for cell in others:
        while cell in room.wrong_cells():
            room.answer_to(Turn(cell, 1))
    correction = tile_correction(room.game, last, ENGLISH)
    assert correction.count == 1
    assert correction.marks.vouched and set(correction.marks.vouched) <= set(others)


def test_a_wrong_lock_is_corrected_at_once(room):
    for cell in room.wrong_cells():
        assert room.answer_to(SetLocks((cell,), True)).cell == cell
        assert not room.answer_to(Undo())


def test_neither_undo_nor_a_guess_is_a_mistake(room):
    first, second, *_ = room.wrong_cells()
    room.answer_to(*[Turn(first, 1)] * 4, Turn(second, 1))
    assert not room.answer_to(Undo(), Undo(), Undo())
    assert not room.answer_to(SetCheckpoint(), Turn(second, 1), SetLocks((first,), True))
    assert remark_on_last_turn(room.game) is None


def test_the_first_of_the_two_clicks_for_no_pipe_is_not_scolded(room):
    for link in room.open_sides(is_pipe=False):
        assert not room.answer_to(SetMark(link, True))
        assert not room.answer_to(SetMark(link, False))


@pytest.mark.parametrize("is_pipe", [True, False])
def test_a_false_mark_is_corrected_about_its_own_side(room, is_pipe):
    verdict = "A pipe does cross this side." if is_pipe else "No pipe crosses this side."
    grid, explained = room.game.grid, 0
    for link in room.open_sides(is_pipe):
        correction = room.answer_to(SetMark(link, not is_pipe))
        if not is_pipe:
            correction = room.answer_to(Turn(link[0], 1))
        reason, ends = correction.hint.reason, (link, grid.far_end(link))
        assert (reason.cell, reason.side) in ends and not room.game.locks[reason.cell]
        assert correction.marks.target in dict(ends)
        assert correction.page(ENGLISH).text.startswith(verdict)
        explained += correction.page(ENGLISH).text != verdict
        while room.game.done > 1:
            room.answer_to(Undo())
    assert explained


@pytest.mark.parametrize("code", ["5x5-remarks", "4x4w-remarks", "hex5x5-remarks"])
def test_what_a_remark_says_is_true_of_the_picture(code):
    game, random, found = Game(board(code)), Random(code), set()
    grid, tiles, solution = game.grid, game.flow.tiles, solution_of(game.start)
    for _ in range(1500):
        game.turn(cell := random.choice(grid.cells), random.choice((1, -1)))
        remark = remark_on_last_turn(game)
        found.add(remark.kind)
        has_pipe, other = remark.side in EXITS[tiles[cell]], grid.neighbours[cell][remark.side]
        is_met = other != NOWHERE and grid.facing[cell][remark.side] in EXITS[tiles[other]]
        truths = {
            RemarkKind.EDGE: has_pipe and other == NOWHERE,
            RemarkKind.BLANK: has_pipe and not is_met and tiles[other] == solution[other],
            RemarkKind.UNMET: is_met and not has_pipe and tiles[other] == solution[other],
            RemarkKind.ENDS: has_pipe and len(EXITS[tiles[cell]] + EXITS[tiles[other]]) == 2,
            RemarkKind.LOOP: game.flow.loops[cell],
            RemarkKind.ISLAND: game.flow.sealed[cell],
        }
        assert truths.get(remark.kind, True)
        assert (remark.kind is RemarkKind.FITS) == (tiles[cell] == solution[cell])
        assert "{" not in remark.text(game.grid, words_in("ru")) + remark.text(game.grid, ENGLISH)
    assert found >= {RemarkKind.FITS, RemarkKind.BLANK, RemarkKind.UNMET, RemarkKind.HIDDEN}
