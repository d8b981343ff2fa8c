"""The small rules of play, each tried on both sides of its limit."""

import pytest

from netpuzzle import codes
from netpuzzle.core.board import Board
from netpuzzle.core.commands import Turn, Undo
from netpuzzle.core.solver.search import solve
from netpuzzle.core.work import carry_on
from netpuzzle.message import Message
from netpuzzle.play.learn.course import Exercise, lessons
from netpuzzle.play.session import notices as notices_module
from netpuzzle.play.session.notices import Notices
from netpuzzle.play.session.opening import from_board, from_exercise, from_save
from netpuzzle.play.session.switcher import UNTOUCHED_KEPT, GameSwitcher
from netpuzzle.storage.games import VISITS
from netpuzzle.words.catalogue import words_in
from netpuzzle.words.pages import Page, Pager
from tests.support.boards import board


def begun(store, code):
    return from_board(store, codes.parse(code), carry_on)


@pytest.mark.parametrize(
    ("steps", "is_kept"),
    [("", False), ("hint", True), ("turn", True), ("turn undo", True), ("win", False)],
)
def test_a_game_that_is_left_waits_only_if_it_was_begun_and_not_won(launch, steps, is_kept):
    store = launch()
    active = begun(store, "3x3:2d49fc222")
    active.save()
    commands = {"turn": Turn(1, 1), "undo": Undo(), "win": Turn(0, 1)}
    for step in steps.split():
        active.count_hint() if step == "hint" else active.play(commands[step])
    active.leave()
    assert bool(store.games.unfinished(1)) == is_kept


def test_a_lesson_that_is_left_does_not_wait(launch):
    store = launch()
    active = from_exercise(store, Exercise(lessons()[0]))
    active.count_hint()
    active.leave()
    assert not store.games.unfinished(1)


@pytest.mark.parametrize(("wrong", "ranking"), [(2, "head_start"), (3, "best")])
def test_a_board_came_mostly_solved_if_under_a_third_lay_wrong(launch, wrong, ranking):
    solved = board("3x3:1d49fc222")
    tiles = [solved.grid.polygons[0].turned(t, cell < wrong) for cell, t in enumerate(solved.tiles)]
    active = from_board(launch(), Board(solved.grid, bytes(tiles)), carry_on)
    for cell in range(wrong):
        active.play(Turn(cell, -1))
    assert active.result.ranking == ranking


@pytest.mark.parametrize(("seconds", "ranking"), [(9.999, "best"), (10, "ranked")])
def test_a_tie_is_no_best_time(launch, seconds, ranking):
    store = launch()
    for code, time in ("5-a", 10), ("5-b", seconds):
        active = begun(store, code)
        active.add_time(time)
        for cell, goal in enumerate(solve(active.game.start)[0]):
            while active.game.flow.tiles[cell] != goal:
                active.play(Turn(cell, 1))
    assert active.result.ranking == ranking


@pytest.mark.parametrize("by", [-4, -3, 3, 4])
def test_the_widest_turn_of_an_octagon_is_saved(launch, by):
    store = launch()
    active = begun(store, "octa5-a")
    active.play(Turn(0, by))
    assert from_save(store, store.games.latest()).game.moves == active.game.moves


def test_a_game_is_saved_only_when_it_has_news(launch):
    store = launch()
    active = begun(store, "5-a")
    active.attach(view="1")
    active.save_clock()
    assert not store.games.latest()  # A board that was only offered is not saved for its view.
    visits = []
    for view, seconds in ("1", 0.5), ("1", 0), ("2", 0):
        active.attach(view=view)
        active.add_time(seconds)
        active.save_clock()
        visits += store.database.rows(VISITS)
    assert visits[0] == visits[1] != visits[2]


def test_why_stops_offering_more_on_the_last_page_and_then_starts_again():
    hint, seen = Pager(lambda _: [Page("", text, None) for text in "abc"], words_in("en")), []
    for by in -1, 1, 1, 1:
        hint.step(by)
        seen.append((hint.page(words_in("ru")).text, hint.has_more))
    assert seen == [("a", True), ("b", True), ("c", False), ("a", True)]


def test_alerts_are_dismissed_one_at_a_time(launch):
    notices, seen = Notices(launch()), []
    for key in "first", "second":
        notices.alert_with(Message(key))
    for _ in range(3):
        seen.append(notices.alert and notices.alert.key)
        notices.dismiss_alert()
    assert seen == ["first", "second", None]


@pytest.mark.parametrize(("later", "stay"), [(3, [1, 1]), (4, [0, 1]), (12, [0, 1]), (13, [0, 0])])
def test_a_confirmation_goes_sooner_than_an_explanation(launch, monkeypatch, later, stay):
    brief, lingering = Notices(launch()), Notices(launch())
    with monkeypatch.context() as patch:
        patch.setattr(notices_module.time, "monotonic", lambda: 100)
        brief.confirm("copied")
        lingering.explain(Message("why"))
        patch.setattr(notices_module.time, "monotonic", lambda: 100 + later)
        for each in brief, lingering:
            each.update()
    assert [bool(each.note) for each in (brief, lingering)] == stay


def test_undo_always_finds_its_way_back_to_the_last_game_with_moves(launch, monkeypatch):
    monkeypatch.setattr("netpuzzle.play.session.jobs.PATIENCE", 60)
    games, seen = GameSwitcher(launch(), has_room=True), []
    games.open(codes.parse("5-played"))
    games.active.play(Turn(0, 1))
    for number in range(9):
        games.open(codes.parse(f"5-{number}"))
    while games.can_take_back:
        games.take_back()
        seen.append(games.active.puzzle.code.seed)
    assert seen == [*map(str, range(7, 6 - UNTOUCHED_KEPT, -1)), "played"]
