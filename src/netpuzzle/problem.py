"""The one kind of error that a player is shown."""

import errno


class Problem(Exception):
    """`key` names a message in the catalogues; `values` fill its blanks, and may be Problems."""

    def __init__(self, key: str, **values: object) -> None:
        super().__init__(key, values)
        self.key, self.values = key, values


class Unreadable(Problem):
    """The fault is in what the player typed, pasted or dropped."""


_REASONS = {
    errno.ENOSPC: "reason.full",
    errno.EDQUOT: "reason.full",
    errno.EFBIG: "reason.full",
    errno.EROFS: "reason.read_only",
    errno.EACCES: "reason.no_access",
    errno.EPERM: "reason.no_access",
    errno.ENOENT: "reason.missing",
    errno.ENOTDIR: "reason.in_the_way",
    errno.EEXIST: "reason.in_the_way",
    errno.EISDIR: "reason.is_folder",
    errno.EBUSY: "reason.busy",
    errno.EIO: "reason.refused",
    errno.EADDRINUSE: "reason.port_taken",
    errno.EADDRNOTAVAIL: "reason.not_our_address",
}


def reason_of(error: OSError) -> Problem | str:
    """The system words its errors in English, so the common ones have messages of our own."""
    if error.errno in _REASONS:
        return Problem(_REASONS[error.errno])
    return error.strerror or type(error).__name__
