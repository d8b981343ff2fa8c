"""Makes a small application in the user's Applications folder."""

import plistlib
import shlex
import shutil
import struct
from pathlib import Path

from netpuzzle.problem import Problem
from netpuzzle.resources import ASSETS
from netpuzzle.words.catalogue import Words

_INFO = {
    "CFBundleName": "Net",
    "CFBundleIdentifier": "netpuzzle.launcher",
    "CFBundleExecutable": "netpuzzle",
    "CFBundleIconFile": "netpuzzle",
    "CFBundlePackageType": "APPL",
    "NSHighResolutionCapable": True,
}


def add(command: list[str], _words: Words) -> Path:
    if _app().exists() and not _is_ours():
        raise Problem("launcher.in_the_way", path=_app())
    picture = (ASSETS / "icon.png").read_bytes()
    files = {
        "Info.plist": plistlib.dumps(_INFO),
        "MacOS/netpuzzle": f"#!/bin/sh\nexec {shlex.join(command)}\n".encode(),
        "Resources/netpuzzle.icns": _chunk(b"icns", _chunk(b"ic08", picture)),  # 256 pixels, as PNG
    }
    for name, content in files.items():
        path = _app() / "Contents" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    (_app() / "Contents/MacOS/netpuzzle").chmod(0o755)
    return _app()


def remove() -> bool:
    if not _is_ours():
        return False
    shutil.rmtree(_app())
    return True


def _app() -> Path:
    return Path.home() / "Applications" / "Net.app"


def _is_ours() -> bool:
    return (_app() / "Contents/MacOS/netpuzzle").is_file()


def _chunk(kind: bytes, content: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(content)) + content
