"""Writes a desktop entry, as freedesktop.org defines it."""

import re
import shutil
from pathlib import Path

import platformdirs

from netpuzzle.launcher import remove_files
from netpuzzle.resources import ASSETS
from netpuzzle.words.catalogue import LANGUAGES, Words, words_in


def add(command: list[str], _words: Words) -> Path:
    entry, icon = _paths()
    english = words_in("en")
    fields = {
        "Type": "Application",
        "Name": english("app.name"),
        "Comment": english("launcher.about"),
    }
    for language in LANGUAGES:
        words = words_in(language)
        fields |= {
            f"Name[{language}]": words("app.name"),
            f"Comment[{language}]": words("launcher.about"),
        }
    fields |= {
        "Exec": " ".join(map(_quoted, _findable(command))),
        "Icon": "netpuzzle",
        "Terminal": "false",
        "Categories": "Game;LogicGame;",
        "StartupWMClass": "netpuzzle",
    }
    for path in entry, icon:
        path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(ASSETS / "icon.png", icon)
    lines = ["[Desktop Entry]", *(f"{key}={value}" for key, value in fields.items())]
    entry.write_text("\n".join(lines) + "\n", "utf-8")
    return entry


def remove() -> bool:
    return remove_files(_paths())


def _paths() -> tuple[Path, Path]:
    data = platformdirs.user_data_path()
    return (
        data / "applications/netpuzzle.desktop",
        data / "icons/hicolor/256x256/apps/netpuzzle.png",
    )


def _findable(command: list[str]) -> list[str]:
    """Start a program through the shell if its path holds a percent sign.

    An entry must double that sign, but GLib looks for the program before it undoes the doubling.
    """
    return ["/bin/sh", "-c", 'exec "$0" "$@"', *command] if "%" in command[0] else command


def _quoted(argument: str) -> str:
    """Escape an argument once for the command line, and once more for the file."""
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%")
    return f'"{escaped}"'.replace("\\", "\\\\").replace("\n", "\\n")
