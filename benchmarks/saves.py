"""How soon the game answers with years of games behind it, and on a very long game.

python -m benchmarks.saves
"""

import gc
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path
from random import Random

from benchmarks.report import report
from netpuzzle.core.grid import SQUARE
from netpuzzle.core.solver.search import solve
from netpuzzle.storage.store import Store
from tests.support.boards import board
from tests.support.rig import Rig
from tests.support.saves import played, won

LIMIT_MS = 100


def timed(name, action):
    start = time.perf_counter()
    action()
    report(name, 1000 * (time.perf_counter() - start), LIMIT_MS, 1)


def crowded_folder(home):
    store, random = Store(home), Random(1)
    for number in range(2000):
        store.games.slot().save(played(*random.choices(range(49), k=40), code=f"7x7-{number}"))
    for number in range(20_000):
        day = date.today() - timedelta(number // 10) if number % 10 == 0 else None
        size = random.choice(["5x5", "7x7", "7x7", "9x9"])
        store.records.add(won(random.randrange(20, 900), size=size, hints=number % 3, daily=day))
    store.database.close()
    rig = Rig(home)
    rig.app.step([])  # the second frame, which loads numpy, follows unasked
    timed("the menu just after launch", lambda: rig.keys("escape"))
    timed("the records", lambda: rig.click_on("records"))
    rig.keys("escape", "escape", "return", "n")
    timed(
        "a first move, to the disk", lambda: (rig.keys("space"), rig.games.store.database.flush())
    )
    timed("the menu later", lambda: rig.keys("escape"))
    rig.keys("escape")
    rig.win(but_for_one_turn=True)
    timed("the winning move", lambda: rig.keys("space"))
    assert rig.game.solved
    rig.close()


def long_game(home):
    """Every tile has had a move, and the board is all but solved."""
    store, game = Store(home), played(code="200x200-a")
    start = board(game.start)
    turns = [SQUARE.shortest_way(*pair) for pair in zip(start.tiles, solve(start)[0], strict=True)]
    moves = " ".join(f"h{cell}{by:+}L" if by else f"l{cell}L" for cell, by in enumerate(turns))
    store.games.slot().save(game._replace(moves=moves, done=len(turns) - 9))
    store.database.close()
    rig = Rig(home)
    rig.keys("return", "l", "z")  # the first move of a run starts the sound
    gc.freeze()  # as `launch` does
    timed("the menu at 200x200, after 40,000 moves", lambda: rig.keys("escape"))
    timed("Restart there", lambda: rig.click_on("restart"))
    rig.games.store.database.flush()
    timed("its undo", lambda: rig.keys("z"))
    rig.keys("1")
    timed("the menu with that game in its list", lambda: rig.keys("escape"))
    rig.close()


if __name__ == "__main__":
    for trial in crowded_folder, long_game:
        with tempfile.TemporaryDirectory() as home:
            trial(Path(home))
