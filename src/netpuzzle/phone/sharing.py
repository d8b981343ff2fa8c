"""The game's own server: started on demand, on an address that the player can change."""

from typing import TYPE_CHECKING

from netpuzzle.problem import Problem

if TYPE_CHECKING:
    from netpuzzle.phone.server import Server


class Sharing:
    def __init__(self, fixed_host: str | None) -> None:
        self._fixed_host = fixed_host
        self.addresses: list[str] = []
        self.server: Server | None = None

    def start(self, host: str | None = None) -> "Server":
        """On `host`; else where it is, if that address still exists; else on the likeliest one."""
        # Imported here, because most games never open Phone and these would delay the window.
        from netpuzzle.phone.addresses import local_addresses
        from netpuzzle.phone.server import Server

        self.addresses = [self._fixed_host] if self._fixed_host else local_addresses()
        if self.server and self.server.host in ([host] if host else self.addresses):
            return self.server
        self.stop()
        if not self.addresses:
            raise Problem("phone.no_network")
        self.server = Server(host or self.addresses[0])
        return self.server

    def stop(self) -> None:
        if self.server:
            self.server.stop()
        self.server = None
