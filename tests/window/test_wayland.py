"""The game under Weston, which itself runs in a window of the X screen."""

import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.support.desktop import QUIET
from tests.support.programs import NETPUZZLE, eventually, need

NO_EGL = {"__EGL_VENDOR_LIBRARY_FILENAMES": "/none"}


@pytest.fixture
def wayland(desktop):
    """The environment of a program under it."""
    command = [need("weston"), "--backend=x11-backend.so", "--use-pixman", "--no-config"]
    command += ["--width=1240", "--height=840", "--socket=net"]
    with tempfile.TemporaryDirectory() as folder:
        environment = desktop.environment(XDG_RUNTIME_DIR=folder)
        with subprocess.Popen(command, env=environment, **QUIET) as weston:
            try:
                eventually((Path(folder) / "net").exists)
                eventually(lambda: "Weston" in desktop.xdotool("getactivewindow", "getwindowname"))
                yield {"XDG_RUNTIME_DIR": folder, "WAYLAND_DISPLAY": "net"}
            finally:
                weston.terminate()


def without_x11(desktop, **extra):
    return {
        name: value for name, value in desktop.environment(**extra).items() if name != "DISPLAY"
    }


def test_a_board_is_won(desktop, wayland, launch):
    command = [*NETPUZZLE, "hex5-a", "--host", "127.0.0.1"]
    with subprocess.Popen(command, env=without_x11(desktop, **wayland), **QUIET) as game:
        try:
            records = launch().records
            eventually(lambda: desktop.xdotool("key", "Return", *"hhhhhh") or records.sizes(), 60)
        finally:
            game.kill()
    assert records.sizes() == ["hex5x5"]


def test_without_egl_it_falls_back_to_x11_or_says_what_is_missing(desktop, wayland):
    environment = without_x11(desktop, **wayland, **NO_EGL)
    done = subprocess.run(NETPUZZLE, env=environment, capture_output=True, text=True, timeout=30)
    assert (done.returncode, "Wayland needs EGL" in done.stderr) == (1, True)
    player = desktop.start("5-a", SDL_VIDEODRIVER="wayland", **wayland, **NO_EGL)
    assert player.title == "Net · 5x5-a"
