"""scripts/play.py keeps .venv working when Python is upgraded under it."""

import os
import subprocess

import pytest

from scripts import environment

pytestmark = pytest.mark.skipif(os.name != "posix", reason="it imitates a POSIX upgrade")


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """Install into a real environment with pip left out, and list each time that pip would run."""
    installs, call = [], subprocess.call

    def without_pip(command, **options):
        if "pip" in command:
            installs.append(command)
            return 0
        return call([*command, "--without-pip"] if "venv" in command else command, **options)

    monkeypatch.setattr(subprocess, "call", without_pip)
    monkeypatch.setattr(environment, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(environment, "PYTHON", tmp_path / ".venv/bin/python")
    environment.install("")
    return installs


def test_a_working_environment_is_kept(installs):
    environment.install("")
    assert len(installs) == 1
    environment.install("test")
    environment.install("")
    assert len(installs) == 2


def remove_the_old_python():
    for link in environment.PYTHON.parent.glob("python*"):
        link.unlink()
        link.symlink_to(environment.VENV / "gone")


def leave_the_libraries_to_an_older_python():
    (folder,) = environment.VENV.glob("lib/python*")
    folder.rename(folder.with_name("python3.0"))


@pytest.mark.parametrize("upgrade", [remove_the_old_python, leave_the_libraries_to_an_older_python])
def test_an_upgrade_rebuilds_the_environment_once(installs, upgrade):
    upgrade()
    environment.install("")
    environment.install("")
    assert len(installs) == 2
    assert subprocess.check_output([environment.PYTHON, "-c", "print(1)"]) == b"1\n"
