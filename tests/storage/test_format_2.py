"""A data folder as version 2.0 left it, with every table and field in use."""

import shutil
from datetime import UTC, date, datetime

import pytest

from netpuzzle import codes
from netpuzzle.core.commands import (
    ReturnToCheckpoint,
)
from netpuzzle.phone.commands import heard_from
from netpuzzle.play.daily.streaks import DailyHistory
from netpuzzle.play.session.opening import from_save
from netpuzzle.play.session.results import fingerprint
from tests.support.boards import DATA, board
from tests.support.saves import alert, facts, problems

SETTINGS = {
    "language": "ru",
    "theme": "contrast",
    "larger_boards": True,
    "click_turns": "anticlockwise",
    "animation": "off",
    "show_clock": False,
    "hints": False,
    "warnings": False,
    "sound": False,
    "page_address": "https://example.org/net/",
    "difficulty": "medium",
    "window_width": 900,
    "window_height": 700,
    "full_screen": True,
    "right_click": "lock",
    "wheel": "scroll",
    "tools": True,
    "folded": True,
    "group_colours": True,
    "phone_stays_on": True,
    "phone_port": 40123,
    "phone_tokens": "0123456789abcdef01234567 fedcba9876543210fedcba98",
}
LAST = "hex7x7w+walls+holes+tricky-ёлка"


@pytest.fixture
def store(launch, home):
    shutil.copytree(DATA / "format-1", home)  # the files that it took in are still beside it
    shutil.copy(DATA / "format-2" / "net.sqlite3", home)
    yield (store := launch())
    assert not problems(store)


def test_the_settings(store):
    assert store.preferences.now._asdict().items() >= SETTINGS.items()


def test_the_progress(store, launch):
    store.lessons_learnt.add("loops")
    store = launch()
    assert list(store.lessons_learnt) == ["border", "loops", "turning"]
    assert list(store.warnings_explained) == ["leak", "loop"]


def test_the_file_is_converted_once_and_kept_untouched(store, launch, home):
    before = facts(store)
    assert facts(launch()) == before
    kept = [path.read_bytes() for path in home.glob("earlier/*")]
    assert kept == [(DATA / "format-2" / "net.sqlite3").read_bytes()]
    assert not alert(store)


def test_a_damaged_one_keeps_its_games_and_lessons(launch, home):
    home.mkdir()
    (home / "net.sqlite3").write_bytes(
        bytes(4096) + (DATA / "format-2/net.sqlite3").read_bytes()[4096:]
    )
    store = launch()
    assert "3 unfinished games, 2 solved boards" in alert(store)
    assert list(store.lessons_learnt) == ["border", "turning"]


def test_the_last_game_with_its_marks_checkpoint_and_history(store):
    active = from_save(store, store.games.latest())
    game = active.game
    assert (active.label, active.seconds, active.hints, active.checks) == (LAST, 184.25, 1, 2)
    assert (active.saved.view, game.flow.source) == ("120.000 3.500 2.250 1.000 0.500", 12)
    assert (active.saved.id, heard_from(active, "p1").number) == ("0a1b2c3d4e5f", 7)
    assert (game.locked_cells(), game.marks()) == ([1, 2, 8], {(5, 0): True, (9, 4): False})
    assert (game.checkpoints, game.turns, game.done, len(game.moves)) == ((13,), 8, 15, 16)
    assert codes.game_id(game.board).startswith("hex7x7w:18st20s20u3432313220s240203w2518x2c03")
    active.play(ReturnToCheckpoint())
    assert game.flow.tiles[10] == game.start.tiles[10]
    active.game.go_to(0)
    assert (game.board, game.marks()) == (board(LAST), {})


def test_the_other_games(store):
    _, daily, imported = store.games.unfinished(9)
    assert (daily.code, daily.race, imported.code) == ("5x5-daily-2026-12-24", True, "5x5-ёлка")
    assert [game.code for game in store.games.deleted(9)] == ["tri5x5-gone"]
    (lesson,) = store.games._find("game IN (SELECT id FROM deals WHERE exercise != '')", 9)
    assert str(from_save(store, lesson).exercise) == "loops 1"


def test_the_records_rivals_and_help(store):
    won = fingerprint(board("octa5x5-won"))
    record = store.records.first_on(won)
    assert (record.code, record.turns, record.fewest) == ("octa5x5-won", 100, 62)
    assert record.finished == datetime(2026, 12, 25, 14, 52, 31, 8712, UTC)
    assert [store.records.summary(size)[:2] for size in ("octa5x5", "5x5")] == [
        (1, 95.5),
        (1, 41.25),
    ]
    assert DailyHistory.of(store).streak(date(2026, 12, 25)) == 1
    assert [rival[2:5] for rival in store.rivals.on(won)] == [("Гость", 120, 77)]
    assert store.help_used.on(fingerprint(board(LAST)), "") == (1, 2)
