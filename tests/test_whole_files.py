import errno
import os
import shutil
import stat
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from netpuzzle.whole_files import write_whole

on_posix = pytest.mark.skipif(os.name != "posix", reason="it needs links, modes and devices")


@pytest.fixture
def earlier(tmp_path):
    (tmp_path / "out").mkdir()
    path = tmp_path / "out" / "a.pdf"
    path.write_bytes(b"earlier")
    return path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_file_is_made_or_replaced_and_nothing_is_left_beside_it(earlier):
    write_whole(earlier, b"new")
    write_whole(earlier.with_name("b.pdf"), b"other")
    assert contents(earlier.parent) == {"a.pdf": b"new", "b.pdf": b"other"}


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "full"), KeyboardInterrupt()])
@pytest.mark.parametrize("name", ["a.pdf", "b.pdf"])
def test_a_failed_write_changes_nothing(earlier, monkeypatch, failure, name):
    def fail(_):
        raise failure

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(type(failure)):
        write_whole(earlier.with_name(name), b"new")
    assert contents(earlier.parent) == {"a.pdf": b"earlier"}


def test_a_folder_is_refused(earlier):
    with pytest.raises((IsADirectoryError, PermissionError)):
        write_whole(earlier.parent, b"new")
    assert contents(earlier.parent) == {"a.pdf": b"earlier"}


@on_posix
@pytest.mark.parametrize("name", ["a.pdf", "missing.pdf"])
def test_a_link_is_written_through(earlier, tmp_path, name):
    link = tmp_path / "link"
    link.symlink_to(earlier.with_name(name))
    write_whole(link, b"new")
    assert link.is_symlink()
    assert earlier.with_name(name).read_bytes() == b"new"


@on_posix
def test_a_loop_of_links_is_refused(tmp_path):
    link = tmp_path / "link"
    link.symlink_to(link)
    with pytest.raises(OSError, match="symbolic links"):
        write_whole(link, b"new")


@on_posix
def test_a_private_file_stays_private(earlier):
    earlier.chmod(0o600)
    write_whole(earlier, b"new")
    assert stat.S_IMODE(earlier.stat().st_mode) == 0o600


@on_posix
def test_permissions_decide_as_they_do_for_a_plain_write(earlier):
    script = """if True:
        import os, sys
        from pathlib import Path
        from netpuzzle.whole_files import write_whole
        if os.getuid() == 0:  # Nothing is refused to root.
            os.setuid(65534)
        try:
            write_whole(Path(sys.argv[1]), b"new")
        except PermissionError:
            print("refused")
    """
    with tempfile.TemporaryDirectory() as name:  # Other users cannot enter tmp_path.
        path = Path(shutil.copy(earlier, name))
        for folder_mode, file_mode, said, left in [
            (0o777, 0o444, b"refused\n", b"earlier"),
            (0o555, 0o666, b"", b"new"),
        ]:
            path.chmod(file_mode)
            path.parent.chmod(folder_mode)
            assert subprocess.check_output([sys.executable, "-c", script, path]) == said
            assert contents(path.parent) == {"a.pdf": left}


@on_posix
def test_a_pipe_is_written_to_and_not_replaced():
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as source, os.fdopen(writing, "wb"):
        write_whole(Path(f"/dev/fd/{writing}"), b"new")
        assert source.read(3) == b"new"
