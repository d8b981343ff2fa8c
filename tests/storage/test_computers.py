"""Several computers and windows play, and exchange what they have in any order."""

from collections import Counter
from datetime import UTC, date, datetime
from random import Random

import pytest

from netpuzzle import codes
from netpuzzle.core.commands import Turn
from netpuzzle.core.solver.search import solve
from netpuzzle.play.daily.streaks import DailyHistory
from netpuzzle.play.session.opening import from_save
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.storage import games as games_module
from netpuzzle.storage.drafts import SavedDraft
from netpuzzle.storage.games import STRETCHES
from tests.support.saves import add_win, begin, carry, facts, finish, moves, play_on, turn, won
from tests.support.trials import first_of

PAIR = SavedDraft("2x2", "01010000", "01040000", "00000000", "00000000")


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr("netpuzzle.play.session.jobs.PATIENCE", 60)


@pytest.fixture
def a(computer):
    return computer("a")


@pytest.fixture
def b(computer):
    return computer("b")


def exchange(*stores):
    first, *others = stores
    for other in others:
        carry(other, first)
    for other in others:
        carry(first, other)


def window_on(store):
    games = GameSwitcher(store, has_room=True)
    games.resume_last()
    return games


def look(games):
    games.store.flush()
    games.tick(0)


def test_a_game_that_was_won_anywhere_is_won(a, b):
    begin(a, 1, 2)
    carry(a, b)
    window = window_on(a)
    finish(play_on(b))
    assert carry(b, a) == "Restored from the backup: 1 solved board."
    look(window)
    assert (moves(a), window.active.is_won, window.active.result.ranking) == ([], True, "counted")
    assert [window.active.result.record] == a.records.latest(9)


def test_so_it_is_when_it_had_gone_another_way_here(a, b):
    begin(a, 1)
    carry(a, b)
    play_on(a, 7)
    finish(play_on(b))
    exchange(a, b)
    assert (moves(a), moves(b), a.games.latest()) == ([], [], None)


def test_two_windows_on_one_game_follow_each_other_and_win_it_once(computer):
    begin(store := computer("a"), 1)
    store.flush()
    one, other = window_on(store), window_on(computer("a"))
    for mover, watcher, cell in (one, other, 2), (other, one, 3), (one, other, 4):
        turn(mover.active, cell)
        look(watcher)
    assert [other.active.history] == moves(store) == ["t1+1 t2+1 t3+1 t4+1"]
    finish(other.active)
    look(one)
    assert (one.active.is_won, len(store.records.latest(9))) == (True, 1)


def test_looking_at_a_game_makes_no_copy_of_it(a, b):
    active = begin(a, 1)
    for cell in 2, 3:
        exchange(a, b)
        looked_at = play_on(b)
        looked_at.add_time(5)
        looked_at.leave()
        turn(active, cell)
    exchange(a, b)
    assert moves(a) == moves(b) == ["t1+1 t2+1 t3+1"]
    assert a.games.latest().milliseconds == 10_000


def test_a_game_that_went_on_in_both_places_is_kept_both_ways(a, b):
    active = begin(a, 1)
    carry(a, b)
    turn(active, 2)
    play_on(b, 3)
    exchange(a, b)
    assert moves(a) == moves(b) == ["t1+1 t3+1", "t1+1 t2+1"]


def test_the_open_game_goes_on_from_where_a_backup_has_it(a, b, computer):
    begin(a, 0, 1, 2)
    window = window_on(a)
    carry(a, b)
    play_on(b, *[5] * 27)
    assert carry(b, a) == "Restored from the backup: 1 unfinished game."
    look(window)
    assert window.active.game.done == 30
    window.close()
    assert window_on(computer("a")).active.game.done == 30


def test_a_game_that_is_deleted_elsewhere_leaves_the_screen_until_it_is_brought_back(a, b):
    begin(a, 1)
    window = window_on(a)
    carry(a, b)
    b.games.set_deleted(b.games.latest(), True)
    carry(b, a)
    look(window)
    assert (window.active.history, moves(a), len(a.games.deleted(9))) == ("", [], 1)
    a.games.set_deleted(a.games.deleted(1)[0], False)
    carry(a, b)
    assert moves(b) == ["t1+1"]


def test_a_deletion_does_not_hide_moves_that_it_knew_nothing_of(a, b):
    active = begin(a, 1)
    carry(a, b)
    b.games.set_deleted(b.games.latest(), True)
    turn(active, 2)
    exchange(a, b)
    assert moves(a) == moves(b) == ["t1+1 t2+1"]


def test_a_deleted_record_leaves_both_best_times_and_keeps_its_day(a, b):
    add_win(a, won(50))
    quick = add_win(a, won(10, code=f"5x5-daily-{datetime.now(UTC).date()}"))
    for deleter, is_deleted, best in (b, True, 50), (a, False, 10), (a, True, 50):
        exchange(a, b)
        deleter.records.set_deleted(quick, is_deleted)
        exchange(a, b)
        assert a.records.best("5x5") == b.records.best("5x5") == best
        assert DailyHistory.of(a).longest_streak() == 1


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_a_deleted_draft_can_be_brought_back_in_whichever_order_the_backups_came(
    a, b, computer, order
):
    draft = a.drafts.save(PAIR)
    carry(a, b)
    b.drafts.set_deleted(draft, True)
    new = computer("new")
    for name in order:
        carry({"a": a, "b": b}[name], new)
    assert new.drafts.latest_first() == [draft._replace(is_deleted=True)]


def test_a_wrong_year_erases_nothing_and_leaves_the_order_right(a, computer, monkeypatch):
    begin(a, 1)
    a.games.set_deleted(a.games.latest(), True)
    a.close()
    with monkeypatch.context() as patch:
        patch.setattr("time.time", datetime(2099, 1, 1).timestamp)
        begin(store := computer("a"), 2)
        store.games.set_deleted(store.games.latest(), True)
        store.close()
    store = computer("a")
    later, _ = store.games.deleted(9)
    store.games.set_deleted(later, False)
    begin(store, 3)
    assert (moves(store), len(store.games.deleted(9))) == (["t3+1", "t2+1"], 1)


def test_the_first_win_on_a_board_is_the_one_that_counts_everywhere(a, b):
    for store, seconds, board in (a, 9, "x"), (b, 8, "x"), (a, 7, "y"), (b, 6, "z"):
        store.database.put((games_module.WINS, won(seconds, board=board, at=100 - seconds)))
    exchange(a, b)
    for store in a, b:
        assert list(store.records.ranked_times("5x5").values()) == [9000, 7000, 6000]


class Household:
    """Three computers, the first with two windows, that do things at random."""

    def __init__(self, computer, seed):
        self.random, self._computer = Random(seed), computer
        self.windows = [window_on(computer(name)) for name in "aabc"]
        self.turns, self.wins = 0, []

    def step(self):
        number = self.random.randrange(len(self.windows))
        deeds = ["play"] * 5 + ["merge", "new", "look", "delete", "bring_back", "hear"] * 2
        deed = self.random.choice([*deeds, "win", "draw", "relaunch"])
        if deed == "relaunch":
            self.windows[number].close()
            self.windows[number] = window_on(self._computer("aabc"[number]))
        else:
            getattr(self, deed)(self.windows[number])

    def play(self, games, *cells):
        active = games.active
        for cell in cells or [self.random.randrange(16)]:
            if active.play(Turn(cell, 1)):
                self.turns += 1
                if active.is_won and active.result.ranking != "counted":
                    self.wins.append(active.result.record.id)

    def win(self, games):
        game = games.active.game
        for cell, goal in enumerate(solve(game.start)[0]):
            while game.flow.tiles[cell] != goal:
                self.play(games, cell)

    def new(self, games):
        games.open(codes.parse(self.random.choice(["4-a", "4-b", f"4-daily-{date.today()}"])))

    def look(self, games):
        for saved in self._one_of(games.other_games(9)):
            games.resume(saved)
        games.active.add_time(2.5)

    def hear(self, games):
        look(games)

    def merge(self, games):
        carry(self.random.choice(self.windows).store, games.store)

    def draw(self, games):
        drafts = games.store.drafts
        follows = self.random.choice(["", *(each.id for each in drafts.latest_first())])
        drafts.save(PAIR._replace(scrambles=self.random.randrange(999)), follows)

    def delete(self, games, deleted=True):
        store = games.store
        for saved in self._one_of(games.other_games(9) if deleted else store.games.deleted(9)):
            store.games.set_deleted(saved, deleted)
        for record in self._one_of(store.records.latest(9, deleted=not deleted)):
            store.records.set_deleted(record, deleted)
        for draft in self._one_of(store.drafts.latest_first()):
            store.drafts.set_deleted(draft, deleted)

    def bring_back(self, games):
        self.delete(games, deleted=False)

    def _one_of(self, things):
        return self.random.sample(things, min(1, len(things)))


def shown(store):
    games = [store.games.unfinished(999), store.games.deleted(999)]
    return (
        [[(saved, from_save(store, saved).history) for saved in listed] for listed in games],
        [store.records.latest(-1, deleted=deleted) for deleted in (False, True)],
        (store.records.ranked_times("4x4"), DailyHistory.of(store).streak(date.today())),
        store.drafts.latest_first(),
    )


@pytest.mark.parametrize("seed", first_of(range(6), 2))
def test_after_a_full_exchange_all_show_the_same_with_every_move_and_win_there_once(
    computer, monkeypatch, seed
):
    monkeypatch.setattr(games_module, "LONGEST_STRETCH", 40)
    household = Household(computer, seed)
    for _ in range(150):
        household.step()
    stores = [games.store for games in household.windows]
    in_another_order = computer("new")
    for store in reversed(stores):
        carry(store, in_another_order)
    exchange(*household.random.sample(stores, len(stores)))
    before = facts(stores[0])
    assert all(facts(store) == before for store in [*stores, in_another_order])
    assert all(shown(store) == shown(stores[0]) for store in stores)
    assert "no games" in carry(stores[2], stores[0])
    assert facts(stores[0]) == before

    logs = " ".join(stretch.log for stretch in stores[0].database.rows(STRETCHES))
    assert logs.count("t") == household.turns
    records = [record for listed in shown(stores[0])[1] for record in listed]
    assert Counter(record.id for record in records) == Counter(household.wins)
    for games in household.windows:
        look(games)
        saved, waiting = games.active.saved, games.store.games.unfinished(999)
        assert not saved.point or saved.solved or saved.point in [each.point for each in waiting]
