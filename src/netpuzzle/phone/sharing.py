"""Starts the server on demand, at an address that a phone can reach, with links that last."""

import secrets
import socket
import threading
import webbrowser
from collections.abc import Callable, Iterable
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from typing import TYPE_CHECKING

import ifaddr

from netpuzzle.phone.live import LiveGame
from netpuzzle.phone.site import Mailbox, Site
from netpuzzle.play.packs.shelf import Shelf
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.problem import Problem

LOOPBACK = "127.0.0.1"
_VIRTUAL_PREFIXES = ("br-", "cni", "lxc", "lxd", "ppp", "tap", "tun", "utun", "veth", "wg", "zt")
_VIRTUAL_WORDS = (
    *("anyconnect", "bluetooth", "bridge", "docker", "hamachi", "lynx", "podman", "tailscale"),
    *("tun", "vbox", "vethernet", "vir", "vm", "vpn", "wireg", "zerotier"),
)
if TYPE_CHECKING:  # The server is loaded when it is first started, which most games never do.
    from netpuzzle.phone.server import Links, Server


def local_addresses() -> list[str]:
    return ranked(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_up(adapter.name, ip.ip)
    )


def _is_up(adapter: str, address: str) -> bool:
    """Windows lists the last address of an adapter that is down, but will not bind to it."""
    with suppress(OSError):
        return (Path("/sys/class/net") / adapter / "operstate").read_text().strip() != "down"
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind((address, 0))
        return True
    return False


def ranked(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Order the addresses of (adapter, address) pairs: real adapters and private ranges first."""
    usable = []
    for name, text in adapters:
        address, name = IPv4Address(text), name.lower()
        if not (address.is_loopback or address.is_link_local or address.is_unspecified):
            virtual = name.startswith(_VIRTUAL_PREFIXES) or any(w in name for w in _VIRTUAL_WORDS)
            usable.append((virtual, not address.is_private, not text.startswith("192.168."), text))
    return list(dict.fromkeys(text for *_, text in sorted(usable)))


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
            if not (host or self.addresses):
                raise Problem("phone.no_network")
            self.server = self._listen(host or self.addresses[0], port)
        games.store.boards_raced.add(active.fingerprint)
        hosted = games.preferences.now.page_address
        return self.server.share(active.position(), active.puzzle, hosted)

    def open_in_the_browser(self, port: int = 0) -> "Links":
        """Open the live game on this computer, where a screen reader can speak it.

        Nothing is offered to the network for that, unless it was already or a host was named.
        """
        links = self.start(self.server.host if self.server else self._fixed_host or LOOPBACK, port)
        # A browser that runs in the terminal, or is slow to start, must not hold the game up.
        threading.Thread(target=webbrowser.open, args=[links.game], daemon=True).start()
        return links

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
