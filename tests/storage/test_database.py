"""The disk refuses, or another program holds the file. Nothing waits, and nothing is lost."""

import os
import sqlite3
import stat
import sys
import threading
from contextlib import closing

import pytest

from netpuzzle.storage import connections, database, games, keeper
from netpuzzle.storage.backup import save_what_is_left
from netpuzzle.storage.progress import RIVALS, Rival
from netpuzzle.storage.schema import FORMAT
from netpuzzle.storage.store import Store
from netpuzzle.storage.table import LARGEST, Damaged, Table
from tests.support.programs import eventually
from tests.support.saves import (
    add_win,
    alert,
    begin,
    locked,
    moves,
    play_on,
    problems,
    restore_from,
    turn,
    writes_failing,
)

TOKENS, NEW_TOKENS = (f"{digit * 24} {digit * 24}" for digit in "ab")
EVERYTHING = ["t2+1", "t1+1"], 1, "light"


def contents(store):
    return moves(store), store.records.summary("5x5").solved, store.preferences.now.theme


def on_disk(home):
    with closing(Store(home)) as store:
        return contents(store)


def change_everything(store):
    active = begin(store, 2)
    add_win(store)
    store.preferences.change("theme", "light")
    return active


@pytest.fixture
def store(launch):
    """This is a second launch, with one game from the first."""
    begin(first := launch(), 1)
    first.close()
    return launch()


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(connections, "BUSY_SECONDS", 0)


@pytest.mark.parametrize("beyond", [0, 600, 5000])
def test_what_the_disk_refused_is_shown_meanwhile_and_lands_by_itself(
    store, home, monkeypatch, beyond
):
    monkeypatch.setattr(database, "ROUND_SECONDS", 0.01)
    with writes_failing(beyond):
        change_everything(store)
        assert [problem.key for problem in problems(store)] == ["store.cannot_save"]
        assert contents(store) == EVERYTHING
    eventually(lambda: not store.database.failure)
    assert contents(store) == on_disk(home) == EVERYTHING


def test_a_game_goes_on_through_several_spells_of_failure_and_each_is_mentioned_once(store, launch):
    active = play_on(store)
    for cell in 2, 3:
        with writes_failing():
            turn(active, cell, cell)
            assert moves(store) == [active.history]
            assert len(problems(store)) == 1
        assert not problems(store)
        turn(active, 9)
    assert moves(launch()) == ["t1+1 t2+1 t2+1 t9+1 t3+1 t3+1 t9+1"]


def test_a_file_that_is_busy_for_a_moment_is_not_mentioned(store, home, monkeypatch):
    monkeypatch.setattr(connections, "BUSY_SECONDS", 60)
    with locked(home):
        change_everything(store)
        assert contents(store) == EVERYTHING
    eventually(lambda: not store.database.waiting())
    assert (problems(store), on_disk(home)) == ([], EVERYTHING)


def test_one_that_stays_busy_is_and_a_window_that_quits_hands_its_games_on(store, home, impatient):
    with locked(home):
        change_everything(store)
        assert [problem.values["reason"].key for problem in problems(store)] == ["reason.busy"]
        assert save_what_is_left(store) is None
        store.close()
    assert on_disk(home) == EVERYTHING


def test_a_window_opens_without_the_file_and_gets_it_when_it_can(store, home, monkeypatch):
    monkeypatch.setattr(connections, "BUSY_SECONDS", 60)
    store.preferences.change("window_width", 700)
    store.close()
    with locked(home, even_for_reading=True):
        store = Store(home, 0)
        assert (store.database.is_loaded, store.database.failure, moves(store)) == (False, None, [])
        change_everything(store)
        store.preferences.change("window_width", 1000)
    with closing(store):
        store.flush()
        assert (contents(store), store.preferences.now.window_width) == (EVERYTHING, 700)


def test_a_full_disk_still_shows_the_games(store, launch):
    store.close()
    with writes_failing():
        store = launch()
        change_everything(store)
        assert contents(store) == EVERYTHING
        assert "nothing can be saved" in alert(store)
    assert contents(launch()) == EVERYTHING


def test_work_that_nothing_here_will_take_goes_into_a_backup_elsewhere(
    home, launch, computer, tmp_path, monkeypatch
):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    home.write_text("a file where the folder should be")
    store = launch()
    begin(store).save()
    assert save_what_is_left(store) is None  # A board that was only looked at is no work.
    change_everything(store)
    assert save_what_is_left(store).key == "unsaved.put_elsewhere"
    restore_from(elsewhere := computer("b"), *tmp_path.glob("*.netbackup"))
    assert contents(elsewhere) == (["t2+1"], 1, "light")


def test_a_move_does_not_wait_for_the_inspection(store, home, monkeypatch):
    store.close()
    release, inspect = threading.Event(), keeper.inspect
    monkeypatch.setattr(keeper, "inspect", lambda file: release.wait() and inspect(file))
    with closing(Store(home, 60)) as store:
        play_on(store, 2)
        with closing(sqlite3.connect(home / "net.sqlite3")) as file:
            logs = " ".join(log for (log,) in file.execute("SELECT log FROM stretches"))
        release.set()
    assert "t2,1" in logs


def test_any_failure_of_the_keeper_is_shown_and_it_tries_again(launch, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(keeper, "build_beside", lambda *_: {}.serialize())
        begin(store := launch(), 1)
        store.flush()
        assert "nothing can be saved for now (AttributeError" in alert(store)
    eventually(lambda: not store.database.failure)
    assert moves(launch()) == ["t1+1"]


def test_a_folder_that_refuses_a_write_ahead_log_is_used_without_one(launch, home, monkeypatch):
    monkeypatch.setattr(keeper, "pragma", lambda *_: "delete")
    begin(store := launch(), 1)
    change_everything(store)
    assert (problems(store), contents(launch()), list(home.glob("*-wal"))) == ([], EVERYTHING, [])


def test_another_windows_changes_are_seen_unasked(store, launch, monkeypatch):
    monkeypatch.setattr(database, "ROUND_SECONDS", 0.01)
    change_everything(launch())
    eventually(lambda: contents(store) == EVERYTHING)


def test_a_launch_that_changes_nothing_leaves_no_file(launch, home):
    launch().close()
    assert not home.exists()


def test_a_file_from_a_newer_version_is_left_alone(launch, home):
    home.mkdir()
    with closing(sqlite3.connect(home / "net.sqlite3")) as newer:
        newer.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before = (home / "net.sqlite3").read_bytes()
    change_everything(store := launch())
    assert [problem.key for problem in problems(store)] == ["store.newer"]
    assert (contents(store), store.keep_all_work()) == ((["t2+1"], 1, "light"), False)
    store.close()
    assert [path.read_bytes() for path in home.iterdir()] == [before]


def test_a_move_writes_a_few_pages_however_long_the_game(store, home, monkeypatch):
    monkeypatch.setattr(keeper, "LONGEST_JOURNAL", 10**9)
    active, journal, sizes = play_on(store), home / "net.sqlite3-wal", []
    for _ in range(3 * games.LONGEST_STRETCH // 6):
        before = journal.stat().st_size
        turn(active, 1)
        sizes.append(journal.stat().st_size - before)
    assert 0 < max(sizes) <= 32_000
    assert moves(store) == [active.history]


def test_a_long_journal_is_moved_into_the_file(store, home, monkeypatch):
    monkeypatch.setattr(keeper, "LONGEST_JOURNAL", 0)
    change_everything(store)
    store.flush()
    assert (home / "net.sqlite3-wal").stat().st_size == 0
    assert (contents(store), alert(store)) == (EVERYTHING, "")


@pytest.mark.parametrize("value", [-1, LARGEST + 1, 1.0, "1", None])
def test_a_row_that_could_not_be_read_back_is_refused_and_blocks_nothing(store, value):
    with pytest.raises(Damaged):
        store.database.put((RIVALS, Rival("r", "a", "Ann", value, 0)))
    store.rivals.add(rival := Rival("r", "a", "Ann", LARGEST, 0))
    assert (store.rivals.on("a"), store.database.waiting()) == ([rival], [])


def test_a_checksum_is_the_same_on_any_computer():
    assert (
        Table("rivals", Rival, "id").stored(Rival("r", "a", "Аня", 70, 40))[-1]
        == 7164174620693126929
    )


@pytest.mark.skipif(sys.platform == "win32", reason="a user's own folder is private there")
def test_everything_is_for_its_owner_alone_and_only_one_file_has_the_tokens(store, launch, home):
    store.preferences.change("phone_tokens", TOKENS)
    add_win(store)
    launch()
    paths = [home, *home.rglob("*")]
    assert {"spare.sqlite3", "net.sqlite3-wal", "backups"} <= {path.name for path in paths}
    assert not [path for path in paths if path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)]
    holders = [path for path in paths if path.is_file() and TOKENS.encode() in path.read_bytes()]
    assert holders == [home / "phone.json"]


def test_a_recovery_does_not_bring_a_revoked_link_back(store, launch, home):
    store.preferences.change("phone_tokens", TOKENS)
    store.close()
    (store := launch()).preferences.change("phone_tokens", NEW_TOKENS)
    store.close()
    for name in "net", "spare":
        os.truncate(home / f"{name}.sqlite3", 10)
    store = launch()
    assert (moves(store), store.preferences.now.phone_tokens) == (["t1+1"], NEW_TOKENS)


def test_nor_does_a_disk_that_refuses_the_new_one(store, launch):
    store.preferences.change("phone_tokens", TOKENS)
    with writes_failing():
        store.preferences.change("phone_tokens", NEW_TOKENS)
    assert store.preferences.now.phone_tokens == NEW_TOKENS
    assert "phone.json" in alert(store)
    assert not launch().preferences.now.phone_tokens
