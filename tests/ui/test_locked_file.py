"""The window while another program holds the database."""

import pytest

from netpuzzle.storage.store import WINDOW_PATIENCE
from tests.support.programs import eventually
from tests.support.saves import locked


@pytest.fixture
def earlier(play):
    rig = play("7-kept")
    rig.shell.change("theme", "light")
    rig.shell.change("window_width", 700)
    rig.keys("space")
    rig.close()


def let_the_data_arrive(rig):
    eventually(lambda: rig.app.step([]) or not rig.app.when_loaded)
    rig.finish_work()


def test_the_last_game_and_the_settings_arrive_once_the_lock_goes(earlier, start, home):
    with locked(home, even_for_reading=True):
        rig = start(patience=WINDOW_PATIENCE)
        assert "Start" in rig.texts()
    let_the_data_arrive(rig)
    assert (rig.shell.window_title(), rig.shell.settings.theme) == ("Net · 7x7-kept", "light")
    assert rig.app.window.size[0] == 700
    assert "Continue" in rig.texts()


def test_a_game_begun_meanwhile_stays_open_and_both_are_kept(earlier, start, home):
    with locked(home, even_for_reading=True):
        rig = start(patience=WINDOW_PATIENCE)
        rig.keys("return", "space", "escape")
        title = rig.shell.window_title()
        assert "Menu" in rig.texts()
    let_the_data_arrive(rig)
    assert (rig.shell.window_title(), len(rig.saved())) == (title, 2)
