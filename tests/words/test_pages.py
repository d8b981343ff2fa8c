import re

import pytest

from netpuzzle.core.game import Game
from netpuzzle.core.grid import UP
from netpuzzle.core.hint.next_step import command_for, next_hint, walkthrough
from netpuzzle.core.hint.reasons import Basis, Deduction
from netpuzzle.core.hint.repair import next_repair
from netpuzzle.core.solver.search import solve
from netpuzzle.words.catalogue import LANGUAGES, words_in
from netpuzzle.words.pages import PageWriter, hint_pages
from tests.support.boards import SOLVABLE, board

OF_THE_DRAWING = {
    "en": "shaded|marked (?:tile|group|pipe)|numbered|tick|drawn|shown|outlined|highlighted",
    "ru": "закрашен|затен|отмеченн|выделен|номер|галочк|нарисован|рисун|показан",
}


def test_a_hint_speaks_of_its_own_tile_and_marks_its_evidence():
    position = board("3x3:1749fc222")
    (page,) = hint_pages(next_hint(position, [], 0), position.grid, words_in("en"))
    assert (
        page.text == "No pipe may point off the board, so the blank side of this T has to face up."
    )
    assert (page.marks.target, page.marks.blanks) == (1, [(1, UP)])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_is_whole_sentences_and_draws_each_fact(language):
    for name in SOLVABLE:
        game = Game(board(name))
        game.set_locks([7], True)
        while hint := next_hint(game.board, game.locked_cells(), 0, marks=game.marks()):
            pages = hint_pages(hint, game.grid, words_in(language))
            for page in pages:
                assert page.text[0].isupper()
                assert page.text.endswith(".")
                assert not any(
                    f"{key}." in page.title + page.text for key in ("why", "fact", "rule")
                )
            marks, reason = pages[0].marks, hint.reason
            links = marks.pipes + marks.blanks + marks.barred
            drawn = {side for cell, side in links if cell == reason.cell}
            assert not isinstance(reason, Deduction) or drawn == {
                fact.side for fact in reason.facts
            }
            command_for(hint).apply(game)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hint_that_is_spoken_never_leans_on_the_drawing(language):
    words, drawing = words_in(language), re.compile(OF_THE_DRAWING[language])
    pointed = set()
    for code in "7x7+expert-a", "7x7w+tricky-a", "hex7w+expert-a":
        for is_repair in False, True:
            game = Game(board(code))
            while hint := (
                next_repair(game.board, [], 0)
                if is_repair
                else next_hint(game.board, game.locked_cells(), 0, marks=game.marks())
            ):
                seen, heard = (hint_pages(hint, game.grid, each) for each in (words, words.aloud))
                assert [page.title for page in heard] == [page.title for page in seen]
                assert not [page.text for page in heard if drawing.search(page.text)]
                pointed.update(*(drawing.findall(page.text) for page in seen))
                command_for(hint).apply(game)
    assert len(pointed) > 1


def first_pages(code):
    game = Game(board(code))
    while hint := next_hint(game.board, game.locked_cells(), 0, marks=game.marks()):
        yield hint.reason, hint_pages(hint, game.grid, words_in("en"))[0]
        command_for(hint).apply(game)


def test_a_turn_with_many_slanted_exits_is_drawn_rather_than_listed():
    drawn = [(reason, page) for reason, page in first_pages("hex7-a") if "as drawn" in page.text]
    assert drawn
    for reason, page in drawn:
        assert page.marks.ghosts == [(reason.cell, reason.turns[0], "")]


def test_a_title_and_the_outlined_neighbours_fit_the_evidence():
    titles = set()
    for reason, page in first_pages("9-a"):
        marks = page.marks
        titles.add(page.title)
        if page.title == "A pipe must be met":
            assert marks.pipes and not marks.blanks
        if page.title == "No pipe into a blank side":
            assert marks.blanks and not marks.pipes
        if reason.pattern:
            continue
        steps = {0: 1, 1: -9, 2: -1, 3: 9}
        cited = [fact for fact in reason.facts if fact.basis.name in ("LOCKED", "SETTLED", "BOUND")]
        assert marks.witnesses == [reason.cell + steps[fact.side] for fact in cited]
    assert titles >= {"A pipe must be met", "No pipe into a blank side"}


def test_a_what_if_draws_its_supposition_and_numbers_the_tiles_that_follow():
    hints = [pair for pair in first_pages("hex7w+expert-a") if pair[0].trials]
    chains = [(reason.trials[0], page) for reason, page in hints if reason.trials[0].chain]
    assert chains
    for trial, page in chains:
        cells = dict.fromkeys([trial.supposed[0], *(step.cell for step in trial.chain)])
        labels = ["?", *map(str, range(1, len(cells)))]
        drawn = {cell: label for cell, _, label in page.marks.ghosts}
        assert drawn == dict(zip(cells, labels, strict=True))


@pytest.mark.parametrize(
    ("language", "shapes", "name"),
    [
        ("en", r"\b(ends?|elbows?|straights?|T|cross)\b", "the source"),
        ("ru", "оконча|угол[ок]|прям(ой|ы)|тройник|крестовин", "источник"),
    ],
)
def test_the_source_is_never_called_by_its_shape(language, shapes, name):
    patterns = set()
    for start in board("6w-a"), board("7+tricky-a"):
        for step in walkthrough(start, solve(start)[0], several=False):
            if not step.trials:
                (page,) = PageWriter(start.grid, words_in(language), step.cell).pages(step)
                assert name in page.text
                assert not re.search(shapes, f"{page.title} {page.text}"), page.text
                patterns.add(step.pattern)
    assert patterns >= {"ends", "elbows", "straights"}


def test_a_neighbour_that_is_the_source_is_not_called_an_end():
    start = board("7+tricky-a")
    steps = walkthrough(start, solve(start)[0], several=False)
    step = next(step for step in steps if [f.basis for f in step.facts].count(Basis.ENDS) == 1)
    other = start.grid.beside(step.cell, next(f.side for f in step.facts if f.basis is Basis.ENDS))
    for source, is_named in (other, False), (start.grid.cells[-1], True):
        (page,) = PageWriter(start.grid, words_in("en"), source).pages(step)
        assert ("two ends never join" in page.text) == is_named


def test_a_refutation_ends_in_its_contradiction_and_does_not_give_the_answer():
    trials = (trial for reason, _ in first_pages("hex7w+expert-a") for trial in reason.trials)
    trial = next(trial for trial in trials if trial.chain)
    writer = PageWriter(board("hex7w+expert-a").grid, words_in("en"), 0)
    first, *_, last = writer.refutation_pages(trial)
    assert (first.title, last.title) == ("Not that way", "What if: a contradiction")
    assert "So " not in first.text


def test_a_hint_without_locks_tells_of_an_unmet_pipe_once():
    game, texts = Game(board("7-a")), []
    while repair := next_repair(game.board, [], 0):
        texts.append(hint_pages(repair, game.grid, words_in("en"))[0].text)
        command_for(repair).apply(game)
    cited = [text for text in texts if "sends a pipe here" in text]
    assert cited
    assert not [text for text in cited if "stops short" in text]
