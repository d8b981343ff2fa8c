"""Opening a review, scrubbing a long replay, opening Progress, and the size of a log.

python -m benchmarks.coach
"""

import tempfile
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from random import Random

import pygame

from benchmarks.report import percentile, report
from netpuzzle.core.commands import Turn
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.play.review.review import review
from netpuzzle.storage.store import Store
from netpuzzle.ui.shell.shell import Destination
from tests.support.boards import board
from tests.support.rig import Rig
from tests.support.saves import add_win, won
from tests.support.scripted import Scripted, with_planted_moments

FULL_HD = 1920, 1080


def cpu_ms(action):
    start = time.process_time()
    action()
    return 1000 * (time.process_time() - start)


def ms_to_open(rig, scripted):
    """Time a review up to its first frame."""
    record = scripted.keep(rig.games.store)
    rig.games.store.flush()

    def show():
        rig.shell.show(Destination.REVIEW, record)
        rig.games.jobs.finish()
        rig.app.draw()

    rig.shell.stack.close_all()
    return cpu_ms(show)


def reviews(rig):
    for grade in "", "w+expert":
        boards = [board(f"{tiling}11{grade}-a") for tiling in TILINGS]
        players = [with_planted_moments(Scripted(each, locks=True), "lock") for each in boards]
        slowest = max(ms_to_open(rig, player) for player in players)
        report(f"review of 11{grade}, slowest of nine tilings", slowest, 500, 1)


def scrubbing(rig):
    scripted, random = Scripted(board("50x50-a"), locks=True), Random(0)
    for _ in range(4500):
        scripted.do(Turn(random.choice(scripted.grid.cells), 1))
    opening = ms_to_open(rig, scripted)
    print(f"{scripted.position} moves at 50×50 open in {opening / 1000:.1f} s, with Cancel")
    rig.resize(FULL_HD)
    rig.keys("0")
    track = rig.app.screen.controls.all["timeline"].rect
    rig.send(pygame.MOUSEBUTTONDOWN, pos=track.center, button=1)
    for name, places in (
        ("a drag", range(track.left, track.right, 8)),
        ("leaps", [random.randrange(track.left, track.right) for _ in range(100)]),
    ):
        frames = [
            cpu_ms(lambda x=x: rig.send(pygame.MOUSEMOTION, pos=(x, track.top))) for x in places
        ]
        report(f"scrubbing it by {name}, 95th percentile", percentile(frames, 0.95), 33, 1)


def long_review():
    """Time the review of a 100×100 with stray turns, and the longest that Cancel could wait."""
    scripted, random = Scripted(board("100x100-a")), Random(0)
    while scripted.to_do:
        stray = random.choice(scripted.grid.cells)
        scripted.do(Turn(stray, 1))
        scripted.go_on(7).turn(stray, scripted.solution[stray])
    replay, beats = scripted.replay(), [time.perf_counter()]
    review(replay, lambda: beats.append(time.perf_counter()))
    beats.append(time.perf_counter())
    report(
        f"review of {scripted.position} moves at 100×100", 1000 * (beats[-1] - beats[0]), 5000, 1
    )
    report("Cancel there, at its slowest", 1000 * max(b - a for a, b in pairwise(beats)), 200, 1)


def progress(home):
    store = Store(home)
    with closing(store):
        for number in range(20_000):
            add_win(store, won(40 + number % 60, size="7x7"))
        for number in range(20):
            with_planted_moments(Scripted(board(f"7x7-{number}")), "tile").keep(store)
    with closing(Rig(home)) as rig:
        rig.games.store.flush()
        for name in "with 20 games to go through", "again":
            start = time.thread_time()
            rig.shell.show(Destination.RECORDS)
            rig.app.draw()
            ms = 1000 * (time.thread_time() - start)
            report(f"Progress on 20,000 records, {name}", ms, 100, 1)
            rig.finish_work()
            rig.shell.stack.close_all()


def logs():
    for locks in False, True:
        players = [Scripted(board(f"7x7-{number}"), locks) for number in range(20)]
        longest = max(len(player.replay().log.encode()) for player in players)
        report(f"log of a 7×7, longest of 20, locks={locks}", longest, 2048, 1, "B")


def main():
    logs()
    long_review()
    with tempfile.TemporaryDirectory() as home:
        progress(Path(home) / "many")
        with closing(Rig(Path(home) / "few")) as rig:
            reviews(rig)
            scrubbing(rig)


if __name__ == "__main__":
    main()
