from random import Random

import pytest

from netpuzzle.codes import Size, parse_game_id
from netpuzzle.core.flow import Flow
from netpuzzle.core.generate.fill import fill, parts_of
from netpuzzle.core.grid import DOWN, EXITS, LEFT, NOWHERE, RIGHT
from netpuzzle.core.solver.grades import Grade
from netpuzzle.core.solver.search import solve
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.play.editor.draft import Draft
from netpuzzle.play.editor.editor import as_saved, from_saved
from netpuzzle.play.editor.presets import PRESETS, preset
from netpuzzle.play.editor.strokes import FLIPS, Brush, Mirroring, Stroke, mirrors_of
from netpuzzle.play.editor.verdict import State, judge
from tests.support.boards import KNOWN

every_tiling = pytest.mark.parametrize("tiling", TILINGS)
FIVE = preset("whole", Size(5, 5))


def stroked(draft, tool, *slots, mirror=Mirroring.OFF, erases=False):
    stroke = Stroke(draft, tool, mirror, erases)
    for slot in slots:
        stroke.reach(slot)
    return stroke.result()


def filled(draft):
    return draft.with_network(fill(draft.grid, draft.drawn_by_cell, Grade.SIMPLE, "a"))


def scribbled(draft, random):
    """Return the draft after one random stroke, or with its wrap changed."""
    if random.random() < 0.1:
        return draft.with_wrap(not draft.size.wrap)
    mirror = random.choice(mirrors_of(draft.patch).offered)
    stroke = Stroke(draft, random.choice(list(Brush)), mirror, erases=random.random() < 0.2)
    slot = random.randrange(len(draft.shape))
    stroke.reach(slot)
    if random.random() < 0.5:
        stroke.touch((slot, random.choice(draft.canvas.polygons[slot].sides)))
    else:
        stroke.reach(random.randrange(len(draft.shape)))
    return stroke.result()


@every_tiling
def test_any_scribble_can_be_saved_judged_and_if_in_one_part_filled(tiling):
    random, draft = Random(tiling), filled(preset("whole", Size(7, 6, tiling=tiling)))
    for _ in range(60):
        draft = scribbled(draft, random)
        assert from_saved(as_saved(draft)) == draft
        for layer in draft.grown, draft.walls:
            ends = {(slot, side) for slot, sides in enumerate(layer) for side in EXITS[sides]}
            assert ends == {draft.canvas.far_end(end) for end in ends}
        assert not any(map(int.__and__, draft.drawn, draft.grown))
        assert not any(map(int.__and__, draft.pipes, draft.walls))
        if judge(draft.network).state not in (State.EMPTY, State.SPLIT):
            draft = filled(draft)
            assert Flow(draft.network).solved


@every_tiling
@pytest.mark.parametrize("side", [9, 12, 15])
def test_every_preset_is_a_shape_of_its_own_in_one_part_and_fills(tiling, side):
    drafts = [preset(name, Size(side, side, tiling=tiling)) for name in PRESETS if name != "empty"]
    assert len({draft.shape for draft in drafts}) == len(drafts)
    for draft in drafts:
        assert len(parts_of(draft.grid)) == 1
        assert sum(draft.shape) > side * side / 5
        assert judge(filled(draft).network).grade is Grade.SIMPLE


@every_tiling
def test_a_mirrored_stroke_is_the_reflection_of_the_stroke(tiling):
    empty = preset("empty", Size(11, 11, tiling=tiling))
    mirrors, canvas = mirrors_of(empty.patch), empty.canvas
    start, end = (
        min(canvas.cells, key=lambda cell: abs(canvas.centres[cell] - mirrors.middle - offset))
        for offset in (-3 - 2j, -1 - 3j)
    )

    def middles_of_pipes(draft):
        return [
            canvas.centres[slot] + canvas.tiling.shapes[canvas.parts[slot]].spokes[side]
            for slot, exits in enumerate(draft.drawn)
            for side in EXITS[exits]
        ]

    def rounded(points):
        return {(round(point.real, 3), round(point.imag, 3)) for point in points}

    plain = [
        at - mirrors.middle for at in middles_of_pipes(stroked(empty, Brush.PIPES, start, end))
    ]
    assert plain
    assert len(mirrors.offered) > 1
    for mirror in mirrors.offered:
        flips = [(1, 1), *FLIPS[mirror]]
        expected = [complex(at.real * x, at.imag * y) for at in plain for x, y in flips]
        drawn = middles_of_pipes(stroked(empty, Brush.PIPES, start, end, mirror=mirror))
        assert rounded(at - mirrors.middle for at in drawn) == rounded(expected)


@every_tiling
@pytest.mark.parametrize("side", [7, 10])
def test_wrapping_loses_no_tile_and_no_pipe(tiling, side):
    heart = filled(preset("heart", Size(side, side, tiling=tiling)))
    wrapped = heart.with_wrap(True)
    assert wrapped.grid.wrap
    assert sum(wrapped.shape) == sum(heart.shape)
    assert Flow(wrapped.network).solved
    assert wrapped.with_wrap(False).network.tiles == heart.network.tiles


@every_tiling
def test_a_plain_board_wraps_without_holes(tiling):
    grid = preset("whole", Size(8, 8, tiling=tiling)).with_wrap(True).grid
    assert not any(NOWHERE in around for around in grid.neighbours)


def test_a_shape_stroke_cuts_if_it_starts_on_a_tile_and_adds_if_it_starts_on_a_hole():
    cut = stroked(FIVE, Brush.SHAPE, 0, 3)
    assert cut.grid.holes == {0, 1, 2, 3}
    assert stroked(cut, Brush.SHAPE, 2, 4).grid.holes == {0, 1}
    assert stroked(cut, Brush.SHAPE, 3, 4, erases=True).grid.holes == {0, 1, 2, 3, 4}


def test_a_pipe_that_goes_back_is_taken_back():
    assert stroked(FIVE, Brush.PIPES, 0, 3, 1) == stroked(FIVE, Brush.PIPES, 0, 1) != FIVE


def test_pipes_and_walls_displace_each_other():
    walled = stroked(FIVE, Brush.PIPES, 0, 1).with_walls([(1, LEFT)], True)
    assert (walled.has_wall(0, RIGHT), walled.has_pipe(0, RIGHT)) == (True, False)
    assert stroked(walled, Brush.PIPES, 0, 1) == stroked(FIVE, Brush.PIPES, 0, 1)


def test_the_verdict_says_where_a_shape_is_split():
    verdict = judge(stroked(FIVE, Brush.SHAPE, 1, 21).network)
    assert (verdict.state, verdict.cut_off) == (State.SPLIT, [0, 5, 10, 15, 20])


def test_the_verdict_says_where_a_pipe_loops_by_slot():
    draft = stroked(FIVE.with_tiles([0], False), Brush.PIPES, 5, 6, 7, 12, 11, 6)
    verdict = judge(draft.network)
    assert (verdict.state, set(verdict.loops)) == (State.LOOP, {6, 7, 11, 12})


def test_a_drawn_pipe_dangles_while_its_next_tile_is_cut_out():
    drawn = stroked(FIVE, Brush.PIPES, 2, 7)
    cut = drawn.with_tiles([7], False)
    verdict = judge(cut.network)
    assert (verdict.state, verdict.dangling) == (State.DANGLING, [(2, DOWN)])
    assert cut.with_tiles([7], True) == drawn
    assert judge(stroked(cut, Brush.PIPES, 2, erases=True).network).state is State.UNFINISHED


def test_two_tiles_make_a_board_and_one_does_not():
    pair = stroked(preset("empty", Size(5, 5)), Brush.PIPES, 6, 7)
    assert judge(pair.network).state is State.SOUND
    assert judge(pair.with_tiles([7], False).network).state is State.EMPTY
    assert solve(pair.scrambled()) == [pair.network.tiles] != [pair.scrambled().tiles]


def test_the_verdict_agrees_with_an_independent_count_of_solutions():
    solvable = [known for known in KNOWN.values() if known.solutions]
    for known in solvable:
        network = parse_game_id(known.solutions[0])
        draft = Draft.shaped_like(network.grid).with_network(network)
        assert draft.network == network
        expected = State.SOUND if len(known.solutions) == 1 else State.AMBIGUOUS
        assert judge(draft.network).state is expected
    assert any(len(known.solutions) > 1 for known in solvable)
