"""A virtual screen, and the real game on it, driven from outside as a player would."""

import os
import re
import subprocess
import time
from functools import partial

from PIL import ImageGrab

from netpuzzle.core.grid import Grid
from netpuzzle.ui.board.camera import Camera
from netpuzzle.ui.shell.layout import play_layout, scale_for
from tests.support.boards import DATA
from tests.support.programs import NETPUZZLE, eventually, need

QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


class Desktop:
    def __init__(self, size="1920x1200"):
        xvfb, openbox, _, _ = map(need, ("Xvfb", "openbox", "xdotool", "xclip"))
        command = [
            xvfb,
            "-displayfd",
            "1",
            "-screen",
            "0",
            f"{size}x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]
        self._xvfb = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.display = f":{int(self._xvfb.stdout.readline())}"
        command = [openbox, "--config-file", DATA / "openbox.xml"]
        self._manager = subprocess.Popen(command, env=self.environment(), **QUIET)
        # It announces itself before it listens, and a window opened in between never appears.
        for count in "2", "1":
            eventually(partial(self._obeys, count))
        self.games = []

    def _obeys(self, count):
        self.xdotool("set_num_desktops", count)
        return self.xdotool("get_num_desktops") == count

    def environment(self, **extra):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "WAYLAND"))}
        return inherited | {"DISPLAY": self.display, "SDL_AUDIODRIVER": "dummy"} | extra

    def run(self, *command):
        done = subprocess.run(
            [*map(str, command)], env=self.environment(), capture_output=True, encoding="utf-8"
        )
        return done.stdout.strip()

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments)

    def start(self, *arguments, command=NETPUZZLE, **environment):
        self.games.append(Player(self, [*command, "--host", "127.0.0.1", *arguments], environment))
        return self.games[-1].wait_for_window()

    @property
    def clipboard(self):
        return self.run("xclip", "-o", "-selection", "clipboard")

    @clipboard.setter
    def clipboard(self, text):
        command = ["xclip", "-selection", "clipboard"]
        subprocess.run(command, input=text.encode(), env=self.environment(), **QUIET)
        eventually(lambda: self.clipboard == text.strip())

    def kill_games(self):
        while self.games:
            self.games.pop().kill()

    def close(self):
        self.kill_games()
        for process in self._manager, self._xvfb:
            process.terminate()
            process.communicate()


class Player:
    def __init__(self, desktop, command, environment):
        self.desktop, self.window = desktop, None
        self.process = subprocess.Popen(
            command, env=desktop.environment(**environment), stderr=subprocess.PIPE, text=True
        )

    def wait_for_window(self):
        def ours():
            assert self.process.poll() is None, self.process.stderr.read()
            pid = self.desktop.xdotool("getactivewindow", "getwindowpid")
            return pid == str(self.process.pid) and self.desktop.xdotool("getactivewindow")

        self.window = eventually(ours)
        eventually(lambda: " · " in self.title)
        # Home is shown before any input is read. When SDL does read that it has the focus, it asks
        # which keys are down just then, and would apply a later Shift to all that has queued up.
        self.keys("Pause")
        eventually(self._has_read_a_key)
        return self

    def _has_read_a_key(self):
        return "=" in self.desktop.run(need("xprop"), "-id", self.window, "_NET_WM_USER_TIME")

    @property
    def title(self):
        return self.desktop.xdotool("getwindowname", self.window)

    @property
    def box(self):
        """Left, top, width and height on the screen."""
        report = self.desktop.run(need("xwininfo"), "-id", self.window)
        names = "upper-left X", "upper-left Y", "Width", "Height"
        return [int(re.search(rf"{name}: +(-?\d+)", report)[1]) for name in names]

    def keys(self, *names):
        self.desktop.xdotool("key", "--delay", 6, *names)

    def mouse(self, *actions):
        """xdotool's words, and (x, y) in the window for a move."""
        left, top, _, _ = self.box
        words = []
        for action in actions:
            is_move = isinstance(action, tuple)
            words += ["mousemove", left + action[0], top + action[1]] if is_move else action.split()
        self.desktop.xdotool(*words)

    def tile_centres(self, grid: Grid):
        size, camera = tuple(self.box[2:]), Camera(grid)
        scale = scale_for(size)
        camera.place(play_layout(size, scale, grid).board, scale)
        return [camera.centre(cell) for cell in grid.cells]

    def resize(self, width, height):
        self.desktop.xdotool(
            "windowmove", self.window, 0, 0, "windowsize", self.window, width, height
        )
        eventually(lambda: self.box[2:] == [width, height])

    def screenshot(self, after=0.4):
        time.sleep(after)
        left, top, width, height = self.box
        return ImageGrab.grab(
            (left, top, left + width, top + height), xdisplay=self.desktop.display
        )

    def quit(self):
        """Returns the exit status and stderr."""
        self.keys("ctrl+q")
        errors = self.process.communicate(timeout=20)[1]
        return self.process.returncode, errors

    def kill(self):
        if self.process.poll() is None:
            self.process.kill()
            return self.process.communicate()[1]
        return ""
