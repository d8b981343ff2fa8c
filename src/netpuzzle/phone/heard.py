"""The number of the last order taken from each phone. It is saved with the game."""

import re

from netpuzzle.play.active_game import ActiveGame

PHONES_REMEMBERED = 20


def last_heard(active: ActiveGame, phone: str) -> int:
    return _numbers(active).get(phone, 0)


def note_heard(active: ActiveGame, phone: str, number: int) -> None:
    """Record an order's number. Call this before playing the order, so that one save holds both."""
    others = [each for each in _numbers(active).items() if each[0] != phone]
    latest = [*others, (phone, number)][-PHONES_REMEMBERED:]
    active.attach(heard=" ".join(f"{name}:{last}" for name, last in latest))


def _numbers(active: ActiveGame) -> dict[str, int]:
    return {name: int(last) for name, last in re.findall(r"(\w+):([0-9]{1,9})", active.saved.heard)}
