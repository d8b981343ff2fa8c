import http.client
import json
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from netpuzzle import codes
from netpuzzle.codes import Position, parse_any
from netpuzzle.codes.links import fragment, parse_fragment
from netpuzzle.phone.page import page_files
from netpuzzle.phone.sharing import Sharing
from netpuzzle.problem import Problem
from tests.support.boards import board, share
from tests.support.programs import NETPUZZLE, netpuzzle


def ask(link, tail="", body=None, method=None):
    url = urlsplit(link)
    connection = http.client.HTTPConnection(url.hostname, url.port, timeout=20)
    connection.request(method or ("POST" if body else "GET"), url.path + tail, body)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def connect(server):
    return socket.create_connection(("127.0.0.1", urlsplit(server.origin).port), timeout=20)


def test_the_page_is_small_and_guarded(server):
    link = share(server).game
    responses = [ask(link, name) for name in page_files()]
    assert {response.status for response in responses} == {200}
    assert sum(len(response.body) for response in responses) < 60_000
    assert "default-src 'none'" in ask(link).getheader("Content-Security-Policy")


def test_only_the_first_link_gives_hints_and_new_boards(server):
    game, race = share(server)
    position = urlsplit(game).fragment
    hint = json.loads(ask(game, "hint?lang=ru", position).body)
    assert hint["pages"][0]["title"] == "Край поля"
    fresh = parse_fragment(json.loads(ask(game, "new?difficulty=hard").body)["fragment"])
    assert codes.build(fresh.code).board == fresh.board
    assert fresh.code.size == codes.Size(9, 9)
    assert ask(race, "hint", position).status == ask(race, "new?difficulty=hard").status == 404
    assert ask(race, f"../{urlsplit(game).path.strip('/')}x/hint", position).status == 404
    assert not json.loads(ask(race, "setup.json").body)["hints"]
    assert ask(share(server, hints=False).game, "hint", position).status == 404


def test_a_large_board_is_fetched_and_earlier_links_still_work(server):
    first, second = share(server, "16x16-a").game, share(server, "40x40w-b").race
    for link, code in (first, "16x16-a"), (second, "40x40w-b"):
        assert len(link) < 80
        answer = json.loads(ask(link, f"board?key={link.split('=')[1]}").body)
        assert parse_fragment(answer["fragment"]).board == board(code)
    assert ask(second, f"board?key={first.split('=')[1]}").status == 404


@pytest.mark.parametrize(
    ("tail", "body", "status"),
    [
        ("../", None, 404),
        ("../../pyproject.toml", None, 404),
        ("%2e%2e/fonts/OFL.txt", None, 404),
        ("%ff%00", None, 404),
        ("new?difficulty=200x200", None, 404),
        ("index.html", "x", 405),
        ("hint", None, 405),
        ("hint", b"\xff\xfe", 400),
        ("hint", "board=200x200-slow", 400),
        ("hint?focus=99", "board=3:1d49fc222", 400),
        ("hint?focus=-1", "board=3:1d49fc222", 400),
        ("hint", fragment(Position(board("no-solution"))), 422),
    ],
)
def test_a_bad_request_is_refused(server, tail, body, status):
    assert ask(share(server).game, tail, body).status == status


@pytest.mark.parametrize(
    "request_",
    [
        b"GET / HTTP/1.1\r\n\r\n",
        b"GET /" + b"0" * 24 + b"/ HTTP/1.1\r\n\r\n",
        b"GET /\xd1\x8f/ HTTP/1.1\r\n\r\n",
        b"\x16\x03\x01 nonsense\r\n\r\n",
        b"POST / HTTP/1.1\r\nContent-Length: 99999999\r\n\r\n",
        b"GET / HTTP/1.1\r\nX: " + b"x" * 8190,
    ],
    ids=len,
)
def test_a_wrong_token_and_malformed_or_oversized_requests_get_a_4xx(server, request_):
    with connect(server) as connection:
        connection.sendall(request_)
        assert connection.recv(10).endswith(b" 4")


def test_fifty_clients_are_served_beside_stalled_ones_and_nothing_is_written(server, home):
    link = share(server).game
    stalled = [connect(server) for _ in range(10)]
    for connection in stalled:
        connection.sendall(b"POST / HTTP/1.1\r\nContent-Length: 10\r\n\r\nhalf")
    with ThreadPoolExecutor(50) as pool:
        statuses = pool.map(lambda _: ask(link, "hint", urlsplit(link).fragment).status, range(50))
        assert set(statuses) == {200}
    for connection in stalled:
        connection.close()
    assert not home.exists()


def test_sharing_starts_once_switches_address_and_stops(monkeypatch):
    addresses = []
    monkeypatch.setattr("netpuzzle.phone.addresses.local_addresses", lambda: addresses)
    sharing = Sharing(None)
    with pytest.raises(Problem, match="no_network"):
        sharing.start()
    addresses.append("127.0.0.1")
    first = sharing.start()
    assert sharing.start() is first
    link = share(first).game
    assert ask(link).status == 200
    sharing.stop()
    with pytest.raises(ConnectionError):
        ask(link)
    assert urlsplit(share(sharing.start("127.0.0.1")).game).path != urlsplit(link).path
    sharing.stop()


def test_share_prints_two_links_and_serves_until_interrupted():
    command = [*NETPUZZLE, "share", "7x7-a", "--host", "127.0.0.1"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    # A test run in the background ignores Ctrl+C, and its children would inherit that.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = subprocess.Popen(command, **pipes)
    signal.signal(signal.SIGINT, inherited)
    with process:
        try:
            game, race = (process.stdout.readline().strip() for _ in range(2))
            assert [parse_any(link).race for link in (game, race)] == [False, True]
            assert ask(game).status == ask(race).status == 200
            taken = netpuzzle("share", "--host", "127.0.0.1", "--port", str(urlsplit(game).port))
            assert (taken.returncode, taken.stderr.count("\n")) == (1, 1)
        finally:
            process.send_signal(signal.SIGINT)
        assert "█" in process.stdout.read()
        assert (process.stderr.read(), process.wait()) == ("", 0)


def test_export_replaces_its_own_page_but_nobody_elses(tmp_path):
    for _ in range(2):
        assert netpuzzle("export-page", str(tmp_path / "a" / "b")).returncode == 0
    assert {path.name for path in (tmp_path / "a" / "b").iterdir()} == set(page_files())
    (tmp_path / "index.html").write_text("my home page")
    assert netpuzzle("export-page", str(tmp_path)).returncode == 1
    assert netpuzzle("export-page", str(tmp_path / "index.html")).returncode == 1
    assert (tmp_path / "index.html").read_text() == "my home page"
