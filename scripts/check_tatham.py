"""Trades boards both ways with the real `sgt-net`.

python -m scripts.check_tatham [BOARDS_OF_EACH_KIND]
"""

import subprocess
import sys
from random import Random

from netpuzzle import codes
from netpuzzle.core.game import Game
from netpuzzle.core.hint.next_step import next_hint
from netpuzzle.core.solver.search import solve
from tests.support.boards import is_tree, read, turned_at_random
from tests.support.programs import need

KINDS = "5x5", "13x6", "25x25", "11x11w", "9x9b0.3", "9x9wb0.2", "11x11a"


def sgt_net(count, what):
    command = [need("sgt-net"), "--generate", str(count), what]
    return subprocess.run(command, capture_output=True, text=True).stdout.split()


def disagreements(kind, count):
    random, game_ids = Random(kind), sgt_net(count, f"{kind}#1")
    if len(game_ids) != count:
        yield "sgt-net made too few boards", kind
    for number, game_id in enumerate(game_ids):
        board = codes.parse(game_id)
        found = solve(board)
        if codes.game_id(board) != game_id:
            yield "changed on the way through", game_id
        if not found or (len(found) > 1 and not kind.endswith("a")):
            yield f"{len(found)} solutions", game_id
        if not all(is_tree(list(tiles), read(game_id)[1]) for tiles in found):
            yield "a solution that is none", game_id
        ours = codes.build(codes.SeedCode(codes.Size.of(board.grid), str(number))).board
        for position in map(codes.game_id, [turned_at_random(board, random), ours]):
            if sgt_net(1, position) != [position]:
                yield "refused by sgt-net", position
        if number % 10 == 0 and not hints_solve(Game(board)):
            yield "hints do not solve it", game_id


def hints_solve(game):
    for _ in game.grid.cells:
        if hint := next_hint(game.board, game.locked_cells(), 0):
            game.follow_hint(hint.reason.cell, hint.reason.turns[0])
    return game.solved


def main(count):
    found = [each for kind in KINDS for each in disagreements(kind, count)]
    print(*found, f"{count * len(KINDS)} boards each way, {len(found)} disagreements", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 300))
