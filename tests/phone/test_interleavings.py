"""The page's own SharedGame and the computer act in seeded turns, over a bad line."""

from random import Random

import pytest

from netpuzzle import codes
from netpuzzle.core.solver.search import solve
from netpuzzle.phone.commands import read_command
from netpuzzle.play.session.results import fingerprint
from netpuzzle.storage.game_log import MoveEncoder
from scripts.vectors import random_command
from tests.support.programs import eventually
from tests.support.saves import history_of

pytestmark = pytest.mark.long

# The line loses requests, loses answers and says things twice. The test can also cut it. The
# page's clock moves only when the test moves it, so a loaded machine makes no absence.
BAD_LINE = """async () => {
    const { SharedGame } = await import("./shared-game.js");
    const { tilings } = await (await fetch("setup.json")).json();
    const [plainFetch, plainTimeout] = [fetch, setTimeout];
    let state = 1;
    window.line = { isCut: false, now: 0 };
    performance.now = () => line.now;
    window.setTimeout = (action, pause) => plainTimeout(action, pause <= 400 ? 8 : pause);
    window.fetch = async (...request) => {
        const luck = (state = (state * 48271) % 2147483647) % 10;
        if (luck === 0 || line.isCut) throw new TypeError();
        if (luck === 1) await plainFetch(...request);
        const answer = await plainFetch(...request);
        if (luck === 2) throw new TypeError();
        return answer;
    };
    window.live = new SharedGame(tilings, () => {});
    window.shown = ({ board, tiles, moves, done, flow } = live.game) => ({
        start: board.id(board.first), now: board.id(tiles), moves, done, solved: flow.solved,
    });
}"""


def on_a_bad_line(desk, phones, code):
    link = desk.share(code).game
    page = phones.open(link.split("#")[0] + "#own&board=3x3:1d49fc221")
    page.evaluate(BAD_LINE)
    page.wait_for_function("() => live.game")
    return page


def wait_until_both_agree(desk, page):
    def agree():
        page.evaluate("live.state.isKeptWin && live.do(['rejoin'])")
        theirs = page.evaluate("live.isSettled && !live.trouble && shown()")
        with desk.held() as games:
            ours = games.active.saved.start, MoveEncoder().encode(desk.game.moves), desk.game.done
            return theirs and (theirs["start"], " ".join(theirs["moves"]), theirs["done"]) == ours

    eventually(agree)


def test_after_a_thousand_commands_the_two_agree_and_no_move_is_missing(desk, phones):
    page, random, made = on_a_bad_line(desk, phones, "9-a"), Random(1), [0] * 81
    for number in range(1000):
        command = ["turn", random.randrange(81), 1]
        if number >= 700:  # Undo and the rest leave no count to check, only agreement.
            command = random_command(desk.game.grid, random)
        else:
            made[command[1]] += 1
        if random.random() < 0.5:
            page.evaluate("(command) => live.do(command)", command)
        else:
            with desk.held() as games:
                games.active.play(read_command(command, desk.game.grid))
        if number % 100 == 99:
            wait_until_both_agree(desk, page)
        if number == 699:
            turned = [move.changes[0].cell for move in desk.game.moves]
            assert [turned.count(cell) for cell in range(81)] == made
    assert not desk.games.other_games(9)


def turns_that_win(position, by):
    goal, polygons = solve(position)[0], position.grid.polygons
    return [
        ["turn", cell, by]
        for cell, tile in enumerate(position.tiles)
        for _ in range(by * polygons[cell].shortest_way(tile, goal[cell]) % 4)
    ]


class Players:
    """The phone turns clockwise and the computer anticlockwise, so a move shows who made it."""

    def __init__(self, desk, page, random):
        self._desk, self._page, self._random = desk, page, random
        self.shown = []  # This holds the page's game after each thing that it did.

    def step(self):
        steps = {
            self._phone_turns: 8,
            self._computer_turns: 3,
            self._phone_wins: 1,
            self._computer_wins: 0.5,
            self._phone_switches: 2,
            self._computer_switches: 1,
            self._line_changes: 2,
        }
        self._random.choices(list(steps), list(steps.values()))[0]()
        self._page.wait_for_timeout(self._random.choice([0, 0, 20]))

    def _phone_does(self, *commands):
        # A poll may bring another board after the commands were chosen, even if there are none.
        script = """(commands) => {
            const plays = commands.length && !live.game.flow.solved;
            commands.forEach((each) => live.do(each));
            return plays ? [shown()] : [];
        }"""
        self.shown += self._page.evaluate(script, list(commands))

    def _phone_turns(self):
        self._phone_does(["turn", self._random.randrange(16), 1])

    def _phone_wins(self):
        self._phone_does(
            *turns_that_win(codes.parse_game_id(self._page.evaluate("shown().now")), 1)
        )

    def _phone_switches(self):
        with self._desk.held() as games:
            choices = [["resume", saved.point] for saved in games.other_games(1)]
        self._page.evaluate("(each) => live.do(each)", self._random.choice([["new", ""], *choices]))

    def _computer_turns(self):
        self._desk.turn(self._random.randrange(16), -1)

    def _computer_wins(self):
        with self._desk.held():
            for _, cell, by in turns_that_win(self._desk.game.board, -1):
                self._desk.turn(cell, by)

    def _computer_switches(self):
        with self._desk.held() as games:
            saved = self._random.choice([None, *games.other_games(1)])
            games.resume(saved) if saved else games.new()

    def _line_changes(self):
        silence = self._random.choice([0, 4000])
        self._page.evaluate("(ms) => { line.isCut = !line.isCut; line.now += ms; }", silence)


@pytest.mark.parametrize("seed", [1, 2])
def test_with_new_games_wins_and_outages_every_move_and_win_that_was_shown_is_kept(
    desk, phones, seed
):
    page = on_a_bad_line(desk, phones, "4x4-a")
    players = Players(desk, page, Random(seed))
    for _ in range(20):
        for _ in range(12):
            players.step()
        page.evaluate("line.isCut = false")
        wait_until_both_agree(desk, page)

    with desk.held() as games:
        kept = {
            (each.start, history_of(games.store, each)) for each in games.store.games._find("1", -1)
        }
        for shown in players.shown:
            last = shown["moves"][-1]
            counts = [moves.split().count(last) for start, moves in kept if start == shown["start"]]
            assert max(counts, default=0) >= shown["moves"].count(last), shown
            if shown["solved"]:
                assert games.store.records.has_solved(
                    fingerprint(codes.parse_game_id(shown["start"]))
                )
    assert any(shown["solved"] for shown in players.shown)
