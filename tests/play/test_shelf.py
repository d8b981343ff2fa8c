"""Packs in play without a window, and the two that come with the game."""

import pytest

from netpuzzle import codes
from netpuzzle.codes.labels import Labels
from netpuzzle.codes.listing import read_listing
from netpuzzle.codes.packs import MOST_BOARDS
from netpuzzle.core.commands import Turn
from netpuzzle.core.flow import Flow
from netpuzzle.core.solver.grades import Grade, grade_of
from netpuzzle.core.solver.search import solve
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.play.packs.pack import (
    FOLDER,
    Pack,
    _shipped,
    pack_board,
    pack_of,
    puzzle_in,
    shipped_packs,
)
from netpuzzle.play.packs.shelf import PackPlace, Shelf
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.problem import Problem
from netpuzzle.words.catalogue import LANGUAGES, words_in
from tests.support.boards import puzzle

THREE = "# Pack: Three\n# Author: Ann\n# Note: Hello\n# Title: A\n4x4-a\n4x4-b\n3x3:2d49fc222"

ENGLISH = words_in("en")


@pytest.fixture
def window(launch, monkeypatch):
    monkeypatch.setattr("netpuzzle.play.session.jobs.PATIENCE", 60)

    def window(text=None):
        games = GameSwitcher(launch(), has_room=True)
        shelf = Shelf(games)
        shelf.open(read_listing(text)) if text else games.resume_last()
        return games, shelf

    return window


def win(games, seconds=5):
    games.active.add_time(seconds)
    game = games.active.game
    for cell, turn in enumerate(solve(game.board)[0]):
        while game.flow.tiles[cell] != turn:
            games.active.play(Turn(cell, 1))


def test_only_the_first_board_borrows_the_words_of_its_pack(window):
    _, shelf = window(THREE)
    assert (shelf.place.number, shelf.caption(ENGLISH)) == (1, Labels("A", "Ann", "Hello"))
    shelf.play(shelf.following(ENGLISH))
    assert (shelf.place.number, shelf.caption(ENGLISH)) == (2, Labels())


def test_a_pack_takes_as_many_boards_as_its_file_can_be_read_with_and_no_more():
    *boards, one_more = (pack_board(puzzle(f"5x5-{n}"), Labels()) for n in range(MOST_BOARDS + 1))
    full = Pack(Labels("Full"), tuple(boards[:-1])).with_board(boards[-1])
    listing = read_listing(full.text())
    assert (len(listing.boards), list(listing.remarks)) == (MOST_BOARDS, [])
    with pytest.raises(Problem) as refusal:
        full.with_board(one_more)
    assert refusal.value.key == "pack.full"


def test_next_goes_round_to_a_board_that_was_skipped(window):
    games, shelf = window(THREE)
    shelf.play(shelf.following(ENGLISH))
    visited = []
    for _ in range(3):
        visited.append(shelf.place.number)
        win(games)
        if shelf.following(ENGLISH):
            shelf.play(shelf.following(ENGLISH))
    assert (visited, shelf.following(ENGLISH), shelf.count_solved(shelf.own[0])) == (
        [2, 3, 1],
        None,
        3,
    )


def test_next_passes_over_a_board_whose_solution_was_shown(window):
    games, shelf = window(THREE)
    games.store.solutions_shown.add(shelf.following(ENGLISH).board.fingerprint)
    assert shelf.following(ENGLISH).number == 3


def test_a_file_opened_again_is_the_same_pack_and_goes_on_where_it_was_left(window):
    games, shelf = window(THREE)
    win(games)
    shelf.play(shelf.following(ENGLISH))
    games.active.play(Turn(0, 1))
    for text in None, THREE:
        games, shelf = window(text)
        assert (len(shelf.own), shelf.place.number, games.active.game.turns) == (1, 2, 1)


def test_a_board_keeps_its_first_time_however_it_was_opened(window):
    games, _ = window("4x4-a")
    win(games, seconds=9)
    games, shelf = window(THREE)
    shelf.play(PackPlace(shelf.own[0], 1))
    win(games, seconds=2)
    assert shelf.win_on(shelf.place.board).milliseconds == 9000


def test_a_board_in_two_packs_counts_as_in_the_one_being_played(window):
    _, shelf = window(THREE)
    shelf.open(read_listing("# Pack: Other\n4x4-c\n4x4-a"))
    shelf.play(PackPlace(shelf.own[1], 1))
    assert shelf.place.pack.labels.title == "Three"


def test_all_that_was_left_out_arrives_with_the_pack(window):
    games, shelf = window("4x4-a\n5x5:12\n4x4-b\n4x4-a")
    said = [games.words.say(remark)[:20] for remark in shelf.arrival.remarks]
    assert len(shelf.own[0].boards) == 2
    assert said == ["Line 2 was left out.", "Line 4 was left out."]


@pytest.mark.parametrize("copy", ["file", "release 3", "saved in Russian"])
def test_a_copy_of_a_shipped_pack_is_that_pack_with_its_words(window, copy):
    pictures = shipped_packs(words_in("en"))[0]
    texts = {
        "file": (FOLDER / "pictures.txt").read_text("utf-8"),
        "release 3": _shipped("pictures", Labels).text(),
        "saved in Russian": shipped_packs(words_in("ru"))[0].text(),
    }
    games, shelf = window(texts[copy])
    assert (shelf.own, shelf.place.pack) == ([], pictures)
    shelf.save(_shipped("pictures", Labels))  # Release 3 kept such a copy.
    assert shelf.packs == list(shipped_packs(games.words))


def test_a_lone_board_keeps_its_labels_and_makes_no_pack(window):
    window("# Title: Alone\n4")
    _, shelf = window()
    assert (shelf.caption(ENGLISH), shelf.place, shelf.own) == (Labels("Alone"), None, [])


def test_a_deleted_pack_comes_back_with_its_file(window):
    _, shelf = window(THREE)
    shelf.set_deleted(shelf.own[0], True)
    assert (shelf.place, len(shelf.deleted)) == (None, 1)
    shelf.open(read_listing(THREE))
    assert (len(shelf.own), shelf.deleted) == (1, [])


def test_bare_sizes_are_the_same_boards_for_everybody():
    one, other = (pack_of(read_listing("# Pack: Fives\n5\n5"))[0] for _ in range(2))
    assert one == other
    assert [each.code for each in one.boards] == ["5x5-c71e24", "5x5-2122db"]


def test_a_solved_network_goes_in_scrambled():
    pack, _ = pack_of(read_listing("# Pack: Drawn\n3x3:1d49fc222"))
    assert not Flow(puzzle_in(pack.boards[0]).board).solved


@pytest.mark.parametrize("code", ["5x5-a", "5x5-a,b", "5x5-a #b", "hex5w+walls-ё", "5x5-a;"])
def test_a_saved_file_holds_the_very_boards(code):
    pack = Pack(Labels("Mine"), (pack_board(puzzle(code), Labels("One")),))
    again, remarks = pack_of(read_listing(pack.text()))
    assert ([each.start for each in again.boards], remarks) == ([pack.boards[0].start], [])


@pytest.mark.parametrize("pack", shipped_packs(words_in("en")), ids=lambda pack: pack.labels.title)
def test_a_shipped_pack_has_twelve_shaped_boards_that_rise_from_simple_to_expert(pack):
    boards = [puzzle_in(each).board for each in pack.boards]
    assert len({board.grid for board in boards}) == 12
    assert all(codes.Size.of(board.grid).holes for board in boards)
    assert [len(solve(board)) for board in boards] == [1] * 12
    grades = [[Grade.SIMPLE, Grade.TRICKY, Grade.EXPERT].index(grade_of(each)) for each in boards]
    assert (grades, set(grades)) == (sorted(grades), {0, 1, 2})


def test_the_mosaics_visit_every_tiling():
    _, mosaics = shipped_packs(words_in("en"))
    assert {puzzle_in(each).board.grid.tiling.name for each in mosaics.boards} == set(TILINGS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_shipped_pack_is_handed_on_whole_in_each_language(language):
    for pack in shipped_packs(words_in(language)):
        assert all(each.labels.title and each.labels.note for each in pack.boards)
        assert pack_of(read_listing(pack.text())) == (pack, [])


def test_a_pack_stops_at_its_limit_of_tiles_and_makes_no_more_boards(monkeypatch):
    monkeypatch.setattr("netpuzzle.play.packs.pack.MOST_TILES", 75)
    pack, remarks = pack_of(read_listing("5-a\n5-b\n5-c\n5-d\n200-e\n200-f"))
    assert len(pack.boards) == 3
    assert [ENGLISH.say(each) for each in remarks] == [
        "A pack holds at most a million tiles in all, so line 4 and the rest were left out."
    ]
