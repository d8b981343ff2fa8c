"""Keeps .venv in the checkout up to date. Needs nothing but Python."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = 3, 11


def run(arguments, extra="", folder=None):
    """Run Python in the environment, with that optional set of dependencies, and exit."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Net needs Python 3.11 or newer.")
    try:
        install(extra)
        sys.exit(subprocess.call([str(PYTHON), *arguments], cwd=folder))
    except KeyboardInterrupt:
        sys.exit(130)


def install(extra):
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{extra or 'game'}"
    is_usable = environment_works()
    if is_usable and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv; this happens once.", file=sys.stderr)
    afresh = [] if is_usable else ["--clear"]
    if subprocess.call([sys.executable, "-m", "venv", *afresh, str(VENV)]):
        sys.exit("Python could not make an environment; on Debian or Ubuntu, install python3-venv.")
    project = f".[{extra}]" if extra else "."
    if subprocess.call(
        [str(PYTHON), "-m", "pip", "install", "-q", "-e", project], cwd=ROOT, stdout=sys.stderr
    ):
        sys.exit("The libraries could not be installed; pip's reason is above.")
    stamp.write_text(wanted)


def environment_works():
    """Tell whether the environment's Python starts and has its folder of libraries.

    After an upgrade that Python is either gone, or is a newer one that looks in another folder.
    """
    probe = "import os, sysconfig; os.listdir(sysconfig.get_path('purelib'))"
    try:
        return subprocess.call([str(PYTHON), "-c", probe], stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False
