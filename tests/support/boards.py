"""Boards to test with, and a slow judge of them that shares no code with the game."""

import csv
import json
import re
from pathlib import Path
from random import Random
from typing import NamedTuple

from netpuzzle import codes
from netpuzzle.cli.operands import position_of
from netpuzzle.codes.listing import read_listing
from netpuzzle.core.board import Board
from netpuzzle.core.grid import Grid
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.core.tilings.outline import trimmed
from netpuzzle.core.tilings.patch import patch_of
from netpuzzle.problem import Problem
from netpuzzle.words.catalogue import LANGUAGES, words_in

DATA = Path(__file__).parents[1] / "data"
WAYS = {1: (1, 0, 4), 2: (0, -1, 8), 4: (-1, 0, 1), 8: (0, 1, 2)}  # exit: dx, dy, the exit it meets


class Known(NamedTuple):
    """A board with every solution, found by an independent SAT solver."""

    id: str
    solutions: list[str]


with (DATA / "boards.tsv").open(encoding="utf-8") as table:
    KNOWN = {
        row["name"]: Known(row["board"], row["solutions"].strip("-").split())
        for row in csv.DictReader(table, delimiter="\t")
    }
# Random boards of all nine tilings, with hexapipes' neighbour tables and a SAT solver's answers.
HEXAPIPES = [*map(json.loads, (DATA / "hexapipes.jsonl").read_text().splitlines())]
SOLVABLE = [name for name, known in KNOWN.items() if known.solutions]


def code_of(text):
    """A name in the table stands for its game ID; any other text is a code already."""
    return KNOWN[text].id if text in KNOWN else text


def puzzle(text) -> codes.Puzzle:
    return codes.build(codes.parse(code_of(text)))


def board(text) -> Board:
    return puzzle(text).board


def rotations(tile):
    return sorted({(tile << by | tile >> 4 - by) & 15 for by in range(4)})


def turned_at_random(start, random, share=1.0):
    pieces = zip(start.grid.polygons, start.tiles, strict=True)
    tiles = (random.choice(each.turns[t]) if random.random() < share else t for each, t in pieces)
    return Board(start.grid, bytes(tiles))


def read(game_id):
    """The tiles, and for each cell {exit: the cell that it leads to}."""
    width, height, wrap, text = re.fullmatch(r"(\d+)x(\d+)(w?):(.*)", game_id).groups()
    width, height, cells = int(width), int(height), re.findall("[0-9a-f][vh]*", text)
    leads = [{} for _ in cells]
    for cell, word in enumerate(cells):
        for bit, wall in (1, "v"), (8, "h"):
            dx, dy, back = WAYS[bit]
            x, y = cell % width + dx, cell // width + dy
            if wall not in word and (wrap or (x < width and y < height)):
                other = y % height * width + x % width
                leads[cell][bit], leads[other][back] = other, cell
    return [int(word[0], 16) for word in cells], leads


def joined(tiles, leads, start=0, without=None):
    reached, stack = {start}, [start]
    while stack:
        cell = stack.pop()
        for bit, other in leads[cell].items():
            met = tiles[cell] & bit and tiles[other] & WAYS[bit][2]
            if met and other not in reached and {cell, other} != without:
                reached.add(other)
                stack.append(other)
    return reached


def is_tree(tiles, leads):
    exits = sum(tile.bit_count() for tile in tiles)
    return exits == 2 * (len(tiles) - 1) and len(joined(tiles, leads)) == len(tiles)


def brute_force(game_id):
    """Every solution: lay each piece every way that matches those before it, then judge."""
    pieces, leads = read(game_id)

    def fits(turn, laid):
        for bit, (_, _, back) in WAYS.items():
            other = leads[len(laid)].get(bit)
            if other is None and turn & bit:
                return False
            if (
                other is not None
                and other < len(laid)
                and bool(turn & bit) != bool(laid[other] & back)
            ):
                return False
        return True

    partial = [[]]
    for piece in pieces:
        partial = [
            [*laid, turn] for laid in partial for turn in rotations(piece) if fits(turn, laid)
        ]
    return {bytes(tiles) for tiles in partial if is_tree(tiles, leads)}


def plain_tree(size, random):
    """A scrambled random tree that nobody has repaired, so it may have several solutions."""
    width, height = map(int, re.findall(r"\d+", size))
    tiles, leads = read(f"{size}:{'0' * width * height}")
    joints = [(cell, bit) for cell in range(len(tiles)) for bit in leads[cell]]
    random.shuffle(joints)
    for cell, bit in joints:
        if (other := leads[cell][bit]) not in joined(tiles, leads, cell):
            tiles[cell] |= bit
            tiles[other] |= WAYS[bit][2]
    return turned_at_random(board(f"{size}:{''.join(f'{tile:x}' for tile in tiles)}"), random)


def refusal_of(text, may_open=False, read=codes.parse_any):
    """The English sentence. In every language it must be one printable line."""
    try:
        opening = read(text)
    except Problem as problem:
        sentences = {language: words_in(language).say(problem) for language in LANGUAGES}
        assert not any(map(codes.is_unprintable, "".join(sentences.values())))
        return sentences["en"]
    assert may_open
    start = position_of(opening).board
    assert codes.parse(codes.game_id(start)) == start
    return None


def tatham_save(*moves, **changed):
    fields = {
        "SAVEFILE": "Simon Tatham's Portable Puzzle Collection",
        "VERSION": "1",
        "GAME": "Net",
        "PARAMS": "9x9",
        "CPARAMS": "3x3",
        "DESC": "1d49fc222",
        "NSTATES": str(len(moves) + 1),
        "STATEPOS": str(len(moves) + 1),
    }
    lines = [
        *(fields | changed).items(),
        *(("MOVE", m) if isinstance(m, str) else m for m in moves),
    ]
    return "".join(f"{key:<8}:{len(value)}:{value}\n" for key, value in lines)


def every_solution(start):
    """As `brute_force`, on any tiling. It takes the grid's neighbour tables, and no rule."""
    grid = start.grid

    def turns(cell):
        count, tile = len(grid.neighbours[cell]), start.tiles[cell]
        return {(tile << by | tile >> count - by) % 2**count for by in range(count)}

    def fits(cell, turn, laid):
        for side, other in enumerate(grid.neighbours[cell]):
            theirs = laid.get(other, 0) >> grid.facing[cell][side] & 1
            if (other < 0 or other in laid) and turn >> side & 1 != theirs:
                return False
        return True

    def complete(laid):
        left = [cell for cell in grid.cells if cell not in laid]
        if not left:
            yield bytes(laid[cell] for cell in grid.cells)
            return
        options = ((cell, [t for t in turns(cell) if fits(cell, t, laid)]) for cell in left)
        cell, fitting = min(options, key=lambda option: len(option[1]))
        for turn in fitting:
            yield from complete(laid | {cell: turn})

    def is_one_network(tiles):
        reached = [0]
        for cell in reached:
            around = enumerate(grid.neighbours[cell])
            reached += {o for side, o in around if tiles[cell] >> side & 1} - set(reached)
        return len(reached) == len(tiles)

    return set() if start.spare_exits else set(filter(is_one_network, complete({})))


def grid_of(tiling, width, height, wrap):
    """Of any size, even one at which no board is made."""
    holes = trimmed(patch_of(TILINGS[tiling], width, height, wrap))
    return Grid(width, height, wrap, (), TILINGS[tiling], holes)


def trap_in(solved):
    """A position in which every pipe meets another, but which is not solved; or None."""
    grid = solved.grid

    def fits(cell, turn, laid):
        for side, other in enumerate(grid.neighbours[cell]):
            theirs = 0 if other < 0 else laid.get(other, 0) >> grid.facing[cell][side] & 1
            if other < cell and turn >> side & 1 != theirs:
                return False
        return True

    def complete(laid):
        if (cell := len(laid)) == len(grid.cells):
            yield Board(grid, bytes(laid.values()))
            return
        for turn in grid.polygons[cell].turns[solved.tiles[cell]]:
            if fits(cell, turn, laid):
                yield from complete(laid | {cell: turn})

    return next((each for each in complete({}) if each != solved), None)


def comb(side):
    """A wrapped column of T's, each with a row of straights and an end. Its what-ifs are long."""
    rows = [first + "5" * (side - 2) + "4" for first in "9" + "b" * (side - 2) + "3"]
    return turned_at_random(board(f"{side}x{side}w:{''.join(rows)}"), Random(1))


def first_board(given):
    return read_listing(given).boards[0].opening()
