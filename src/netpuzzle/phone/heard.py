"""Remembers how far each phone's commands have been played. This is saved with the game."""

import re
from typing import NamedTuple

from netpuzzle.play.session.active_game import ActiveGame

PHONES_REMEMBERED = 20


class Heard(NamedTuple):
    number: int = 0  # This is the number of the phone's last command.
    version: str = ""  # This is the history that the phone then showed, if that is known.


def heard_from(active: ActiveGame, phone: str) -> Heard:
    return _by_phone(active).get(phone, Heard())


def note_heard(active: ActiveGame, phone: str, number: int, version: str = "") -> None:
    """Record a command's number. Call this before playing it, so that one save holds both."""
    others = [(name, heard) for name, heard in _by_phone(active).items() if name != phone]
    latest = [*others, (phone, Heard(number, version))][-PHONES_REMEMBERED:]
    entries = (f"{name}:{heard.number}:{heard.version}".rstrip(":") for name, heard in latest)
    active.attach(heard=" ".join(entries))


def _by_phone(active: ActiveGame) -> dict[str, Heard]:
    entries = re.findall(r"(\w+):([0-9]{1,9}):?(\w*)", active.saved.heard)
    return {name: Heard(int(number), version) for name, number, version in entries}
