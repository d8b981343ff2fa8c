"""The one kind of error that a player is shown."""


class Problem(Exception):
    """`key` names a message in the catalogues; `values` fill its blanks."""

    def __init__(self, key: str, **values: object) -> None:
        super().__init__(key, values)
        self.key, self.values = key, values


class Unreadable(Problem):
    """The fault is in what the player typed, pasted or dropped."""


def reason_of(error: OSError) -> str:
    return error.strerror or type(error).__name__
