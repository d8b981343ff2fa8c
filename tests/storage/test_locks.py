"""Another program holds the file. Nothing waits for it, and nothing is lost."""

from contextlib import closing

import pytest

from netpuzzle.play.notices import Notices
from netpuzzle.storage import connections
from netpuzzle.storage.store import Store
from tests.support.saves import alert, locked, moves, played, won

TOKENS, NEW_TOKENS, RENEWED_TOKENS = (f"{digit * 24} {digit * 24}" for digit in "abc")


@pytest.fixture(autouse=True)
def earlier_run(launch, monkeypatch):
    monkeypatch.setattr(connections, "BUSY_SECONDS", 0.01)
    store = launch()
    store.games.slot().save(played(1))
    store.lessons_learnt.add("turning")
    for name, value in ("theme", "light"), ("phone_tokens", TOKENS), ("window_width", 700):
        store.preferences.change(name, value)
    store.database.close()


def test_reading_and_writing_go_on_while_the_keeper_is_still_waiting(launch, home, monkeypatch):
    monkeypatch.setattr(connections, "BUSY_SECONDS", 60)
    store = launch()
    with locked(home):
        store.games.slot().save(played(2))
        assert moves(store) == ["t2+1", "t1+1"]
        assert not store.database.failure  # Had they waited for the lock, it would have failed.
    assert moves(launch()) == ["t2+1", "t1+1"]


def test_a_window_opens_without_the_file_and_gets_it_when_it_can(home, monkeypatch):
    monkeypatch.setattr(connections, "BUSY_SECONDS", 60)
    with locked(home):
        store = Store(home, 0)
        assert (store.database.is_loaded, store.database.failure) == (False, None)
        assert (store.preferences.now.theme, moves(store)) == ("dark", [])
    with closing(store.database):
        store.database.flush()
        assert (store.preferences.now.theme, moves(store)) == ("light", ["t1+1"])


def test_settings_that_come_late_come_into_force_and_are_not_overwritten(launch, home):
    with locked(home):
        store = launch(hints=False)
        notices = Notices(store.database)
        notices.update()
        assert notices.alert.key == "store.cannot_open"
        store.preferences.change("phone_tokens", NEW_TOKENS)
        store.preferences.change("window_width", 1000)
        store.preferences.change("phone_port", 4000)
        store.preferences.change("sound", False)
        store.lessons_learnt.add("border")
        store.games.tidy()
        assert store.preferences.now.phone_tokens == NEW_TOKENS
    store.database.flush()
    assert notices.update()
    assert not notices.alert
    assert not store.preferences.now.hints
    for each in store, launch():
        now = each.preferences.now
        assert (now.theme, now.phone_tokens, now.window_width) == ("light", TOKENS, 700)
        assert (now.sound, now.phone_port) == (False, 4000)
        assert (list(each.lessons_learnt), moves(each)) == (["border", "turning"], ["t1+1"])


def test_what_the_player_chooses_meanwhile_stands(launch, home):
    with locked(home):
        preferences = launch().preferences
        preferences.change("theme", "contrast")
        preferences.change("phone_tokens", NEW_TOKENS)
        preferences.change("phone_tokens", RENEWED_TOKENS)
    now = launch().preferences.now
    assert (now.theme, now.phone_tokens) == ("contrast", RENEWED_TOKENS)


@pytest.mark.parametrize("was_loaded", [True, False])
def test_a_window_that_quits_under_the_lock_hands_its_games_to_the_next(launch, home, was_loaded):
    store = Store(home) if was_loaded else None
    with locked(home):
        store = store or Store(home)
        store.games.slot(store.games.latest()).save(played(1, 2))
        store.records.add(won())
        store.preferences.change("phone_tokens", NEW_TOKENS)
        assert "another program is holding the file" in alert_after_closing(store)
    for _ in range(2):
        store = launch()
        assert sorted(moves(store)) == (["t1+1 t2+1"] if was_loaded else ["t1+1", "t1+1 t2+1"])
        assert (store.records.sizes(), store.preferences.now.phone_tokens) == (["5x5"], TOKENS)
    assert not list(home.glob("unsaved*"))


def alert_after_closing(store):
    store.database.close()
    return alert(store)
