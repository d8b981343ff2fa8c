"""Start-up, idling, frames and memory, in a real window under Xvfb (Linux only).

python -m benchmarks.window
"""

import compileall
import os
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pygame
from PIL import ImageGrab

from benchmarks.report import percentile, report
from netpuzzle import codes
from netpuzzle.core.board import Board
from netpuzzle.core.solver.search import solve
from netpuzzle.play.session.jobs import share_the_interpreter
from tests.support.boards import board, turned_at_random
from tests.support.desktop import QUIET, Desktop
from tests.support.programs import NETPUZZLE, need
from tests.support.rig import Rig

MIDDLE, EMBLEM = (450, 320, 570, 440), (150, 300, 270, 420)
FULL_HD, FRAME_MS, LARGE_FRAME_MS = (1920, 1080), 16, 33
# Run from a process of its own, so that only the server shares the game's interpreter.
CROWD = """
import sys, time, urllib.request
from concurrent.futures import ThreadPoolExecutor
address, _ = sys.argv[1].split("#")
def client(_):
    end = time.monotonic() + 5
    while time.monotonic() < end:
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        opener.open(address + "main.js").read()
        opener.open(address + "sync", b'{"phone": "a"}').read()
        time.sleep(0.5)
list(ThreadPoolExecutor(50).map(client, range(50)))
"""


def ms_to_pictures(desktop, command, *boxes):
    """Time the window's getting the focus, and then a picture in each box of the screen."""
    spy = ["xprop", "-spy", "-root", "_NET_ACTIVE_WINDOW"]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(spy, env=desktop.environment(), stdout=subprocess.PIPE) as focus,
    ):
        focus.stdout.readline()
        environment = desktop.environment(HOME=home, XDG_DATA_HOME="", NETPUZZLE_HOME="")
        start = time.perf_counter()
        with subprocess.Popen(command, env=environment, **QUIET) as game:
            next(line for line in focus.stdout if re.search(rb"# 0x[1-9a-f]", line))
            moments = [time.perf_counter()]
            for box in boxes:
                drawn = moments[-1]
                while len(ImageGrab.grab(box, xdisplay=desktop.display).getcolors(10**5)) < 3:
                    drawn = time.perf_counter()
                moments.append(drawn)
            game.kill()
        focus.kill()
    time.sleep(0.2)
    return [1000 * (moment - start) for moment in moments]


def start_up():
    compileall.compile_dir(Path(codes.__file__).parents[1], quiet=1)  # as an installer does
    desktop = Desktop("1024x768")  # small, so that looking at it is quick
    with tempfile.TemporaryDirectory() as home:  # xprop cannot watch a focus that never was
        desktop.start(NETPUZZLE_HOME=home).quit()
    runs = [
        ms_to_pictures(desktop, NETPUZZLE, MIDDLE, EMBLEM)
        + ms_to_pictures(desktop, [need("sgt-net")], MIDDLE)
        for _ in range(31)
    ]
    desktop.close()
    window, home, emblem, their_window, their_picture = map(
        statistics.median, zip(*runs, strict=True)
    )
    report("launch to the window, against sgt-net", window, their_window, 3)
    report("launch to Home, against sgt-net", home, their_picture, 3)
    report("launch to Home's emblem, with all loaded", emblem, 1000, 1)


def idling(desktop, home):
    player = desktop.start("9x9", NETPUZZLE_HOME=home, SDL_AUDIODRIVER="none")
    player.keys("Return", "space")
    time.sleep(2)

    def cpu_seconds():
        tasks = Path(f"/proc/{player.process.pid}/task").iterdir()
        return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9

    before = cpu_seconds()
    time.sleep(20)
    report("CPU while the player thinks", (cpu_seconds() - before) / 20 * 100, 0.25, 1, "%")
    player.kill()


def memory(desktop, home):
    player = desktop.start("200x200-a", NETPUZZLE_HOME=home)
    player.resize(*FULL_HD)
    for key in "Return", "space", "h", "h", "0", *["plus"] * 10, "c", "m", "Escape", "n":
        player.keys(key)
        time.sleep(0.7)
    time.sleep(2)
    peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{player.process.pid}/status").read_text())
    report("peak memory at 200x200", int(peak[1]) / 1024, 300, 1, "MB")
    player.kill()


def times(action, arguments):
    measured = []
    for argument in arguments:
        start = time.perf_counter()
        action(argument)
        measured.append(1000 * (time.perf_counter() - start))
        time.sleep(0.01)
    return measured


def open_game(home, code):
    rig = Rig(Path(home), code, driver="x11", window_width=FULL_HD[0], window_height=FULL_HD[1])
    rig.keys("return", "0")
    return rig


def small_frames(home):
    rig = open_game(home, "11x11-a")
    random = Random(1)

    def frame(number):
        """A quick player: a click every eighth frame, and the pointer moving in between."""
        if number % 8:
            rig.send(pygame.MOUSEMOTION, pos=rig.centre(random.randrange(121)))
        else:
            rig.click(random.randrange(121))

    clicks = times(rig.click, random.choices(range(121), k=300))
    report("click to frame at 11x11, 99th percentile", percentile(clicks, 0.99), FRAME_MS, 1)
    rig.keys("m")
    rig.press("link.game", "close")
    with subprocess.Popen([sys.executable, "-c", CROWD, pygame.scrap.get_text()]) as crowd:
        busy = times(frame, (number for number in range(4000) if crowd.poll() is None))
    assert crowd.returncode == 0
    report(
        "a frame there with 50 phones, 99th percentile", percentile(busy, 0.99), LARGE_FRAME_MS, 1
    )
    rig.close()


def new_boards(home):
    """Click every 50 ms for 10 s, and press New. The clicks count while a board is being made."""
    rig, random, clicks, waits = open_game(home, "25x25+expert-a"), Random(1), [], []
    for _ in range(7):
        end = time.perf_counter() + 10
        while time.perf_counter() < end:
            is_making = any(each.name == "job" for each in threading.enumerate())
            clicks += times(rig.click, [random.randrange(625)]) * is_making
            time.sleep(0.04)
        waits += times(rig.keys, "n")
    report("New at 25x25 expert, the slowest of 7", max(waits), 100, 1)
    report("a click while it is made, 99th percentile", percentile(clicks, 0.99), FRAME_MS, 1)
    rig.close()


def large_frames(home):
    start, random = board("100x100-a"), Random(1)
    nearly = turned_at_random(Board(start.grid, solve(start)[0]), random, 0.0005)
    for name, position in ("fresh", start), ("nearly solved", nearly):
        rig = open_game(home, codes.game_id(position))
        # Four clicks a tile, so that the board stays as solved as it was.
        cells = [cell for cell in random.choices(start.grid.cells, k=150) for _ in range(4)]
        clicks = percentile(times(rig.click, cells), 0.99)
        report(f"click to frame at 100x100, {name}, 99th", clicks, LARGE_FRAME_MS, 1)
        if position is nearly:
            camera_frames(rig)
        rig.close()


def expert_frames(home):
    start, random = board("100x100-a"), Random(1)
    solved = Board(start.grid, solve(start)[0])
    for name, share in ("fresh", 1), ("nearly solved", 0.0005):
        rig = open_game(home, codes.game_id(turned_at_random(solved, random, share)))
        rig.keys("g")
        while len(rig.game.marks()) < 500:
            rig.game.set_mark((random.choice(start.grid.cells), 0), random.random() < 0.5)
        cells = [cell for cell in random.choices(start.grid.cells, k=150) for _ in range(4)]
        clicks = percentile(times(rig.click, cells), 0.99)
        report(f"  with groups and 500 marks, {name}, 99th", clicks, LARGE_FRAME_MS, 1)
        rig.keys("g")
        rig.close()


def camera_frames(rig):
    x, y = rig.controller.camera.view.center
    rig.send(pygame.MOUSEMOTION, pos=(x, y))
    notches = ([1] * 15 + [-1] * 15) * 8 + [1]
    zooms = times(lambda notch: rig.send(pygame.MOUSEWHEEL, x=0, y=notch), notches)
    report("zoom at 100x100, 99th percentile", percentile(zooms, 0.99), LARGE_FRAME_MS, 1)
    rig.send(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    pans = times(
        lambda n: rig.send(pygame.MOUSEMOTION, pos=(x + n % 90, y + n % 50)), range(10, 400)
    )
    report("pan at 100x100, 99th percentile", percentile(pans, 0.99), LARGE_FRAME_MS, 1)


@contextmanager
def real_screen():
    """A desktop for this process's window too, and a data folder."""
    desktop = Desktop()
    os.environ["DISPLAY"] = desktop.display
    share_the_interpreter()
    try:
        with tempfile.TemporaryDirectory() as home:
            yield desktop, home
    finally:
        pygame.quit()
        desktop.close()


def main():
    with real_screen() as (desktop, home):
        start_up()
        idling(desktop, home)
        memory(desktop, home)
        small_frames(home)
        new_boards(home)
        large_frames(home)
        expert_frames(home)


if __name__ == "__main__":
    main()
