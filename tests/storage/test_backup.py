"""A backup takes a player to another computer, and restoring it never undoes anything."""

import gzip
import shutil
import sqlite3
import zlib
from contextlib import closing, suppress
from random import Random

import pytest

from netpuzzle.problem import Problem
from netpuzzle.storage import backup, connections
from netpuzzle.storage.backup import export_backup, is_backup, read_backup, write_backup
from netpuzzle.storage.progress import Rival
from netpuzzle.storage.records import WINS
from netpuzzle.storage.schema import FORMAT
from netpuzzle.words.catalogue import words_in
from tests.support.boards import DATA
from tests.support.saves import (
    add_win,
    begin,
    facts,
    finish,
    locked,
    moves,
    play_on,
    restore_from,
    won,
    writes_failing,
)

TOKENS = "0123456789abcdef01234567 fedcba9876543210fedcba98"
SLOW_TABLE = """PRAGMA ignore_check_constraints = ON; CREATE TABLE slow (n CHECK (
    instr(printf('%.*c', n, 'a'), printf('%.*cb', n / 2, 'a')))); INSERT INTO slow VALUES (9e7)"""
say = words_in("en").say


@pytest.fixture
def old(computer):
    store = computer("old")
    for cell in 1, 2:
        begin(store, cell)
    add_win(store, won(board="a"))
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


def refusal(store, path):
    before = facts(store)
    with pytest.raises(Problem) as raised:
        restore_from(store, path)
    assert facts(store) == before
    return say(raised.value)


def test_everything_but_the_phones_settings_moves_to_a_new_computer(old, new, file, computer):
    assert restore_from(new, file) == (
        "Restored from the backup: 2 unfinished games, 1 solved board, 1 lesson, 2 settings."
    )
    assert new.preferences.now == old.preferences.now._replace(phone_tokens="")
    assert facts(computer("new")) == facts(old)


def test_a_backup_holds_no_trace_of_the_tokens(old, home):
    message = export_backup(old)
    assert say(message).startswith("Backed up 2 unfinished games, 1 solved board, 1 lesson, 2 set")
    (path,) = home.glob("net-*.netbackup")
    unpacked = gzip.decompress(path.read_bytes())
    assert b"light" in unpacked
    assert not [token for token in TOKENS.split() if token.encode() in unpacked]


def test_this_computers_settings_stand(old, new, tmp_path):
    new.preferences.change("theme", "contrast")
    for theme in "dark", "light":
        old.preferences.change("theme", theme)
    write_backup(old, tmp_path / "file")
    restore_from(new, tmp_path / "file")
    assert (new.preferences.now.theme, new.preferences.now.sound) == ("contrast", False)


@pytest.mark.parametrize("place", ["old", "new"])
@pytest.mark.parametrize(
    "meanwhile",
    [
        moves,
        lambda store: play_on(store, 3),
        lambda store: finish(play_on(store)),
        lambda store: store.games.set_deleted(store.games.latest(), True),
        lambda store: store.records.set_deleted(store.records.first_on("a"), True),
    ],
    ids=["nothing", "play", "win", "delete a game", "delete a record"],
)
def test_restoring_again_changes_nothing(old, new, file, place, meanwhile):
    store = old if place == "old" else new
    restore_from(store, file)
    meanwhile(store)
    before = facts(store)
    assert "holds no games" in restore_from(store, file)
    assert facts(store) == before


def test_a_database_of_format_2_that_was_copied_by_hand_is_a_backup_too(new):
    assert is_backup(path := DATA / "format-2" / "net.sqlite3")
    assert "3 unfinished games, 2 solved boards, 2 lessons" in restore_from(new, path)
    assert not new.preferences.now.phone_tokens


def test_so_is_a_folder_that_was_copied_in_mid_game(old, new, tmp_path):
    old.flush()
    play_on(old, 3)
    copied = shutil.copytree(old.database.path.parent, tmp_path / "copied")
    restore_from(new, copied / "net.sqlite3")
    assert moves(new) == ["t2+1 t3+1", "t1+1"]


@pytest.mark.parametrize("failing_row", [0, 1])
def test_a_backup_is_whole_or_is_not_written(old, file, monkeypatch, failing_row):
    add_win(old)
    old.flush()
    before, row, asked = file.read_bytes(), WINS.row, []

    def run_out_of_memory(stored):
        asked.append(stored)
        if len(asked) > failing_row:
            raise MemoryError
        return row(stored)

    monkeypatch.setattr(WINS, "row", run_out_of_memory)
    with pytest.raises(Problem) as raised:
        write_backup(old, file)
    assert say(raised.value) == "No backup was made: there is not enough memory."
    assert file.read_bytes() == before


def test_a_backup_holds_what_the_file_has_refused(old, new, file):
    with locked(old.database.path.parent):
        begin(old, 3)
        write_backup(old, file)
    restore_from(new, file)
    assert moves(new) == ["t3+1", "t2+1", "t1+1"]


def test_reading_a_backup_can_be_cancelled(new, file):
    with pytest.raises(ZeroDivisionError):
        read_backup(new, file, lambda: 1 / 0)


def edit(path, statement):
    path.write_bytes(gzip.decompress(path.read_bytes()))
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(statement)
    path.write_bytes(gzip.compress(path.read_bytes()))


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        (f"PRAGMA user_version = {FORMAT + 1}", "newer version"),
        ("PRAGMA user_version = 0", "not a backup"),
        ("DROP TABLE deals", "damaged"),
        ("UPDATE stretches SET log = log || '0t9,1 '", "damaged"),
        ("UPDATE wins SET milliseconds = 1", "damaged"),
        ("DROP TABLE help; CREATE VIEW help AS SELECT 1 AS id", "damaged"),
        (SLOW_TABLE, "damaged"),
    ],
)
def test_a_backup_with_one_fault_is_refused_whole(new, file, statement, cause):
    edit(file, statement)
    assert cause in refusal(new, file)


@pytest.mark.parametrize(
    "statement",
    [
        "DROP TABLE games",
        "UPDATE games SET moves = 't99+1' WHERE stamp = 2",
        "UPDATE games SET ancestors = 'a:99999999999999999999'",
        "UPDATE games SET solved = 1",
        "UPDATE records SET size = 'large'",
        "UPDATE records SET finished = 3",
        "UPDATE drafts SET drawn = 'ff'",
        "DROP TABLE help; CREATE VIEW help AS SELECT 1 AS stamp",
        "CREATE INDEX computed ON help (hints + 1)",
        SLOW_TABLE,
    ],
)
def test_so_is_one_of_an_earlier_format(new, tmp_path, statement):
    edit(path := shutil.copyfile(DATA / "format-3" / "net.netbackup", tmp_path / "old"), statement)
    assert "damaged" in refusal(new, path)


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
            restore_from(new, file)
    assert not moves(new)


def test_the_size_limit_is_on_what_is_unpacked(new, file, monkeypatch):
    size = len(gzip.decompress(file.read_bytes()))
    monkeypatch.setattr(backup, "MEGABYTE", 1)
    monkeypatch.setattr(backup, "LARGEST_MEGABYTES", size - 1)
    assert "too large" in refusal(new, file)
    monkeypatch.setattr(backup, "LARGEST_MEGABYTES", size)
    assert "Restored" in restore_from(new, file)


def test_a_file_that_cannot_be_read_is_neither_restored_into_nor_passed_off_as_empty(
    file, computer, tmp_path, monkeypatch
):
    monkeypatch.setattr(connections, "BUSY_SECONDS", 0.01)
    before, folder = file.read_bytes(), tmp_path / "earlier" / "data"
    with locked(shutil.copytree(DATA / "format-2", folder, copy_function=shutil.copyfile)):
        store = computer("earlier")
        for action in write_backup, restore_from:
            with pytest.raises(Problem) as raised:
                action(store, file)
            assert say(raised.value).endswith("another program is holding the file.")
    assert file.read_bytes() == before


def test_a_full_disk_spoils_neither_the_earlier_backup_nor_the_games(old, new, file):
    before, contents = file.read_bytes(), read_backup(new, file)
    with writes_failing(100):
        with pytest.raises(Problem, match="cannot_make"):
            write_backup(old, file)
        with pytest.raises(Problem, match="cannot_restore"):
            backup.restore(new, contents)
    assert (file.read_bytes(), facts(new)) == (before, set())


def test_a_backup_never_replaces_the_database_itself(old):
    with pytest.raises(Problem, match="is_live"):
        write_backup(old, old.database.path)
