"""Starts the game's server on demand, with a port and links that stay the same between runs."""

import secrets
from collections.abc import Callable
from typing import TYPE_CHECKING

from netpuzzle.phone.addresses import local_addresses
from netpuzzle.phone.live import LiveGame
from netpuzzle.phone.mailbox import Mailbox
from netpuzzle.phone.site import Site
from netpuzzle.play.packs.shelf import Shelf
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.problem import Problem

if TYPE_CHECKING:  # The server is loaded when it is first started, which most games never do.
    from netpuzzle.phone.server import Links, Server


class Sharing:
    """The server's threads call `wake`, which must make the game's thread call `serve`."""

    def __init__(
        self,
        games: GameSwitcher,
        fixed_host: str | None,
        wake: Callable[[], object],
        shelf: Shelf | None = None,
    ) -> None:
        self._shelf = shelf or Shelf(games)
        self._games, self._fixed_host, self._wake = games, fixed_host, wake
        self.addresses: list[str] = []
        self.server: Server | None = None
        self._desk: tuple[LiveGame, Mailbox] | None = None

    @property
    def is_watched(self) -> bool:
        """Say whether the game is in sight on a phone."""
        return bool(self.server and self._desk and self._desk[0].is_watched)

    def start(self, host: str | None = None, port: int = 0) -> "Links":
        """Serve on `host`, and return the links.

        With no `host`, the server stays where it is if that address still exists, and otherwise
        takes the likeliest one.
        """
        games, active = self._games, self._games.active
        self.addresses = [self._fixed_host] if self._fixed_host else local_addresses()
        if not (self.server and self.server.host in ([host] if host else self.addresses)):
            self.stop()
            if not self.addresses:
                raise Problem("phone.no_network")
            self.server = self._listen(host or self.addresses[0], port)
        games.store.boards_raced.add(active.fingerprint)
        hosted = games.preferences.now.page_address
        return self.server.share(
            active.position(),
            active.puzzle,
            larger=games.larger,
            hosted=hosted,
        )

    def serve(self) -> bool:
        """Do what the phones have asked. Return whether the window has something new to show."""
        if not self._desk:
            return False
        live, mailbox = self._desk
        news = live.news
        mailbox.serve()
        return live.news != news

    def renew_links(self) -> None:
        """Make new links, so that the old ones stop working."""
        self._games.preferences.change(
            "phone_tokens", f"{secrets.token_hex(12)} {secrets.token_hex(12)}"
        )
        self.stop()

    def stop(self) -> None:
        if self.server:
            self.server.stop()
        self.server = None

    def _listen(self, host: str, port: int) -> "Server":
        from netpuzzle.phone.server import Server

        preferences = self._games.preferences
        preferences.read_again()  # Another window may have revoked the links.
        if not preferences.now.phone_tokens:
            self.renew_links()
        self._desk = self._desk or (LiveGame(self._games, self._shelf), Mailbox(self._wake))
        site = Site(preferences.now.phone_tokens.split(), *self._desk)
        usual = preferences.now.phone_port
        try:
            server = Server(site, host, port or usual)
        except Problem:
            if port or not usual:
                raise
            # Another window may have the usual port, so this one serves for this run only.
            return Server(site, host)
        preferences.change("phone_port", usual or server.port)
        return server
