"""A data folder, a backup and a pack as version 3.0 wrote them, with all that it added in use."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from netpuzzle import codes
from netpuzzle.codes.labels import Labels
from netpuzzle.codes.listing import read_listing
from netpuzzle.core.work import carry_on
from netpuzzle.play.daily.streaks import DailyHistory
from netpuzzle.play.editor.editor import from_saved
from netpuzzle.play.packs.pack import pack_of
from netpuzzle.play.review.review import replay_of, review
from netpuzzle.play.session.opening import from_save
from netpuzzle.play.session.results import fingerprint
from netpuzzle.storage.game_log import read_log
from netpuzzle.storage.packs import unpack
from tests.support.boards import DATA, board
from tests.support.saves import facts, moves, play_on, problems, restore_from

PINNED = DATA / "format-3"
EVENTS = """Turn LockBehind Turn SetLocks SetLocks Assist SetMark SetMark Withdraw HINT FollowHint
    Undo Redo CHECK Restart GoBack SetCheckpoint Turn ReturnToCheckpoint SetCheckpoint Turn
    KeepGuess MoveSource UNTIMED Jumble BeginSolution SolutionStep Undo"""


@pytest.fixture(params=["folder", "backup", "cut short"])
def store(request, launch, home):
    if request.param == "backup":
        restore_from(launch(), PINNED / "net.netbackup")
    else:
        home.mkdir()
        whole = (PINNED / "net.sqlite3").read_bytes()
        # The last four pages hold the schema, and no row that a player would miss.
        (home / "net.sqlite3").write_bytes(whole if request.param == "folder" else whole[:-16384])
    yield (store := launch())
    assert not problems(store)


def later_save(tmp_path, *statements):
    """Return the pinned file as 3.0 would have left it after some more play."""
    path = shutil.copyfile(PINNED / "net.sqlite3", tmp_path / "later.sqlite3")
    with closing(sqlite3.connect(path)) as file:
        file.executescript(";".join(statements))
    return path


def test_two_computers_that_convert_the_same_data_agree(store):
    before = facts(store)
    for name in "net.netbackup", "net.sqlite3":
        assert "holds no games" in restore_from(store, PINNED / name)
    # The two files differ in how often one game was saved before it was won.
    assert {name for name, _ in facts(store) - before} == {"earlier_saves"}


@pytest.mark.parametrize("is_later_first", [False, True])
def test_an_older_save_does_not_come_back_beside_what_it_became(launch, tmp_path, is_later_first):
    later = later_save(
        tmp_path,
        """UPDATE games SET ancestors = slot || ':' || (revision + 2), slot = 'next', revision = 1,
            moves = 't1+1 t2+1', log = '' WHERE code = '5x5-shown'""",
        """INSERT INTO removals (table_name, row_key, revision)
            SELECT 'games', slot, revision FROM games WHERE code LIKE 'hex%'""",
        "DELETE FROM games WHERE code LIKE 'hex%'",
        "UPDATE drafts SET revision = 2, title = 'later'",
    )
    store, paths = launch(), [PINNED / "net.netbackup", later]
    for path in paths[:: -1 if is_later_first else 1]:
        restore_from(store, path)
    assert moves(store) == ["t1+1 t2+1"]
    assert [each.contents.title for each in store.drafts.latest_first()] == ["later"]


def test_an_old_backup_does_not_undo_play_since_the_upgrade(store):
    active = play_on(store, 5)
    restore_from(store, PINNED / "net.netbackup")
    assert moves(store) == [active.history, "t1+1 s0+1L"]


def test_a_draft_that_the_calendar_removed_on_one_computer_is_kept(launch, tmp_path):
    removal = "INSERT INTO removals SELECT 9, 'drafts', id, revision FROM drafts"
    restore_from(store := launch(), later_save(tmp_path, removal, "DELETE FROM drafts"))
    restore_from(store, PINNED / "net.netbackup")
    assert len(store.drafts.latest_first()) == 1


def test_what_was_left_unsaved_beside_the_file_is_taken_in(launch, home, tmp_path):
    home.mkdir()
    shutil.copyfile(PINNED / "net.sqlite3", home / "net.sqlite3")
    later = later_save(tmp_path, "INSERT INTO lessons_learnt (name) VALUES ('border')")
    later.rename(home / "unsaved-0123abcd.sqlite3")
    assert list(launch().lessons_learnt) == ["border", "turning"]


def test_the_settings_and_progress(store):
    now = store.preferences.now
    assert (now.language, now.control, now.assistant) == ("ru", "point", "locks")
    assert (now.strokes, now.locks_behind) == (True, True)
    assert (list(store.lessons_learnt), list(store.warnings_explained)) == (["turning"], ["loop"])


def test_a_log_with_every_kind_of_entry_leads_to_its_game(store):
    active = from_save(store, store.games.latest())
    assert (active.label, active.seconds, active.assisted) == ("hex5x5w-ёлка", 35, True)
    log = read_log(active.game.start, active.log)
    names = [getattr(event, "name", type(event).__name__) for _, event in log.entries]
    assert names == EVENTS.split()
    assert [entry.milliseconds for entry in log.entries] == list(range(1250, 35001, 1250))
    game = log.first_position()
    list(log.played(game))
    assert (game.moves, game.done) == (active.game.moves, active.game.done)
    assert (game.locked_cells(), game.marks()) == ([1, 2, 3, 7], {(9, 4): False})
    assert (game.flow.source, game.turns) == (12, 3)


def test_a_game_whose_solution_was_being_shown(store):
    active = from_save(store, store.games.unfinished_on("5x5-shown"))
    assert (active.game.shows_solution, active.time_to_beat) == (True, 72_400)
    assert active.fingerprint in store.solutions_shown
    assert active.fingerprint in store.boards_raced
    assert store.seen.outside(active.fingerprint, "another game")


def test_the_records_and_a_review(store):
    _, daily, reviewed = store.records.latest(9)
    assert (daily.milliseconds, daily.assisted) == (21_700, True)
    assert DailyHistory.of(store).streak(date(2026, 12, 29)) == 1
    assert [each.code for each in store.records.latest(9, deleted=True)] == ["5x5-deleted"]
    insights = review(replay_of(store, reviewed)).insights
    assert [each.moment.trouble.name for each in insights] == ["PAUSE", "LOCK", "PAUSE"]


def test_the_attempts_in_practice(store):
    assert [(each.idea, each.found, each.position) for each in store.attempts.in_order()] == [
        ("ends", True, ""),
        ("loop", False, "board=3x3:2d49fc221&locks=10"),
    ]


def test_the_draft(store):
    (draft,) = (from_saved(each.contents) for each in store.drafts.latest_first())
    assert draft.labels == Labels("Пара", "Аня", "Mind the wall.")
    assert codes.game_id(draft.network) == "square3x2:95v4340"
    assert list(draft.drawn_by_cell) == [1, 4, 0, 0, 0]


def test_the_pack_and_the_file_that_it_was_reordered_from(store):
    (saved,) = store.packs.latest_first()
    pack, remarks = pack_of(read_listing(PINNED / "pack.txt"), carry_on)
    assert (pack.labels.words, remarks) == (("Пятница", "Class 5", "Do them in order."), [])
    assert (saved.contents[:3], unpack(saved.contents)) == (pack.labels.words, pack.boards[::-1])
    assert [each.code for each in pack.boards] == ["4x4-a", "hex5x5-27cd9d", ""]
    assert store.records.has_solved(pack.boards[0].fingerprint)
    assert store.labels.of(fingerprint(board("3x3-labelled"))).note == "A line from its maker"
