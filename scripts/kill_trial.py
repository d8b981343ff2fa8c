"""Kills the real game at random moments, and checks what it kept.

python -m scripts.kill_trial [KILLS]
"""

import sys
import tempfile
import threading
import time
from pathlib import Path
from random import Random

from netpuzzle.play.session.opening import from_save
from netpuzzle.storage.store import Store
from tests.support.desktop import Desktop
from tests.support.programs import eventually

PROMISE = 0.1  # seconds from a move to the disk


def moves_on_disk(home):
    """Count the moves of the one saved game. Return None if there are more games, or damage."""
    store = Store(home)
    games = store.games.unfinished(2)
    done = from_save(store, games[0]).game.done if len(games) == 1 else None
    store.close()
    is_sound = store.database.problems.empty() and not (home / "damaged").exists()
    return done if is_sound else None


def survives_a_kill(desktop, home, seed, promise=PROMISE):
    """Carry on the game in `home` under a stream of moves, and kill it in mid-stream."""
    random, is_new = Random(seed), not (home / "net.sqlite3").exists()
    before = 0 if is_new else moves_on_disk(home)
    player = desktop.start(*["9x9-kill"] * is_new, NETPUZZLE_HOME=str(home))
    player.keys("Return", "space")
    eventually(lambda: moves_on_disk(home) == before + 1)
    sent, killed = [], []

    def kill():
        killed.append(time.monotonic())
        player.kill()

    killer = threading.Timer(random.uniform(0.02, 0.4), kill)
    killer.start()
    while not killed:
        player.keys(random.choice(["Left", "Right", "Up", "Down"]), "space", "space")
        sent += [time.monotonic()] * 2
    killer.join()
    promised = sum(moment < killed[0] - promise for moment in sent)
    after = moves_on_disk(home)
    return after is not None and promised <= after - before - 1 <= len(sent)


def main(kills):
    desktop = Desktop()
    try:
        with tempfile.TemporaryDirectory() as home:
            failures = [
                seed for seed in range(kills) if not survives_a_kill(desktop, Path(home), seed)
            ]
            kept = moves_on_disk(Path(home))
            print(f"{kills} kills, {len(failures)} losses {failures}, {kept} moves kept")
    finally:
        desktop.close()
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1000))
