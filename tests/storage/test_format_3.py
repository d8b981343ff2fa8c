"""A data folder, a backup and a pack as version 3.0 wrote them, with all that it added in use."""

import shutil
from datetime import date

import pytest

from netpuzzle import codes
from netpuzzle.codes.labels import Labels
from netpuzzle.codes.listing import read_listing
from netpuzzle.core.work import carry_on
from netpuzzle.play.coach.review import replay_of, review
from netpuzzle.play.daily_history import DailyHistory
from netpuzzle.play.editor.sources import from_saved
from netpuzzle.play.opening import from_save
from netpuzzle.play.packs.pack import pack_of
from netpuzzle.play.result import fingerprint
from netpuzzle.storage.backup import restore
from netpuzzle.storage.game_log import read_log
from netpuzzle.storage.packs import unpack
from tests.support.boards import DATA, board
from tests.support.saves import problems

PINNED = DATA / "format-3"
EVENTS = """Turn LockBehind Turn SetLocks SetLocks Assist SetMark SetMark Withdraw HINT FollowHint
    Undo Redo CHECK Restart GoBack SetCheckpoint Turn ReturnToCheckpoint SetCheckpoint Turn
    KeepGuess MoveSource UNTIMED Jumble BeginSolution SolutionStep Undo"""


@pytest.fixture(params=["folder", "backup"])
def store(request, launch, home):
    if request.param == "folder":
        home.mkdir()
        shutil.copy(PINNED / "net.sqlite3", home)
    else:
        restore(launch(), PINNED / "net.netbackup")
    yield (store := launch())
    assert not problems(store)


def test_the_settings_and_progress(store):
    now = store.preferences.now
    assert (now.language, now.control, now.assistant) == ("ru", "point", "locks")
    assert (now.strokes, now.locks_behind) == (True, True)
    assert (list(store.lessons_learnt), list(store.warnings_explained)) == (["turning"], ["loop"])


def test_a_log_with_every_kind_of_entry_leads_to_its_game(store):
    active = from_save(store, store.games.latest())
    assert (active.label, active.seconds, active.assisted) == ("hex5x5w-ёлка", 35, True)
    log = read_log(active.game.start, active.saved.log)
    names = [getattr(event, "name", type(event).__name__) for _, event in log.entries]
    assert names == EVENTS.split()
    assert [entry.milliseconds for entry in log.entries] == list(range(1250, 35001, 1250))
    game = log.first_position()
    list(log.played(game))
    assert (game.moves, game.done) == (active.game.moves, active.game.done)
    assert (game.locked_cells(), game.marks()) == ([1, 2, 3, 7], {(9, 4): False})
    assert (game.flow.source, game.turns) == (12, 3)


def test_a_game_whose_solution_was_being_shown(store):
    active = from_save(store, store.games.unfinished_at("5x5-shown"))
    assert (active.game.shows_solution, active.time_to_beat) == (True, 72_400)
    assert active.fingerprint in store.solutions_shown
    assert active.fingerprint in store.boards_raced
    assert store.seen.outside(active.fingerprint, "another game")


def test_the_records_and_a_review(store):
    _, daily, reviewed = store.records.latest(9)
    assert (daily.milliseconds, daily.assisted) == (21_700, True)
    assert DailyHistory(store).streak(date(2026, 12, 29)) == 1
    assert [each.code for each in store.records.latest(9, deleted=True)] == ["5x5-deleted"]
    assert ("edge", 1, 21_700) in [row[1:] for row in store.hold_ups.of(daily.id)]
    findings = review(replay_of(store, reviewed)).findings
    assert [each.moment.trouble.name for each in findings] == ["PAUSE", "LOCK", "PAUSE"]


def test_the_attempts_in_practice(store):
    assert [(each.idea, each.found, each.position) for each in store.attempts.in_order()] == [
        ("ends", True, ""),
        ("loop", False, "board=3x3:2d49fc221&locks=10"),
    ]


def test_the_draft(store):
    (draft,) = map(from_saved, store.drafts.latest_first())
    assert draft.labels == Labels("Пара", "Аня", "Mind the wall.")
    assert codes.game_id(draft.network) == "square3x2:95v4340"
    assert list(draft.drawn_by_cell) == [1, 4, 0, 0, 0]


def test_the_pack_and_the_file_that_it_was_reordered_from(store):
    (saved,) = store.packs.latest_first()
    pack, remarks = pack_of(read_listing(PINNED / "pack.txt"), carry_on)
    assert (pack.labels, remarks) == (("Пятница", "Class 5", "Do them in order."), [])
    assert (saved[1:4], unpack(saved)) == (pack.labels, pack.boards[::-1])
    assert [each.code for each in pack.boards] == ["4x4-a", "hex5x5-27cd9d", ""]
    assert store.records.has_solved(pack.boards[0].fingerprint)
    assert store.packs.labels_of(fingerprint(board("3x3-labelled"))).note == "A line from its maker"
