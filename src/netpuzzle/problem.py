"""A Problem is the one kind of error that a player is shown."""

import errno

from netpuzzle.message import Message


class Problem(Message, Exception):
    """A problem is a message that says why something could not be done."""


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
    """Say why the system refused. It speaks English, so we word the common errors ourselves."""
    if error.errno in _REASONS:
        return Problem(_REASONS[error.errno])
    return error.strerror or type(error).__name__
