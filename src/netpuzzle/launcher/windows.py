"""Makes a shortcut in the Start menu through the shell's own COM object."""

import ctypes
import os
import struct
import subprocess
import sys
from pathlib import Path
from typing import Any
from uuid import UUID

import platformdirs

from netpuzzle.launcher import remove_files
from netpuzzle.resources import ASSETS
from netpuzzle.words.catalogue import Words

_SHELL_LINK, _I_SHELL_LINK, _I_PERSIST_FILE = (
    UUID(f"{number:08x}-0000-0000-c000-000000000046").bytes_le
    for number in (0x21401, 0x214F9, 0x10B)
)
# These are places in those interfaces' tables of methods.
_QUERY, _RELEASE, _SAVE, _DESCRIPTION, _ARGUMENTS, _ICON, _PATH = 0, 2, 6, 7, 11, 17, 20


def add(command: list[str], words: Words) -> Path:
    shortcut, icon = _paths()
    for path in shortcut, icon:
        path.parent.mkdir(parents=True, exist_ok=True)
    icon.write_bytes(icon_file())
    link, file = _new_link(), ctypes.c_void_p()
    _call(link, _PATH, command[0])
    _call(link, _ARGUMENTS, subprocess.list2cmdline(command[1:]))
    _call(link, _DESCRIPTION, words("launcher.about"))
    _call(link, _ICON, str(icon), 0)
    _call(link, _QUERY, _I_PERSIST_FILE, ctypes.byref(file))
    _call(file, _SAVE, str(shortcut), 1)
    for each in file, link:
        _call(each, _RELEASE)
    return shortcut


def remove() -> bool:
    return remove_files(_paths())


def icon_file() -> bytes:
    """Return an .ico file that holds one PNG picture, 256 pixels a side."""
    picture = (ASSETS / "icon.png").read_bytes()
    return struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(picture), 22) + picture


def _paths() -> tuple[Path, Path]:
    roaming = Path(os.environ.get("APPDATA") or platformdirs.user_data_path(roaming=True))
    return roaming / "Microsoft/Windows/Start Menu/Programs/Net.lnk", roaming / "netpuzzle/net.ico"


def _new_link() -> ctypes.c_void_p:
    link = ctypes.c_void_p()
    if sys.platform == "win32":
        ctypes.oledll.ole32.CoInitialize(None)
        ctypes.oledll.ole32.CoCreateInstance(
            _SHELL_LINK, None, 1, _I_SHELL_LINK, ctypes.byref(link)
        )
    return link


def _call(target: ctypes.c_void_p, method: int, *arguments: Any) -> None:
    """Call a COM object's method by its number. A failure raises OSError."""
    if sys.platform == "win32":
        kinds = [
            {str: ctypes.c_wchar_p, int: ctypes.c_int}.get(type(each), ctypes.c_void_p)
            for each in arguments
        ]
        ctypes.WINFUNCTYPE(ctypes.HRESULT, *kinds)(method, "method")(target, *arguments)
