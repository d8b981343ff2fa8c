"""How soon the game answers with years of games behind it, and how much it writes.

python -m benchmarks.saves
"""

import gc
import shutil
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.report import percentile, report
from netpuzzle.core.commands import FollowHint, Turn
from netpuzzle.core.solver.search import solve
from netpuzzle.play.session.active_game import CLOCK_SAVE_SECONDS
from netpuzzle.play.session.opening import from_save
from netpuzzle.storage.backup import write_backup
from netpuzzle.storage.game_log import LogWriter
from netpuzzle.storage.games import SavedGame
from netpuzzle.storage.store import WINDOW_PATIENCE, Store
from netpuzzle.storage.table import new_id
from tests.support.boards import board, puzzle
from tests.support.rig import Rig
from tests.support.saves import begin, locked, restore_from, turn, won
from tests.support.scripted import Scripted

LIMIT_MS, BACKGROUND_LIMIT_MS = 100, 10_000
WINS, SIZES = 18_000, ("5x5", "7x7", "7x7", "9x9")


def timed(name, action, limit_ms=LIMIT_MS):
    start = time.perf_counter()
    result = action()
    report(name, 1000 * (time.perf_counter() - start), limit_ms, 1)
    return result


def bytes_written():
    """Ask Linux how much this process has sent to the disk, in whole blocks."""
    lines = Path("/proc/self/io").read_text().splitlines()
    return int(dict(line.split(": ") for line in lines)["write_bytes"])


def five_years(home):
    """Store ten wins a day with their replays, three of them daily, and 30 unfinished games."""
    replays = [Scripted(board(f"{SIZES[n % 4]}-{n}")).replay() for n in range(40)]
    with closing(Store(home)) as store:
        store.keeper.do_round(needs_file=True)
        store.database.ask_for_spare = lambda: None  # Once, on closing, is enough here.
        for number in range(WINS):
            size, (start, log) = SIZES[number % 4], replays[number % 40]
            when = datetime.now(UTC) - timedelta(days=(WINS - number) / 10)
            code = f"{size}-daily-{when.date()}" if number % 10 < 3 else f"{size}-{number:06x}"
            game = SavedGame(
                new_id(), start + str(number), 49, code, solved=True, view="1.000 " * 5
            )
            details = {"id": new_id(), "size": size, "code": code, "board": f"{number:024x}"}
            record = won(40 + number % 90, finished=when, **details)
            store.games.writer().save_won(game, log, record)
            store.seen.add(record.board, game.id)
        for number in range(30):
            begin(store, 1, 2, 3, code=f"7x7-{number}")
    report("five years of play", (home / "net.sqlite3").stat().st_size / 1e6, 44, 1, "MB")


def opening(home):
    times = []
    for _ in range(5):
        start = time.perf_counter()
        with closing(Store(home, 60)) as store:
            active = from_save(store, store.games.latest())
            times.append(1000 * (time.perf_counter() - start))
            moves = [move_to_the_disk(store, active) for _ in range(20)]
    report("opening it and its last game, median of 5", median(times), LIMIT_MS, 1)
    report("a move to the disk meanwhile, slowest of 20", max(moves), LIMIT_MS, 1)


def move_to_the_disk(store, active):
    start = time.perf_counter()
    turn(active, 1)
    store.database.flush()
    return 1000 * (time.perf_counter() - start)


def in_the_window(home):
    with closing(Rig(home)) as rig:
        rig.app.step([])
        timed("the menu just after launch", lambda: rig.keys("escape"))
        timed("Progress", lambda: rig.click_on("records"))
        rig.keys("escape", "escape", "return", "n", "space")
        rig.win(but_for_one_turn=True)
        timed("the winning move", lambda: rig.keys("space"))
        rig.keys("n", "space")
        rig.games.store.flush()
        with locked(home):
            timed("a move, with the file locked", lambda: rig.keys("space"))
            timed("New, with the file locked", lambda: rig.keys("n"))
            rig.win(but_for_one_turn=True)
            timed("a win, with the file locked", lambda: rig.keys("space"))
            timed("the menu, with the file locked", lambda: rig.keys("escape"))
    with locked(home, even_for_reading=True):
        store = timed("opening the locked store", lambda: Store(home, WINDOW_PATIENCE))
    store.close()


def moving_house(home):
    """Time the slow work, none of which is done on the window's thread."""
    file, limit = home / "backup", BACKGROUND_LIMIT_MS
    with closing(timed("an inspection", lambda: Store(home), limit)) as old:
        timed("writing a backup", lambda: write_backup(old, file), limit)
    with closing(Store(home / "new")) as new:
        timed("restoring it", lambda: restore_from(new, file), limit)
    old.database.path.write_bytes(old.database.path.read_bytes()[:-4096])
    timed("a recovery", lambda: Store(home), 2 * limit).close()


def writing(home):
    """Count the bytes of each move of a long game, and of an hour's thought at its end."""
    with closing(Store(home)) as store:
        active, random, sizes = begin(store, 0, code="100x100-a"), Random(1), []
        store.flush()
        for _ in range(20_000):
            before = bytes_written()
            active.add_time(0.5)
            active.play(Turn(random.randrange(10_000), 1))
            store.flush()
            sizes.append((bytes_written() - before) / 1000)
        report(
            "written for a move at 100×100, mean of 20,000", sum(sizes) / len(sizes), 32, 1, "KB"
        )
        report("the same, 99th percentile", percentile(sizes, 0.99), 32, 1, "KB")
        before = bytes_written()
        for _ in range(3600 // CLOCK_SAVE_SECONDS):
            active.add_time(CLOCK_SAVE_SECONDS)
            store.flush()
        report("written in an idle hour", (bytes_written() - before) / 1e6, 20, 1, "MB")
        timed("opening that game", lambda: from_save(store, active.saved), 1000)


def long_game(home):
    """Time a game in which every tile has had a move, and the board is all but solved."""
    dealt, log = puzzle("200x200-a"), LogWriter("")
    log.begin(0, 0, "")
    for cell, goal in list(enumerate(solve(dealt.board)[0]))[:-9]:
        log.append(cell, FollowHint(cell, goal))
    with closing(Store(home)) as store:
        store.games.writer().save(SavedGame.of(dealt), log.text)
    with closing(Rig(home)) as rig:
        rig.keys("return", "l", "z")  # The first move of a run starts the sound.
        gc.freeze()  # `launch` does this too.
        timed("the menu at 200x200, after 40,000 moves", lambda: rig.keys("escape"))
        timed("Restart there", lambda: rig.click_on("restart"))
        timed("its undo", lambda: rig.keys("z"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        five_years(years := Path(folder) / "years")
        for trial in opening, in_the_window, moving_house:
            trial(shutil.copytree(years, Path(folder) / trial.__name__))
        for trial in writing, long_game:
            trial(Path(folder) / trial.__name__)
