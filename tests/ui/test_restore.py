import pygame
import pytest

from tests.support.rig import Rig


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
    elsewhere.keys("escape")
    assert "5x5-far" in elsewhere.texts()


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
