"""Each sentence is read back into sides, and held against the deduction that it tells of."""

import cmath
import re
from random import Random

import pytest

from netpuzzle.codes import parse_size
from netpuzzle.core.hint.next_step import walkthrough
from netpuzzle.core.hint.reasons import Deduction
from netpuzzle.core.solver.search import solve
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.words.catalogue import words_in
from netpuzzle.words.phrases import kind_text
from netpuzzle.words.sentences import Narrator
from tests.support.boards import board, plain_tree

# What a reader takes each word to mean: right is 1, up 2, left 4 and down 8.
WAYS = {
    "en": {"right": 1, "up": 2, "left": 4, "down": 8, "side to side": 5, "top to bottom": 10},
    "ru": {"вправо": 1, "вверх": 2, "влево": 4, "вниз": 8, "горизонтально": 5, "вертикально": 10},
}
PLACES = {
    "en": {"on the right": 1, "above": 2, "on the left": 4, "below": 8},
    "ru": {"справа": 1, "сверху": 2, "слева": 4, "снизу": 8},
}
CONCLUDES = {"en": r"\b[Ss]o ", "ru": "Значит, |поэтому "}
DENIES = {"en": "blank side|cannot", "ru": "глухой|не может"}
BRINGS_A_PIPE = {
    "en": "sends? (a pipe|pipes)|must send",
    "ru": "вед[ёу]т (сюда )?труб|обязательно|трубой|трубами",
}
NEVER = {"en": "must not", "ru": "не долж"}
PIECES = {
    "en": {"this end": {1}, "source": {1, 3, 5, 7}, "elbow": {3}, "straight": {5}, "this T": {7}},
    "ru": {
        "окончание": {1},
        "источник": {1, 3, 5, 7},
        "уголок": {3},
        "прямой": {5},
        "тройник": {7},
    },
}


def named(text, meanings):
    return sum(sides for word, sides in meanings.items() if re.search(rf"\b{word}\b", text, re.I))


def deductions():
    random = Random(1)
    for start in [
        *(board(f"7-{n}") for n in range(5)),
        *(plain_tree("5x5w", random) for _ in range(9)),
    ]:
        found = solve(start)
        for step in walkthrough(start, found[0], several=len(found) > 1):
            if isinstance(step, Deduction) and step.turns != (15,):
                yield start, step


@pytest.mark.parametrize("language", WAYS)
def test_a_conclusion_names_the_piece_and_the_turn_that_was_deduced(language):
    seen = set()
    for start, step in deductions():
        conclusion = re.split(
            CONCLUDES[language], Narrator(start.grid, words_in(language)).reason(step)
        )[-1]
        sides, denied = named(conclusion, WAYS[language]), re.search(DENIES[language], conclusion)
        turn = step.turns[0]
        if step.side is None:
            assert (15 - sides if denied else sides) == turn, conclusion
            seen.add(turn)
        else:
            assert (sides, not denied) == (1 << step.side, bool(turn & sides)), conclusion
        (piece,) = (kinds for name, kinds in PIECES[language].items() if name in conclusion)
        assert start.pieces[step.cell] in piece
    assert seen == set(range(1, 15))


@pytest.mark.parametrize("language", WAYS)
def test_the_evidence_is_placed_on_the_side_where_it_lies(language):
    seen = set()
    for start, step in deductions():
        kinds = {(fact.basis, fact.pipe) for fact in step.facts}
        if len(kinds) == 1 and step.rule != "edge" and not (step.trials or step.pattern):
            evidence = Narrator(start.grid, words_in(language)).reason(step).split(".")[0]
            sides = named(evidence, PLACES[language]) or named(evidence, WAYS[language])
            assert sides == sum(1 << fact.side for fact in step.facts), evidence
            brings = (
                re.search(BRINGS_A_PIPE[language], evidence) and NEVER[language] not in evidence
            )
            assert bool(brings) == step.facts[0].pipe, evidence
            seen.add(sides)
    assert seen >= {1, 2, 4, 8}


BEARINGS = {
    "en": ["right", "up-right", "up", "up-left", "left", "down-left", "down", "down-right"],
    "ru": [
        *("вправо", "вправо-вверх", "вверх", "влево-вверх"),
        *("влево", "влево-вниз", "вниз", "вправо-вниз"),
    ],
}
LINES = {
    "side to side": [0, 4],
    "горизонтально": [0, 4],
    "top to bottom": [2, 6],
    "вертикально": [2, 6],
}


def sides_named(text, language, grid, cell):
    """For each direction in the text, the side through which one would leave that way."""
    eighths = [
        n for word in re.findall(r"[\w-]+", text) for n in range(8) if BEARINGS[language][n] == word
    ]
    eighths += [n for line, ends in LINES.items() if line in text for n in ends]
    spokes, sides = grid.tiling.shapes[grid.parts[cell]].spokes, 0
    for eighth in eighths:
        errors = [
            abs(cmath.phase(spoke * cmath.rect(1, eighth * cmath.pi / 4))) for spoke in spokes
        ]
        assert min(errors) < 0.27, text
        sides |= 1 << errors.index(min(errors))
    return sides


@pytest.mark.parametrize("language", WAYS)
@pytest.mark.parametrize("tiling", TILINGS)
def test_a_conclusion_is_true_on_any_polygon(tiling, language):
    for start in board(f"{tiling}7+walls-a"), board(f"{tiling}6w-a"):
        grid = start.grid
        for step in walkthrough(start, solve(start)[0], several=False):
            turn, all_sides = step.turns[0], grid.polygons[step.cell].all_sides
            text = Narrator(grid, words_in(language)).reason(step)
            conclusion = re.split(CONCLUDES[language], text)[-1]
            sides = sides_named(conclusion, language, grid, step.cell)
            denied = re.search(DENIES[language], conclusion)
            if turn == all_sides:
                assert re.search("every side|все стороны", text)
            elif step.side is None:
                assert (all_sides - sides if denied else sides) == turn, text
            else:
                assert (sides, not denied) == (1 << step.side, bool(turn & sides)), text
            if re.search("opposite|противоположных", text):
                assert all_sides == 15


@pytest.mark.parametrize("language", WAYS)
def test_a_supposition_names_the_turn_that_was_tried(language):
    tried = [(start, step) for start, step in deductions() if step.trials]
    assert tried
    for start, step in tried:
        text = Narrator(start.grid, words_in(language)).trial(step.trials[0])
        supposed = re.split("[:.]|, (?:none|two|the|one|дальше|две|так|детали|труба)", text)[0]
        _, turn, side = step.trials[0].supposed
        sides = named(supposed, WAYS[language])
        denied = re.search("blank side|no pipe|глухой|не выпускает", supposed)
        if side is None:
            assert (15 - sides if denied else sides) == turn, text
        else:
            assert (sides, not denied) == (1 << side, bool(turn & sides)), text


def test_a_what_if_supposes_the_turn_that_it_goes_on_to_refute():
    random, tees = Random(2), 0
    for start in (plain_tree("5x5w", random) for _ in range(30)):
        found, narrator = solve(start), Narrator(start.grid, words_in("en"))
        steps = walkthrough(start, found[0], several=len(found) > 1)
        for trial in (each for step in steps for each in getattr(step, "trials", ())):
            cell, turn, side = trial.supposed
            supposed = re.split(r"[:.]|, (?:none|two|the|one) ", narrator.trial(trial))[0]
            is_tee = side is None and turn.bit_count() == 3 and cell != start.grid.source
            assert ("blank side" in supposed) == is_tee
            meant = 1 << side if side is not None else turn ^ 15 * is_tee
            assert named(supposed, WAYS["en"]) == meant
            tees += is_tee
    assert tees


def test_a_kind_of_board_in_words():
    assert kind_text(parse_size("hex9w+holes"), words_in("en")) == "Hexagons 9×9, wrapped, holes"
