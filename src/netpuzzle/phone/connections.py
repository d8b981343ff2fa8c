"""Keeps slow or greedy connections from shutting others out."""

import time
from typing import Any

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser, ParsingError

MOST_CONNECTIONS = 200
SHARE_OF_AN_ADDRESS = 64
ROOM_KEPT_FREE = 10
REQUEST_SECONDS = 6  # A request may take this long from its first byte to its last.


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
