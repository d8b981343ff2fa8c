import json
from datetime import date

import pytest

from netpuzzle import codes
from netpuzzle.core.game import Game
from netpuzzle.core.search import solve
from netpuzzle.storage.folder import Folder
from netpuzzle.storage.records import Records
from netpuzzle.storage.saves import SavedGame
from netpuzzle.storage.settings import Preferences, Settings

FIVE = codes.Size(5, 5)


def win(records, code, **details):
    puzzle = codes.build(codes.parse(code))
    game = Game(puzzle.board)
    for cell, turn in enumerate(solve(puzzle.board)[0]):
        game.follow_hint(cell, turn)
    return records.add(SavedGame(puzzle, **details), game)


def test_only_a_first_unaided_solve_sets_a_best_time(home):
    records = Records(Folder(home))
    win(records, "5-a", seconds=50)
    win(records, "5-b", seconds=10, hints=1)
    win(records, "5-c", seconds=20, checks=1)
    win(records, "5-b", seconds=30)
    win(records, codes.game_id(codes.build(codes.parse("5-a")).board), seconds=40)
    win(records, "5x5:349c8a8a2a37fd6956bc21562", seconds=1)
    win(records, "5w-a", seconds=2)
    summary = records.summaries()[FIVE]
    assert (len(summary.solved), summary.best, summary.median) == (6, 50, 25)
    assert summary.turns_per_fewest == 1


def test_the_run_of_daily_boards(home):
    records = Records(Folder(home))
    for day in 1, 3, 4, 5:
        win(records, f"5-{day}", daily=date(2027, 1, day))
    summary = records.summaries()[FIVE]
    assert [summary.daily_run(date(2027, 1, day)) for day in (5, 6, 7)] == [3, 3, 0]


def test_two_windows_keep_each_others_records_and_settings(home):
    folders = [Folder(home), Folder(home)]
    records, preferences = [*map(Records, folders)], [*map(Preferences, folders)]
    for number, (name, value) in enumerate([("theme", "light"), ("sound", False)]):
        win(records[number], f"5-{number}")
        preferences[number].change(name, value)
        folders[number].writer.flush()
    records[0].refresh()
    assert len(records[0].summaries()[FIVE].solved) == 2
    assert Preferences(Folder(home)).now == Settings(theme="light", sound=False)


@pytest.mark.parametrize(
    "bad",
    [
        {"theme": "pink"},
        {"sound": 0},
        {"window_width": 5},
        {"window_height": True},
        {"language": ["ru"]},
        {"page_address": "javascript:alert(1)"},
        {"__class__": 1},
    ],
)
def test_an_invalid_setting_falls_back_alone(home, bad):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "animation": "off", **bad}))
    assert Preferences(Folder(home)).now == Settings(animation="off")


def test_flags_are_not_remembered(home):
    folder = Folder(home)
    preferences = Preferences(folder, hints=False, language="ru")
    preferences.change("sound", False)
    folder.writer.flush()
    assert not preferences.now.hints
    assert Preferences(folder).now == Settings(sound=False)
