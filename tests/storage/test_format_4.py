"""A data folder, a backup, a pack and a day's result as version 4.0 wrote them."""

import shutil
from datetime import date

import pytest

from netpuzzle.codes.labels import Labels
from netpuzzle.codes.listing import read_listing
from netpuzzle.play.daily.streaks import DailyHistory
from netpuzzle.play.packs.pack import pack_of
from netpuzzle.play.review.review import replay_of
from netpuzzle.play.session.opening import from_save
from netpuzzle.play.session.results import fingerprint
from netpuzzle.storage.packs import unpack
from tests.support.boards import DATA, board, first_board
from tests.support.saves import facts, moves, problems, restore_from

PINNED = DATA / "format-4"


@pytest.fixture(params=["folder", "backup"])
def store(request, launch, home):
    if request.param == "backup":
        restore_from(launch(), PINNED / "net.netbackup")
    else:
        home.mkdir()
        shutil.copyfile(PINNED / "net.sqlite3", home / "net.sqlite3")
    yield (store := launch())
    assert not problems(store)


def test_every_fact_is_there_and_a_restore_adds_none(store):
    before = facts(store)
    restore_from(store, PINNED / "net.netbackup")
    assert (len(before), facts(store)) == (74, before)
    assert (store.preferences.now.language, store.preferences.now.text_size) == ("ru", "150")


def test_the_games(store):
    active = from_save(store, store.games.latest())
    assert (active.label, active.history, active.seconds) == ("7x7-open", "t3+1 t4-1", 5)
    assert active.saved.hints == 1
    assert store.games.unfinished_on("4x4-deleted") is None
    assert "t1+1 s0+1L" in moves(store)  # This one came from format 3.


def test_the_daily_win_with_its_streak_its_replay_and_its_posted_result(store):
    (win,) = store.records.latest(1)
    assert (win.code, win.milliseconds) == ("5x5-daily-2026-12-30", 22_000)
    assert DailyHistory.of(store).streak(date(2026, 12, 30)) == 2
    assert replay_of(store, win)
    posted = first_board(PINNED / "result.txt")
    assert (str(posted.board), posted.milliseconds) == (win.code, win.milliseconds)


def test_the_pack_with_its_drawing_and_the_file_that_it_was_reordered_from(store):
    pack, remarks = pack_of(read_listing(PINNED / "pack.txt"))
    assert (pack.labels, remarks) == (Labels("Класс", "Аня"), [])
    assert pack.boards[0].labels == Labels("Черта", "", "Look.", "010500000000000000")
    assert pack.boards[1].code == "5x5-a, b."
    assert unpack(store.packs.latest_first()[0].contents) == pack.boards[::-1]
    assert store.labels.of(fingerprint(board("4x4-lone"))) == Labels("Одна", drawing="00" * 16)


def test_a_draft_and_the_save_before_it(store):
    (draft,) = store.drafts.latest_first()
    titles = [each.contents.title for each in (draft, store.drafts.before(draft.id))]
    assert titles == ["Вторая", "Пара"]
