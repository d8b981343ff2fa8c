"""Writes the cases that hold the page's rules to Python's.

    python -m scripts.vectors

In each case the computer first makes a history, with the moves that only it can make: hints,
checkpoints, going back, the assistant's batches and Jumble. The page loads that history, and then
both play the same commands. Last, each tile is pointed one of several ways.
"""

import json
from random import Random

from netpuzzle import codes
from netpuzzle.codes.links import fragment, parse_fragment
from netpuzzle.core import commands
from netpuzzle.core.assistant import assist, locked_tiles, shown_by_locks
from netpuzzle.core.board import Board
from netpuzzle.core.game import Game
from netpuzzle.core.moves import mark_bit
from netpuzzle.core.pointing import turn_towards
from netpuzzle.core.solver.search import solve
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.core.warnings import Warnings
from netpuzzle.phone.commands import read_command
from netpuzzle.play.session.aids import jumbled
from netpuzzle.play.session.turns import count_turns
from netpuzzle.storage.game_log import GameLog, MoveEncoder, decode_moves
from tests.support.boards import DATA, board, turned_at_random

VECTORS = DATA / "vectors.json"
KINDS = [tiling + size for tiling in TILINGS for size in ("5", "5x6w", "7x5w+walls", "6+holes")]
BOUNDARIES = [  # Each is a board, the computer's history, the moves given, and the commands.
    ("3x3:9dcbfe376", "", 0, []),  # It has loops and no loose end.
    ("3x3:1d49fc222", "", 0, [["turn", 0, 1]]),  # It is solved, and takes no turn.
    ("4x4:155c1556155c1556", "l0L", 0, []),  # Each island is exactly half of the board.
    ("3x3:1c816a156", "l0L,8L", 0, []),  # One sealed group is larger than half, and one smaller.
    ("3x3:1c816a156", "t8+1", 0, []),  # The player has had no hand in the island.
    ("3x3:222154888", "l0L", 0, []),  # It has six loose ends.
    ("3x3:2221541c8", "l0L", 0, []),  # It has five.
    ("3x3:222554888", "l0L", 0, []),  # It has seven.
    ("3x3:222154888", "", 0, []),  # It has six before the first move.
    ("3x3:2d49fc221", "c", 0, [["restart"]]),  # A restart only closes a checkpoint.
    ("3x3:2d49fc221", "t1+1 c t2+1 t2+1 b^2+2", 0, []),  # Going back costs no turn.
    ("3x3:2d49fc221", "l4L", 1, [["undo"], ["restart"]]),  # A lesson's locks stay.
    ("3x3:2d49fc222", "s0+1", 0, [["turn", 0, 1], ["restart"]]),  # A shown solution is no win.
    ("3x3:2d49fc222", "t1+1 s0+1,1-1L", 0, [["undo"]]),  # It can be undone.
    ("3x3:2d49fc222", "s4L", 0, [["turn", 0, 1], ["undo"]]),  # The player takes over, and wins.
    # One lock agrees with a mark, from either side of it, and one does not.
    ("3x3:1c4171111", "l0L,4L", 0, [["mark", 0, 0, True], ["mark", 1, 3, True]]),
    ("3x3:1c4171111", "l0L,4L", 0, [["mark", 0, 0, False], ["mark", 0, 3, False]]),
]
# Each is a step right and a step down. The first six lie just between two turns of some tiles.
WAYS = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
    [1, 1],
    [1, -1],
    [-5, 2],
    [3, 7],
    [-2, -9],
    [8, -3],
    [-4, 5],
]


def random_command(grid, random):
    cell = random.choice(grid.cells)
    side = random.choice(grid.polygons[cell].sides)
    steps = random.randint(1, grid.polygons[cell].side_count // 2)
    turn = ["turn", cell, random.choice([steps, -steps])]
    lock = ["lock", random.sample(grid.cells, 2), random.random() < 0.7, random.random() < 0.3]
    mark = ["mark", cell, side, random.choice([True, False, None])]
    kinds = [turn, lock, mark, ["undo"], ["redo"], ["restart"]]
    return random.choices(kinds, weights=[12, 4, 4, 4, 2, 1])[0]


def random_history(start, solution, given, random):
    game = Game(start)
    if given:
        game.set_locks(random.sample(start.grid.cells, 3), True)
        game.given = given
    for _ in range(14):
        cell = random.choice(start.grid.cells)
        only_the_computers = [
            commands.FollowHint(cell, solution[cell]),
            commands.SetMark((cell, 0), True, by_hint=True),
            commands.SetCheckpoint(),
            commands.SetCheckpoint(),
            commands.ReturnToCheckpoint(),
            commands.KeepGuess(),
            commands.GoBack(random.randint(given, game.done)),
            commands.Jumble(jumbled(game, random)),
        ]
        anyones = read_command(random_command(start.grid, random), start.grid)
        random.choice([anyones, random.choice(only_the_computers)]).apply(game)
    if commands.SetLocks((cell,), True).apply(game):
        commands.Assist(assist(game, start.grid.neighbours[cell], True).changes).apply(game)
    return MoveEncoder().encode(game.moves)


def redundant_marks(game):
    locked = locked_tiles(game)
    return sorted(
        [cell, side]
        for (cell, side), is_pipe in game.marks().items()
        if shown_by_locks(game.grid, locked, cell) & mark_bit(side, is_pipe)
    )


def pointed(game, cell):
    way = complex(*WAYS[cell % len(WAYS)])
    return turn_towards(game.grid, cell, game.flow.tiles[cell], way)


def wastes_no_turn(game):
    count = count_turns(GameLog(game.start, 0, tuple(game.moves), game.done, ()))
    return not (count.wasted or count.was_jumbled)


def outcome(case):
    start = parse_fragment(case["link"]).board
    moves = decode_moves(case["history"], start.grid)
    game = Game(start, moves, len(moves))
    game.given = case["given"]
    turns = [game.turns]
    for wire in case["commands"]:
        command = read_command(wire, game.grid)
        if commands.may_play(command, game):
            command.apply(game)
        turns.append(game.turns)
    flow, warnings = game.flow, Warnings(game)
    return {
        "id": codes.game_id(game.board),
        "moves": MoveEncoder().encode(game.moves),
        "done": game.done,
        "turns": turns,
        "wasteless": wastes_no_turn(game),
        "source": flow.source,
        "locks": bytes(game.locks).hex(),
        "live": bytes(flow.live).hex(),
        "sealed": bytes(flow.sealed).hex(),
        "loops": bytes(flow.loops).hex(),
        "loose": len(list(flow.loose_ends())),
        "solved": flow.solved,
        "showsSolution": game.shows_solution,
        "redundant": redundant_marks(game),
        "pointed": bytes(pointed(game, cell) for cell in game.grid.cells).hex(),
        "warned": {
            "sealed": bytes(warnings.sealed).hex(),
            "loops": bytes(warnings.loops).hex(),
            "clashes": sorted(map(list, warnings.clashes)),
            "leaks": sorted(map(list, warnings.leaks)),
        },
    }


def case_of(start, history, given, wires):
    link = fragment(codes.Position(start))
    case = {"link": link, "history": history, "given": given, "commands": wires}
    return case | {"outcome": outcome(case)}


def main():
    random = Random(1)
    cases = [case_of(board(name), *rest) for name, *rest in BOUNDARIES]
    for number, kind in enumerate([*KINDS, "9x9", "9x9w"]):
        start = board(f"{kind}-a")
        solution = solve(start)[0]
        start = turned_at_random(Board(start.grid, solution), random, random.choice([0.1, 1]))
        given = int(number % 3 == 0)
        history = random_history(start, solution, given, random)
        wires = [random_command(start.grid, random) for _ in range(16)]
        cases.append(case_of(start, history, given, wires))
    VECTORS.write_text("[\n" + ",\n".join(map(json.dumps, cases)) + "\n]\n")


if __name__ == "__main__":
    main()
