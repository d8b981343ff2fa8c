"""A backup takes a player to another computer, and restoring it never undoes anything."""

import gzip
import sqlite3
import zlib
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import partial
from random import Random
from typing import NamedTuple

import pytest

from netpuzzle.problem import Problem
from netpuzzle.storage import backup, connections
from netpuzzle.storage import store as store_module
from netpuzzle.storage.backup import export_backup, is_backup, restore, write_backup
from netpuzzle.storage.records import RECORDS
from netpuzzle.storage.rivals import Rival
from netpuzzle.storage.schema import FORMAT
from netpuzzle.storage.store import Store
from netpuzzle.storage.table import Table
from netpuzzle.words.catalogue import words_in
from tests.support.boards import DATA
from tests.support.saves import locked, moves, played, won, writes_failing

TOKENS = "0123456789abcdef01234567 fedcba9876543210fedcba98"
say = words_in("en").say


@pytest.fixture
def computer(tmp_path):
    """Return a function that opens the data folder of the computer with a given name."""
    stores = []

    def computer(name):
        stores.append(Store(tmp_path / name))
        return stores[-1]

    yield computer
    for store in stores:
        store.database.close()


@pytest.fixture
def old(computer):
    store = computer("old")
    for cell in 1, 2:
        store.games.slot().save(played(cell))
    store.records.add(won(board="a"))
    store.rivals.add(Rival("r", "a", "Гость", 70, 40))
    store.help_used.add("a", hints=1)
    store.lessons_learnt.add("turning")
    for name, value in ("theme", "light"), ("sound", False), ("phone_tokens", TOKENS):
        store.preferences.change(name, value)
    return store


@pytest.fixture
def new(computer):
    return computer("new")


@pytest.fixture
def file(old, tmp_path):
    write_backup(old, path := tmp_path / "my games")
    return path


def carry(source, target):
    write_backup(source, path := source.database.path.with_name("carried"))
    return say(restore(target, path))


def play_on(store, *cells, **fields):
    slot = store.games.slot(store.games.latest())
    slot.save(played(*cells)._replace(**fields))
    return slot


def refusal(store, path):
    before = store.database.contents()
    with pytest.raises(Problem) as raised:
        restore(store, path)
    assert store.database.contents() == before
    return say(raised.value)


def test_everything_but_the_phones_settings_moves_to_a_new_computer(old, new, file, computer):
    assert say(restore(new, file)) == (
        "Restored from the backup: 2 unfinished games, 1 solved board, 1 lesson, 2 settings."
    )
    assert new.preferences.now == old.preferences.now._replace(phone_tokens="")
    assert "turning" in new.lessons_learnt
    ours, theirs = computer("new").database.contents(), old.database.contents()
    assert [name for name in ours if ours[name] != theirs[name]] == ["settings"]


def test_a_backup_holds_no_trace_of_the_tokens(old, home):
    old.preferences.change("phone_tokens", TOKENS[::-1])
    message = export_backup(old)
    assert say(message).startswith("Backed up 2 unfinished games, 1 solved board, 1 lesson, 2 set")
    (path,) = home.glob("net-*.netbackup")
    unpacked = gzip.decompress(path.read_bytes())
    assert b"light" in unpacked
    assert not [token for token in f"{TOKENS} {TOKENS[::-1]}".split() if token.encode() in unpacked]


def test_this_computers_settings_and_latest_game_stand(new, file):
    new.preferences.change("theme", "contrast")
    new.games.slot().save(played(9))
    restore(new, file)
    assert (new.preferences.now.theme, new.preferences.now.sound) == ("contrast", False)
    assert moves(new) == ["t9+1", "t2+1", "t1+1"]


def play_on_twice(store):
    play_on(store, 2, 3)
    play_on(store, 4)


def finish(store):
    play_on_twice(store)
    play_on(store, 4, 5, solved=True)
    store.games.slot().save(played())
    store.games.tidy()


def delete(store):
    store.games.set_deleted(store.games.latest(), True)


def remove_the_record(store):
    store.database.write("remove", lambda disk: RECORDS.remove(disk, "board = ?", "a"))


@pytest.mark.parametrize("place", ["old", "new"])
@pytest.mark.parametrize("meanwhile", [moves, play_on_twice, finish, delete, remove_the_record])
def test_restoring_again_changes_nothing(old, new, file, place, meanwhile):
    store = old if place == "old" else new
    restore(store, file)
    meanwhile(store)
    before = store.database.contents()
    assert restore(store, file).key == "backup.nothing_new"
    assert store.database.contents() == before


def test_a_game_goes_back_and_forth_as_one_game(old, new):
    carry(old, new)
    slot = play_on(new, 2, 3)
    assert "1 unfinished game." in carry(new, old)
    assert moves(old) == ["t2+1 t3+1", "t1+1"]
    slot.save(played(2, 3, 4))
    carry(old, new)
    carry(new, old)
    assert moves(old) == moves(new) == ["t2+1 t3+1 t4+1", "t1+1"]


@pytest.mark.parametrize("in_the_same_window", [True, False])
def test_a_game_that_was_played_on_both_computers_is_kept_both_ways(old, new, in_the_same_window):
    slot = play_on(old, 2)
    carry(old, new)
    play_on(new, 2, 3)
    if in_the_same_window:
        slot.save(played(2, 4))
    else:
        play_on(old, 2, 4)
    carry(new, old)
    carry(old, new)
    assert sorted(moves(old)) == sorted(moves(new)) == ["t1+1", "t2+1 t3+1", "t2+1 t4+1"]


def test_a_game_that_was_finished_elsewhere_is_not_left_unfinished_here(old, new):
    carry(old, new)
    play_on(new, 2, 3, solved=True)
    carry(new, old)
    assert moves(old) == ["t1+1"]


def test_records_take_their_places_by_date_so_the_first_solve_is_the_one_that_counts(computer):
    first, second = computer("first"), computer("second")
    for store, day, board in (first, 1, "a"), (second, 2, "a"), (first, 3, "b"), (second, 4, "c"):
        store.records.add(won(10 - day, board=board, finished=datetime(2027, 1, day, tzinfo=UTC)))
    carry(first, second)
    assert [each.milliseconds for each in second.records.latest(9)] == [6000, 7000, 8000, 9000]
    assert list(second.records.ranked_times("5x5").values()) == [9000, 7000, 6000]


class Entry(NamedTuple):
    game: str
    number: int
    score: int = 0


def test_a_new_table_needs_only_its_declaration(computer, monkeypatch):
    table = Table("log", Entry, "game, number", merge=max)
    monkeypatch.setattr(store_module, "TABLES", [*store_module.TABLES, table])
    first, second = computer("first"), computer("second")
    expected = [Entry("a", 1, 5), Entry("a", 2, 7), Entry("a", 3)]
    for store, rows in (
        (first, [expected[0], Entry("a", 2), expected[2]]),
        (second, [Entry("a", 1), expected[1]]),
    ):
        for row in rows:
            store.database.write(row, partial(table.put, row=row))
    carry(first, second)
    second.database.close()
    computer("second").database.close()
    second.database.path.write_bytes(b"oops")
    assert computer("second").database.rows(table, "ORDER BY stamp") == expected


def test_a_database_of_format_2_that_was_copied_by_hand_is_a_backup_too(new):
    assert is_backup(path := DATA / "format-2" / "net.sqlite3")
    assert "3 unfinished games, 2 solved boards, 2 lessons" in say(restore(new, path))
    assert not new.preferences.now.phone_tokens


def edit(path, statement):
    path.write_bytes(gzip.decompress(path.read_bytes()))
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(statement)
    path.write_bytes(gzip.compress(path.read_bytes()))


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        (f"PRAGMA user_version = {FORMAT + 1}", "newer version"),
        ("DROP TABLE games", "not a backup"),
        ("UPDATE games SET moves = 't99+1' WHERE stamp = 2", "damaged"),
        ("UPDATE games SET ancestors = 'a:99999999999999999999'", "damaged"),
        ("UPDATE records SET size = 'large'", "damaged"),
        ("UPDATE records SET finished = 3", "damaged"),
        ("DROP TABLE help; CREATE VIEW help AS SELECT 1 AS stamp", "damaged"),
    ],
)
def test_a_backup_with_one_fault_is_refused_whole(new, file, statement, cause):
    edit(file, statement)
    assert cause in refusal(new, file)


@pytest.mark.parametrize(
    "content",
    [b"", b"5x5-a", b"\x89PNG" * 99, gzip.compress(b"5x5-a")],
    ids=["empty", "text", "picture", "packed text"],
)
def test_another_kind_of_file_is_no_backup(new, tmp_path, content):
    (path := tmp_path / "board").write_bytes(content)
    assert not is_backup(path)
    assert "is not a backup" in refusal(new, path)


def test_a_folder_or_a_missing_file_is_no_backup(new, tmp_path):
    assert not is_backup(tmp_path)
    assert not is_backup(tmp_path / "absent")
    assert "is not a backup" in refusal(new, tmp_path)
    assert "no such file" in refusal(new, tmp_path / "absent")


def test_any_cut_or_flipped_bit_in_a_backup_is_noticed(new, file):
    sound, random = file.read_bytes(), Random(1)
    assert is_backup(file)
    for trial in range(60):
        data, place = bytearray(sound), random.randrange(10, len(sound))  # 10 bytes are a label.
        data[place] ^= 1 << random.randrange(8)
        file.write_bytes(data if trial % 2 else sound[:place])
        with suppress(OSError, EOFError, zlib.error):
            if gzip.decompress(file.read_bytes()) == gzip.decompress(sound):
                continue  # Some bits make no difference to what is unpacked.
        with pytest.raises(Problem, match=r"backup\.(damaged|wrong)"):
            restore(new, file)
    assert not moves(new)


def test_the_size_limit_is_on_what_is_unpacked(new, file, monkeypatch):
    size = len(gzip.decompress(file.read_bytes()))
    monkeypatch.setattr(backup, "MEGABYTE", 1)
    monkeypatch.setattr(backup, "LARGEST_MEGABYTES", size - 1)
    assert "too large" in refusal(new, file)
    monkeypatch.setattr(backup, "LARGEST_MEGABYTES", size)
    assert restore(new, file).key == "backup.restored"


def test_a_locked_database_is_neither_restored_into_nor_passed_off_as_empty(
    old, file, computer, monkeypatch
):
    monkeypatch.setattr(connections, "BUSY_SECONDS", 0.01)
    old.database.close()
    before = file.read_bytes()
    with locked(old.database.path.parent):
        store = computer("old")
        for action in write_backup, restore:
            with pytest.raises(Problem) as raised:
                action(store, file)
            assert say(raised.value).endswith("another program is holding the file.")
    assert file.read_bytes() == before


def test_a_full_disk_spoils_neither_the_earlier_backup_nor_the_games(old, new, file):
    before = file.read_bytes()
    with writes_failing(100):
        with pytest.raises(Problem, match="cannot_write"):
            write_backup(old, file)
        assert "Nothing was restored" in refusal(new, file)
    assert file.read_bytes() == before


def test_a_backup_never_replaces_the_database_itself(old):
    with pytest.raises(Problem, match="is_live"):
        write_backup(old, old.database.path)
