from datetime import date, timedelta

import pytest

from netpuzzle.storage.drafts import DRAFTS, SavedDraft, unpack
from netpuzzle.storage.store import Store
from netpuzzle.storage.table import Damaged

PAIR = SavedDraft("2x2", "01010000", "01040000", "00000000", "00000000", "Пара")


def titles(store):
    return [saved.title for saved in store.drafts.latest_first()]


def carry_on(store, title):
    saved = store.drafts.latest_first()[0]
    store.drafts.writer(saved).save(saved._replace(title=title))


@pytest.fixture
def elsewhere(tmp_path):
    store = Store(tmp_path / "elsewhere")
    yield store
    store.database.close()


def test_a_draft_outlasts_its_window_and_stays_one_draft(launch):
    launch().drafts.writer().save(PAIR)
    carry_on(launch(), "second")
    assert titles(launch()) == ["second"]


def test_two_windows_that_carry_on_from_one_draft_keep_both(launch):
    launch().drafts.writer().save(PAIR)
    one, other = launch(), launch()
    carry_on(one, "one")
    carry_on(other, "other")
    assert sorted(titles(launch())) == ["one", "other"]


def test_a_draft_travels_and_an_old_copy_never_comes_back(launch, elsewhere):
    here = launch()
    here.drafts.writer().save(PAIR)
    old = here.database.contents()
    elsewhere.database.merge(old)
    assert titles(elsewhere) == ["Пара"]
    carry_on(elsewhere, "later")
    elsewhere.database.merge(old)
    here.database.merge(elsewhere.database.contents())
    assert titles(elsewhere) == titles(here) == ["later"]


@pytest.mark.parametrize(("days", "left"), [(30, ["Пара"]), (31, [])])
def test_a_deleted_draft_is_kept_for_thirty_days(launch, days, left):
    store = launch()
    store.drafts.writer().save(PAIR._replace(deleted=date.today() - timedelta(days)))
    store.drafts.tidy()
    assert titles(store) == left


@pytest.mark.parametrize(
    "damage",
    [
        {"size": "2x3"},
        {"size": "nonsense"},
        {"shape": "02010000"},
        {"drawn": "1104000"},
        {"drawn": "11040000"},
        {"walls": "00000001"},
    ],
)
def test_a_draft_that_makes_no_sense_is_damaged(damage):
    assert unpack(PAIR)
    with pytest.raises(Damaged):
        DRAFTS.checked_row(PAIR._replace(**damage)._asdict())
