"""The console: its streams, its language, and how a command says that something went wrong."""

import ctypes
import errno
import io
import locale
import os
import signal
import sys
from pathlib import Path

from netpuzzle.codes import harmless
from netpuzzle.words.catalogue import LANGUAGES, system_language

FAILED, UNREADABLE, INTERRUPTED = 1, 2, 130
_STDOUT, _ESCAPES = -11, 4  # Windows' console numbers them so.


def complain(sentence: str) -> None:
    print(f"netpuzzle: {harmless(sentence)}", file=sys.stderr)


def prepare_streams() -> None:
    for name in "stdout", "stderr":
        stream = getattr(sys, name)
        if stream is None:  # A program without a console has none.
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def shows_colour() -> bool:
    """Tell whether stdout shows colour. Windows' classic console must be asked, and may decline."""
    if sys.platform == "win32" and sys.stdout.isatty():
        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        console = ctypes.c_void_p(kernel.GetStdHandle(_STDOUT))
        has_mode = kernel.GetConsoleMode(console, ctypes.byref(mode))
        return bool(has_mode and kernel.SetConsoleMode(console, mode.value | _ESCAPES))
    return sys.stdout.isatty()


def exit_on_termination() -> None:
    """Make SIGTERM and a hang-up unwind the program, so that it closes its saves on the way."""
    signals = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]

    def exit_once(_number: int, _frame: object) -> None:
        for each in signals:
            signal.signal(each, signal.SIG_IGN)
        sys.exit(0)

    for each in signals:
        if signal.getsignal(each) == signal.SIG_DFL:  # `nohup` has chosen to ignore a hang-up.
            signal.signal(each, exit_once)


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
