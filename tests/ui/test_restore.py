import threading
from datetime import date, timedelta

import pygame
import pytest

from netpuzzle.ui.settings import backups as restore_sheet
from tests.support.dailies import solve_daily
from tests.support.programs import eventually
from tests.support.rig import Rig
from tests.support.saves import carry


@pytest.fixture
def backup(play, home):
    """A backup that holds one unfinished game."""
    rig = play("5-far")
    rig.keys("space")
    rig.press("menu", "settings", "back_up")
    (path,) = home.glob("*.netbackup")
    assert path.name in rig.texts().replace(" ", "")
    rig.close()
    return path


@pytest.fixture
def elsewhere(backup, tmp_path):
    rig = Rig(tmp_path / "elsewhere")
    yield rig
    rig.close()


def test_a_dropped_backup_is_offered_and_only_then_restored(backup, elsewhere):
    elsewhere.send(pygame.DROPFILE, file=str(backup))
    assert "Restore a backup" in elsewhere.texts()
    assert not elsewhere.saved()
    elsewhere.keys("return")
    assert "1 unfinished game" in elsewhere.texts()
    elsewhere.wait(1)
    elsewhere.finish_work()
    assert "Continue" in elsewhere.texts()
    assert elsewhere.shell.window_title() == "Net · 5x5-far"


def test_cancel_leaves_everything_as_it_was(backup, elsewhere, monkeypatch):
    release, read = threading.Event(), restore_sheet.read_backup
    monkeypatch.setattr(
        restore_sheet, "read_backup", lambda *given: release.wait() and read(*given)
    )
    elsewhere.send(pygame.DROPFILE, file=str(backup))
    elsewhere.click_on("merge")
    job = elsewhere.games.jobs.current
    elsewhere.keys("escape")
    release.set()
    job.ended.wait()
    elsewhere.wait(1)
    assert not elsewhere.saved()


def test_once_it_is_too_late_to_cancel_that_is_not_offered(backup, elsewhere, monkeypatch):
    release, restore = threading.Event(), restore_sheet.restore
    monkeypatch.setattr(restore_sheet, "restore", lambda *given: release.wait() and restore(*given))
    elsewhere.send(pygame.DROPFILE, file=str(backup))
    elsewhere.click_on("merge")
    eventually(lambda: elsewhere.app.step([]) or "Adding the backup" in elsewhere.texts())
    assert "Cancel" not in elsewhere.texts()
    elsewhere.send(pygame.KEYDOWN, key=pygame.K_ESCAPE, scancode=0, mod=0)
    release.set()
    elsewhere.finish_work()
    assert "Restored from the backup" in elsewhere.texts()


def test_progress_and_the_calendar_follow_a_restore(start, computer):
    rig = start()
    for day, (place, expected) in enumerate([("records", "0:21.7"), ("daily", "2 days running")]):
        rig.click_on(place)
        solve_daily(other := computer("other"), date.today() - timedelta(day))
        assert expected not in rig.texts()
        carry(other, rig.games.store)
        rig.wait(1)
        assert expected in rig.texts()
        rig.keys("escape")


def test_settings_lists_the_backups_among_the_downloads(backup, elsewhere):
    elsewhere.press("menu", "settings", "restore_backup", "backup.0")
    assert [saved.label for saved in elsewhere.saved()] == ["5x5-far"]


@pytest.mark.parametrize("name", ["missing", "notes.txt", "\0"])
def test_a_wrong_path_gets_a_sentence_and_the_sheet_stays(elsewhere, tmp_path, name):
    (tmp_path / "notes.txt").write_text("5x5-a")
    elsewhere.press("menu", "settings", "restore_backup", "path")
    elsewhere.type(str(tmp_path / name))
    elsewhere.keys("return")
    assert elsewhere.games.notices.note
    assert "Restore a backup" in elsewhere.texts()
