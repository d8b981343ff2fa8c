"""A file that is damaged, lost or replaced comes back from its own rows and from the copies."""

import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import date, timedelta
from random import Random

import pytest

from netpuzzle.play.session.notices import Notices
from netpuzzle.storage import copies
from netpuzzle.storage.copies import whole_contents
from netpuzzle.storage.rebuilding import build_beside, remains_of, swap_in
from netpuzzle.storage.rescue import rescue
from netpuzzle.storage.store import Store
from tests.support.boards import DATA
from tests.support.saves import (
    add_win,
    alert,
    begin,
    moves,
    play_on,
    problems,
    turn,
    won,
    writes_failing,
)

PAGE = 4096
BACKED_UP, GAMES = 12, 18
ALL_MOVES = [" ".join([f"t{cell}+1"] * 60) for cell in reversed(range(GAMES))]
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="an open file stays put there")


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    """Make a folder with 18 games and records, of which the first 12 are in a dated copy."""
    folder = tmp_path_factory.mktemp("sample")
    for cells in range(BACKED_UP), range(BACKED_UP, GAMES):
        with closing(Store(folder)) as store:
            for cell in cells:
                begin(store, *[cell] * 60)
                add_win(store, won(cell))
            store.preferences.change("theme", "light")
            store.lessons_learnt.add("turning")
    return folder


@pytest.fixture
def file(sample, home):
    return shutil.copytree(sample, home) / "net.sqlite3"


@pytest.fixture
def lone_file(file, home):
    shutil.rmtree(home / "backups")
    (home / "spare.sqlite3").unlink()
    return file


@pytest.fixture
def foreign(computer):
    """This is the file of another computer, which has one game and one win."""
    store = computer("other")
    begin(store, 24)
    add_win(store)
    store.close()
    return store.database.path


def zero_root_page(file, name):
    with closing(sqlite3.connect(file)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (page,) = connection.execute(query, [name]).fetchone()
    with file.open("r+b") as opened:
        opened.seek((page - 1) * PAGE)
        opened.write(bytes(PAGE))


def killed(store, home):
    """Leave the folder as a kill would, with the latest moves in the journal alone."""
    store.flush()
    as_it_was = shutil.copytree(home, home.with_name("as it was"))
    store.close()
    shutil.rmtree(home)
    as_it_was.rename(home)


def assert_whole(store):
    assert moves(store) == ALL_MOVES
    assert store.records.summary("5x5").solved == GAMES
    assert (store.preferences.now.theme, list(store.lessons_learnt)) == ("light", ["turning"])


def test_the_rescue_reads_just_what_sqlite_does_long_rows_included(launch):
    store = launch()
    for side in 3, 63, 64, 91, 150:
        begin(store, 1, code=f"{side}x{side}-a")
    store.close()
    path = store.database.path
    assert set(rescue(path.read_bytes())) == set(whole_contents(path))


def test_a_file_that_was_cut_short_keeps_what_can_be_read_even_with_no_copy(
    lone_file, home, launch
):
    with closing(sqlite3.connect(lone_file)) as connection:
        connection.execute("VACUUM")  # It leaves just one copy of each row in the file.
    whole = lone_file.read_bytes()
    lone_file.write_bytes(cut := whole[: whole.rindex(b"0t17,1") // PAGE * PAGE])
    survivors = [text for text in ALL_MOVES if b"0t%b,1 " % text.split("+")[0][1:].encode() in cut]
    assert 0 < len(survivors) < GAMES
    store = launch()
    assert moves(store) == survivors
    assert f"Recovered: {len(survivors)} unfinished games" in alert(store)
    assert [path.read_bytes() for path in (home / "damaged").iterdir()] == [cut]


@pytest.mark.parametrize("bad", [b"\xff", b"*", b"2"], ids=["not UTF-8", "no move", "another move"])
def test_one_bad_byte_in_a_game_is_noticed_and_mended_from_the_spare(file, launch, bad):
    file.write_bytes(file.read_bytes().replace(b"t17,1", b"t17,%b" % bad))
    assert_whole(store := launch())
    assert "was damaged" in alert(store)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"CREATE TABLE deals", b"CREATE \xd4ABLE deals"),
        (b"start, tiles", b"start, tiler"),
        (b"\x04\0\0\0\0Net", b"\x0c\0\0\0\0Net"),
        (b"\x04\0\0\0\0Net", b"\x00\0\0\0\0Net"),
        (b"SQLite format", b"SQLite fnrmat"),
        (b"\x10\x00\x02\x02", b"\x10\x00\x03\x02"),
    ],
)
def test_a_flipped_bit_in_the_schema_or_header_costs_nothing(lone_file, launch, old, new):
    lone_file.write_bytes(lone_file.read_bytes().replace(old, new))
    assert_whole(store := launch())
    assert "was damaged" in alert(store)


def test_nor_does_the_loss_of_the_first_page(lone_file, launch):
    lone_file.write_bytes(bytes(PAGE) + lone_file.read_bytes()[PAGE:])
    assert_whole(launch())


def test_the_player_is_told_until_they_dismiss_it(file, launch):
    zero_root_page(file, "wins_0")
    launch().close()
    store = launch()
    assert "18 unfinished games, 18 solved boards, 1 lesson, 1 setting." in alert(store)
    assert "18 начатых партий, 18 решённых полей, 1 урок, 1 настройка." in alert(store, "ru")
    notices = Notices(store)
    notices.update()
    notices.dismiss_alert()
    notices.update()
    assert (notices.alert, alert(launch())) == (None, "")


@pytest.mark.parametrize("lose", [lambda file: file.unlink(), lambda file: file.write_bytes(b"")])
def test_a_file_that_is_gone_or_empty_comes_back_from_the_spare(file, launch, lose):
    lose(file)
    assert_whole(store := launch())
    assert "missing or empty, so Net has rebuilt it. Recovered: 18 unfinished" in alert(store)


def test_if_the_spare_is_gone_too_it_comes_back_from_a_dated_copy(file, home, launch):
    for path in file, home / "spare.sqlite3":
        path.unlink()
    assert moves(launch()) == ALL_MOVES[-BACKED_UP:]


def test_a_win_is_in_the_spare_at_once(launch, home):
    store = launch()
    store.lessons_learnt.add("turning")
    store.flush()
    turn(begin(store, code="3x3:2d49fc222"), 0)
    store.flush()
    assert "wins" in [table.name for table, _ in whole_contents(home / "spare.sqlite3")]


def test_a_damaged_spare_is_made_anew(file, home, launch):
    zero_root_page(home / "spare.sqlite3", "deals")
    launch().close()
    file.unlink()
    assert_whole(launch())


def rename_over(source, target):
    shutil.copy(source, target.with_name("incoming")).replace(target)


@pytest.mark.parametrize("put_in_place", [rename_over, shutil.copyfile])
@pytest.mark.parametrize("state", ["closed", "killed", pytest.param("open", marks=on_posix)])
@pytest.mark.parametrize("is_earlier", [False, True], ids=["format 4", "format 3"])
def test_another_computers_file_in_the_place_of_ours_is_added_to_ours(
    file, home, launch, foreign, put_in_place, state, is_earlier
):
    active = play_on(store := launch(), 20)
    if state == "closed":
        store.close()
    if state == "killed":
        killed(store, home)
    put_in_place(DATA / "format-3" / "net.sqlite3" if is_earlier else foreign, file)
    if state == "open":
        turn(active, 21)
        store.flush()
    else:
        store = launch()
    assert "Net has" in alert(store)
    for each in store, launch():
        assert {active.history, *ALL_MOVES[1:]} <= set(moves(each))
        expected = (GAMES + 2, GAMES + 3) if is_earlier else (GAMES + 1, GAMES + 1)
        assert (len(moves(each)), len(each.records.latest(-1))) == expected


def test_after_a_kill_the_last_moves_are_there_and_nothing_is_said(file, home, launch):
    active = play_on(store := launch(), 20)
    killed(store, home)
    store = launch()
    assert (moves(store)[0], alert(store)) == (active.history, "")


def test_they_outlive_damage_to_the_file_too(file, home, launch):
    active = play_on(store := launch(), 20)
    killed(store, home)
    file.write_bytes(b"oops" * 999)
    assert moves(launch()) == [active.history, *ALL_MOVES[1:]]


@on_posix
def test_two_windows_both_follow_a_recovery_and_play_on(file, launch):
    one, other = launch(), launch()
    first, second = begin(one, 21), begin(other, 22)
    file.unlink()
    for cell in 1, 2:
        for store, active in (one, first), (other, second):
            turn(active, cell)
            store.flush()
    assert moves(launch()) == ["t22+1 t1+1 t2+1", "t21+1 t1+1 t2+1", *ALL_MOVES]


@pytest.mark.parametrize("hindrance", ["no room", "no folder"])
def test_the_damaged_file_stays_until_the_new_one_is_on_the_disk(file, home, launch, hindrance):
    file.write_bytes(damaged := b"oops" + file.read_bytes()[4:])
    if hindrance == "no folder":
        (home / "damaged").write_text("a file where the folder should be")
    with writes_failing(PAGE if hindrance == "no room" else 10**9):
        assert_whole(store := launch())
        begin(store, 24)
        assert [problem.key for problem in problems(store)] == ["store.cannot_save"]
        assert file.read_bytes() == damaged
    if hindrance == "no folder":
        (home / "damaged").unlink()
    assert moves(launch()) == ["t24+1", *ALL_MOVES]


def test_a_recovery_gives_way_to_another_window_that_was_quicker(file, home, launch):
    zero_root_page(file, "wins_0")
    slower = remains_of(file)
    build_beside(file, slower, home / "rebuilt")
    begin(store := launch(), 24)
    store.close()
    (home / "spare.sqlite3").unlink()
    swap_in(file, slower, home / "rebuilt")
    assert moves(launch()) == ["t24+1", *ALL_MOVES]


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


@pytest.mark.parametrize("damage", [cut, zero_a_page, flip_a_bit])
@pytest.mark.parametrize("seeds", [range(8), pytest.param(range(8, 150), marks=pytest.mark.long)])
def test_no_damage_loses_anything(file, home, damage, seeds):
    sound, everything = file.read_bytes(), set(whole_contents(file))
    for seed in seeds:
        damage(data := bytearray(sound), Random(seed))
        file.write_bytes(data)
        with closing(Store(home)) as store:
            assert not problems(store), seed
        assert set(whole_contents(file)) == everything, seed


@pytest.fixture
def days(monkeypatch):
    """Return a function that sets the date for copies to so many days from today."""

    def set_date(later):
        class Later(date):
            today = staticmethod(lambda: date.today() + timedelta(later))

        monkeypatch.setattr(copies, "date", Later)
        return f"net-{Later.today()}.sqlite3"

    return set_date


def dated(home):
    return sorted(path.name for path in home.glob("backups/*"))


def test_a_dated_copy_is_made_at_the_first_launch_with_data_and_then_daily(launch, home, days):
    add_win(launch())
    store = launch()
    names = [days(0)]
    assert dated(home) == names
    first = (home / "backups" / names[0]).read_bytes()
    add_win(store)
    launch()
    assert (home / "backups" / names[0]).read_bytes() == first
    for day in range(1, copies.DAYS_KEPT + 1):
        names.append(days(day))
        store.flush()
        assert dated(home) == names[-copies.DAYS_KEPT :]


def test_copies_from_a_clock_that_ran_ahead_do_not_crowd_out_todays(file, home, launch, days):
    for day in range(100, 100 + copies.DAYS_KEPT):
        days(day)
        launch().close()
    today = days(1)
    launch()
    assert today in dated(home)


def test_a_damaged_copy_is_passed_over_and_a_damaged_file_is_never_copied(file, home, launch, days):
    newest = home / "backups" / days(1)
    launch().close()
    (home / "spare.sqlite3").unlink()
    for path in newest, file:
        zero_root_page(path, "deals")
    todays = home / "backups" / days(2)
    assert moves(launch()) == ALL_MOVES[-BACKED_UP:]
    assert sum(table.name == "deals" for table, _ in whole_contents(todays)) == BACKED_UP
