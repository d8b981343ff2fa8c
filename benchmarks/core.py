"""The generator beside sgt-net's, and the time that a hint takes.

python -m benchmarks.core
"""

import resource
import statistics
import subprocess
import time
from functools import partial
from random import Random

from benchmarks.report import report
from netpuzzle.core.board import Board
from netpuzzle.core.game import Game
from netpuzzle.core.hint.next_step import command_for, next_hint
from netpuzzle.core.hint.repair import next_repair
from netpuzzle.core.solver.search import solve
from netpuzzle.words.catalogue import words_in
from netpuzzle.words.pages import hint_pages
from scripts.check_tatham import sgt_net
from tests.support.boards import board, turned_at_random
from tests.support.programs import NETPUZZLE, need

TURNS = 10


def cpu_ms(command):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def ms_a_board(command_for, count):
    """A run of one board stands for the start-up, and is taken off."""
    return (cpu_ms(command_for(count + 1)) - cpu_ms(command_for(1))) / count


def ours(side, count):
    return ms_a_board(lambda n: [*NETPUZZLE, "generate", str(side), "--count", str(n)], count)


def theirs(side, count):
    return ms_a_board(lambda n: [need("sgt-net"), "--generate", str(n), f"{side}x{side}"], count)


def by_turns(one, other):
    """The mean of each. They take turns, so that a machine's slow spell falls on both."""
    return map(statistics.mean, zip(*[(one(), other()) for _ in range(TURNS)], strict=True))


def ms_of(work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    return 1000 * (time.process_time() - start), result


def explained_hint(position, locks, marks=None):
    """Without `marks`, this is the hint for a player who locks nothing."""
    if marks is None:
        hint = next_repair(position, locks, 0)
    else:
        hint = next_hint(position, locks, 0, marks=marks)
    return hint and hint_pages(hint, position.grid, words_in("en")) and hint


def slowest_hint_in_a_game(start):
    """Win by hints twice: as a player who locks, and as one who does not."""
    slowest = 0
    for is_locker in True, False:
        game = Game(start)
        while not game.solved:
            marks = game.marks() if is_locker else None
            ms, hint = ms_of(explained_hint, game.board, game.locked_cells(), marks)
            command_for(hint).apply(game)
            slowest = max(slowest, ms)
    return slowest


def slowest_hint_at_stages(start):
    """Try a fresh, a half-done and a nearly solved board, with and without the right locks."""
    solved, times = Board(start.grid, solve(start)[0]), []
    for share in 1, 0.5, 0.01, 0.0005:
        position = turned_at_random(solved, Random(1), share)
        right = [cell for cell in start.grid.cells if position.tiles[cell] == solved.tiles[cell]]
        players = ([], None), ([], {}), (right, {})
        times += [ms_of(explained_hint, position, *player)[0] for player in players]
    return max(times)


def generating():
    for side, count, most in (9, 5000, 1), (50, 100, 0.6), (100, 100, 0.25):
        times = by_turns(partial(ours, side, count), partial(theirs, side, count))
        report(f"generate {side}x{side}, against sgt-net", *times, most)
    large, small = by_turns(partial(ours, 200, 6), partial(ours, 50, 100))
    report("a tile at 200x200, against 50x50", 1e3 * large / 200**2, 1e3 * small / 50**2, 2.5, "µs")


def main():
    generating()
    report(
        "slowest of 10,000 at 11x11", max(ms_of(board, f"11-{n}")[0] for n in range(10_000)), 10, 1
    )
    for size in "3x3", "3x3w", "4x4w", "3x200", "3x200w":
        slowest = max(ms_of(board, f"{size}-{n}")[0] for n in range(5000))
        report(f"slowest of 5,000 at {size}", slowest, 100, 1)
    words_in("en")
    games = {
        "our 11x11": [board(f"11-{n}") for n in range(30)],
        "sgt-net's 11x11": [*map(board, sgt_net(30, "11x11#1"))],
        "sgt-net's 11x11w": [*map(board, sgt_net(30, "11x11w#1"))],
    }
    for name, boards in games.items():
        report(f"slowest hint, {name}", max(map(slowest_hint_in_a_game, boards)), 100, 1)
    games = {
        "our 100x100": [board(f"100-{n}") for n in range(3)],
        "sgt-net's 100x100": [*map(board, sgt_net(3, "100x100#1"))],
    }
    for name, boards in games.items():
        report(f"slowest hint, {name}", max(map(slowest_hint_at_stages, boards)), 300, 1)


if __name__ == "__main__":
    main()
