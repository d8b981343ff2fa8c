from datetime import date, timedelta
from functools import partial

import pytest

from netpuzzle.codes.labels import Labels
from netpuzzle.storage.backup import restore, write_backup
from netpuzzle.storage.packs import PACKS, PackBoard, SavedPack, encoded, unpack
from netpuzzle.storage.store import Store
from netpuzzle.storage.table import Damaged
from netpuzzle.words.catalogue import words_in

BOARDS = (PackBoard("3x3:2d49fc222", "", "abc", Labels("Ёлка", "Маша", 'A "note"')),)


def titles(store):
    return sorted(saved.title for saved in store.packs.latest_first())


def rename(store, title):
    store.packs.change(store.packs.latest_first()[0], Labels(title), BOARDS)


def delete_days_ago(store, days):
    row = store.packs.latest_first()[0]._replace(deleted=date.today() - timedelta(days))
    store.database.write("test", partial(PACKS.put, row=row))
    store.packs.tidy()


@pytest.fixture
def here(launch):
    store = launch()
    store.packs.add(Labels("first"), BOARDS)
    return store


@pytest.fixture
def elsewhere(tmp_path):
    store = Store(tmp_path / "elsewhere")
    yield store
    store.database.close()


def test_a_pack_outlasts_its_window_and_stays_one_pack(here, launch):
    store = launch()
    for title in "second", "third":
        rename(store, title)
    [saved] = launch().packs.latest_first()
    assert (saved.title, unpack(saved)) == ("third", BOARDS)


def test_two_windows_that_change_one_pack_keep_both(here, launch):
    one, other = launch(), launch()
    rename(one, "one")
    rename(other, "other")
    assert titles(launch()) == ["one", "other"]


def test_a_backup_carries_packs_and_lone_labels(here, elsewhere, tmp_path):
    here.packs.label("abc", Labels(note="From its maker"))
    write_backup(here, path := tmp_path / "a.netbackup")
    assert "1 pack" in words_in("en").say(restore(elsewhere, path))
    assert unpack(elsewhere.packs.latest_first()[0]) == BOARDS
    assert elsewhere.packs.labels_of("abc") == Labels(note="From its maker")


def test_one_file_opened_on_two_computers_is_one_pack_and_its_old_copy_stays_gone(here, elsewhere):
    old = here.database.contents()
    elsewhere.packs.add(Labels("first"), BOARDS)
    rename(elsewhere, "later")
    elsewhere.database.merge(old)
    here.database.merge(elsewhere.database.contents())
    assert titles(here) == titles(elsewhere) == ["later"]


@pytest.mark.parametrize(
    "leave_behind", [partial(rename, title="changed"), partial(delete_days_ago, days=31)]
)
def test_a_file_that_is_opened_again_still_travels(here, elsewhere, leave_behind):
    leave_behind(here)
    elsewhere.database.merge(here.database.contents())
    here.packs.add(Labels("first"), BOARDS)
    elsewhere.database.merge(here.database.contents())
    assert "first" in titles(elsewhere)


@pytest.mark.parametrize(("days", "left"), [(30, ["first"]), (31, [])])
def test_a_deleted_pack_is_kept_for_thirty_days_and_no_backup_brings_it_back(here, days, left):
    old = here.database.contents()
    delete_days_ago(here, days)
    here.database.merge(old)
    assert titles(here) == left


@pytest.mark.parametrize(
    "boards",
    ["", "[]", "7", '[["a"]]', "[[1, 2, 3, 4, 5, 6]]", encoded(BOARDS).replace("abc", r"\ud800")],
)
def test_a_pack_that_makes_no_sense_is_damaged(boards):
    with pytest.raises(Damaged):
        PACKS.checked_row(SavedPack("a", boards=boards)._asdict())
