import csv
import json

import pytest

from netpuzzle.codes import parse_game_id
from tests.support.boards import board
from tests.support.programs import netpuzzle
from tests.support.saves import add_win, won
from tests.support.scripted import Scripted, with_planted_moments


@pytest.fixture
def store(launch):
    return launch()


def run(store, *arguments):
    store.flush()
    return netpuzzle(*arguments)


def test_history_lists_the_games_that_are_kept_and_no_formula(store):
    first = Scripted(board("5x5-a")).keep(store, code="5x5-a")
    add_win(store, won(id="=1+1", code=' @x,"y"\n', milliseconds=8150, hints=1))
    store.records.set_deleted(add_win(store), True)
    one, two = csv.DictReader(run(store, "history").stdout.splitlines())
    assert (one["id"], one["code"], one["ranked"], one["replay"]) == (first.id, "5x5-a", "1", "1")
    assert (two["id"], two["code"], two["seconds"]) == ("'=1+1", '\' @x,"y" ', "8.150")
    assert (two["ranked"], two["replay"]) == ("0", "0")


@pytest.mark.parametrize(("language", "cells"), [("en", "5x5-ёж,8.150,"), ("ru", "5x5-ёж;8,150;")])
def test_history_writes_a_file_as_a_spreadsheet_expects_and_replaces_none(
    store, tmp_path, language, cells
):
    add_win(store, won(code="5x5-ёж", milliseconds=8150))
    arguments = "history", "--lang", language, "--output", str(tmp_path / "games.csv")
    assert run(store, *arguments).stdout == ""
    written = (tmp_path / "games.csv").read_bytes().decode()
    assert (written[:3], written.count("\r\n"), cells in written) == ("\ufeffid", 2, True)
    assert [run(store, *arguments, *more).returncode for more in ([], ["--force"])] == [1, 0]
    assert "5x5-ёж,8.150," in run(store, *arguments[:3]).stdout


def test_an_empty_history_has_its_header(store):
    assert run(store, "history").stdout.startswith("id,finished,size,")


def test_review_gives_the_moments_as_json_and_takes_the_last_game_by_default(store):
    scripted = with_planted_moments(Scripted(board("7x7+holes-a"), locks=True), "lock")
    planted = scripted.keep(store)
    clean = Scripted(board("5x5-a")).keep(store)
    last = json.loads(run(store, "review", "--json").stdout)
    assert last == {"id": clean.id, "seconds": clean.milliseconds / 1000, "moments": []}
    moments = json.loads(run(store, "review", planted.id, "--json").stdout)["moments"]
    assert [moment["kind"] for moment in moments] == ["pause", "mistake", "pause"]
    mistake = moments[1]
    assert list(mistake) == [
        "kind",
        "at",
        "seconds",
        "position",
        "cell",
        "rule",
        "pattern",
        "text",
        "cost",
    ]
    assert mistake["seconds"] == pytest.approx(scripted.planted[1][2], abs=0.01)
    cell = scripted.grid.slots.index(mistake["cell"])
    assert parse_game_id(mistake["position"]).tiles[cell] != scripted.solution[cell]


def test_review_speaks_the_players_language(store):
    with_planted_moments(Scripted(board("7x7-a")), "tile").keep(store)
    assert "Ошибка стоила" in run(store, "review", "--lang", "ru").stdout
    Scripted(board("5x5-a")).keep(store)
    assert "A clean game" in run(store, "review").stdout


def test_what_cannot_be_reviewed_gets_one_sentence(store):
    answers = [run(store, "review"), run(store, "review", "nobody")]
    add_win(store, won())
    answers.append(run(store, "review", "--json"))
    for done, words in zip(answers, ("No game has", "“nobody”", "before replays"), strict=True):
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
        assert words in done.stderr
