import configparser
import plistlib
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PIL import Image

from netpuzzle.launcher import game_command, linux, macos
from netpuzzle.problem import Problem
from netpuzzle.words.catalogue import words_in
from tests.support.programs import eventually, need, netpuzzle

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it is for Linux")
on_windows = pytest.mark.skipif(sys.platform != "win32", reason="it is for Windows")


@on_linux
def test_the_desktop_entry_is_valid_starts_the_game_and_owns_its_window(tmp_path, desktop):
    assert netpuzzle("launcher", XDG_DATA_HOME=str(tmp_path)).returncode == 0
    path = tmp_path / "applications" / "netpuzzle.desktop"
    assert subprocess.check_output([need("desktop-file-validate"), path]) == b""
    (parser := configparser.ConfigParser()).read(path, "utf-8")
    entry = parser["Desktop Entry"]
    player = desktop.start(command=entry["Exec"].strip('"').split('" "'))
    assert f'"{entry["StartupWMClass"]}"' in desktop.run("xprop", "-id", player.window, "WM_CLASS")
    icon = "xprop", "-id", player.window, "-f", "_NET_WM_ICON", "32c", " $0", "_NET_WM_ICON"
    eventually(lambda: desktop.run(*icon).split()[-1] == "256")  # its width
    assert list(tmp_path.glob(f"icons/*/*/apps/{entry['Icon']}.png"))
    for said in "no longer", "was not":
        assert said in netpuzzle("launcher", "--remove", XDG_DATA_HOME=str(tmp_path)).stdout
    assert not [*tmp_path.glob("applications/*"), *tmp_path.glob("icons/**/*.png")]


@on_linux
def test_an_awkward_path_is_quoted(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    path = linux.add(['/мои игры/100% "$x" \\/python'], words_in("en"))
    assert subprocess.check_output([need("desktop-file-validate"), path]) == b""


@on_linux
def test_the_mac_application_runs_its_command_and_spares_another(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    app = macos.add(["/bin/echo", "it's on"], words_in("en"))
    info = plistlib.loads((app / "Contents/Info.plist").read_bytes())
    assert (
        subprocess.check_output(app / "Contents/MacOS" / info["CFBundleExecutable"]) == b"it's on\n"
    )
    with Image.open(app / "Contents/Resources" / f"{info['CFBundleIconFile']}.icns") as icon:
        assert icon.size == (256, 256)
    assert (macos.remove(), app.exists()) == (True, False)
    app.mkdir()
    with pytest.raises(Problem, match="in_the_way"):
        macos.add(["/bin/echo"], words_in("en"))
    assert (macos.remove(), app.exists()) == (False, True)


@on_windows
def test_the_shortcut_opens_no_console(tmp_path):
    assert netpuzzle("launcher", APPDATA=str(tmp_path)).returncode == 0
    (shortcut,) = tmp_path.rglob("Net.lnk")
    content = shortcut.read_bytes().replace(b"\0", b"")
    assert all(part in content for part in (b"pythonw.exe", b"-m netpuzzle", b"net.ico"))
    with Image.open(tmp_path / "netpuzzle/net.ico") as icon:
        assert icon.size == (256, 256)
    netpuzzle("launcher", "--remove", APPDATA=str(tmp_path))
    assert not shortcut.exists()


@pytest.mark.parametrize(("system", "program"), [("win32", "Net.exe"), ("linux", "netpuzzle.exe")])
def test_a_bundle_is_started_without_a_console(tmp_path, monkeypatch, system, program):
    (tmp_path / "Net.exe").touch()
    python = SimpleNamespace(executable=tmp_path / "netpuzzle.exe", frozen=True, platform=system)
    monkeypatch.setattr("netpuzzle.launcher.sys", python)
    assert game_command() == [str(tmp_path / program)]


@on_linux
@pytest.mark.parametrize("folder", ["plain", "100%", "a%fb=c", 'мои игры "$x" \\ `y` 5%'])
def test_the_desktop_starts_a_program_in_any_folder(tmp_path, monkeypatch, folder):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    program = tmp_path / folder / "echo"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\necho "$@"\n')
    program.chmod(0o755)
    entry = linux.add([str(program), "-m", "netpuzzle"], words_in("en"))
    assert subprocess.check_output([need("desktop-file-validate"), entry]) == b""
    assert subprocess.check_output([need("gio"), "launch", entry], timeout=60) == b"-m netpuzzle\n"
