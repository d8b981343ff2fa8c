"""One game on two screens."""

import re

import pytest
from playwright.sync_api import expect

from netpuzzle import codes
from netpuzzle.core.commands import (
    SetLocks,
    SetMark,
    Turn,
)
from netpuzzle.core.solver.search import solve
from netpuzzle.words.catalogue import words_in
from tests.support.boards import board
from tests.support.browser import card, choose_tool, labels, open_games, tile, turn, win_by_taps
from tests.support.programs import eventually
from tests.support.saves import moves

A_SECOND = {"timeout": 1000}


def test_turns_locks_marks_and_new_cross_both_ways(desk, phones):
    page = phones.open(desk.share("hex5w-a").game)
    tile(page, 3).tap()
    eventually(lambda: desk.game.turns == 1, seconds=1)
    with desk.held() as games:
        games.active.play(Turn(4, -1))
        games.active.play(SetLocks((1, 7), True))
        games.active.play(SetMark((12, 0), False))
    expect(tile(page, 12)).to_have_attribute(
        "aria-label", re.compile("blank going right"), **A_SECOND
    )
    assert [n for n, label in enumerate(labels(page)) if "locked" in label] == [1, 7]
    for _ in range(3):
        page.locator("#undo").tap()
    eventually(lambda: (desk.game.done, len(desk.game.moves)) == (1, 4))
    page.locator("#new").tap()
    eventually(lambda: not desk.game.moves)
    code = desk.games.active.puzzle.code
    assert code.size == codes.parse("hex5w")
    expect(page.locator("#code")).to_have_text(str(code), **A_SECOND)
    open_games(page).get_by_role("button", name="hex5x5w-a").tap()
    expect(page.locator("#turns")).to_have_text("1 turn")


def test_a_daily_is_called_by_its_date_in_the_phones_language(desk, phones):
    page = phones.open(desk.share("5x5-daily-2026-03-14").game, locale="ru")
    expect(page.locator("#code")).to_contain_text("14 марта")
    desk.turn(3)
    desk.share("5-a")
    expect(open_games(page)).to_contain_text("14 марта")


def test_a_hint_is_shared_in_each_screens_language_and_counted_once(desk, phones):
    page = phones.open(desk.share("3x3:1749fc222").game, locale="ru")
    with desk.held() as games:
        games.hinter.hint(lambda: (0, None), words_in("en"))
    for _ in range(2):
        expect(page.locator("#card-title")).to_have_text("Свободный конец")
        page.reload()
    page.get_by_role("button", name="Повернуть").tap()
    expect(card(page)).to_contain_text("1 подсказка")
    assert desk.games.store.records.summary("3x3").solved == 1


@pytest.mark.parametrize("name", ["tatham-wrap-walls", "hex5+expert-a"])
@pytest.mark.long
def test_hints_alone_win(desk, phones, name):
    page = phones.open(desk.share(name).game)
    while not page.title().endswith("Solved"):
        page.locator("#hint").dispatch_event("click")
        page.wait_for_timeout(10)
    eventually(lambda: desk.game.solved)


def test_check_and_one_clock(desk, phones):
    page = phones.open(desk.share("3x3:2d49fc221").game)
    choose_tool(page, "Lock")
    tile(page, 0).tap()
    page.locator("#check").tap()
    page.get_by_role("button", name="Take them off").tap()
    eventually(lambda: desk.game.done == 2 and not desk.game.locked_cells())
    with desk.held() as games:
        games.active.add_time(120)
    expect(page.locator("#time")).to_have_text(re.compile(r"^2:\d\d$"))


def test_a_loop_or_an_island_gets_words(desk, phones):
    page = phones.open(desk.share("7x7:95ddc9429e223c963541ea889c8a3ebea3e82b6bde3574222").game)
    expect(card(page)).to_contain_text("A loop")
    page = phones.open(desk.share("5-a").game)
    expect(card(page)).to_contain_text("Tap")
    for _ in range(3):
        desk.turn(21)
    expect(card(page)).to_contain_text("An island")


def test_without_locks_check_shades_and_a_hint_turns_a_wrong_tile(desk, phones):
    page = phones.open(desk.share("7x7:95ddc9429e223c963541ea889c8a3ebea3e82b6bde3574222").game)
    desk.turn(48)
    page.locator("#check").tap()
    expect(card(page)).to_contain_text("shaded")
    page.locator("#hint").tap()
    expect(page.locator("#card-first")).to_have_text("Turn it")
    page.get_by_role("button", name="Why?").tap()
    expect(page.locator("#card-buttons button:visible")).to_have_text(["Back to the hint"])


def test_a_move_that_crosses_with_new_is_not_lost(desk, phones):
    page = phones.open(desk.share("5-a").game)
    tile(page, 1).tap()
    eventually(lambda: desk.game.done)
    with desk.held() as games:
        games.open(codes.parse("7-b"))
        tile(page, 2).tap()
    expect(page.locator("#code")).to_have_text("7x7-b")
    assert moves(desk.games.store) == ["t1+1 t2+1"]


@pytest.mark.long
def test_new_links_revoke_the_old_and_say_so_readably(desk, phones):
    old = desk.share("5-a").game
    page = phones.open(old)
    with desk.held():
        desk.sharing.renew_links()
    new = desk.share().game
    expect(card(page)).to_contain_text("no longer works")
    page.reload()
    expect(page.locator("p")).to_contain_text("scan the code again")
    win_by_taps(phones.open(new), board("5-a"))


def test_a_win_leads_with_what_went_well_and_its_one_main_button_goes_on(desk, phones):
    page = phones.open(desk.share("5-a").game)
    with desk.held():
        position = desk.game.board
        for cell, goal in enumerate(solve(position)[0]):
            by = position.grid.polygons[cell].shortest_way(position.tiles[cell], goal)
            if by:
                desk.turn(cell, by)
    expect(card(page)).to_contain_text("Your first win")
    expect(card(page)).to_contain_text("No turn wasted.")
    expect(page.locator(".main:visible")).to_have_text(["Another board"])
    seen = labels(page)
    turn(page, 1)
    assert labels(page) == seen
    tile(page, 0).press("Enter")
    expect(page.locator("#turns")).to_have_text("0 turns")
