"""Serves the site from a thread, and keeps greedy connections from shutting others out."""

import logging
import socket
import threading
import time
from typing import Any, NamedTuple

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser, ParsingError
from waitress.server import create_server

from netpuzzle import codes
from netpuzzle.codes import Position
from netpuzzle.codes.links import hosted_link, race_position
from netpuzzle.phone.site import Site
from netpuzzle.problem import Problem, reason_of

MOST_CONNECTIONS = 200
SHARE_OF_AN_ADDRESS = 64
ROOM_KEPT_FREE = 10
REQUEST_SECONDS = 6  # A request may take this long from its first byte to its last.
MAX_BODY = 600_000  # This is enough for a large board with a long history.


class Parser(HTTPRequestParser):
    def parse_header(self, header_plus: bytes) -> None:
        try:
            super().parse_header(header_plus)
        except ValueError as error:  # Waitress lets `urlsplit` fail on an address like http://[
            raise ParsingError("Bad URI") from error


class Connection(HTTPChannel):
    parser_class = Parser
    _deadline: float | None = None

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        channels: Any = self.server.active_channels
        others = [each for each in channels.values() if not each.will_close]
        own = [each for each in others if each.addr[0] == self.addr[0]]
        if len(own) > SHARE_OF_AN_ADDRESS:
            _close_the_oldest(own)
        elif len(others) > MOST_CONNECTIONS - ROOM_KEPT_FREE:
            _close_the_oldest(others)

    def received(self, data: bytes) -> bool:
        is_taken = super().received(data)
        is_unfinished = self.request is not None
        self._deadline = (
            (self._deadline or time.monotonic() + REQUEST_SECONDS) if is_unfinished else None
        )
        return is_taken

    def writable(self) -> bool:
        """The server asks this of every connection at least once a second."""
        if self._deadline and time.monotonic() > self._deadline:
            self.will_close = True
        return bool(super().writable())


def _close_the_oldest(connections: list[HTTPChannel]) -> None:
    """Close the oldest of the connections that are not being answered."""
    waiting = (each for each in connections if not each.requests)
    min(waiting, key=lambda each: each.creation_time).will_close = True


class Links(NamedTuple):
    game: str
    race: str


class Server:
    def __init__(self, site: Site, host: str, port: int = 0) -> None:
        """Listen at once, on a free port unless one is given. Raise Problem if that fails."""
        self.host, self._site = host, site
        is_v6 = ":" in host
        try:
            family = socket.AF_INET6 if is_v6 else socket.AF_INET
            listener = socket.create_server((host, port), family=family, backlog=256)
        except OSError as error:
            where = f"{host}:{port}" if port else host
            raise Problem("phone.cannot_listen", host=where, reason=reason_of(error)) from error
        self.port: int = listener.getsockname()[1]
        self.origin = f"http://{f'[{host}]' if is_v6 else host}:{self.port}"
        logging.getLogger("waitress.queue").disabled = True  # A queue is no news to a player.
        self._channels: dict[int, Any] = {}
        server: Any = create_server(
            self._site,
            map=self._channels,
            sockets=[listener],
            threads=8,
            connection_limit=MOST_CONNECTIONS,
            channel_timeout=10,
            cleanup_interval=2,
            max_request_header_size=8192,
            max_request_body_size=MAX_BODY,
            # Past these sizes waitress would spill to temporary files.
            inbuf_overflow=2 * MAX_BODY,
            outbuf_overflow=2**30,
            log_socket_errors=False,
            ident="netpuzzle",
        )
        self._server, server.channel_class, server.pull_trigger = server, Connection, self._wake
        self._stopping, self._is_stopped = threading.Lock(), False
        self._thread = threading.Thread(target=self._server.run, name="phone", daemon=True)
        self._thread.start()

    def share(self, now: Position, puzzle: codes.Puzzle, hosted: str = "") -> Links:
        """Return one link to carry on from `now`, and one to race on `puzzle` from its start."""
        race = race_position(puzzle)
        game = self.origin + self._site.player.path_to(now)
        return Links(
            game, hosted_link(hosted, race) or self.origin + self._site.rival.path_to(race)
        )

    def stop(self) -> None:
        with self._stopping:
            if not self._is_stopped:
                self._is_stopped = True
                self._server.trigger.pull_trigger(self._close_all)
        self._thread.join(timeout=1)
        self._server.task_dispatcher.set_thread_count(0)

    def _wake(self) -> None:
        """Wake the server's loop, unless it has stopped.

        Waitress itself would write to its closed pipe, whose number may by then belong to a save.
        """
        with self._stopping:
            if not self._is_stopped:
                self._server.trigger.pull_trigger()

    def _close_all(self) -> None:
        with self._stopping:
            wasyncore.close_all(self._channels)
