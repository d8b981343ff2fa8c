"""Branched games, merged in every order. A game is written as `slot:revision ancestors`."""

from itertools import permutations

import pytest

from netpuzzle.storage.merge import merged
from netpuzzle.storage.saves import GAMES
from netpuzzle.storage.schema import Schema
from netpuzzle.storage.table import REMOVALS, Removal
from tests.support.saves import played


def game(text):
    own, _, ancestors = text.partition(" ")
    slot, revision = own.split(":")
    return played(1)._replace(slot=slot, revision=int(revision), ancestors=ancestors)


def contents(games):
    return {"games": [game(text) for text in games], "removals": []}


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        (["a:1"], ["b:1 a:1", "c:1 a:1"], ["b:1 a:1", "c:1 a:1"]),
        (["a:1"], ["b:1 a:1", "a:2"], ["b:1 a:1", "a:2"]),
        (["a:1"], ["b:1 a:1", "c:1 a:1 b:0"], ["b:1 a:1", "c:1 a:1 b:0"]),
        (["b:1 a:1", "c:1 a:3"], ["a:3"], ["b:1 a:1", "c:1 a:3"]),
        (["b:1 a:1", "c:1 a:3"], ["a:4"], ["b:1 a:1", "c:1 a:3", "a:4"]),
    ],
)
def test_every_branch_is_kept_and_no_ancestor(ours, theirs, expected):
    for our_order in permutations(ours):
        for their_order in permutations(theirs):
            result = merged(Schema([GAMES, REMOVALS]), contents(our_order), contents(their_order))
            assert sorted(result["games"]) == sorted(map(game, expected))


def test_a_removal_keeps_the_latest_revision_that_any_branch_reached(launch):
    database = launch().database

    def change(connection):
        for text in "b:1 a:3", "c:1 a:1":
            GAMES.put(connection, game(text))
        GAMES.remove(connection, "true")

    database.write("branches", change)
    assert database.rows(REMOVALS, "WHERE row_key = 'a'") == [Removal("games", "a", 3)]
