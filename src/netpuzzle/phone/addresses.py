"""Finds the addresses of this computer that a phone is likely to reach. It sends no packet."""

import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr

_VIRTUAL_PREFIXES = ("br-", "cni", "lxc", "lxd", "ppp", "tap", "tun", "utun", "veth", "wg", "zt")
_VIRTUAL_WORDS = (
    *("anyconnect", "bluetooth", "bridge", "docker", "hamachi", "lynx", "podman", "tailscale"),
    *("tun", "vbox", "vethernet", "vir", "vm", "vpn", "wireg", "zerotier"),
)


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
