"""The computer's half of the shared game, asked directly and with no browser."""

from datetime import UTC, datetime

import pytest

from netpuzzle import codes
from netpuzzle.core.commands import SetMark, Turn
from netpuzzle.phone.commands import PHONES_REMEMBERED, heard_from
from netpuzzle.phone.live import LiveGame, Sync
from netpuzzle.phone.submissions import OfflineCopy, RaceEntry
from netpuzzle.play.learn.course import Exercise, lessons
from netpuzzle.play.packs.shelf import Shelf
from netpuzzle.play.review.review import replay_of, review
from netpuzzle.play.session.opening import from_save
from netpuzzle.play.session.results import MOST_RIVALS, fingerprint
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.problem import Problem, Unreadable
from netpuzzle.storage.game_log import Note
from netpuzzle.storage.store import Store
from netpuzzle.words.catalogue import words_in
from tests.support.saves import history_of

BOARD, SOLVED = "3x3:2d49fc221", "3x3:1d49fc222"
WIN = [["turn", 0, 1], ["turn", 8, -1]]
PARTED = {"parted": True}


class Computer:
    def __init__(self, home):
        self._home = home
        self._launch(BOARD)
        self.told = self.live.sync(Sync("a"), words_in("en"))

    def _launch(self, text):
        self.games = GameSwitcher(Store(self._home), has_room=True)
        self.live = LiveGame(self.games, Shelf(self.games))
        self.open(text)

    def open(self, text):
        self.games.go_on_or_open(codes.parse_any(text))
        self.games.jobs.finish()

    def restart(self, text=BOARD):
        self.games.close()
        self._launch(text)

    def sync(self, *commands, phone="a", **fields):
        """Ask as a page that has had no answer but its first."""
        known = {"game": self.told["game"], "version": self.told["version"]}
        request = Sync(phone, commands=list(commands), **known | fields)
        answer = self.live.sync(request, words_in("en"))
        self.games.jobs.finish()
        return answer

    def keep(self, moves, name="a"):
        self.live.keep(OfflineCopy(name, BOARD, moves, len(moves.split()), 30, 0))

    def turn(self, cell, by=1):
        self.games.active.play(Turn(cell, by))

    @property
    def moves(self):
        return self.games.active.history

    @property
    def other_moves(self):
        return [history_of(self.games.store, each) for each in self.games.other_games(9)]

    @property
    def wins(self):
        return self.games.store.records.summary("3x3").solved


@pytest.fixture
def computer(home):
    computer = Computer(home)
    yield computer
    computer.games.close()


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("was_away", [False, True])
def test_a_command_whose_answer_was_lost_is_played_once(computer, restarts, was_away):
    computer.sync(["turn", 1, 1], ["turn", 2, 1])
    if restarts:
        computer.restart()
    computer.sync(["turn", 1, 1], ["turn", 2, 1], ["turn", 3, 1], was_away=was_away)
    assert computer.moves == "t1+1 t2+1 t3+1"


def test_a_move_whose_answer_was_lost_is_no_parting_after_new(computer):
    computer.sync(["turn", 1, 1], ["new", ""])
    name = computer.games.active.label
    assert computer.sync(["turn", 1, 1], ["new", ""])["name"] == name
    assert computer.games.active.label == name


def test_a_game_remembers_its_latest_phones(computer):
    for number in range(PHONES_REMEMBERED + 1):
        computer.sync(["why"], phone=f"p{number}")
    assert [heard_from(computer.games.active, phone).number for phone in ("p0", "p1")] == [0, 1]


@pytest.mark.parametrize(
    ("fields", "moves"),
    [({}, "t5+1 t1+1"), ({"was_away": True}, "t5+1"), ({"won": True}, "t5+1")],
)
def test_moves_merge_with_the_computers_unless_the_page_was_away_or_won(computer, fields, moves):
    computer.turn(5)
    assert (computer.sync(["turn", 1, 1], **fields) == PARTED) == bool(fields)
    assert computer.moves == moves


def test_a_merge_that_the_page_never_saw_is_not_taken_for_its_own_history(computer):
    computer.turn(5)
    computer.sync(["turn", 1, 1])
    assert computer.sync(["turn", 1, 1], ["turn", 2, 1], was_away=True) == PARTED


def test_a_move_that_finds_the_board_solved_is_handed_over(computer):
    assert computer.sync(*WIN, ["turn", 4, 1]) == PARTED


@pytest.mark.parametrize("action", [["new", ""], ["new", "hard"], ["next"], ["hint", 0]])
def test_an_action_that_the_player_gave_up_on_is_dropped(computer, action):
    assert computer.sync(action, *WIN)["solved"]
    assert (computer.wins, computer.games.active.hints) == (1, 0)
    computer.sync(action, first=4, was_away=True)
    assert computer.games.active.game.solved
    computer.sync(["new", ""], first=5)
    assert not computer.games.active.game.solved


@pytest.mark.parametrize(("reopened", "moves"), [(BOARD, "t1+1"), ("3x3:4d49fc221", "")])
def test_an_untouched_board_is_the_same_game_at_the_next_launch(computer, reopened, moves):
    computer.restart(reopened)
    for _ in range(2):
        answer = computer.sync(["turn", 1, 1], was_away=True, board=BOARD)
        assert (answer == PARTED, "link" in answer, computer.moves) == (not moves, False, moves)


def test_another_attempt_at_the_board_is_not_the_same_game(computer):
    computer.turn(4)
    computer.games.open(codes.parse(BOARD))
    computer.turn(5)
    assert computer.sync(["turn", 1, 1], board=BOARD) == PARTED


def test_a_win_that_follows_the_pages_own_moves_is_no_parting(computer):
    computer.sync(WIN[0])
    assert computer.sync(WIN[1], first=2, won=True)["solved"]


@pytest.mark.parametrize(("ours", "expected"), [(0, 40), (39, 40), (41, 41)])
def test_the_later_clock_counts_and_is_set_before_a_win(computer, ours, expected):
    computer.games.active.add_time(ours)
    computer.sync(*WIN, was_away=True, seconds=40)
    computer.sync(seconds=99)
    assert computer.games.active.seconds == expected
    assert computer.games.active.result.record.milliseconds == 1000 * expected


@pytest.mark.parametrize(("seconds", "notes"), [(1, []), (2, [Note.UNTIMED])])
def test_only_a_real_jump_of_the_clock_is_logged_as_an_absence(
    computer, monkeypatch, seconds, notes
):
    noted = []
    monkeypatch.setattr(computer.games.active, "note", noted.append)
    computer.sync(seconds=seconds)
    assert noted == notes


def test_commands_are_numbered_from_one_and_undo_and_redo_go_a_step_each(computer):
    computer.sync(["turn", 1, 1], ["turn", 2, 1], ["undo"], ["undo"], ["redo"])
    assert (heard_from(computer.games.active, "a").number, computer.games.active.game.done) == (
        5,
        1,
    )


def test_an_action_after_new_does_not_reach_the_new_board(computer):
    computer.sync(["new", ""], ["hint", 0])
    assert (computer.games.active.hints, computer.games.hinter.open_hint) == (0, None)


def test_a_copy_keeps_its_clock_its_hints_and_its_place_in_the_history(computer):
    computer.turn(4)
    computer.live.keep(OfflineCopy("a", BOARD, "t1+1 t2+1", 1, 37, 3))
    (kept,) = computer.games.other_games(9)
    assert (kept.milliseconds, kept.hints, from_save(computer.games.store, kept).game.done) == (
        37_000,
        3,
        1,
    )


def test_a_copy_that_ends_in_a_shown_solution_is_no_win(computer):
    computer.turn(4)
    computer.games.active.begin_solution()
    computer.keep("s0+1,8-1")
    assert (computer.wins, computer.games.notices.note.key) == (0, "phone.parted")


def test_a_copy_of_an_assisted_game_is_assisted_though_the_batch_was_undone(computer):
    computer.turn(4)
    computer.games.active.note_assisted()
    computer.keep("t0+1 t8-1")
    assert [record.assisted for record in computer.games.store.records.latest(-1)] == [True]


def test_a_late_hint_does_not_take_over_from_the_solution(computer):
    computer.games.active.begin_solution()
    computer.sync(["hint", 0])
    assert (computer.games.active.hints, computer.moves) == (0, "s")


@pytest.mark.parametrize("has_moved_on", [False, True])
def test_a_win_out_of_reach_is_recorded_once(computer, has_moved_on):
    computer.turn(4)
    if has_moved_on:
        computer.open("5x5-a")
    computer.keep("t0+1 t8-1")
    assert (computer.wins, computer.games.notices.note.key) == (1, "phone.won_away")
    record = computer.games.store.records.first_on(fingerprint(codes.parse(BOARD)))
    assert not record.seen_before
    assert len(review(replay_of(computer.games.store, record)).playback.steps) == 2
    assert (computer.games.active.is_won, computer.other_moves) == (not has_moved_on, [])
    computer.restart("5x5-b")
    computer.keep("t0+1 t8-1")
    assert computer.wins == 1


def test_a_copy_of_a_game_that_the_computer_has_won_is_kept_and_sets_no_second_record(computer):
    computer.sync(*WIN)
    computer.keep("t0+1")
    computer.open(BOARD)
    computer.turn(8, -1)
    assert (computer.games.active.result.ranking, computer.wins) == ("counted", 1)


@pytest.mark.parametrize("is_handed_over", [False, True])
def test_a_win_keeps_the_time_and_the_zone_of_the_phone(computer, is_handed_over):
    won_at = "2026-03-01T23:50:00-08:00"
    if is_handed_over:
        computer.live.keep(OfflineCopy("a", BOARD, "t0+1 t8-1", 2, 30, 0, won_at))
    else:
        computer.sync(*WIN, was_away=True, won=True, won_at=won_at)
    (record,) = computer.games.store.records.latest(9)
    assert (record.finished.isoformat(), record.on_phone) == (won_at, True)


@pytest.mark.parametrize(
    "won_at", ["", "soon", "2026-03-01T23:50", "9999-12-31T23:59-08:00", "0001-01-01T00:00+08:00"]
)
def test_a_phone_whose_clock_makes_no_sense_wins_now(computer, won_at):
    before = datetime.now(UTC)
    computer.sync(*WIN, won_at=won_at)
    assert before <= computer.games.active.result.record.finished <= datetime.now(UTC)


def test_a_copy_of_a_board_that_the_computer_never_moved_keeps_its_code(computer):
    computer.open("5x5-a")
    start = computer.games.active.saved.start
    computer.open("5x5-b")
    computer.live.keep(OfflineCopy("a", start, "t1+1", 1, 30, 0))
    assert [saved.code for saved in computer.games.other_games(9)] == ["5x5-a"]


@pytest.mark.parametrize(
    ("copy", "kept"), [("t1+1 t2+1", ["t1+1 t2+1"]), ("t1-1 t2+1", ["t1-1 t2+1", "t1+1"])]
)
def test_a_copy_replaces_a_saved_game_only_if_it_went_further(computer, copy, kept):
    computer.turn(1)
    computer.open("5x5-a")
    for _ in range(2):
        computer.keep(copy)
    assert computer.other_moves == kept
    assert computer.games.store.games.latest().code == "5x5-a"


def test_the_phone_reads_a_lesson_s_correction_page_by_page_in_its_own_language(computer):
    games, russian = computer.games, words_in("ru")
    games.open_exercise(Exercise(next(each for each in lessons() if each.name == "locks")))
    games.jobs.finish()
    games.active.play(SetMark((5, 3), False))
    correction = games.hinter.open_hint
    assert correction.count > 1
    for index in range(correction.count):
        shown = computer.live.sync(Sync("a"), russian)["hint"]
        assert (shown["index"], shown["count"]) == (index, correction.count)
        assert not shown["text"].isascii()
        assert correction.page(games.words).title.isascii()
        games.hinter.why()


def test_a_hint_keeps_to_the_cells_in_view(computer):
    computer.open("15x15-a")
    computer.told = computer.sync()
    in_view = [row * 15 + column for row in range(10, 15) for column in range(10, 15)]
    computer.sync(["hint", 0, in_view])
    assert computer.games.hinter.open_hint.cell in in_view


def race(computer, name, entry="a"):
    return computer.live.race(RaceEntry(entry, SOLVED, 65, 2, name))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        *[(name, name) for name in ("Young", "Аня", "👩\u200d🚀", "x" * 24)],
        *[(name, f"“{name}”") for name in ("You", "ВЫ", "Y\u200bou", "ｙｏｕ", "the host")],
        *[(name, "") for name in ("\u200b", "\u3164", " \u2800 ", "\n", "\u0301")],
        ("x" * 25, "x" * 24),
    ],
)
def test_a_friend_cannot_pass_for_the_player_or_for_nobody(computer, typed, shown):
    assert race(computer, typed) == [(shown, 65, 2)]
    assert computer.sync()["rival"] == f"{shown or 'A friend'} has solved it: 1:05, 2 turns."


@pytest.mark.parametrize(("seconds", "place"), [(64, 0), (66, 1)])
def test_the_players_own_time_stands_among_the_friends(computer, seconds, place):
    computer.sync(*WIN, seconds=seconds)
    assert race(computer, "Ann")[place] == (None, seconds, 2)


def test_a_race_takes_each_result_once_until_it_is_full(computer):
    for number in [0, *range(MOST_RIVALS), 0]:
        results = race(computer, "Ann", f"n{number}")
    assert len(results) == MOST_RIVALS
    with pytest.raises(Problem, match="race_full"):
        race(computer, "Bob")


def test_a_board_that_was_never_offered_takes_no_result(computer):
    computer.open("5x5-a")
    with pytest.raises(Unreadable):
        race(computer, "Ann")
