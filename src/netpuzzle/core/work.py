"""Letting a caller watch, and stop, a long computation."""

from collections.abc import Callable

# Called every so often during long work. To stop the work, it raises.
Heartbeat = Callable[[], None]


def carry_on() -> None:
    """The heartbeat of a caller that is content to wait."""
