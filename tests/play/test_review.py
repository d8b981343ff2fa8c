"""Which moments a review finds, and what each one cost."""

from itertools import pairwise
from random import Random

import pytest

from netpuzzle.codes import parse_game_id
from netpuzzle.core import commands
from netpuzzle.core.commands import SetMark, Turn
from netpuzzle.core.game import Game
from netpuzzle.core.grid import EXITS
from netpuzzle.core.solver.search import solve
from netpuzzle.core.work import carry_on
from netpuzzle.play.review.insights import explain
from netpuzzle.play.review.moments import Moment, Trouble
from netpuzzle.play.review.review import play_back, review
from netpuzzle.play.review.telling import (
    pages_of,
)
from netpuzzle.problem import Problem
from netpuzzle.storage.game_log import Note, read_log
from netpuzzle.words.catalogue import LANGUAGES, words_in
from tests.support.boards import every_solution, plain_tree
from tests.support.reviews import BOARDS, clicked, played_by_eye, player, troubles
from tests.support.scripted import Scripted, with_planted_moments


@pytest.mark.parametrize("code", BOARDS)
@pytest.mark.parametrize(("locks", "mistake"), [(True, "lock"), (True, "mark"), (False, "tile")])
def test_what_was_planted_is_found_and_nothing_else(code, locks, mistake):
    scripted = with_planted_moments(player(code, locks=locks), mistake)
    found = review(scripted.replay())
    assert found.moment_count == 3
    for insight, (kind, position, seconds) in zip(found.insights, scripted.planted, strict=True):
        moment, reason = insight.moment, insight.reason
        assert (moment.trouble, moment.position) == (kind, position)
        assert 0 <= (moment.ended - moment.began) / 1000 - seconds + 0.01 < 2
        assert scripted.solution[reason.cell] in reason.turns
        assert insight.idea or kind == "mark"
        for language in LANGUAGES:
            assert all(" " in page.text for page in pages_of(insight, found, words_in(language)))


@pytest.mark.parametrize("locks", [False, True])
@pytest.mark.parametrize("pace", [0, 1, 6])
def test_a_steady_game_is_clean_however_slow(locks, pace):
    found = review(player("hex7-b", locks=locks, pace=pace).replay())
    assert (found.moment_count, found.turns_wasted) == (0, {})


@pytest.mark.parametrize(
    ("pace", "wait", "expected"), [(0, 6.99, 0), (0, 7, 1), (4, 9, 0), (4, 16, 1)]
)
def test_a_pause_is_seven_seconds_and_well_above_the_pace(pace, wait, expected):
    scripted = player(pace=pace).go_on(5)
    scripted.do(Turn(scripted.to_do[-1], 1), after=wait)
    assert troubles(scripted) == ["pause"] * expected


@pytest.mark.parametrize("note", Note)
def test_reading_help_is_no_pause_and_nor_is_a_phone_out_of_reach(note):
    scripted = player().go_on(5)
    scripted.do(note, after=30 if note is Note.UNTIMED else 1)
    scripted.wait(30)
    assert troubles(scripted) == []


def test_the_wait_before_asking_for_a_hint_is_a_pause():
    scripted = player().go_on(5)
    scripted.do(Note.HINT, after=9)
    scripted.wait(30)
    (insight,) = review(scripted.replay()).insights
    assert insight.moment.cost == 9000


@pytest.mark.parametrize(("stands", "expected"), [(2.99, []), (3, ["lock"])])
def test_a_lock_taken_straight_off_is_a_slip(stands, expected):
    scripted = player()
    cell = next(filter(scripted.is_wrong, scripted.to_do))
    scripted.lock(cell)
    scripted.do(commands.Undo(), after=stands)
    assert troubles(scripted) == expected


@pytest.mark.parametrize(("moves", "expected"), [(2, []), (3, ["lock"])])
def test_a_lock_that_outlasts_three_moves_is_no_slip(moves, expected):
    scripted = player()
    cell, *_, other = filter(scripted.is_wrong, scripted.to_do)
    scripted.lock(cell)
    for _ in range(moves):
        scripted.do(Turn(other, 1))
    scripted.lock(cell, False)
    assert troubles(scripted) == expected


def test_a_mark_clicked_through_is_no_mistake():
    scripted = player()
    side = EXITS[~scripted.solution[24] & 15][0]
    scripted.do(SetMark((24, side), True))
    scripted.do(SetMark((24, side), False))
    assert troubles(scripted) == []


def test_a_wrong_tile_that_nothing_was_built_on_is_not_blamed():
    scripted = player()
    cell, turn, *_ = next(scripted.false_joints())
    scripted.turn(cell, turn)
    assert troubles(scripted.go_on(15, but=[cell])) == []


def test_locks_made_to_fit_a_wrong_one_are_the_same_mistake():
    scripted = player(locks=True)
    cell, turn, other, fitting = next(scripted.false_joints())
    for each, way in (cell, turn), (other, fitting):
        scripted.turn(each, way)
        scripted.lock(each)
    scripted.go_on(6, but=[cell, other]).do(commands.Withdraw((cell, other)))
    (insight,) = review(scripted.replay()).insights
    assert (insight.moment.trouble, insight.cell, insight.target) == ("lock", cell, cell)
    assert cell not in insight.footing.locks


@pytest.mark.parametrize("is_kept", [False, True])
def test_a_guess_from_a_checkpoint_is_blamed_only_if_it_is_kept(is_kept):
    scripted = player()
    cell = next(filter(scripted.is_wrong, scripted.to_do))
    scripted.do(commands.SetCheckpoint())
    scripted.lock(cell)
    scripted.do(commands.KeepGuess() if is_kept else commands.ReturnToCheckpoint(), after=4)
    if is_kept:
        scripted.lock(cell, False)
    assert troubles(scripted) == ["lock"] * is_kept


def test_a_mistake_that_is_mended_by_hand_inside_a_guess_is_still_a_mistake():
    scripted = player()
    cell = next(filter(scripted.is_wrong, scripted.to_do))
    scripted.do(commands.SetCheckpoint())
    scripted.lock(cell)
    scripted.do(commands.SetLocks((cell,), False), after=4)
    scripted.do(commands.KeepGuess())
    assert troubles(scripted) == ["lock"]


def test_what_a_restart_scrambles_is_not_the_players_choice():
    scripted = player()
    order = scripted.to_do.copy()
    scripted.go_on(20).do(commands.Restart())
    scripted.to_do = order
    assert troubles(scripted) == []


def test_on_a_board_with_several_solutions_only_what_none_allows_is_blamed():
    random = Random(1)
    boards = (plain_tree("6x6", random) for _ in range(500))
    start = next(each for each in boards if len(solve(each)) > 1)
    solutions = every_solution(start)
    reached, other, *_ = solutions
    cell = next(cell for cell in start.grid.cells if reached[cell] != other[cell])
    for turn in set(start.grid.polygons[cell].turns[reached[cell]]) - {reached[cell]}:
        scripted = Scripted(start, solution=reached)
        scripted.turn(cell, turn)
        scripted.lock(cell)
        scripted.go_on(6, but=[cell]).lock(cell, False)
        is_allowed = any(solution[cell] == turn for solution in solutions)
        assert troubles(scripted) == ([] if is_allowed else ["lock"])


@pytest.mark.parametrize("locks", [False, True])
@pytest.mark.parametrize(("code", "is_hard"), [("7x7w+expert-a", True), ("7x7w-a", False)])
def test_a_pause_names_a_supposition_only_where_one_was_needed(code, is_hard, locks):
    playback = play_back(player(code, locks=locks).replay())
    pauses = [Moment(Trouble.PAUSE, n, 0, 9000, 0) for n in range(len(playback.steps))]
    steps = [explain(pause, playback, carry_on).reason for pause in pauses]
    assert any(step.trials for step in steps) == is_hard


def test_the_tints_follow_the_time_and_the_wasted_turns():
    scripted = player().go_on(5)
    cell = next(filter(scripted.is_wrong, scripted.to_do))
    scripted.wait(20)
    for by in 1, -1, 1, -1, 1, -1:
        scripted.do(Turn(cell, by))
    found = review(scripted.replay())
    assert found.time_spent.most_common(1)[0][0] == cell
    assert list(found.turns_wasted) == [cell]


def test_every_position_is_the_one_that_the_log_leads_to():
    scripted, random = player("hex7-a"), Random(2)
    for _ in range(300):
        cell = random.choice(scripted.grid.cells)
        others = commands.Undo(), commands.Redo(), commands.MoveSource(cell)
        own = Turn(cell, 1), commands.SetLocks((cell,), True), SetMark((cell, 0), True)
        scripted.do(random.choice([*own, *own, *others]))
    scripted.do(commands.Restart())
    replay = scripted.replay()
    log, playback = read_log(scripted.game.start, replay.log), play_back(replay)

    def look(game):
        return game.board, game.locked_cells(), game.marks(), bytes(game.flow.live)

    game = Game(parse_game_id(replay.start))
    looks = [look(game)]
    for _, command in log.entries:
        command.apply(game)
        looks.append(look(game))
    shown = playback.game_at(0)
    for position in random.sample(range(len(looks)), len(looks)):
        playback.arrange(shown, position)
        assert look(shown) == looks[position]
        live = bytes(playback.was_live(cell, position) for cell in game.grid.cells)
        assert live == shown.flow.live


@pytest.mark.parametrize("damage", [{"log": "0 0\n5t0,1 "}, {"log": "?"}, {"start": "x"}])
def test_a_replay_that_does_not_lead_to_a_win_is_called_damaged(damage):
    with pytest.raises(Problem) as caught:
        review(player().replay()._replace(**damage))
    assert caught.value.key == "log.damaged"


@pytest.mark.parametrize(("wait", "expected"), [(6, []), (30, [30_000])])
@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_locking_behind_neither_splits_a_wait_nor_sets_the_pace(wait, expected, share):
    scripted = player(pace=0)
    first, *others = filter(scripted.is_wrong, scripted.to_do)
    scripted.turn(first, scripted.solution[first])
    for number, (left, cell) in enumerate(pairwise([first, *others])):
        seconds = wait if number == 5 else 6
        scripted.do(commands.LockBehind(left), after=share * seconds)
        scripted.do(Turn(cell, 1), after=(1 - share) * seconds)
        scripted.turn(cell, scripted.solution[cell])
    assert [each.moment.cost for each in review(scripted.replay()).insights] == expected


@pytest.mark.parametrize("overshot", [0, 1])
def test_a_click_too_many_that_is_undone_hides_no_mistake(overshot):
    scripted = player()
    cell, turn, other, fitting = next(scripted.false_joints())
    for number, (each, way) in enumerate([(cell, turn), (other, fitting)]):
        scripted.turn(each, way)
        if number == overshot:
            scripted.do(Turn(each, 1))
            scripted.do(commands.Undo())
    (insight,) = review(scripted.go_on(6, but=[cell, other]).replay()).insights
    assert (insight.moment.trouble, insight.cell) == ("tile", cell)


def test_a_wrong_tile_still_stands_after_it_is_turned_right_round():
    scripted = player()
    cell, turn, other, fitting = next(scripted.false_joints())
    scripted.turn(cell, turn)
    scripted.turn(other, fitting)
    for _ in range(4):
        scripted.do(Turn(cell, 1))
    still_wrong_at = scripted.go_on(6, but=[cell, other]).seconds
    (insight,) = review(scripted.replay()).insights
    assert insight.moment.ended > 1000 * still_wrong_at


def test_a_trap_is_one_moment_with_the_search_for_it_and_without_the_good_work_meanwhile():
    scripted = player(pace=3)
    cell, turn, other, fitting = next(scripted.go_on(1).false_joints())
    scripted.turn(cell, turn)
    scripted.turn(other, fitting)
    scripted.go_on(15, but=[cell, other]).wait(30)
    scripted.turn(cell, scripted.solution[cell])
    scripted.wait(10)
    scripted.turn(other, scripted.solution[other])
    found = review(scripted.replay())
    (insight,) = found.insights
    assert 48_000 < insight.moment.cost < 58_000
    assert insight.moment.ended - insight.moment.began > 75_000


@pytest.mark.parametrize("seed", range(12))
def test_the_costs_of_any_game_add_up_to_no_more_than_its_time(seed):
    scripted, random = player("5x5-a", seed=seed), Random(seed)
    for _ in range(40):
        scripted.do(Turn(random.randrange(25), 1), after=random.choice([0.3, 1, 1, 2, 12]))
    found = review(scripted.replay())
    shown = [round(insight.moment.cost / 1000) or 1 for insight in found.insights]
    assert 0 < 1000 * sum(shown) == found.cost <= found.playback.ended


def test_a_search_goes_to_the_trap_that_it_ended_in_and_not_to_a_later_one_beside_it():
    first, second = clicked(
        "7x7-sosna",
        """00x3 10x2 20x1 30x1 02x1 04x3 05x1 26x1 12x1 11x1 13x1 14x3 21x1 31x1 41x2 43x3 32x3 33x2
        25x2 35x1 44x1 34x1 50x1 51x1 52x3 53x3 65x1 66x1 56x1 46x3 64x2 54x1 20 44x1 45x1 36x3 35x1
        34x1 53x3 52x3""",
    ).insights
    assert first.moment.cost > 20_000 > second.moment.cost


def test_a_pause_on_a_tile_that_went_too_far_is_not_counted_among_its_extra_turns_as_well():
    found = clicked("7x7-maple", "06x6 16x6 20x3 30 20x3")
    assert sum(found.overshot.values()) < 3000 < 30_000 < found.cost


def test_a_trap_is_not_charged_for_a_tile_that_was_left_wrong_before_it():
    scripted = player()
    far = max(filter(scripted.wrong_turns, scripted.to_do))
    scripted.turn(far, scripted.wrong_turns(far)[0])
    cell, turn, other, fitting = next(scripted.go_on(3, but=[far]).false_joints())
    scripted.turn(cell, turn)
    scripted.turn(other, fitting)
    scripted.wait(20)
    scripted.turn(far, scripted.solution[far])
    trap, pause = review(scripted.replay()).insights
    assert (trap.moment.cost < 9000, pause.cell, bool(pause.lapse)) == (True, far, True)


def test_being_stuck_while_a_trap_stands_is_its_cost_wherever_the_help_leads():
    scripted = player()
    cell, turn, other, fitting = next(scripted.false_joints())
    scripted.turn(cell, turn)
    scripted.turn(other, fitting)
    scripted.do(Note.CHECK, after=20)
    far = [*filter(scripted.is_wrong, scripted.to_do)][-1]
    scripted.turn(far, scripted.solution[far])
    (trap,) = review(scripted.replay()).insights
    assert (trap.moment.trouble, trap.moment.cost > 20_000) == ("tile", True)


def test_a_guess_is_blamed_before_the_tile_that_was_turned_away_from_its_blank_side():
    moves = """00R 01LD 21UD 20U 12ULR 13ULR 04D 05RD 06LD 16U 26LD 25LRD 35UD 46LD 66U 45URD 65UL
        54LD 30R 31UL 32URD 24URD 23D 33ULR 43LR 53LRD 63U 52UR 51ULD 61ULR 12 51LRD"""
    (trap,) = played_by_eye("7x7+tricky-quill7", moves).insights
    assert divmod(trap.cell, 7) == (2, 4)


def test_a_guess_is_blamed_though_a_tile_that_was_never_turned_handed_it_on():
    moves = """00D 10UR 13LR 15LRD 25U 21UD 24LD 34UD 32UR 33L 31UL 30RD 44ULR 45ULR 46L 35RD 36UL
        43RD 53ULR 55L 42D 41D 50RD 60U 61UR 62UL 8 61UL 60R 50UR 40D 30UR"""
    assert divmod(played_by_eye("7x7-gorse8", moves).insights[0].cell, 7) == (3, 0)


@pytest.mark.parametrize(("pace", "expected"), [(0, []), (1, ["tile"])])
def test_a_wrong_tile_that_was_mended_in_passing_is_no_hold_up(pace, expected):
    scripted = player(pace=pace).go_on(3)
    scripted.wrong_tile(8)
    assert troubles(scripted) == expected
