import json
import shutil
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from netpuzzle import codes
from netpuzzle.play.daily.streaks import DailyHistory
from netpuzzle.play.session.opening import from_save
from netpuzzle.storage.store import Store
from tests.support.boards import DATA
from tests.support.saves import moves, problems, writes_failing

SAMPLE = DATA / "format-1"
(GAME,) = (json.loads(path.read_text("utf-8")) for path in SAMPLE.glob("games/*"))


def json_files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.json")}


def add_game(home, name, **changes):
    (home / "games").mkdir(parents=True, exist_ok=True)
    (home / "games" / f"{name}.json").write_text(json.dumps(GAME | changes))


def assert_whole(store):
    (saved,) = store.games.unfinished(9)
    active = from_save(store, saved)
    game = active.game
    assert (str(active.puzzle.code), saved.connected, saved.tiles) == ("5x5-ёлка", 1, 25)
    assert (active.seconds, active.hints, active.checks) == (72.5, 1, 2)
    assert (game.locked_cells(), game.turns, len(game.moves)) == ([3, 4, 12], 2, 7)
    assert codes.game_id(game.board) == "5x5:4b8362e6626ff1284eae1ab11"
    assert store.records.summary("5x5")[:2] == (1, 41.25)
    assert DailyHistory.of(store).streak(date(2026, 12, 25)) == 1
    settings = json.loads((SAMPLE / "settings.json").read_text())
    assert (store.preferences.now._asdict() | {"format": 1}).items() >= settings.items()


def test_the_first_format_opens_whole_once_and_stays_in_place(launch, home):
    shutil.copytree(SAMPLE, home)
    for _ in range(2):
        assert_whole(store := launch())
        assert not problems(store)
        (home / "games").touch()
    assert json_files(home) == json_files(SAMPLE)


def test_it_opens_whole_where_nothing_can_be_written(launch, home):
    shutil.copytree(SAMPLE, home)
    with writes_failing():
        assert_whole(launch())
        assert_whole(launch())
    assert_whole(launch())


def test_old_files_do_not_undo_later_play_but_new_ones_are_taken_in(launch, home):
    shutil.copytree(SAMPLE, home)
    store = launch()
    store.games.set_deleted(store.games.latest(), True)
    store.preferences.change("theme", "dark")
    add_game(home, "09-later", id="1", done=2)
    store = launch()
    assert [from_save(store, each).game.done for each in store.games.unfinished(9)] == [2]
    assert store.preferences.now.theme == "dark"


def test_copies_that_a_kill_left_are_dropped_and_a_second_windows_game_is_not(launch, home):
    add_game(home, "01", moves="t1+1", done=1)
    add_game(home, "02", moves="t1+1", done=1, id="another")
    add_game(home, "03", moves="t1+1 t2+1", done=2)
    add_game(home, "04", moves="t1+1 t9+1", done=2)
    add_game(home, "05", moves="t1+1 t3+1", done=2, replaces="04")
    assert moves(launch()) == ["t1+1 t3+1", "t1+1 t2+1", "t1+1"]


@pytest.mark.parametrize(
    "damage", [b"", b"\0" * 99, b'{"format": 1}', b"[1]", b"[" * 10**5], ids=len
)
def test_a_damaged_file_is_named_once_and_left(launch, home, damage):
    shutil.copytree(SAMPLE, home)
    (path := home / "games" / "09.json").write_bytes(damage)
    assert_whole(store := launch())
    assert [problem.values["path"] for problem in problems(store)] == [path]
    assert (problems(launch()), path.read_bytes()) == ([], damage)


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
@pytest.mark.long
def test_any_change_to_a_file_opens_or_is_reported(tmp_path_factory, data):
    source = data.draw(st.sampled_from(sorted(SAMPLE.rglob("*.json"))))
    document = json.loads(source.read_text("utf-8"))
    document[data.draw(st.sampled_from(sorted(document)))] = data.draw(ANY_JSON)
    home = Path(shutil.copytree(SAMPLE, tmp_path_factory.mktemp("fuzz") / "home"))
    (home / source.relative_to(SAMPLE)).write_text(json.dumps(document))
    store = Store(home)
    with closing(store):
        game = (saved := store.games.latest()) and from_save(store, saved)
        assert (game and store.records.latest(1)) or problems(store)
