import json
from datetime import date
from functools import partial

import platformdirs
import pytest

from netpuzzle.storage.records import RECORDS
from netpuzzle.storage.settings import SETTINGS, Setting, Settings, is_valid
from netpuzzle.storage.store import default_folder
from tests.support.saves import won


def test_every_field_of_a_record_comes_back_as_itself(launch):
    record = won(7, code="5x5-a", hints=2, checks=3, head_start=True, daily=date(2027, 1, 2))
    launch().records.add(record)
    assert launch().database.rows(RECORDS) == [record]


def test_only_a_first_unaided_solve_sets_a_best_time(launch):
    records = launch().records
    for record in (
        won(50),
        won(10, hints=1, board="b"),
        won(20, checks=1),
        won(30, board="b"),
        won(1, head_start=True),
        won(60),
        won(2, size="5x5w"),
    ):
        records.add(record)
    assert records.summary("5x5") == (6, 50, 25, 1.5)
    assert list(records.ranked_times("5x5").values()) == [50_000, 60_000]
    records.add(won(70))
    assert records.summary("5x5").median == 30


def test_two_windows_keep_each_others_records_and_settings(launch):
    windows = [launch(), launch()]
    for store, change in zip(windows, [("theme", "light"), ("sound", False)], strict=True):
        store.records.add(won())
        store.preferences.change(*change)
    assert launch().preferences.now == Settings(theme="light", sound=False)
    windows[0].database.flush()
    assert windows[0].records.summary("5x5").solved == 2


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("theme", "pink"),
        ("sound", 0),
        ("window_width", 5),
        ("window_height", True),
        ("language", ["ru"]),
        ("page_address", "javascript:alert(1)"),
        ("__class__", 1),
    ],
)
def test_an_invalid_setting_falls_back_alone(launch, name, value):
    store = launch()
    store.preferences.change("animation", "off")
    store.database.write(name, partial(SETTINGS.put, row=Setting(name, json.dumps(value))))
    assert launch().preferences.now == Settings(animation="off")


def test_flags_are_not_remembered(launch):
    preferences = launch(hints=False, language="ru").preferences
    preferences.change("sound", False)
    assert not preferences.now.hints
    assert launch().preferences.now == Settings(sound=False)


@pytest.mark.parametrize("data_home", ["", "/games"])
def test_the_data_folder_is_where_the_first_release_kept_it(monkeypatch, data_home):
    monkeypatch.delenv("NETPUZZLE_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", data_home)
    assert default_folder() == platformdirs.user_data_path("netpuzzle", appauthor=False)


@pytest.mark.parametrize(("length", "fits"), [(120, True), (121, False)])
def test_a_hosted_address_leaves_room_for_the_board_in_the_qr_code(length, fits):
    assert is_valid("page_address", "https://example.org/".ljust(length, "a")) == fits
