"""The `netpuzzle` command: wiring, and what its exit status means."""

import io
import os
import sys

from netpuzzle import __version__
from netpuzzle.cli import commands
from netpuzzle.cli.arguments import chosen_language, parse_arguments
from netpuzzle.cli.commands import FAILED, UNREADABLE, complain
from netpuzzle.problem import Problem, Unreadable, reason_of
from netpuzzle.words.catalogue import system_language, words_in

INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    language = chosen_language(argv) or system_language()
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        status = _run(argv, language)
        print(end="", flush=True)
    except Problem as problem:
        complain(words_in(language).problem(problem))
        return UNREADABLE if isinstance(problem, Unreadable) else FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes stdout once more as it exits; that must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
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
    run = {
        "play": commands.play,
        "generate": commands.generate,
        "solve": commands.solve,
        "share": commands.share,
        "export-page": commands.export,
    }[arguments.command]
    return run(arguments, language)
