"""Writes a file so that a failure leaves the earlier one whole."""

import os
import shutil
from functools import partial
from pathlib import Path

OWNER_ALONE = 0o600


def write_whole(path: Path, content: bytes, mode: int = 0o666) -> None:
    """Write the content beside the file and then rename it into place, or raise OSError.

    The result is that of a plain write: a symbolic link is followed, the file keeps its
    permissions, and a read-only file is refused. What cannot be replaced is written in place:
    a pipe, a device such as /dev/stdout, or a file in a folder that takes no new ones. A new file
    gets `mode`, less the umask.
    """
    target = Path(os.path.realpath(path))
    is_replaceable = target.is_file() and os.access(target.parent, os.W_OK)
    if is_replaceable:
        target.open("ab").close()  # This raises the system's own error for a read-only file.
    elif path.exists() or target.is_symlink():  # Only a loop of links resolves to a link.
        path.write_bytes(content)
        return
    beside = target.with_name(f".{os.urandom(4).hex()}.part")
    try:
        with open(beside, "xb", opener=partial(os.open, mode=mode)) as file:
            if is_replaceable:
                shutil.copymode(target, beside)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        beside.replace(target)
    finally:
        beside.unlink(missing_ok=True)
