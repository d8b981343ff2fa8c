"""Hints and shading for a player who locks nothing."""

import re
from functools import cache
from random import Random

import pytest

from netpuzzle.core.board import Board
from netpuzzle.core.flow import Flow
from netpuzzle.core.game import Game
from netpuzzle.core.hint.check import check, mistakes, patches_over
from netpuzzle.core.hint.next_step import command_for
from netpuzzle.core.hint.patterns import parts_two_ends
from netpuzzle.core.hint.reasons import Basis, Choice
from netpuzzle.core.hint.repair import next_repair, works_with_locks
from netpuzzle.core.hint.symptoms import Sign
from netpuzzle.core.solver.search import solve
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.words.catalogue import LANGUAGES, words_in
from netpuzzle.words.pages import hint_pages
from tests.support.boards import KNOWN, board, plain_tree, trap_in, turned_at_random
from tests.support.sceptic import Sceptic

TRAPS = [
    "7x7:95ddc9429e223c963541ea889c8a3ebea3e82b6bde3574222",
    "7x7:8889c883eaa37696b7dd43568b74815e3d4b55e9f43416234",
]


def solved(start):
    return Board(start.grid, solve(start)[0])


@cache
def traps():
    found = (trap_in(solved(board(f"6+tricky-{seed}"))) for seed in range(50))
    return [*map(board, TRAPS), *filter(None, found)]


def checked_repairs(game):
    """Follow hints to the win, holding each against the picture and the solution."""
    focus = 0
    while repair := next_repair(game.board, locks := game.locked_cells(), focus):
        tiles, solution = game.board.tiles, check(game.board, locks).solution
        focus = repair.reason.cell
        assert repair.reason.turns == (solution[focus],) != (tiles[focus],)
        assert all(tiles[cell] == solution[cell] for cell in repair.vouched)
        check_symptom(repair, game.flow, locks)
        right_locks = [cell for cell in locks if tiles[cell] == solution[cell]]
        if not isinstance(repair.reason, Choice):
            check_proof(repair, Sceptic(game.board, right_locks, vouched=repair.vouched))
        for cell, proof in repair.neighbours.items():
            if proof:
                assert proof.reason.turns == (tiles[cell],)
                check_proof(proof, Sceptic(game.board, right_locks))
        yield repair
        command_for(repair).apply(game)
    assert game.solved


def check_proof(hint, sceptic):
    for step in [*sorted(hint.behind(), key=lambda step: step.time), hint.reason]:
        sceptic.check(step)


def check_symptom(repair, flow, locks):
    """The symptom is in the picture, and the hint's turn does away with it."""
    cell, links, grid = repair.reason.cell, repair.symptom.links, flow.grid
    after = Flow(Board(grid, bytes(flow.tiles)))
    after.set_tiles({cell: repair.reason.turns[0]})
    members = {end for link in links for end in (link[0], grid.beside(*link))}
    if repair.symptom.sign is Sign.LOOSE_END:
        assert links[0] in set(flow.loose_ends()) - set(after.loose_ends())
    elif repair.symptom.sign is Sign.LOOP:
        assert len(members) == len(links)
        assert all(flow.met[each] >> side & 1 for each, side in links)
        assert not all(after.met[each] >> side & 1 for each, side in links)
    elif repair.symptom.sign is Sign.ISLAND:
        assert members in map(set, flow.groups())
        assert all(flow.sealed[each] for each in members)
        around = enumerate(grid.neighbours[cell])
        reached = [other for side, other in around if after.tiles[cell] >> side & 1]
        assert any((other in members) != (cell in members) for other in reached)
    else:
        assert cell in locks


def test_in_a_trap_the_first_hint_starts_from_the_loop_or_the_island():
    signs = set()
    assert len(traps()) > 15
    for trap in traps():
        first, *_ = checked_repairs(Game(trap))
        page, *_ = hint_pages(first, trap.grid, words_in("en"))
        assert page.marks.path if first.symptom.sign is Sign.LOOP else page.marks.group
        assert page.text.count("shaded tiles") <= 1
        signs.add(first.symptom.sign)
    assert signs == {Sign.LOOP, Sign.ISLAND}


@pytest.mark.parametrize("tiling", TILINGS)
def test_hints_alone_win_on_any_tiling(tiling):
    for kind in "5+walls", "6w", "7+holes":
        assert list(checked_repairs(Game(board(f"{tiling}{kind}-a"))))


def test_hints_alone_win_hard_and_ambiguous_boards_despite_stray_locks():
    random, signs, choices = Random(4), set(), 0
    starts = [plain_tree(size, random) for size in ("7x7", "4x4w", "5x5w") for _ in range(8)]
    for start in [*starts, *map(board, ["hex6w+expert-a", "four-solutions", "tatham-wrap"])]:
        game = Game(start)
        game.set_locks(random.sample(start.grid.cells, 2), True)
        for repair in checked_repairs(game):
            signs.add(repair.symptom.sign)
            choices += isinstance(repair.reason, Choice) and repair.reason.several
    assert Sign.LOCK in signs
    assert choices


@pytest.mark.parametrize("solution", KNOWN["four-solutions"].solutions)
def test_of_several_solutions_a_hint_keeps_to_the_one_that_is_nearly_built(solution):
    goal = board(solution)
    for cell in goal.grid.cells:
        game = Game(goal)
        game.turn(cell, 1)
        if not game.solved:
            assert [repair.reason.cell for repair in checked_repairs(game)] == [cell]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_first_card_is_short_and_ticks_the_neighbours_that_it_vouches_for(language):
    for start in *traps()[:8], board("7-a"), board("hex5w-a"), board("four-solutions"):
        for repair in checked_repairs(Game(start)):
            pages = hint_pages(repair, start.grid, words_in(language))
            first = pages[0]
            assert len(first.text) < 260, first.text
            assert set(repair.neighbours) <= set(first.marks.vouched) <= repair.vouched
            assert bool(first.marks.loose) == (repair.symptom.sign is Sign.LOOSE_END)
            explained = {cell for page in pages[1:] for cell in page.marks.vouched}
            assert explained >= set(repair.neighbours)
            assert re.search(
                r"So |, so |search|several|Значит|поэтому|перебор|несколько", first.text
            )
            assert len({(page.marks.target, page.text) for page in pages}) == len(pages)
            assert all(page.text[0].isupper() and page.text.endswith(".") for page in pages)


def test_a_hint_starts_from_a_loop_or_an_island_that_is_shown_even_among_loose_ends():
    for trap in traps():
        flow = Flow(trap)
        faulty = {cell for cell in trap.grid.cells if flow.loops[cell] or flow.sealed[cell]}
        game = Game(trap)
        far = max(set(trap.grid.cells) - faulty, key=lambda c: trap.grid.distance(c, min(faulty)))
        game.turn(far, 1)
        warned = {c for c in faulty if game.flow.loops[c] or game.flow.sealed[c]}
        if warned:
            repair = next_repair(game.board, [], far, warned=warned)
            assert repair.symptom.sign in (Sign.LOOP, Sign.ISLAND)


def test_a_hint_says_when_pipes_will_go_dark_and_how_many_tiles_the_knot_has():
    warnings = 0
    for trap in traps():
        game = Game(trap)
        for repair in checked_repairs(game):
            after = Game(game.board)
            command_for(repair).apply(after)
            text = hint_pages(repair, trap.grid, words_in("en"))[0].text
            assert ("go dark" in text) == (after.flow.live_count < game.flow.live_count - 1)
            wrong = sum(map(int.__ne__, game.board.tiles, solved(trap).tiles))
            assert repair.knot <= wrong
            warnings += f"{repair.knot} wrong tiles" in text
    assert warnings > 5


def test_a_card_goes_from_the_loose_end_to_the_turn():
    position = board("3x3:1d49f6222")
    first, *_ = hint_pages(next_repair(position, [], 0), position.grid, words_in("en"))
    assert (first.title, first.marks.target) == ("A loose end", 5)
    assert first.text.endswith("this elbow has to point down and left.")


def test_a_hint_on_a_large_board_keeps_to_the_view_and_finds_a_last_tile_outside_it():
    start = board("30-abc")
    in_view = [30 * row + column for row in range(12, 20) for column in range(12, 20)]
    assert next_repair(start, [], 0, in_view=in_view).reason.cell in in_view
    game = Game(solved(start))
    game.turn(899, 1)
    assert next_repair(game.board, [], 0, in_view=in_view).reason.cell == 899


def test_five_locks_or_marks_of_one_s_own_are_a_habit_and_four_are_not():
    game = Game(board("7-a"))
    for _ in range(8):
        command_for(next_repair(game.board, game.locked_cells(), 0)).apply(game)
    game.set_locks([cell for cell in game.grid.cells if not game.locks[cell]][:4], True)
    assert not works_with_locks(game)
    game.set_mark((24, 0), True)
    assert works_with_locks(game)
    game.go_to(game.done - 1)
    assert not works_with_locks(game)


def test_a_lone_wrong_tile_may_be_anywhere_in_its_three_by_three():
    grid, places = board("9-a").grid, set()
    for cell in grid.cells:
        (patch,) = patches_over(grid, [cell])
        assert len(patch) == 9
        places.add(sorted(patch).index(cell))
    assert len(places) == 9


@pytest.mark.parametrize("tiling", TILINGS)
def test_patches_cover_the_wrong_tiles_and_more_but_not_the_board(tiling):
    for kind in "9+holes", "8w":
        grid = board(f"{tiling}{kind}-a").grid
        wrong = set(Random(1).sample(grid.cells, 2))
        assert wrong < set().union(*patches_over(grid, wrong)) < set(grid.cells)


def test_untouched_tiles_are_mistakes_only_once_two_thirds_of_the_board_is_right():
    goal = solved(board("6-a"))
    scramble = turned_at_random(goal, Random(2))
    wrong = [cell for cell in goal.grid.cells if scramble.tiles[cell] != goal.tiles[cell]]
    for count, expected in (12, set(wrong[:12])), (13, set()):
        tiles = ((scramble if c in wrong[:count] else goal).tiles[c] for c in goal.grid.cells)
        position = Board(goal.grid, bytes(tiles))
        assert mistakes(position, differing(position, scramble), goal.tiles) == expected
        assert mistakes(position, differing(position, goal), goal.tiles) == set(wrong[:count])


@pytest.mark.parametrize(("untouched", "expected"), [(4, 6), (5, 2)])
def test_an_unfinished_part_does_not_hide_the_tiles_that_were_turned_wrong(untouched, expected):
    goal = solved(board("6-a"))
    scramble = turned_at_random(goal, Random(2))
    wrong = sorted(differing(scramble, goal))[: 2 + untouched]
    tiles = bytes((scramble if c in wrong else goal).tiles[c] for c in goal.grid.cells)
    assert mistakes(Board(goal.grid, tiles), set(wrong[:2]), goal.tiles) == set(wrong[:expected])


def differing(first, second):
    return {cell for cell in first.grid.cells if first.tiles[cell] != second.tiles[cell]}


def test_two_ends_never_join_comes_before_an_end_that_fits_only_one_way():
    for seed in range(10):
        for repair in checked_repairs(Game(start := board(f"7-{seed}"))):
            hints = [repair, *filter(None, repair.neighbours.values())]
            for step in (step for hint in hints for step in (hint.reason, *hint.behind())):
                argued = [f for f in step.facts if f.basis in (Basis.SETTLED, Basis.BOUND)]
                assert not any(parts_two_ends(start, (step.cell, f.side)) for f in argued)
