"""Makes the standard streams behave alike on every system."""

import ctypes
import errno
import io
import os
import signal
import sys
from pathlib import Path

_STDOUT, _ESCAPES = -11, 4  # Windows' console numbers them so.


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
