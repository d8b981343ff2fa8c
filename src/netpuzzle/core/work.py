"""A heartbeat lets a caller watch, and stop, a long computation."""

from collections.abc import Callable

# Long work calls this every so often. To stop the work, it raises.
Heartbeat = Callable[[], None]


def carry_on() -> None:
    """Do nothing: this is the heartbeat of a caller that is content to wait."""
