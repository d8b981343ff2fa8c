"""A damaged file is rebuilt from the newest sound backup and every row that can still be read."""

import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import date, timedelta
from random import Random

import pytest

from netpuzzle.play.notices import Notices
from netpuzzle.storage import daily_backups, keeper
from netpuzzle.storage.recovery import RECOVERY_NOTES, Recovery
from netpuzzle.storage.saves import unpack
from netpuzzle.storage.schema import Schema
from netpuzzle.storage.store import TABLES, Store
from netpuzzle.storage.table import REMOVALS
from tests.support.boards import DATA
from tests.support.saves import alert, moves, played, problems, won, writes_failing

PAGE = 4096
EVERY_TABLE = [*TABLES, REMOVALS, RECOVERY_NOTES]
BACKED_UP, GAMES = 12, 18
ALL_MOVES = [" ".join([f"t{cell}+1"] * 9) for cell in reversed(range(GAMES))]


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    """Make a folder with 18 games and records, of which the first 12 are in a backup."""
    folder = tmp_path_factory.mktemp("sample")
    for cells in range(BACKED_UP), range(BACKED_UP, GAMES):
        store = Store(folder)
        for cell in cells:
            store.games.slot().save(played(*[cell] * 9)._replace(connected=1, view="1.000 " * 100))
            store.records.add(won(cell))
        store.preferences.change("theme", "light")
        store.lessons_learnt.add("turning")
        store.database.close()
    return folder


@pytest.fixture
def file(sample, home):
    return shutil.copytree(sample, home) / "net.sqlite3"


def overwrite(file, start, new):
    with file.open("r+b") as opened:
        opened.seek(start)
        opened.write(new)


def zero_root_page(file, name):
    with closing(sqlite3.connect(file)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (page,) = connection.execute(query, [name]).fetchone()
    overwrite(file, (page - 1) * PAGE, bytes(PAGE))


def forget_backups(home):
    shutil.rmtree(home / "backups")


def assert_whole(store):
    assert moves(store) == ALL_MOVES
    assert store.records.summary("5x5").solved == GAMES
    assert (store.preferences.now.theme, list(store.lessons_learnt)) == ("light", ["turning"])


def test_a_file_that_was_cut_short_keeps_what_can_be_read_even_without_a_backup(file, home, launch):
    forget_backups(home)
    file.write_bytes(cut := file.read_bytes()[:-PAGE])
    survivors = [text for text in ALL_MOVES if text.encode() in cut]
    assert BACKED_UP <= len(survivors) < GAMES
    store = launch()
    assert moves(store) == survivors
    assert f"Recovered: {len(survivors)} unfinished games, 18 solved boards" in alert(store)
    assert [path.read_bytes() for path in (home / "damaged").iterdir()] == [cut]


@pytest.mark.parametrize("bad", [b"\xff", b"*"], ids=["not UTF-8", "not a move"])
@pytest.mark.parametrize("cell", [BACKED_UP - 1, BACKED_UP])
def test_one_bad_byte_in_a_game_costs_at_most_that_game(file, launch, cell, bad):
    damaged = file.read_bytes().replace(b"t%d+1" % cell, b"t%d%b1" % (cell, bad))
    file.write_bytes(damaged)
    lost = [] if cell < BACKED_UP else [ALL_MOVES[GAMES - 1 - cell]]
    store = launch()
    assert moves(store) == [text for text in ALL_MOVES if text not in lost]
    assert "was damaged" in alert(store)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"CREATE TABLE games", b"CREATE \xd4ABLE games"),
        (b"tiles, moves", b"tiles, mover"),
        (b"tiles, moves", b"tiles, mov\xe5s"),
        (b"games (stamp INTEGER", b"games (stamp INTEGES"),
        (b"\x03\0\0\0\0Net", b"\x07\0\0\0\0Net"),
        (b"SQLite format", b"SQLite fnrmat"),
        (b"\x10\x00\x01\x01", b"\x10\x00\x03\x01"),
    ],
)
def test_a_flipped_bit_in_the_schema_or_header_costs_nothing(file, home, launch, old, new):
    forget_backups(home)
    file.write_bytes(file.read_bytes().replace(old, new))
    assert_whole(store := launch())
    assert "was damaged" in alert(store)


@pytest.mark.parametrize("flag", [1, None])
def test_a_flipped_solved_flag_hides_no_game(file, launch, flag):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE games SET solved = ? WHERE moves LIKE 't3+1%'", [flag])
    assert_whole(launch())


def test_damage_first_met_while_quitting_costs_nothing_and_is_told_at_the_next_launch(file, launch):
    store = launch()
    zero_root_page(file, "sqlite_autoindex_games_1")
    store.database._keeper.disconnect()  # SQLite would otherwise remember the sound page.
    store.games.slot().save(played(24))
    store.database.close()
    store = launch()
    assert moves(store) == ["t24+1", *ALL_MOVES]
    assert "19 unfinished games, 18 solved boards, 1 lesson, 1 setting." in alert(store)
    assert "19 начатых партий, 18 решённых полей, 1 урок, 1 настройка." in alert(store, "ru")


def test_the_player_is_told_until_they_dismiss_it(file, launch):
    zero_root_page(file, "records_0")
    launch()
    notices = Notices(launch().database)
    notices.update()
    assert notices.alert.key == "store.recovered"
    notices.dismiss_alert()
    assert not alert(launch())


def test_what_a_window_remembers_outlives_the_file(file, home, launch):
    store = launch()
    store.database._keeper.disconnect()
    forget_backups(home)
    file.write_bytes(b"oops" * 999)
    store.database.flush()
    assert_whole(launch())


@pytest.mark.parametrize("lose", [lambda file: file.unlink(), lambda file: file.write_bytes(b"")])
def test_a_file_that_is_gone_or_empty_comes_back_from_the_backup(file, launch, lose):
    lose(file)
    store = launch()
    assert moves(store) == ALL_MOVES[-BACKED_UP:]
    assert "missing or empty, so Net has rebuilt it. Recovered: 12 unfinished" in alert(store)


@pytest.mark.parametrize("gap_end", [70, 90, 110])
def test_rows_between_two_gaps_are_found_however_far_apart_their_stamps(launch, home, gap_end):
    store = launch()
    for number in range(200):
        store.games.slot().save(played(*[number % 25] * 99)._replace(view=f"<{number}>"))
    store.database.write("spread", lambda disk: disk.execute("UPDATE games SET stamp = stamp*5000"))
    store.database.close()
    file = home / "net.sqlite3"
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("VACUUM")  # It leaves just one copy of each row in the file.
    data = file.read_bytes()
    for number in *range(20, gap_end), 150:
        overwrite(file, data.index(b"<%d>" % number) // PAGE * PAGE, bytes(PAGE))
    data = file.read_bytes()
    survivors = [f"<{number}>" for number in range(200) if b"<%d>" % number in data]
    assert [game.view for game in reversed(launch().games.unfinished(999))] == survivors


def test_the_backup_does_not_undo_later_play(file, launch):
    store = launch()
    *_, won_since, played_on = store.games.unfinished(99)
    store.games.slot(won_since).save(won_since._replace(solved=True, connected=25))
    store.games.slot(played_on).save(played(24))
    store.games.tidy()
    store.preferences.change("theme", "contrast")
    store.database.close()
    zero_root_page(file, "records_0")
    store = launch()
    assert moves(store) == ["t24+1", *ALL_MOVES[:-2]]
    assert store.preferences.now.theme == "contrast"


@pytest.mark.parametrize("hindrance", ["no room", "no folder"])
def test_the_damaged_file_stays_until_the_new_one_is_on_the_disk(file, home, launch, hindrance):
    zero_root_page(file, "records_0")
    damaged = file.read_bytes()
    if hindrance == "no folder":
        (home / "damaged").write_text("a file where the folder should be")
    with writes_failing(PAGE if hindrance == "no room" else 10**9):
        assert_whole(store := launch())
        store.games.slot().save(played(24))
        assert [problem.key for problem in problems(store)] == ["store.cannot_save"]
        assert file.read_bytes() == damaged
    if hindrance == "no folder":
        (home / "damaged").unlink()
    assert moves(launch()) == ["t24+1", *ALL_MOVES]


@pytest.mark.parametrize(("beyond", "is_inspected"), [(0, True), (1, False)])
def test_only_a_small_file_is_inspected_at_every_launch(
    file, launch, monkeypatch, beyond, is_inspected
):
    monkeypatch.setattr(keeper, "SMALL_FILE", file.stat().st_size - beyond)
    file.write_bytes(file.read_bytes().replace(b"t3+1", b"t3*1"))
    assert bool(alert(launch())) == is_inspected


def test_a_recovery_gives_way_to_another_window_that_was_quicker(file, home, launch):
    zero_root_page(file, "records_0")
    slower = Recovery(Schema(EVERY_TABLE), file, b"", daily_backups.DailyBackups(home))
    store = launch()
    store.games.slot().save(played(24))
    store.database.close()
    slower.install()
    assert moves(launch()) == ["t24+1", *ALL_MOVES]


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be replaced there")
def test_a_window_follows_when_another_file_takes_the_place_of_its_own(file, home, launch):
    store = launch()
    shutil.copy(next(home.glob("backups/*")), home / "another").replace(file)
    store.database.flush()
    assert moves(store) == ALL_MOVES[-BACKED_UP:]


def test_a_large_file_is_inspected_once_something_in_it_looks_wrong(file, launch, monkeypatch):
    monkeypatch.setattr(keeper, "SMALL_FILE", 0)
    file.write_bytes(file.read_bytes().replace(b"t3+1", b"t3\xff1"))
    store = launch()
    assert not alert(store)
    assert len(moves(store)) == GAMES
    store.database.flush()
    assert_whole(store)


def test_a_damaged_file_of_format_2_keeps_its_lessons(launch, home):
    home.mkdir()
    zero_root_page(shutil.copy(DATA / "format-2" / "net.sqlite3", home / "net.sqlite3"), "help_0")
    store = launch()
    assert "3 unfinished games, 2 solved boards" in alert(store)
    assert list(store.lessons_learnt) == ["border", "turning"]


def cut(data, random):
    del data[random.randrange(len(data)) :]


def zero_a_page(data, random):
    start = random.randrange(0, len(data), PAGE)
    data[start : start + PAGE] = bytes(PAGE)


def flip_a_bit(data, random):
    """Most of the file is unused, so a byte that holds something is chosen."""
    place = random.randrange(len(data))
    while not data[place]:
        place = random.randrange(len(data))
    data[place] ^= 1 << random.randrange(8)


@pytest.mark.parametrize(("damage", "trials"), [(cut, 100), (zero_a_page, 60), (flip_a_bit, 250)])
def test_no_damage_leaves_less_than_the_backup(file, home, monkeypatch, damage, trials):
    monkeypatch.setattr("os.fsync", lambda _: None)
    sound = file.read_bytes()
    with closing(sqlite3.connect(next(home.glob("backups/*")))) as backup:
        backed_up = {slot for (slot,) in backup.execute("SELECT slot FROM games")}
    assert len(backed_up) == BACKED_UP
    for seed in range(trials):
        damage(data := bytearray(sound), Random(seed))
        file.write_bytes(data)
        store = Store(home)
        with closing(store.database):
            games = store.games.unfinished(99)
            assert {game.slot for game in games if unpack(game)} >= backed_up, seed
            assert store.records.summary("5x5").solved >= BACKED_UP, seed
            assert (store.preferences.now.theme, *store.lessons_learnt) == ("light", "turning")
            assert len(games) == GAMES or "Recovered" in alert(store), seed
            assert not problems(store), seed


@pytest.fixture
def days(monkeypatch):
    """Return a function that sets the date for backups to so many days from today."""

    def set_date(later):
        class Later(date):
            today = staticmethod(lambda: date.today() + timedelta(later))

        monkeypatch.setattr(daily_backups, "date", Later)
        return f"net-{Later.today()}.sqlite3"

    return set_date


def backups(home):
    return sorted(path.name for path in home.glob("backups/*"))


def test_a_backup_is_made_at_the_first_launch_with_data_and_then_daily(launch, home, days):
    launch().records.add(won())
    store = launch()
    names = [days(0)]
    assert backups(home) == names
    first = (home / "backups" / names[0]).read_bytes()
    store.records.add(won())
    launch()
    assert (home / "backups" / names[0]).read_bytes() == first
    for day in range(1, daily_backups.KEPT + 1):
        names.append(days(day))
        store.database.flush()
        assert backups(home) == names[-daily_backups.KEPT :]


def test_backups_from_a_clock_that_ran_ahead_do_not_crowd_out_todays(file, home, launch, days):
    for day in range(100, 100 + daily_backups.KEPT):
        days(day)
        launch().database.close()
    today = days(1)
    launch()
    assert today in backups(home)


def test_a_damaged_backup_is_passed_over_and_a_damaged_file_is_never_backed_up(
    file, home, launch, days
):
    newest = home / "backups" / days(1)
    launch().database.close()
    zero_root_page(newest, "games")
    zero_root_page(file, "games")
    todays = home / "backups" / days(2)
    assert moves(launch()) == ALL_MOVES[-BACKED_UP:]
    with closing(sqlite3.connect(todays)) as copy:
        assert copy.execute("SELECT count(*) FROM games").fetchone() == (BACKED_UP,)
