import sqlite3
from contextlib import closing

import pytest

from netpuzzle.storage import connections, database
from netpuzzle.storage.disk_file import DiskFile
from netpuzzle.storage.schema import FORMAT, Schema
from netpuzzle.storage.store import Store
from tests.support.programs import eventually
from tests.support.saves import played, problems, won, writes_failing


def contents(store):
    games = [game.moves for game in store.games.unfinished(9)]
    return games, store.records.summary("5x5").solved, store.preferences.now.theme


def on_disk(home):
    store = Store(home)
    with closing(store.database):
        return contents(store)


def change_everything(store):
    store.games.slot().save(played(2))
    store.records.add(won())
    store.preferences.change("theme", "light")


@pytest.mark.parametrize("beyond", [0, 600, 20_000])
def test_what_the_disk_refused_is_shown_meanwhile_and_lands_by_itself(
    launch, home, monkeypatch, beyond
):
    monkeypatch.setattr(database, "ROUND_SECONDS", 0.01)
    launch().games.slot().save(played(1))
    store = launch()
    with writes_failing(beyond):
        change_everything(store)
        assert [problem.key for problem in problems(store)] == ["store.cannot_save"]
        assert contents(store) == (["t2+1", "t1+1"], 1, "light")
    eventually(lambda: not store.database.failure)
    assert on_disk(home) == (["t2+1", "t1+1"], 1, "light")


def test_each_spell_of_failures_is_mentioned_once(launch):
    store = launch()
    for _ in range(2):
        with writes_failing():
            for _ in range(3):
                store.records.add(won())
                store.database.flush()
            assert len(problems(store)) == 1
        assert not problems(store)
    assert launch().records.summary("5x5").solved == 6


def test_a_file_that_another_program_holds_is_written_once_it_lets_go(launch, home, monkeypatch):
    monkeypatch.setattr(connections, "BUSY_SECONDS", 0.01)
    launch().games.slot().save(played(1))
    store = launch()
    with closing(sqlite3.connect(store.database.path)) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        change_everything(store)
        assert [problem.values["reason"].key for problem in problems(store)] == ["reason.busy"]
        assert contents(store)[1] == 1
    store.database.close()
    assert on_disk(home) == (["t2+1", "t1+1"], 1, "light")


def test_a_commit_is_ordered_on_macos_and_replaces_no_file_on_windows(home):
    file = DiskFile(home / "net.sqlite3", Schema([]))
    with file.writing() as disk:
        answers = [connections.pragma(disk, name) for name in ("fullfsync", "journal_mode")]
    file.disconnect()
    assert answers == [1, "truncate"]


def test_another_windows_changes_are_seen_unasked(launch, monkeypatch):
    monkeypatch.setattr(database, "ROUND_SECONDS", 0.01)
    first, second = launch(), launch()
    change_everything(second)
    eventually(lambda: contents(first) == (["t2+1"], 1, "light"))


def test_a_launch_that_changes_nothing_leaves_no_file(launch, home):
    launch().database.close()
    assert not home.exists()


def test_a_change_that_the_file_rejects_does_not_pass_for_damage(launch, home):
    change_everything(store := launch())

    def change(connection):
        if connection.execute("PRAGMA journal_mode").fetchone()[0] != "memory":
            connection.execute("no such statement")

    store.database.write("bad", change)
    assert [problem.key for problem in problems(store)] == ["store.cannot_save"]
    assert not (home / "damaged").exists()


def test_a_file_from_a_newer_version_is_left_alone(launch, home):
    home.mkdir()
    with closing(sqlite3.connect(home / "net.sqlite3")) as newer:
        newer.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before = (home / "net.sqlite3").read_bytes()
    change_everything(store := launch())
    assert [problem.key for problem in problems(store)] == ["store.newer"]
    assert contents(store) == (["t2+1"], 1, "light")
    store.database.close()
    assert [path.read_bytes() for path in home.iterdir()] == [before]


@pytest.mark.parametrize(
    "query", ["records WHERE board = 'a'", "records WHERE size = 'a'", "help WHERE board = 'a'"]
)
def test_a_win_looks_its_board_up_without_reading_every_row(launch, query):
    (store := launch()).records.add(won())
    (plan,) = store.database.read(f"EXPLAIN QUERY PLAN SELECT * FROM {query}")
    assert "INDEX" in plan["detail"]


def test_changes_land_in_the_order_of_their_latest_writing(launch):
    store = launch()
    first, second = store.games.slot(), store.games.slot()
    with store.database._disk_lock:  # This makes all three wait together.
        for slot, cell in (first, 1), (second, 2), (first, 3):
            slot.save(played(cell))
    assert [game.moves for game in store.games.unfinished(9)] == ["t3+1", "t2+1"]


def test_a_table_that_lacks_a_column_gains_it(launch, home):
    (store := launch()).games.slot().save(played(1))
    store.database.close()
    with closing(sqlite3.connect(home / "net.sqlite3")) as file:
        file.execute("ALTER TABLE games DROP COLUMN view")
    (store := launch()).games.slot().save(played(2)._replace(view="near"))
    assert not problems(store)
    assert [game.view for game in launch().games.unfinished(9)] == ["near", ""]


def test_a_save_that_comes_while_the_last_is_being_written_is_not_dropped(launch):
    store = launch()
    slot, during = store.games.slot(), [played(1, 2)]

    def save_again(connection):
        if during and connections.pragma(connection, "journal_mode") != "memory":
            slot.save(during.pop())

    with store.database._disk_lock:
        slot.save(played(1))
        store.database.write("meanwhile", save_again)
    store.database.flush()
    assert contents(launch())[0] == ["t1+1 t2+1"]
