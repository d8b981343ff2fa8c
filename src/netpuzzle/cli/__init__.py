"""The `netpuzzle` command. A command's module is imported only when it is asked for."""

import os
import sys
from pkgutil import resolve_name

from netpuzzle import __version__
from netpuzzle.cli.arguments import parse_arguments
from netpuzzle.cli.console import (
    FAILED,
    INTERRUPTED,
    UNREADABLE,
    complain,
    is_closed_pipe,
    language_for,
    prepare_streams,
)
from netpuzzle.problem import Problem, Unreadable, reason_of
from netpuzzle.words.catalogue import words_in

# Any other command is the function `run` in the module of its name.
_RUNNERS = {
    "backup": "saves:run_backup",
    "export-page": "export_page:run",
    "history": "saves:run_history",
    "print": "print_boards:run",
    "restore": "saves:run_restore",
}


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    language = language_for(argv)
    prepare_streams()
    try:
        status = _run(argv, language)
        print(end="", flush=True)
    except Problem as problem:
        complain(words_in(language).say(problem))
        return UNREADABLE if isinstance(problem, Unreadable) else FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes stdout once more as it exits; that must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if is_closed_pipe(error):
            return 0
        complain(words_in(language)("cli.io_failed", reason=reason_of(error)))
        return FAILED
    return status


def _run(argv: list[str], language: str) -> int:
    if "--help" in argv or "-h" in argv:
        print(words_in(language)("cli.help"))
        return 0
    if "--version" in argv:
        print(f"netpuzzle {__version__}")
        return 0
    arguments = parse_arguments(argv)
    runner = _RUNNERS.get(arguments.command, f"{arguments.command}:run")
    status: int = resolve_name(f"netpuzzle.cli.{runner}")(arguments, language)
    return status
