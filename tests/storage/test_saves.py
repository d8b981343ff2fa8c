import errno
import json
import os
import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from netpuzzle import codes
from netpuzzle.core.game import Game
from netpuzzle.storage.folder import Folder
from netpuzzle.storage.records import Records
from netpuzzle.storage.saves import SavedGame, SaveSlot, saved_games
from netpuzzle.storage.settings import Preferences
from tests.support.boards import DATA

SAMPLE = DATA / "format-1"


def played(*cells, code="5x5-a"):
    puzzle = codes.build(codes.parse(code))
    game = Game(puzzle.board)
    for cell in cells:
        game.turn(cell, 1)
    return SavedGame(puzzle, moves=tuple(game.moves), done=game.done)


def save(home, attempt):
    folder = Folder(home)
    SaveSlot(folder).save(attempt)
    folder.writer.flush()
    return folder.files("games")[-1]


def load(home):
    return [attempt for attempt, _ in saved_games(Folder(home))]


def problems(folder):
    folder.writer.flush()
    return [folder.problems.get() for _ in range(folder.problems.qsize())]


def test_the_first_format_still_opens_whole(home):
    shutil.copytree(SAMPLE, home)
    folder = Folder(home)
    ((attempt, _),) = saved_games(folder)
    game = Game(attempt.puzzle.board, attempt.moves, attempt.done)
    assert str(attempt.puzzle.code) == "5x5-ёлка"
    assert (attempt.seconds, attempt.hints, attempt.checks) == (72.5, 1, 2)
    assert (game.locked_cells(), game.turns, len(game.moves)) == ([3, 4, 12], 2, 7)
    assert codes.game_id(game.board) == "5x5:4b8362e6626ff1284eae1ab11"
    records = Records(folder)
    records.refresh()
    summary = records.summaries()[codes.Size(5, 5)]
    assert (summary.best, summary.daily_run(date(2026, 12, 25))) == (41.25, 1)
    assert (Preferences(folder).now.theme, Preferences(folder).now.sound) == ("light", False)
    assert not problems(folder)


def test_a_save_comes_back_as_it_was_and_stays_one_file(home):
    folder = Folder(home)
    slot = SaveSlot(folder)
    for cells in [1], [1, 2, 3], [1, 4], []:
        attempt = replace(played(*cells), seconds=1.5, race=True, daily=date(2027, 2, 3))
        slot.save(attempt)
        folder.writer.flush()
        assert load(home) == [attempt]


def test_two_windows_that_carry_on_from_one_save_keep_a_game_each(home):
    save(home, played(1))
    windows = [Folder(home), Folder(home)]
    slots = [next(saved_games(folder))[1] for folder in windows]
    for length in range(1, 5):
        for cell, (folder, slot) in enumerate(zip(windows, slots, strict=True)):
            slot.save(played(1, *[cell] * length))
            folder.writer.flush()
    assert {each.moves for each in load(home)} == {played(1, *[cell] * 4).moves for cell in (0, 1)}


def test_a_kill_between_writing_and_removing_leaves_no_double(home, monkeypatch):
    save(home, played(1))
    folder = Folder(home)
    monkeypatch.setattr(folder, "remove", lambda path: None)
    next(saved_games(folder))[1].save(played(1, 2))
    folder.writer.flush()
    assert [attempt.done for attempt in load(home)] == [2]


def test_the_latest_save_is_first_even_if_the_clock_went_back(home, monkeypatch):
    save(home, played(1))
    monkeypatch.setattr("time.time_ns", lambda: 5)
    save(home, played(1, 2))
    assert [attempt.done for attempt in load(home)] == [2, 1]


@pytest.mark.parametrize(
    "damage", [b"", b"\0" * 99, b'{"format": 1}', b"[1]", b"[" * 10**5], ids=len
)
def test_a_damaged_save_is_set_aside_and_named(home, damage):
    good = played(1)
    save(home, good)
    save(home, played(2)).write_bytes(damage)
    folder = Folder(home)
    assert [attempt for attempt, _ in saved_games(folder)] == [good]
    (problem,) = problems(folder)
    assert problem.values["path"].read_bytes() == damage
    assert problem.values["path"].parent == home / "damaged"


def test_files_from_a_newer_version_are_left_alone(home):
    paths = [save(home, played(1)), home / "settings.json"]
    for path in paths:
        path.write_text('{"format": 2, "theme": "light"}')
    folder = Folder(home)
    assert not list(saved_games(folder))
    Preferences(folder).change("sound", False)
    assert [problem.key for problem in problems(folder)] == ["store.newer"]
    assert {path.read_text() for path in paths} == {'{"format": 2, "theme": "light"}'}


@pytest.mark.parametrize(
    ("failing", "error"), [("os.fsync", errno.ENOSPC), ("pathlib.Path.mkdir", errno.EROFS)]
)
def test_a_disk_that_refuses_is_mentioned_once_and_costs_no_earlier_save(
    home, monkeypatch, failing, error
):
    def refuse(*_, **__):
        raise OSError(error, os.strerror(error))

    save(home, played(1))
    folder = Folder(home)
    _, slot = next(saved_games(folder))
    with monkeypatch.context() as patch:
        patch.setattr(failing, refuse)
        for cell in range(3):
            slot.save(played(1, cell))
            folder.writer.flush()
    assert [problem.key for problem in problems(folder)] == ["store.cannot_save"]
    assert [attempt.done for attempt in load(home)] == [1]
    assert not list(home.rglob("*.tmp"))
    slot.save(played(1, 2, 3))
    folder.writer.flush()
    assert [attempt.done for attempt in load(home)] == [3]


def test_a_damaged_file_that_cannot_be_moved_is_not_overwritten(home):
    home.mkdir()
    (home / "damaged").write_text("a file where the folder should be")
    (home / "settings.json").write_text("{oops")
    folder = Folder(home)
    Preferences(folder).change("sound", False)
    assert [problem.values["path"] for problem in problems(folder)] == [home / "settings.json"]
    assert (home / "settings.json").read_text() == "{oops"


ANY_JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text()
    | st.text("tlhr0129+-L, x:w"),
    lambda inner: st.lists(inner, max_size=2),
    max_leaves=3,
)


@given(data=st.data())
def test_any_change_to_a_file_opens_or_is_reported(tmp_path_factory, data):
    source = data.draw(st.sampled_from(sorted(SAMPLE.rglob("*.json"))))
    document = json.loads(source.read_text("utf-8"))
    document[data.draw(st.sampled_from(sorted(document)))] = data.draw(ANY_JSON)
    folder = Folder(Path(shutil.copytree(SAMPLE, tmp_path_factory.mktemp("fuzz") / "home")))
    (folder.path / source.relative_to(SAMPLE)).write_text(json.dumps(document))
    games = [Game(each.puzzle.board, each.moves, each.done) for each, _ in saved_games(folder)]
    records = Records(folder)
    records.refresh()
    Preferences(folder)
    assert (games and records.summaries()) or problems(folder)
