"""Something to tell the player, kept as data until it is shown in their language."""

from collections.abc import Sequence


class Message:
    """`key` names a text in the catalogues. `values` fill its blanks, and may be Messages."""

    def __init__(self, key: str, **values: object) -> None:
        self.key, self.values = key, values


def summed_up(remarks: Sequence[Message]) -> Message:
    """Make one note of some remarks, by giving the first and counting the others."""
    first, *others = remarks
    return Message("pack.more_remarks", first=first, count=len(others)) if others else first
