"""Writes the cases that hold the page's turning, flooding, IDs and links to Python's.

python -m scripts.vectors
"""

import json
from random import Random

from netpuzzle import codes
from netpuzzle.codes.links import fragment, parse_fragment
from netpuzzle.core.board import Board
from netpuzzle.core.game import Game
from netpuzzle.core.solver.search import solve
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.phone.commands import command_in
from netpuzzle.storage.moves import MoveEncoder
from tests.support.boards import DATA, board, turned_at_random

VECTORS = DATA / "vectors.json"
KINDS = [tiling + size for tiling in TILINGS for size in ("5", "5x6w", "7x5w+walls", "6+holes")]


def random_command(grid, random):
    cell = random.choice(grid.cells)
    side = random.choice(grid.polygons[cell].sides)
    return random.choice(
        [["turn", cell, random.choice([1, -1])]] * 6
        + [["lock", random.sample(grid.cells, 2), random.random() < 0.7, random.random() < 0.3]] * 2
        + [["mark", cell, side, random.choice([True, False, None])]] * 2
        + [["undo"], ["undo"], ["redo"]]
    )


def outcome(link, commands):
    game = Game(parse_fragment(link).board)
    for order in commands:
        if not game.solved:
            command_in(order).apply(game)
    flow = game.flow
    return {
        "id": codes.game_id(game.board),
        "moves": MoveEncoder().encode(game.moves),
        "done": game.done,
        "turns": game.turns,
        "source": flow.source,
        "locks": bytes(game.locks).hex(),
        "live": bytes(flow.live).hex(),
        "sealed": bytes(flow.sealed).hex(),
        "loops": bytes(flow.loops).hex(),
        "loose": len(list(flow.loose_ends())),
        "solved": flow.solved,
    }


def main():
    random, cases = Random(1), []
    for kind in [*KINDS, "3x3:9dcbfe376", "3x3:1d49fc222", "9x9-a", "9x9w-b"]:
        start = board(kind if kind[0].isdigit() else f"{kind}-a")
        if found := solve(start):
            start = turned_at_random(Board(start.grid, found[0]), random, random.choice([0.1, 1]))
        commands = [random_command(start.grid, random) for _ in range(16)]
        commands = [] if ":" in kind else commands
        link = fragment(codes.Position(start))
        cases.append({"link": link, "commands": commands, "outcome": outcome(link, commands)})
    VECTORS.write_text("[\n" + ",\n".join(map(json.dumps, cases)) + "\n]\n")


if __name__ == "__main__":
    main()
