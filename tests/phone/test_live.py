"""One game on two screens."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from netpuzzle import codes
from netpuzzle.phone.commands import command_in
from netpuzzle.play.commands import (
    SetLocks,
    SetMark,
    Turn,
)
from netpuzzle.storage.moves import MoveEncoder
from netpuzzle.words.catalogue import words_in
from scripts.vectors import random_command
from tests.support.boards import board
from tests.support.browser import labels, tile, win_by_taps
from tests.support.programs import eventually

A_SECOND = {"timeout": 1000}
OUT_OF_REACH = {"timeout": 9000}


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
    page.get_by_text("Games", exact=True).tap()
    page.get_by_role("button", name="hex5x5w-a").tap()
    expect(page.locator("#turns")).to_have_text("1")


def test_a_hint_is_shared_in_each_screens_language_and_counted_once(desk, phones):
    page = phones.open(desk.share("3x3:1749fc222").game, locale="ru")
    with desk.held() as games:
        games.hinter.hint(lambda: (0, None), words_in("en"))
    for _ in range(2):
        expect(page.locator("#card-title")).to_have_text("Край поля")
        page.reload()
    page.locator("#hint").tap()
    expect(page.locator("#card")).to_contain_text("Подсказок: 1")
    assert desk.games.store.records.summary("3x3").solved == 1


@pytest.mark.parametrize("name", ["tatham-wrap-walls", "hex5+expert-a"])
def test_hints_alone_win(desk, phones, name):
    page = phones.open(desk.share(name).game)
    while not page.title().endswith("Solved"):
        page.locator("#hint").dispatch_event("click")
        page.wait_for_timeout(10)
    eventually(lambda: desk.game.solved)


def test_check_and_one_clock(desk, phones):
    page = phones.open(desk.share("3x3:2d49fc221").game)
    page.get_by_role("button", name="Lock").tap()
    tile(page, 0).tap()
    page.locator("#check").tap()
    page.get_by_role("button", name="Take it off").tap()
    eventually(lambda: desk.game.done == 2 and not desk.game.locked_cells())
    with desk.held() as games:
        games.active.add_time(120)
    expect(page.locator("#time")).to_have_text("2:02")


def test_out_of_reach_the_phone_plays_on_and_its_moves_outlast_a_restart_of_both(desk, phones):
    link = desk.share("5-a").game
    page = phones.open(link)
    tile(page, 1).tap()
    eventually(lambda: desk.game.done)
    desk.sharing.stop()
    tile(page, 2).tap()
    expect(page.locator("#card")).to_contain_text("You can play on", **OUT_OF_REACH)
    tile(page, 3).tap()
    page.locator("#hint").tap()
    expect(page.locator("#card")).to_contain_text("That needs the computer")
    context, seen = page.context, labels(page)
    page.close()
    assert desk.restart_the_program().game.split("#")[0] == link.split("#")[0]
    assert labels(phones.tab(context, link)) == seen
    assert (desk.game.turns, desk.games.other_games(9)) == (3, [])


def test_if_both_moved_meanwhile_both_versions_are_kept_and_the_player_is_told(desk, phones):
    page = phones.open(desk.share("5-a").game)
    desk.sharing.stop()
    tile(page, 2).tap()
    expect(page.locator("#card")).to_contain_text("You can play on", **OUT_OF_REACH)
    tile(page, 3).tap()
    desk.turn(9)
    desk.share()
    expect(page.locator("#card")).to_contain_text("Your version is kept")
    expect(page.locator("#turns")).to_have_text("1")
    with desk.held() as games:
        assert games.notices.note.key == "phone.parted"
        assert [(each.code, each.moves) for each in games.other_games(9)] == [
            ("5x5-a", "t2+1 t3+1")
        ]


def test_a_move_that_crosses_with_new_is_not_lost(desk, phones):
    page = phones.open(desk.share("5-a").game)
    tile(page, 1).tap()
    eventually(lambda: desk.game.done)
    with desk.held() as games:
        games.open(codes.parse("7-b"))
        tile(page, 2).tap()
    expect(page.locator("#code")).to_have_text("7x7-b")
    assert [each.moves for each in desk.games.other_games(9)] == ["t1+1 t2+1"]


# The page's own SharedGame, on a line that loses requests, loses answers and says things twice.
BAD_LINE = """async () => {
    const { SharedGame } = await import("./shared-game.js");
    const { tilings } = await (await fetch("setup.json")).json();
    const [plainFetch, plainTimeout] = [fetch, setTimeout];
    let state = 1;
    window.setTimeout = (action, pause) => plainTimeout(action, pause === 400 ? 8 : pause);
    window.fetch = async (...request) => {
        const luck = (state = (state * 48271) % 2147483647) % 10;
        if (luck === 0) throw new TypeError();
        if (luck === 1) await plainFetch(...request);
        const answer = await plainFetch(...request);
        if (luck === 2) throw new TypeError();
        return answer;
    };
    window.live = new SharedGame(tilings, () => {});
    window.history_ = () => live.game && [live.game.moves.join(" "), live.game.done];
}"""


def test_after_a_thousand_interleavings_the_two_agree_and_no_move_is_missing(desk, phones):
    game, race = desk.share("9-a")
    page, random, made = phones.open(race), Random(1), [0] * 81
    page.goto(game.split("#")[0] + "#own&board=3x3:1d49fc222")
    page.evaluate(BAD_LINE)
    page.wait_for_function("() => live.game")
    for number in range(1000):
        command = ["turn", random.randrange(81), 1]
        if number >= 700:  # undo and the rest leave no count to check, only agreement
            command = random_command(desk.game.grid, random)
        else:
            made[command[1]] += 1
        if random.random() < 0.5:
            page.evaluate("(command) => live.do(command)", command)
        else:
            with desk.held() as games:
                games.active.play(command_in(command))
        if number % 100 == 99:
            eventually(lambda: page.evaluate("live.isSettled && history_()") == history_of(desk))
        if number == 699:
            turned = [move.changes[0].cell for move in desk.game.moves]
            assert [turned.count(cell) for cell in range(81)] == made
    assert not desk.games.other_games(9)


def history_of(desk):
    with desk.held():
        return [MoveEncoder().encode(desk.game.moves), desk.game.done]


def test_new_links_revoke_the_old_and_say_so_readably(desk, phones):
    old = desk.share("5-a").game
    page = phones.open(old)
    with desk.held():
        desk.sharing.renew_links()
    new = desk.share().game
    expect(page.locator("#card")).to_contain_text("no longer works")
    page.reload()
    expect(page.locator("p")).to_contain_text("scan the code again")
    win_by_taps(phones.open(new), board("5-a"))
