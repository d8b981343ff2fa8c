"""The page's main path in Safari's engine, through WebDriver."""

import json
import os
import signal
import socket
import subprocess
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from netpuzzle.core.solver.search import solve
from tests.support.boards import board
from tests.support.desktop import QUIET
from tests.support.programs import eventually, need


class WebKit:
    def __init__(self, port):
        self._address = f"http://127.0.0.1:{port}/session"
        browser = str(min(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
        options = {"webkitgtk:browserOptions": {"binary": browser, "args": ["--automation"]}}
        self._address += "/" + self.call("", capabilities={"alwaysMatch": options})["sessionId"]

    def call(self, path, method="POST", **body):
        data = json.dumps(body).encode() if method == "POST" else None
        request = Request(self._address + path, data, method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
            return json.load(response)["value"]

    def text(self, selector):
        script = "return document.querySelector(arguments[0]).textContent"
        return self.call("/execute/sync", script=script, args=[selector])

    def click(self, selector, number=0):
        element = self.call("/elements", using="css selector", value=selector)[number]
        self.call(f"/element/{next(iter(element.values()))}/click")


@pytest.fixture
def webkit(desktop, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [
        need("dbus-run-session"),
        "--",
        need("WebKitWebDriver"),
        "--host=127.0.0.1",
        f"--port={port}",
    ]
    environment = desktop.environment(WEBKIT_DISABLE_COMPOSITING_MODE="1", HOME=str(tmp_path))
    with subprocess.Popen(command, env=environment, start_new_session=True, **QUIET) as driver:
        try:
            eventually(lambda: is_listening(port))
            yield WebKit(port)
        finally:
            os.killpg(driver.pid, signal.SIGKILL)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_hint_a_reload_and_a_win(desk, webkit):
    webkit.call("/url", url=desk.share("hex5-a").game)
    eventually(lambda: webkit.text("#code") == "hex5x5-a")
    webkit.click("#hint")
    eventually(lambda: webkit.text("#card-first") == "Turn it")
    desk.turn(0)
    webkit.call("/refresh")
    eventually(lambda: webkit.text("#turns") == "1\u00a0turn")
    position = desk.game.board
    for cell, goal in enumerate(solve(board("hex5-a"))[0]):
        for _ in range(position.grid.polygons[cell].rotations[position.tiles[cell]].index(goal)):
            webkit.click("[role=gridcell]", cell)
    eventually(lambda: desk.game.solved and webkit.text("title").endswith("Solved"))
