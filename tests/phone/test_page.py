"""The page by itself: what it draws, and what touching it does."""

import pytest
from playwright.sync_api import expect

from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.ui.kit.theme import PALETTES
from tests.support.boards import board
from tests.support.browser import (
    card,
    centre,
    choose_tool,
    colour_at,
    labels,
    open_games,
    tile,
    touch,
    win_by_taps,
)
from tests.support.programs import eventually
from tests.support.trials import first_of

DARK = PALETTES["dark"]


@pytest.mark.parametrize("tiling", first_of(TILINGS, 2))
def test_taps_win_on_every_tiling(desk, phones, tiling):
    code = f"{tiling}5{'w' * (len(tiling) % 2)}+walls+holes-a"
    win_by_taps(phones.open(desk.share(code).race), board(code))


def test_turning_back_locking_marking_undo_redo_restart_and_reload(desk, phones):
    page = phones.open(desk.share("3x3:2d49fc222").race)
    first = labels(page)
    assert first[0] == "End: up. The source. Unmet: up. Row 1, column 1."
    for tool, cell in ("Turn back", 0), ("Lock", 1), ("Turn", 1), ("Mark", 8):
        choose_tool(page, tool)
        tile(page, cell).tap()
    played = labels(page)
    assert "End: left." in played[0]
    assert played[1] == first[1].replace("Dead.", "Dead, locked.")
    assert "Pipe marked going" in played[8]
    page.reload()
    expect(page.get_by_role("button", name="Mark")).to_have_attribute("aria-pressed", "true")
    assert labels(page) == played
    open_games(page)
    for button, expected in ("Restart", first), ("Undo", played), ("Redo", first):
        page.get_by_role("button", name=button).tap()
        eventually(lambda expected=expected: labels(page) == expected)


def test_undo_takes_its_turn_off_the_count(desk, phones):
    page = phones.open(desk.share("5-a").race)
    for target in tile(page, 3), tile(page, 4), page.locator("#undo"):
        target.tap()
    expect(page.locator("#turns")).to_have_text("1 turn")


def test_live_pipe_is_bright_and_the_players_own_loop_is_marked(desk, phones):
    page = phones.open(
        desk.share("3x3:2d49fc222").race, color_scheme="dark", reduced_motion="reduce"
    )
    assert colour_at(page, *centre(page, 4)) == DARK.dead
    tile(page, 0).tap()
    assert colour_at(page, *centre(page, 4)) == DARK.live
    page = phones.open(desk.share("4x4:1111119c11661111").race, color_scheme="dark")
    (left, y), (right, _) = centre(page, 6), centre(page, 7)
    tile(page, 10).tap()
    assert colour_at(page, (left + right) / 2, y + 5) == DARK.warning


def test_the_keyboard_wins_and_a_result_is_final(desk, phones):
    page = phones.open(desk.share("3x3:2d49fc221").race)
    for key in "Tab", "Space", *["ArrowDown", "ArrowRight"] * 3, "Shift+Space":
        page.keyboard.press(key)
    result = page.locator("#card-text").text_content()
    tile(page, 1).tap()
    page.keyboard.press("z")
    page.wait_for_timeout(1200)
    page.reload()
    expect(page.locator("#card-text")).to_have_text(result)
    assert page.title() == "Net · 3x3 · Solved"


def test_a_long_press_or_a_swipe_locks(desk, phones):
    page = phones.open(desk.share("5-a").game)
    touch(page, [centre(page, 6)], hold=600)
    choose_tool(page, "Lock")
    touch(page, [centre(page, 10)], [centre(page, 12)], [centre(page, 14)])
    eventually(lambda: desk.game.locked_cells() == [6, 10, 11, 12, 13, 14])
    assert (desk.game.done, desk.game.turns) == (2, 0)


def test_a_pinch_zooms_the_board_from_all_of_it_and_a_swipe_only_pans(desk, phones):
    page = phones.open(desk.share("30-a").game, (360, 640))
    widget, address = page.locator("#widget").bounding_box(), page.url
    assert widget["x"] < centre(page, 0)[0] < centre(page, 899)[0] < widget["x"] + widget["width"]
    touch(page, [(170, 200), (190, 200)], [(140, 200), (220, 200)])
    assert centre(page, 1)[0] - centre(page, 0)[0] == pytest.approx(4 * 11.3, rel=0.05)
    before = centre(page, 465)
    touch(page, *[[(x, 200)] for x in range(20, 340, 20)])
    assert centre(page, 465) == pytest.approx((before[0] + 300, before[1]), abs=1)
    assert (page.url, page.evaluate("visualViewport.scale"), desk.game.done) == (address, 1, 0)
    page.reload()
    assert centre(page, 465) == pytest.approx((before[0] + 300, before[1]), abs=1)


def test_a_wrapped_board_says_so_shows_faded_copies_and_scrolls_round(desk, phones):
    page = phones.open(desk.share("5w-a").race, color_scheme="dark")
    expect(page.locator("#card")).to_contain_text("wraps")
    (x, y), pitch = centre(page, 0), centre(page, 1)[0] - centre(page, 0)[0]
    assert 2 * sum(DARK.background) < sum(colour_at(page, x + 5 * pitch, y)) < sum(DARK.live) / 1.8
    touch(page, [(x + pitch, y)], [(x + pitch / 2, y)], [(x, y)])
    assert centre(page, 0)[0] == pytest.approx(x + 4 * pitch, abs=1)


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (640, 280), (412, 915)])
def test_nothing_is_clipped_in_russian(desk, phones, size):
    page = phones.open(desk.share("11x11-" + "<b>я" * 3).game, size, locale="ru")
    overflows = "nodes => nodes.filter((n) => n.scrollWidth > n.clientWidth).map((n) => n.id)"
    for button in "#show-tools", "#hint":
        page.locator(button).tap()
        nodes = page.locator("html, footer, #tools, button, #card, header")
        assert nodes.evaluate_all(overflows) == []


def test_on_its_side_a_small_phone_gives_the_board_most_of_its_height(desk, phones):
    page = phones.open(desk.share("7-a").game, (640, 360))
    assert page.locator("#widget").bounding_box()["width"] > 300


def test_a_seed_stays_text_and_a_bad_link_is_explained(desk, phones):
    game, race = desk.share("3x3-<b>x</b>")
    expect(phones.open(game).locator("#code")).to_have_text("3x3-<b>x</b>")
    for bad in "5x5:12", "hex5x5:ff", "constructor5x5:11":
        expect(card(phones.open(race.split("#")[0] + f"#board={bad}"))).to_contain_text("damaged")


def test_it_needs_nothing_newer_than_ios_15_and_says_so_on_older(desk, phones):
    page = phones.open(desk.share("3x3:2d49fc222").game, locale="ru")
    newer = "AbortSignal.timeout Object.hasOwn Array.prototype.at Array.prototype.findLast"
    newer += " window.structuredClone Crypto.prototype.randomUUID Path2D.prototype.roundRect"
    page.add_init_script(";".join(f"delete {name}" for name in newer.split()))
    page.reload()
    tile(page, 0).tap()
    eventually(lambda: desk.game.solved)
    assert not phones.errors
    page.route(
        "**/board-widget.js", lambda route: route.fulfill(body="@", content_type="text/javascript")
    )
    page.reload()
    expect(page.locator("body")).to_contain_text("нужна iOS 15")
    phones.errors.clear()


def test_games_open_in_sight_and_close_again(desk, phones):
    desk.share("5-a")
    desk.turn(1)
    page = phones.open(desk.share("7-a").game, (640, 280))
    expect(open_games(page).get_by_role("button", name="5x5-a")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(tile(page, 48)).to_be_in_viewport()


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (640, 280)])
def test_a_long_russian_hint_fits_with_its_buttons_and_the_whole_board(desk, phones, size):
    text = "Если эта деталь смотрит вправо, то соседние замыкаются в отдельный остров. " * 4
    page = phones.open(desk.share("7-a").game, size, locale="ru")

    def lengthen_the_hint(route):
        state = route.fetch().json()
        if state["hint"]:
            state["hint"] |= {"text": text, "count": 6}
        route.fulfill(json=state)

    page.route("**/sync?*", lengthen_the_hint)
    page.locator("#hint").tap()
    expect(page.locator("#card-text")).to_have_text(text)
    for name in "card-title", "card-text", "card-second", "hint", "widget":
        expect(page.locator(f"#{name}")).to_be_in_viewport(ratio=0.99)
    assert page.locator("#widget").bounding_box()["height"] > size[1] / 3
    page.unroute_all(behavior="ignoreErrors")


def test_a_hint_on_a_zoomed_board_is_about_a_tile_that_was_in_view(desk, phones):
    page = phones.open(desk.share("20-a").game, (360, 640))
    touch(page, [(300, 360), (320, 360)], [(270, 360), (350, 360)])
    in_view = page.evaluate(
        """() => {
            const box = document.getElementById("widget").getBoundingClientRect();
            return [...document.querySelectorAll("[role=gridcell]")].map((node) => {
                const { x, y } = node.getBoundingClientRect();
                return box.left < x && x < box.right && box.top < y && y < box.bottom;
            });
        }"""
    )
    page.locator("#hint").tap()
    expect(page.locator("#card-title")).not_to_be_empty()
    cell = desk.games.hinter.open_hint.cell
    assert (in_view[0], in_view[cell]) == (False, True)
    expect(tile(page, cell)).to_be_in_viewport(ratio=0.99)


WAVE = """async ([board, moments]) => {
    const { Game } = await import("./game.js");
    const { Animation } = await import("./animation.js");
    const { tilings } = await (await fetch("setup.json")).json();
    const game = new Game(`board=${board}`, tilings);
    const animation = new Animation(game);
    performance.now = () => 0;
    game.play(["turn", 0, 1]);
    animation.follow();
    return moments.map((ms) => [...animation.frameAt(ms).waiting]);
}"""


@pytest.mark.parametrize(("motion", "flows"), [("no-preference", True), ("reduce", False)])
def test_the_flow_runs_out_over_a_win_or_a_branch_unless_motion_is_unwanted(
    desk, phones, motion, flows
):
    page = phones.open(desk.share("5-a").race, reduced_motion=motion)
    win = page.evaluate(WAVE, ["3x3:25c956354", [10, 700, 1200]])
    assert win == ([list(range(9)), [3, 6, 7, 8], []] if flows else [[]] * 3)
    branch = page.evaluate(WAVE, ["3x3:25c956352", [10, 125, 250]])
    assert branch == ([list(range(1, 8)), [3, 4, 6, 7], []] if flows else [[]] * 3)


@pytest.mark.parametrize("is_on", [True, False])
def test_a_lamp_lights_and_the_computers_settings_say_whether_it_moves_and_sounds(
    desk, phones, is_on
):
    settings = {"sound": is_on, "animation": "normal" if is_on else "off"}
    page = phones.open(desk.share("3x3:2d49fc222", **settings).game, color_scheme="dark")
    page.evaluate("""() => {
        const [start, frame] = [OscillatorNode.prototype.start, requestAnimationFrame];
        window.seen = { notes: 0, frames: 0 };
        OscillatorNode.prototype.start = function (at) { seen.notes++; start.call(this, at); };
        window.requestAnimationFrame = (draw) => frame((now) => { seen.frames++; draw(now); });
    }""")
    assert colour_at(page, *centre(page, 2)) == DARK.unlit
    page.evaluate("seen.frames = 0")
    tile(page, 0).tap()
    eventually(lambda: colour_at(page, *centre(page, 2)) == DARK.lamp)
    assert page.evaluate("[seen.notes > 0, seen.frames > 0]") == [is_on, is_on]
