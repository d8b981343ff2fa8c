"""Count the clicks that pointing saves, and time frames under the assistant's wave (Linux only).

python -m benchmarks.hands
"""

import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.report import percentile, report
from benchmarks.window import LARGE_FRAME_MS, open_game, real_screen
from netpuzzle.core.moves import Kind, Move
from netpuzzle.core.solver.search import solve
from tests.support.hands import place_that_aims
from tests.support.rig import Rig

MARKED_SHARE = 0.4  # With so many of the sides marked, one lock sets off most of the board.


def click_round(rig, cell, goal):
    while rig.game.flow.tiles[cell] != goal:
        rig.click(cell)


def click_either_way(rig, cell, goal):
    polygon, tiles = rig.game.grid.polygons[cell], rig.game.flow.tiles
    while tiles[cell] != goal:
        rig.click(cell, button=1 if polygon.shortest_way(tiles[cell], goal) > 0 else 3)


def point(rig, cell, goal):
    while rig.game.flow.tiles[cell] != goal:
        rig.drag(place_that_aims(rig, cell, goal))


def count_clicks(code):
    """Solve the board through the window, as a player who knows the answer. A click is a move."""
    players = {
        "left button": ("turn", click_round),
        "both buttons": ("turn", click_either_way),
        "point to turn": ("point", point),
    }
    for name, (control, put_right) in players.items():
        with TemporaryDirectory() as home:
            rig = Rig(Path(home), code, driver="x11", control=control, animation="off")
            rig.keys("return", "0")
            solution = solve(rig.game.start)[0]
            for cell, goal in enumerate(solution):
                put_right(rig, cell, goal)
            record, clicks = rig.games.active.result.record, rig.game.done
            wrong = sum(map(int.__ne__, rig.game.start.tiles, solution))
            rig.close()
        print(
            f"{code:<10}{name:<15}{clicks:4} clicks for {wrong} wrong tiles,"
            f" {record.turns} turns where the fewest is {record.fewest}"
        )


def mark_sides(game, solution):
    grid = game.grid
    links = {
        grid.first_end((cell, side)) for cell in grid.cells for side in grid.polygons[cell].sides
    }
    chosen = Random(1).sample(sorted(links), int(MARKED_SHARE * len(links)))
    marks = (game.marking((cell, side), bool(solution[cell] >> side & 1)) for cell, side in chosen)
    game.play(Move(Kind.MARK, tuple(change for changes in marks for change in changes)))


def milliseconds(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return 1000 * (time.perf_counter() - start)


def time_waves(home, code, has_marks):
    """Lock right tiles at random until the board is won, and time every frame of the long waves."""
    rig = open_game(home, code)
    rig.shell.change("assistant", "locks")
    game, animation = rig.game, rig.controller.animation
    solution, cells = solve(game.start)[0], game.grid.cells.copy()
    if has_marks:
        mark_sides(game, solution)
    Random(1).shuffle(cells)
    presses, frames, longest = [], [], 0
    for cell in (cell for cell in cells if not (game.locks[cell] or game.solved)):
        polygon = game.grid.polygons[cell]
        rig.controller.turn(cell, polygon.shortest_way(game.flow.tiles[cell], solution[cell]))
        rig.app.step([])
        presses.append(milliseconds(rig.click, cell, 2))
        size = len(game.last_move.changes)
        while animation.sweep and size > longest / 2:
            frames.append(milliseconds(rig.app.step, []))
            time.sleep(0.01)
        longest = max(longest, size)
    rig.close()
    print(f"{code}{', with marks' if has_marks else ''}: the longest wave moved {longest} tiles")
    report("  frames of waves, 99th percentile", percentile(frames, 0.99), LARGE_FRAME_MS, 1)
    report("  lock to first frame, 99th percentile", percentile(presses, 0.99), LARGE_FRAME_MS, 1)


if __name__ == "__main__":
    with real_screen() as (_, home):
        for code in "hex15-a", "octa9-a":
            count_clicks(code)
        for code, has_marks in ("40-a", False), ("40-b", True), ("hex40-a", True):
            time_waves(home, code, has_marks)
