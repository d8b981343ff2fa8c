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
from netpuzzle.storage.backup import restore, write_backup
from netpuzzle.storage.store import WINDOW_PATIENCE, Store
from tests.support.boards import board
from tests.support.rig import Rig
from tests.support.saves import locked, played, won

LIMIT_MS, BACKGROUND_LIMIT_MS = 100, 5000


def timed(name, action, limit_ms=LIMIT_MS):
    start = time.perf_counter()
    result = action()
    report(name, 1000 * (time.perf_counter() - start), limit_ms, 1)
    return result


def fill(home):
    """Store 2,000 games and 20,000 records."""
    store, random = Store(home), Random(1)
    for number in range(2000):
        store.games.slot().save(played(*random.choices(range(49), k=40), code=f"7x7-{number}"))
    for number in range(20_000):
        day = date.today() - timedelta(number // 10) if number % 10 == 0 else None
        size = random.choice(["5x5", "7x7", "7x7", "9x9"])
        store.records.add(won(random.randrange(20, 900), size=size, hints=number % 3, daily=day))
    store.database.close()


def crowded_folder(home):
    fill(home)
    rig = Rig(home)
    rig.app.step([])  # The second frame, which loads numpy, follows unasked.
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


def locked_folder(home):
    """Time the window while another program holds the file."""
    fill(home)
    rig = Rig(home)
    rig.keys("return", "space")
    with locked(home):
        timed("a move, with the file locked", lambda: rig.keys("space"))
        timed("New, with the file locked", lambda: rig.keys("n"))
        timed("the menu, with the file locked", lambda: rig.keys("escape"))
        store = timed("opening the locked store", lambda: Store(home, WINDOW_PATIENCE))
    store.database.close()
    rig.close()


def moving_house(home):
    """Time the slow work, none of which is done on the window's thread."""
    fill(home / "old")
    old = timed("an inspection and daily backup", lambda: Store(home / "old"), BACKGROUND_LIMIT_MS)
    new, file = Store(home / "new"), home / "backup"
    timed("writing a backup", lambda: write_backup(old, file), BACKGROUND_LIMIT_MS)
    timed("restoring it", lambda: restore(new, file), BACKGROUND_LIMIT_MS)
    for store in old, new:
        store.database.close()
    timed("opening that store", lambda: Store(home / "old")).database.close()
    old.database.path.write_bytes(old.database.path.read_bytes()[:-4096])
    timed("a recovery", lambda: Store(home / "old"), BACKGROUND_LIMIT_MS).database.close()


def long_game(home):
    """Time a game in which every tile has had a move, and the board is all but solved."""
    store, game = Store(home), played(code="200x200-a")
    start = board(game.start)
    turns = [SQUARE.shortest_way(*pair) for pair in zip(start.tiles, solve(start)[0], strict=True)]
    moves = " ".join(f"h{cell}{by:+}L" if by else f"l{cell}L" for cell, by in enumerate(turns))
    store.games.slot().save(game._replace(moves=moves, done=len(turns) - 9))
    store.database.close()
    rig = Rig(home)
    rig.keys("return", "l", "z")  # The first move of a run starts the sound.
    gc.freeze()  # `launch` does this too.
    timed("the menu at 200x200, after 40,000 moves", lambda: rig.keys("escape"))
    timed("Restart there", lambda: rig.click_on("restart"))
    rig.games.store.database.flush()
    timed("its undo", lambda: rig.keys("z"))
    rig.keys("1")
    timed("the menu with that game in its list", lambda: rig.keys("escape"))
    rig.close()


if __name__ == "__main__":
    for trial in crowded_folder, locked_folder, long_game, moving_house:
        with tempfile.TemporaryDirectory() as home:
            trial(Path(home))
