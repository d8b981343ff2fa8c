import http.client
import json
import os
import re
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from unittest.mock import patch
from urllib.parse import urlsplit

import numpy as np
import pytest
import zxingcpp

from netpuzzle import codes
from netpuzzle.codes import parse_any
from netpuzzle.core.board import Board
from netpuzzle.core.solver.search import solve
from netpuzzle.phone.page import page_files
from netpuzzle.phone.sharing import Sharing
from netpuzzle.problem import Problem
from tests.support.boards import board
from tests.support.programs import NETPUZZLE, eventually, netpuzzle


def ask(link, tail="", body=None, method=None, **headers):
    url = urlsplit(link)
    connection = http.client.HTTPConnection(url.hostname, url.port, timeout=20)
    connection.request(method or ("POST" if body else "GET"), url.path + tail, body, headers)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def connect(desk):
    return socket.create_connection(("127.0.0.1", desk.port), timeout=20)


def test_the_page_is_small_and_guarded(desk):
    link = desk.share("5-a").game
    responses = [ask(link, name, **{"Accept-Encoding": "gzip"}) for name in page_files()]
    assert {response.status for response in responses} == {200}
    assert sum(len(response.body) for response in responses) < 150_000
    assert "default-src 'none'" in ask(link).getheader("Content-Security-Policy")


def test_only_the_first_link_reaches_the_game(desk):
    game, race = desk.share("5-a")
    assert sync(game, ["hint", 0]).status == ask(game, "games").status == 200
    assert ask(race, "sync", '{"phone": "a"}').status == ask(race, "games").status == 404
    assert ask(race, f"../{urlsplit(game).path.strip('/')}x/games").status == 404


@pytest.mark.parametrize(
    ("tail", "body", "status"),
    [
        ("../", None, 404),
        ("../../pyproject.toml", None, 404),
        ("%2e%2e/fonts/OFL.txt", None, 404),
        ("%ff%00", None, 404),
        ("board?key=1", None, 404),
        ("index.html", "x", 405),
        ("sync", None, 405),
        ("sync", b"\xff\xfe", 400),
    ],
)
def test_a_bad_request_is_refused(desk, tail, body, status):
    assert ask(desk.share("5-a").game, tail, body).status == status


@pytest.mark.parametrize(
    "request_",
    [
        b"GET / HTTP/1.1\r\n\r\n",
        b"GET http://[ HTTP/1.1\r\n\r\n",
        b"GET /" + b"0" * 24 + b"/ HTTP/1.1\r\n\r\n",
        b"GET /\xd1\x8f/ HTTP/1.1\r\n\r\n",
        b"\x16\x03\x01 nonsense\r\n\r\n",
        b"POST / HTTP/1.1\r\nContent-Length: 99999999\r\n\r\n",
        b"GET / HTTP/1.1\r\nX: " + b"x" * 8190,
    ],
    ids=len,
)
def test_a_wrong_token_and_malformed_or_oversized_requests_get_a_4xx(desk, request_):
    desk.share()
    with connect(desk) as connection:
        connection.sendall(request_)
        assert connection.recv(10).endswith(b" 4")


def test_fifty_clients_are_served_beside_stalled_ones(desk):
    link = desk.share("5-a").game
    stalled = [connect(desk) for _ in range(10)]
    for connection in stalled:
        connection.sendall(b"POST / HTTP/1.1\r\nContent-Length: 10\r\n\r\nhalf")
    with ThreadPoolExecutor(50) as pool:
        statuses = pool.map(lambda _: ask(link, "games").status, range(50))
        assert set(statuses) == {200}
    for connection in stalled:
        connection.close()


def test_an_answer_that_is_ready_after_the_stop_touches_no_file_opened_since(desk, tmp_path):
    desk.share("5-a")
    with desk.held(), ExitStack() as files:
        waitress = desk.sharing.server._server
        desk.sharing.stop()
        paths = [tmp_path / f"{number}.txt" for number in range(50)]
        for path in paths:  # these take the descriptors that the server gave up
            files.enter_context(path.open("wb"))
        waitress.pull_trigger()  # as a worker does when it has finished
    assert not any(path.read_bytes() for path in paths)


def sync(link, *commands, phone="a", first=1):
    game = json.loads(ask(link, "sync", json.dumps({"phone": phone})).body)["game"]
    body = {"phone": phone, "game": game, "first": first, "commands": commands}
    return ask(link, "sync", json.dumps(body))


@pytest.mark.parametrize(
    "bad",
    [
        *(["turn", 25, 1], ["turn", -1, 1], ["turn", True, 1], ["turn", 0, 3], ["turn", 0, 1.0]),
        *(["turn", 0, 0], ["turn", 0, -3], ["lock", [26], True, False], ["mark", 0, 5, True]),
        *(["lock", [0, "1"], True, False], ["mark", 0, 4, True], ["mark", 0, 0, 1]),
        *(["hint", 25], ["hint", 0, [25]], ["lock", [0] * 1001, True, False]),
        *(["resume", "a" * 40], ["undo", 1], ["new", []]),
        *(["new", "200"], ["resume", "' OR 1"], ["explode"], [], "turn", None, [[]], {"a": 1}),
    ],
    ids=lambda bad: str(bad)[:40],
)
def test_a_bad_command_changes_nothing(desk, bad):
    assert sync(desk.share("5-a").game, ["turn", 0, 1], bad).status == 400
    assert not desk.game.moves


def test_a_command_just_within_its_bounds_is_taken(desk):
    moves = ["turn", 24, -1], ["lock", [0] * 1000, True, False], ["mark", 0, 3, None]
    actions = ["resume", "a" * 39], ["hint", 24, [0, 24]]
    assert sync(desk.share("5-a").game, *moves, *actions).status == 200
    assert desk.games.active.history == "t24-1 l0L"


@pytest.mark.parametrize("route", ["sync", "keep", "race"])
@pytest.mark.parametrize(
    "body",
    ["[]", "{", "[" * 9999, '{"phone": 1, "id": 1}', '{"phone": "a b", "id": "\\ud800"}', b"\xff"],
    ids=len,
)
def test_a_bad_body_is_refused(desk, route, body):
    assert ask(desk.share("5-a")[route == "race"], route, body).status == 400


def test_a_version_or_a_result_that_cannot_be_true_is_refused(desk):
    game, race = desk.share("3x3:2d49fc222")
    version = {
        "id": "a",
        "board": "3x3:2d49fc222",
        "moves": "t9+1",
        "done": 1,
        "seconds": 1,
        "hints": 0,
    }
    assert ask(game, "keep", json.dumps(version)).status == 422
    for solved in "3x3:2d49fc222", codes.game_id(Board(board("3-a").grid, solve(board("3-a"))[0])):
        result = {"id": "a", "solved": solved, "seconds": 1, "turns": 1, "name": "x"}
        assert ask(race, "race", json.dumps(result)).status == 400
    assert {ask(race, route, "{}").status for route in ("sync", "keep")} == {404}
    assert not desk.games.other_games(9)


def test_commands_are_bounded_in_number_and_rate(desk):
    link, turn = desk.share("5-a").game, ["turn", 0, 1]
    assert sync(link, *[turn] * 501).status == 400
    with patch("netpuzzle.phone.site.time.monotonic", return_value=time.monotonic()):
        statuses = [sync(link, *[turn] * 500, first=1 + 500 * n).status for n in range(10)]
    assert (statuses[0], statuses[-1], desk.game.done) == (200, 429, 500 * statuses.count(200))


@pytest.mark.parametrize(("route", "size", "taken"), [("keep", 2, 50), ("race", 18000, 5)])
def test_boards_are_bounded_in_rate_and_a_result_costs_by_its_length(desk, route, size, taken):
    link, body = desk.share("5-a")[route == "race"], "{}".ljust(size)
    with patch("netpuzzle.phone.site.time.monotonic", return_value=time.monotonic()):
        statuses = [ask(link, route, body).status for _ in range(taken + 1)]
    assert statuses == [400] * taken + [429]


def test_an_address_with_a_connection_too_many_loses_only_its_oldest(desk, monkeypatch):
    monkeypatch.setattr("netpuzzle.phone.server.SHARE_OF_AN_ADDRESS", 3)
    path = urlsplit(desk.share("5-a").game).path

    def is_served(connection):
        connection.request("HEAD", path)
        with connection.getresponse() as response:
            return response.status == 200

    with ExitStack() as stack:
        connections = [http.client.HTTPConnection("127.0.0.1", desk.port, 5) for _ in range(4)]
        for connection in connections:
            stack.callback(connection.close)
            assert is_served(connection)
        assert connections[0].sock.recv(1) == b""
        assert all(map(is_served, connections[1:]))


def test_slow_connections_are_cut_off_and_keep_nobody_out(desk, monkeypatch, caplog):
    monkeypatch.setattr("netpuzzle.phone.server.REQUEST_SECONDS", 2)
    link = desk.share("5-a").game
    slow = [connect(desk) for _ in range(205)]
    assert ask(link).status == 200
    with pytest.raises(ConnectionError):
        for _ in range(40):
            slow[-1].sendall(b"G")
            time.sleep(0.2)
    for connection in slow:
        connection.close()
    assert "Traceback" not in caplog.text


def test_sharing_needs_an_address_and_makes_do_with_another_port(desk, monkeypatch):
    link = desk.share("5-a").game
    monkeypatch.setattr("netpuzzle.phone.sharing.local_addresses", list)
    with pytest.raises(Problem, match="no_network"):
        Sharing(desk.games, None, print).start()
    desk.sharing.stop()
    with socket.create_server(("127.0.0.1", desk.port)):
        assert urlsplit(desk.share().game).port != urlsplit(link).port
    desk.sharing.stop()
    assert desk.share().game == link


@contextmanager
def share_command(*arguments, host=("--host", "127.0.0.1")):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    # A test run in the background ignores Ctrl+C, and its children would inherit that.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = subprocess.Popen([*NETPUZZLE, "share", *arguments, *host], **pipes)
    signal.signal(signal.SIGINT, inherited)
    with process:
        try:
            process.links = [process.stdout.readline().strip() for _ in range(2)]
            yield process
        finally:
            process.send_signal(signal.SIGINT)
        process.printed = process.stdout.read()
        assert (process.stderr.read(), process.wait()) == ("", 0)


@pytest.mark.skipif(os.name != "posix", reason="The stand-in for a browser is a shell's command.")
def test_share_opens_the_game_in_the_browser_on_loopback(tmp_path, monkeypatch):
    monkeypatch.setenv("BROWSER", f"sh -c 'echo \"$0\" > {tmp_path}/opened' %s")
    with share_command("5-a", "--open", host=()) as sharing:
        opened = tmp_path / "opened"
        assert (
            eventually(lambda: opened.exists() and opened.read_text()).strip() == sharing.links[0]
        )
        assert urlsplit(sharing.links[0]).hostname == "127.0.0.1"


def test_share_prints_two_links_and_their_codes_and_goes_on_with_its_game():
    with share_command("7x7-a") as first:
        game, race = first.links
        assert [parse_any(link).race for link in first.links] == [False, True]
        assert sync(game, ["turn", 3, 1]).status == ask(race).status == 200
        taken = netpuzzle("share", "--host", "127.0.0.1", "--port", str(urlsplit(game).port))
        assert (taken.returncode, taken.stderr.count("\n")) == (1, 1)
    assert [
        scanned(code) for code in re.findall("(?:[█▀▄ ]{20,}\n)+", first.printed)
    ] == first.links
    with share_command("7x7-a", "--no-hints") as second:
        assert second.links[0].split("#")[0] == game.split("#")[0]
        state = json.loads(ask(game, "sync", '{"phone": "b"}').body)
        assert (state["moves"], state["mayAsk"]) == (["t3+1"], False)


def scanned(text):
    """A code in block characters, as on a dark terminal."""
    halves = {"█": (255, 255), "▀": (255, 0), "▄": (0, 255), " ": (0, 0)}
    rows = [[halves[each][half] for each in line] for line in text.splitlines() for half in (0, 1)]
    return zxingcpp.read_barcode(np.kron(np.array(rows, np.uint8), np.ones((4, 4), np.uint8))).text


def test_share_opens_a_list_as_a_pack():
    with share_command("# Pack: Friday\n5x5-a\n5x5-b") as shared:
        state = json.loads(ask(shared.links[0], "sync", '{"phone": "b"}').body)
    assert state["caption"]["title"] == "Friday · 1 of 2"
