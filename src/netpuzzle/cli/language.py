"""Chooses the language that the command line speaks."""

import ctypes
import locale
import sys

from netpuzzle.words.catalogue import LANGUAGES, system_language


def language_for(argv: list[str]) -> str:
    """Find the language ahead of the other arguments, so that a complaint about them is in it."""
    words = [word.lower() for argument in argv for word in argument.split("=", 1)]
    after_flag = words[words.index("--lang") + 1 :][:1] if "--lang" in words else []
    chosen = next((word for word in after_flag if word in LANGUAGES), None)
    return chosen or system_language(_display_languages())


def _display_languages() -> list[str]:
    """Ask Windows for the user's language, which it puts in no environment variable."""
    if sys.platform == "win32":
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []
