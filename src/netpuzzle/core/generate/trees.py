"""Grow a tree, repair it until the four rules finish it, scramble it.

A seed code keeps its board for ever, so every choice made here is a format: see docs/formats.md.
"""

import hashlib
import struct
from functools import cache
from itertools import count
from operator import getitem, ne

from netpuzzle.core.board import Board
from netpuzzle.core.grid import EXITS, NOWHERE, Cell, Grid, Joint, Link, Polygon
from netpuzzle.core.solver.deduce import stalled_cells
from netpuzzle.core.tilings.outline import DICE_FOR_HOLES, carved
from netpuzzle.core.tilings.patch import Patch, Slot
from netpuzzle.core.work import Heartbeat, carry_on

ROUNDS_A_WIDENING = 20
UNUSED_JOINTS_A_WALL = 4


def generate(grid: Grid, code: str, heartbeat: Heartbeat = carry_on) -> Board:
    return scramble(deducible_tree(grid, code, heartbeat), code)


def holes_for(patch: Patch, code: str) -> frozenset[Slot]:
    return carved(patch, random_bytes(f"holes {code}", DICE_FOR_HOLES))


def walls_for(grid: Grid, code: str) -> frozenset[Link]:
    """Put walls on joints that some tree does not use, so that the board stays connected."""
    joints = shuffled(grid.joints, f"walls {code}")
    tiles = grow(grid, joints).tiles
    unused = [(cell, EXITS[way][0]) for cell, _, way, _ in joints if not tiles[cell] & way]
    return frozenset(unused[::UNUSED_JOINTS_A_WALL])


def deducible_tree(grid: Grid, code: str, heartbeat: Heartbeat) -> Board:
    star: list[Joint] = []
    kept: list[Joint] = []
    loose = grid.joints
    rounds = count()
    while True:
        number = next(rounds)
        tree = grow(grid, star + kept + shuffled(loose, f"grow {number} {code}"))
        if not (stalled := set(stalled_cells(tree))):
            return tree
        heartbeat()
        if not _is_classic(grid):
            if len(stalled) == len(grid.cells):
                star = star_of_joints(grid, f"star {number} {code}")
            # Regrowing more and more is what makes sure of an end.
            for _ in range(number // ROUNDS_A_WIDENING):
                stalled |= {other for cell in stalled for other in grid.neighbours[cell]}
                stalled.discard(NOWHERE)
        kept, loose = cut_around(tree, stalled)


def _is_classic(grid: Grid) -> bool:
    """Say whether the first release made such boards, so that their method cannot change."""
    return grid.is_square_block and not grid.walls


def star_of_joints(grid: Grid, label: str) -> list[Joint]:
    """Return every joint of one cell: without a border, a tile that cannot be wrong is a way in."""
    centre = int.from_bytes(random_bytes(label, 4), "little") % len(grid.cells)
    return [joint for joint in grid.joints if centre in joint[:2]]


def grow(grid: Grid, joints: list[Joint]) -> Board:
    """Lay a pipe at each joint in turn, unless it would close a loop (Kruskal's algorithm)."""
    parent = grid.cells.copy()
    tiles = [0] * len(parent)
    for cell, other, exit_out, exit_back in joints:
        ours, theirs = parent[cell], parent[other]
        while (above := parent[ours]) != ours:
            parent[ours] = ours = parent[above]
        while (above := parent[theirs]) != theirs:
            parent[theirs] = theirs = parent[above]
        if ours != theirs:
            # Both go under the lower root, so a large group seldom moves and its paths stay short.
            parent[ours] = parent[theirs] = ours if ours < theirs else theirs
            tiles[cell] |= exit_out
            tiles[other] |= exit_back
    return Board(grid, bytes(tiles))


def cut_around(tree: Board, stalled: set[Cell]) -> tuple[list[Joint], list[Joint]]:
    """Return the pipes that touch no stalled cell, and every joint that does."""
    kept, loose, tiles = [], [], tree.tiles
    for joint in tree.grid.joints:
        cell, other, exit_out, _ = joint
        if cell in stalled or other in stalled:
            loose.append(joint)
        elif tiles[cell] & exit_out:
            kept.append(joint)
    return kept, loose


def scramble(tree: Board, code: str) -> Board:
    """Turn every tile at random, and again if fewer than half of them come out wrong."""
    by_die = [_turns_by_die(polygon) for polygon in tree.grid.tiling.polygons]
    turns = [by_die[part][tile] for part, tile in zip(tree.grid.parts, tree.tiles, strict=True)]
    # On triangles a quarter of the tiles cannot be wrong, and half of all might never be.
    counted = len(turns) if _is_classic(tree.grid) else sum(each[0] != each[1] for each in turns)
    attempts = count()
    while True:
        dice = random_bytes(f"scramble {next(attempts)} {code}", len(turns))
        tiles = bytes(map(getitem, turns, dice))
        if 2 * sum(map(ne, tiles, tree.tiles)) >= counted:
            return Board(tree.grid, tiles)


@cache
def _turns_by_die(polygon: Polygon) -> list[bytes]:
    """Return a table in which `[tile][die]` is the turn that a random byte picks."""
    return [(bytes(turns) * 256)[:256] for turns in polygon.turns]


def shuffled(joints: list[Joint], label: str) -> list[Joint]:
    numbers = struct.unpack(f"<{len(joints)}I", random_bytes(label, 4 * len(joints)))
    # Floats keep the order, and Python sorts integers of over 30 bits slowly.
    keys = [*map(float, numbers)]
    return [joints[index] for index in sorted(range(len(joints)), key=keys.__getitem__)]


def random_bytes(label: str, length: int) -> bytes:
    # We avoid `random`, because its shuffle may change between Python versions.
    return hashlib.shake_256(label.encode()).digest(length)
