"""Programs that some tests need, and the way to run our own."""

import os
import shutil
import subprocess
import sys
import time

import pytest

NETPUZZLE = [sys.executable, "-m", "netpuzzle"]


def need(*names):
    """The path of the first of these programs. Without one a test skips, but never in CI."""
    for name in names:
        if path := shutil.which(name) or shutil.which(name, path="/usr/games"):
            return path
    return missing(names[0])


def missing(name):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")


def netpuzzle(*arguments, stdin=b"", **environment):
    done = subprocess.run(
        [*NETPUZZLE, *arguments],
        input=stdin,
        capture_output=True,
        env=os.environ | environment,
        timeout=120,
    )
    done.stdout, done.stderr = (
        stream.decode().replace(os.linesep, "\n") for stream in (done.stdout, done.stderr)
    )
    return done


def eventually(probe, seconds=20, nap=0.03):
    """The first true answer of `probe`."""
    deadline = time.monotonic() + seconds
    while not (answer := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(nap)
    return answer
