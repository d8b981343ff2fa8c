"""What a review says of each moment, and that it is true of the game."""

import re
from itertools import product
from random import Random

import pytest

from netpuzzle.core import commands
from netpuzzle.core.commands import Turn
from netpuzzle.core.grid import EXITS, NOWHERE
from netpuzzle.core.warnings import Warnings
from netpuzzle.play.review.review import review
from netpuzzle.play.review.telling import (
    advice,
    habit,
    headline,
    pages_of,
    step_name,
    summary,
    without_moments,
)
from netpuzzle.storage.game_log import MoveEncoder
from netpuzzle.storage.games import Replay
from netpuzzle.storage.settings import Settings
from netpuzzle.words.catalogue import LANGUAGES, words_in
from tests.support.reviews import BOARDS, clicked, played_by_eye, player, troubles
from tests.support.saves import won
from tests.support.scripted import with_planted_moments


def test_the_three_costliest_are_shown_in_the_order_that_they_came():
    scripted = player(pace=0)
    for seconds in 9, 7, 30, 8, 20:
        scripted.go_on(2).pause(seconds)
    found = review(scripted.replay())
    assert [each.moment.cost // 1000 for each in found.insights] == [9, 30, 20]
    assert summary(won(90), found, words_in("en")).endswith("3 longest of 5 hold-ups: 59 s in all.")


def test_a_source_that_was_trusted_as_it_came_is_the_tile_that_was_built_on():
    scripted = player("7x7-d")
    source = scripted.grid.source
    side = EXITS[scripted.game.flow.tiles[source] & ~scripted.solution[source]][0]
    other, back = scripted.grid.far_end((source, side))
    scripted.turn(other, next(turn for turn in scripted.wrong_turns(other) if turn >> back & 1))
    (insight,) = review(scripted.go_on(6, but=[source, other]).replay()).insights
    assert (insight.moment.trouble, insight.cell) == ("tile", source)
    assert advice(insight, words_in("en")).startswith("You had not turned the wrong tile")


def test_the_opening_look_is_no_pause():
    scripted = player()
    scripted.wait(40)
    assert troubles(scripted) == []
    told = summary(won(90), review(scripted.replay()), words_in("en"))
    assert "Your first move came after 41 s" in told


def test_a_pause_is_named_for_the_step_that_ended_it_and_an_easier_one_comes_second():
    scripted = player().go_on(1)
    tiles, beside = scripted.game.start.tiles, scripted.grid.neighbours
    inner_ends = [
        c for c in scripted.to_do if NOWHERE not in beside[c] and tiles[c].bit_count() == 1
    ]
    cell = [c for c in inner_ends if scripted.is_wrong(c)][-1]
    scripted.wait(20)
    scripted.turn(cell, scripted.solution[cell])
    (insight,) = review(scripted.replay()).insights
    assert (insight.target, insight.idea != "edge") == (cell, True)
    easier = advice(insight, words_in("en"))
    assert re.search(r"An easier step was waiting in row \d, column \d, where the edge", easier)


@pytest.mark.parametrize("code", BOARDS)
def test_whatever_is_done_wrong_is_told_in_both_languages(code):
    scripted, random = player(code).go_on(15), Random(code)
    for _ in range(60):
        cell = random.choice(scripted.grid.cells)
        command = commands.SetLocks((cell,), True) if random.random() < 0.05 else Turn(cell, 1)
        scripted.do(command, after=random.choice([1, 1, 2, 12]))
    scripted.do(commands.SetLocks(tuple(scripted.game.locked_cells()), False))
    scripted.to_do = list(scripted.grid.cells)
    found = review(scripted.replay())
    assert found.insights
    for insight, words in product(found.insights, map(words_in, LANGUAGES)):
        told = [headline(insight, words), step_name(insight, words), advice(insight, words)]
        told += [page.text for page in pages_of(insight, found, words)]
        assert not re.search(r"[{}]|\w\.\w+_", " ".join(told))


def test_a_game_that_came_whole_from_a_phone_is_replayed_and_blamed_for_nothing():
    scripted = with_planted_moments(player(), "tile")
    start, game = scripted.replay().start, scripted.game
    found = review(Replay(start, f"90000 {game.done} {MoveEncoder().encode(game.moves)}\n"))
    assert (len(found.playback.steps), found.playback.ended) == (game.done, 90_000)
    assert (found.insights, found.time_spent) == ([], {})
    assert "out of reach" in without_moments(found, words_in("en"))[0]


BEFORE_A_LOOP = """01LR 02LR 04R 16ULD 26U 15LR 14RD 11R 13ULD 10D 20UD 30UD 40UR 21R 32LR 31RD
    23ULD 24URD 25L 46UD 35RD 34ULD 56ULD 66U 45UL 55RD 65U"""


def test_a_neighbour_that_lay_right_by_chance_is_not_taken_as_known():
    (pause,) = played_by_eye("7x7+tricky-hb8", f"{BEFORE_A_LOOP} 18 43UL").insights
    assert pause.idea in ("loop", "twice")


def test_a_pause_that_ended_in_a_hint_says_so():
    (pause,) = played_by_eye("7x7+tricky-hb8", f"{BEFORE_A_LOOP} 18 hint 43UL").insights
    assert headline(pause, words_in("en")) == "18 s stuck, before you asked for help"


def test_the_search_for_a_trap_is_its_cost_though_it_ends_beside_a_tile_that_was_built_on_it():
    found = clicked(
        "9x9-otter",
        """00x2 02x3 03x3 07x1 14x2 15x3 26x1 16x1 18x1 38x3 23x1 24x1 35x2 12x3 22x3 36x3 47x1 48x1
        37x3 27x2 62x1 54x2 43x3 42x1 14 32x2 42x1 43x2 44x3 54x1""",
    )
    (trap,) = found.insights
    assert (trap.moment.trouble, trap.moment.cost > 18_000) == ("tile", True)
    assert re.search("for later.*An easier step", advice(trap, words_in("en")))


def test_an_end_among_ends_takes_one_page_however_the_solver_came_to_it():
    found = clicked(
        "9x9-lantern",
        """00x3 10x3 01x3 11x3 04x1 12x2 08x3 18x1 17x2 06x3 05x2 28x1 27x2 47x1 26x1 15x1 25x1 58x2
        48x2 68x3 78x1 88x1 87x2 67x2 66x1 57x2 86x1 75x2 84x1 74x3 54x2 55x2 56x3 46x1 36x3 35x1
        45x1 6 14x3""",
    )
    (page,) = pages_of(found.insights[0], found, words_in("en"))
    assert "two ends never join" in page.text


@pytest.mark.parametrize(
    ("clicks", "told"),
    [
        (4, "At 0:01 you turned this tile one step too far."),
        (1, "You left this tile wrong at 0:01."),
    ],
)
def test_a_pause_that_went_on_finding_a_tile_left_wrong_says_when_it_was_left(clicks, told):
    found = clicked("7x7-maple", f"03x{clicks} 01x1 06x2 16x2 20x2 9 03x{(3 - clicks) % 4}")
    (pause,), words = found.insights, words_in("en")
    assert headline(pause, words) == "10 s to find a tile that you had left wrong"
    assert advice(pause, words).startswith(told)


@pytest.mark.parametrize(("last", "told"), [("03x3", "The edge alone"), ("16x2", "right beside")])
def test_a_pause_before_a_plain_step_says_where_to_look(last, told):
    (pause,), words = clicked("7x7-maple", f"01x1 02x2 06x2 9 {last}").insights, words_in("en")
    assert headline(pause, words) == "10 s to spot a plain step"
    assert told in advice(pause, words)


@pytest.mark.parametrize(("tiles", "told"), [(4, None), (5, "5 tiles were turned too far")])
def test_going_past_tile_after_tile_is_told_though_it_makes_no_moment(tiles, told):
    moves = ["06x6", "16x6", "20x6", "01x5", "02x6"]
    found = clicked("7x7-maple", " ".join(moves[:tiles]))
    title, text = habit(found, Settings(), words_in("en")) or (None, "")
    assert (found.insights, title) == ([], told)
    assert bool(re.match("The extra turns took 4 s.*the right button", text)) == bool(told)


def test_a_wrong_tile_that_led_to_a_loop_says_so():
    moves = """00x2 10x1 20x1 01x3 02x2 03x2 04x3 12x3 06x1 07x3 08x1 17x1 27x3 14x3 18x2 38x2 37x3
        48x1 58x1 87x2 57x2 16x2 26x1 36x1 25x1 24x2 23x1 22x3 40x1 60x2 70x1 80x3 82x3 61x2 41x1
        31x3 21x1 32x1 52x1 42x1 63x1 34x3 33x1 44x2 46x2 45x3 56x3 55x3 54x3 65x2 77x3 76x1 75x3
        84x1 14 55x3"""
    (trap,) = clicked("9x9-anvil4", moves).insights
    assert "It led to a loop" in advice(trap, words_in("en"))


def test_a_pause_before_the_last_tile_is_told_to_look_for_the_loose_ends():
    scripted = player()
    last = next(filter(scripted.is_wrong, scripted.to_do))
    scripted.go_on(but=[last]).wait(20)
    (pause,) = review(scripted.replay()).insights
    assert "the loose ends" in advice(pause, words_in("en"))


SADDLE = """00x2 11x2 20x1 21x1 03x3 22x1 23x1 13x2 04x1 05x1 14x1 15x1 06x3 07x3 08x3 16x2 17x1
    18x1 28x2 26x1 37x1 36x1 33x1 24x1 25x3 44x1 41x1 32x2 50x2 60x2 80x1 70x3 81x3 71x2 10 36x3
    35x3 45x1 51x1 52x2 53x2 62x2 82x1 73x3 63x2 74x1 84x2 85x3 87x1 88x2 67x1 68x1 76x2 86x3 66x2
    65x3 55x1 57x2 47x2 46x2 8 56x1 57x3"""


def test_a_pause_that_ended_by_opening_an_island_or_a_loop_is_named_for_it():
    found, words = clicked("9x9-saddle", SADDLE), words_in("en")
    assert [headline(each, words) for each in found.insights] == [
        "11 s stuck on an island",
        "9 s stuck on a loop",
    ]
    assert "opened the island" in advice(found.insights[0], words)


def test_a_pause_beside_an_island_that_its_step_left_closed_is_named_for_the_step():
    moves = """10U 02L 11UD 20R 60UR 61LR 50RD 51L 41LR 40R 31ULR 52UD 62UL 56UD 66U 46ULD 36LD 06L
        05RD 16L 26L 03D 04D 54ULD 64U 63U 53RD 15ULR 25RD 8 22ULR"""
    (pause,) = played_by_eye("7x7+tricky-grove", moves).insights
    assert (headline(pause, words_in("en")), pause.idea) == ("10 s on one step", "loop")


def test_an_end_that_the_player_has_just_joined_is_finished_though_it_never_turned():
    found = clicked("9x9-iris", "50x3 60x1 70x1 80x2 82x3 71x3 61x1 51x2 8 62x1")
    assert headline(found.insights[0], words_in("en")) == "9 s to spot a plain step"


def test_a_tile_that_could_fit_only_by_making_an_island_says_so_on_the_first_page():
    moves = """00RD 01L 10URD 20URD 21LR 30UR 02RD 13U 31LRD 33LR 34ULR 24LD 23R 25RD 26UL 05LR
        04RD 15R 46U 44R 41ULD 51U 42RD 43L 52ULD 54L 65ULR 8 61ULR"""
    found = played_by_eye("7x7-tulip7", moves)
    first, *_ = pages_of(found.insights[0], found, words_in("en"))
    assert first.text.endswith("would have to cut the shaded tiles off.")
    assert first.marks.dead_end in first.marks.group


@pytest.mark.parametrize("has_a_trap", [False, True])
def test_a_pause_that_ends_in_a_wrong_turn_found_no_step_and_goes_to_any_trap(has_a_trap):
    scripted = player().go_on(3)
    cell, turn, other, fitting = next(scripted.false_joints())
    for each, way in [(cell, turn), (other, fitting)] * has_a_trap:
        scripted.turn(each, way)
    far = max(filter(scripted.wrong_turns, scripted.to_do))
    scripted.wait(20)
    scripted.turn(far, scripted.wrong_turns(far)[0])
    (insight,) = review(scripted.go_on(3, but=[cell, other, far]).replay()).insights
    told = r"A wrong tile cost 2\d s" if has_a_trap else r"2\d s without a move"
    assert re.match(told, headline(insight, words_in("en")))


def test_a_neighbour_that_the_player_went_on_to_turn_was_not_finished_in_their_eyes():
    moves = """04LRD 05LRD 03R 56ULD 66U 46D 65U 54R 63ULR 53D 62UR 60UR 50RD 40UR 30D 31R 41LRD
        42UL 43UR 44L 34LR 23UD 22LD 21UR 20U 00R 01LD 13RD 14ULR 15UL 26UL 25RD 35ULD 8 26LD"""
    found, words = played_by_eye("7x7-topaz", moves), words_in("en")
    assert "loop" in pages_of(found.insights[0], found, words)[0].text
    assert "not joined already" in advice(found.insights[0], words)


def test_a_player_whom_a_hint_sent_to_a_loop_is_not_said_to_have_been_stuck_on_it():
    moves = """00D 10URD 20U 01D 04LD 06L 16L 30RD 40UD 61UR 62L 41URD 21UD 31ULD 13LRD 22U 14ULR
        25ULR 36L 46L 56L 66L 64U 63U 35LRD 52UR 33UL 10 hint 45URD"""
    (pause,) = played_by_eye("7x7+tricky-ruby", moves).insights
    assert pause.warning == "loop"
    assert headline(pause, words_in("en")) == "10 s stuck, before you asked for help"


def test_a_pause_beside_a_grey_tile_that_lay_right_is_told_to_use_it():
    moves = """00D 02DL 04LRD 05L 14UD 16UDL 15R 26UDL 36U 23R 54UD 64ULR 63R 66L 45ULR 55R 14
        12UDL"""
    (pause,) = played_by_eye("7x7-nutmeg9", moves).insights
    assert advice(pause, words_in("en")).startswith("A neighbour that was right already")


def test_a_replay_warns_of_the_players_own_island_and_not_of_the_scrambles_loop():
    found = clicked("9x9-saddle", SADDLE)
    game = found.playback.game_at(len(found.playback.steps))
    found.playback.arrange(game, found.insights[0].moment.position)
    assert any(game.flow.loops)
    assert Warnings(game, finds_leaks=False).faults == ["island"]


def left_wrong_and_built_on(code):
    """Yield the review of a game for each way to build on a wrong tile after a dozen right ones."""
    for number in range(len([*player(code).go_on(12).false_joints()])):
        scripted = player(code).go_on(12)
        cell, turn, other, fitting = [*scripted.false_joints()][number]
        scripted.turn(cell, turn)
        scripted.turn(other, fitting)
        yield review(scripted.go_on(4, but=[cell, other]).replay())


def test_a_wrong_tile_is_first_told_what_it_broke_and_that_is_true_of_the_picture():
    words, told = words_in("en"), set()
    for found in left_wrong_and_built_on("7x7-maple"):
        insight = found.insights[0]
        (grid, tiles), cell = insight.footing.board, insight.cell
        first = pages_of(insight, found, words)[0]
        told.add(insight.idea_broken)
        if insight.idea_broken in ("blank", "meet", "ends"):
            ((_, side),) = first.marks.barred
            other, back = grid.far_end((cell, side))
            ours, theirs = tiles[cell] >> side & 1, tiles[other] >> back & 1
            phrase, holds = {
                "blank": ("the blank side", ours and not theirs),
                "meet": ("must be met", theirs and not ours),
                "ends": ("an end too", ours and tiles[other].bit_count() == 1),
            }[insight.idea]
            assert (phrase in first.text, bool(holds)) == (True, True)
            assert "guess" not in advice(insight, words)
        elif insight.objection:
            assert first.text.startswith("Suppose")
            assert first.marks.ghosts[0] == (cell, tiles[cell], "?")
    assert told >= {"blank", "meet", "ends", None}
