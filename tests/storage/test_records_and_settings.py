import json
import shutil
from contextlib import closing
from datetime import date
from types import SimpleNamespace

import platformdirs
import pytest

from netpuzzle.storage.folders import default_folder
from netpuzzle.storage.records import WINS
from netpuzzle.storage.settings import SETTINGS, Setting, Settings, is_valid
from netpuzzle.storage.store import Store
from tests.support.boards import DATA
from tests.support.saves import add_win, won


def test_every_field_of_a_record_comes_back_as_itself(launch):
    record = won(7, code="5x5-a", hints=2, checks=3, head_start=True, daily=date(2027, 1, 2))
    record = add_win(launch(), record)
    assert launch().database.rows(WINS) == [record]


def test_only_a_first_unaided_solve_sets_a_best_time(launch):
    records = (store := launch()).records
    for record in (
        won(50, turns_made=30, turns_wasted=0),
        won(10, hints=1, board="b", turns_made=50, turns_wasted=20),
        won(20, checks=1),
        won(30, board="b"),
        won(1, head_start=True),
        won(60),
        won(2, size="5x5w"),
    ):
        add_win(store, record)
    assert records.summary("5x5") == (6, 50, 25, 0.25)
    assert list(records.ranked_times("5x5").values()) == [50_000, 60_000]
    add_win(store, won(70))
    assert records.summary("5x5").median == 30


def test_two_windows_keep_each_others_records_and_settings(launch):
    windows = [launch(), launch()]
    for store, change in zip(windows, [("theme", "light"), ("sound", False)], strict=True):
        add_win(store)
        store.preferences.change(*change)
    assert launch().preferences.now == Settings(theme="light", sound=False)
    windows[0].flush()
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
    store.database.put((SETTINGS, Setting(name, 1, json.dumps(value))))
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


def test_the_microsoft_stores_python_keeps_the_data_where_its_next_version_finds_it(
    tmp_path, monkeypatch
):
    local, package = tmp_path / "Local", "PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0"
    redirected = local / "Packages" / package / "LocalCache" / "Local" / "netpuzzle"
    shutil.copytree(DATA / "format-2", redirected)
    shutil.copytree(DATA / "format-3", local / "netpuzzle")
    python = SimpleNamespace(platform="win32", base_prefix=f"C:/WindowsApps/{package}")
    monkeypatch.delenv("NETPUZZLE_HOME")
    monkeypatch.setattr("netpuzzle.storage.folders.sys", python)
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, **_: local / name)
    with closing(Store(default_folder())) as store:
        assert (len(store.games.unfinished(9)), store.preferences.now.phone_port) == (5, 40123)
    python.base_prefix = "C:/Python313"
    assert default_folder() == tmp_path / "Saved Games" / "netpuzzle"


@pytest.mark.parametrize(("length", "fits"), [(120, True), (121, False)])
def test_a_hosted_address_leaves_room_for_the_board_in_the_qr_code(length, fits):
    assert is_valid("page_address", "https://example.org/".ljust(length, "a")) == fits
