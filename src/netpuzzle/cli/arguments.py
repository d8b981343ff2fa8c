"""Reads the command line. Every complaint is Unreadable, so that it can be translated."""

from argparse import ArgumentError, ArgumentParser, Namespace
from collections.abc import Sequence
from functools import partial
from typing import Any

from netpuzzle.codes import excerpt
from netpuzzle.codes.size import GRADES
from netpuzzle.paper.layouts import LAYOUTS, PAPERS
from netpuzzle.problem import Unreadable
from netpuzzle.words.catalogue import LANGUAGES

FORMATS = "id", "hexapipes"


def _one_of(option: str, choices: Sequence[str], text: str) -> str:
    if text.lower() not in choices:
        raise Unreadable("usage.choice", option=option, choices=", ".join(choices))
    return text.lower()


def _whole_number(option: str, least: int, most: int, text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 12 and least <= int(text) <= most):
        raise Unreadable("usage.number", option=option, least=least, most=most)
    return int(text)


SWITCH = {"action": "store_true"}
OPTIONS: dict[str, dict[str, Any]] = {
    "--lang": {"type": partial(_one_of, "--lang", LANGUAGES)},
    "--format": {"type": partial(_one_of, "--format", FORMATS), "default": FORMATS[0]},
    "--host": {},
    "--count": {"type": partial(_whole_number, "--count", 1, 10**9), "default": 1},
    "--port": {"type": partial(_whole_number, "--port", 0, 65535), "default": 0},
    "--no-hints": SWITCH,
    "--explain": SWITCH,
    "--json": SWITCH,
    "--open": SWITCH,
    "--remove": SWITCH,
    "--output": {},
    "--title": {},
    "--per-page": {
        "type": partial(_one_of, "--per-page", [str(count) for count in LAYOUTS]),
        "default": "1",
    },
    "--paper": {"type": partial(_one_of, "--paper", PAPERS), "default": PAPERS[0]},
    "--solutions": SWITCH,
    "--no-solutions": SWITCH,
    "--force": SWITCH,
    "--keep-pipes": SWITCH,
    "--grade": {"type": partial(_one_of, "--grade", GRADES)},
    "--seed": {},
}
COMMANDS = {
    "play": ["--no-hints", "--host"],  # This is never typed; it runs when no other is named.
    "generate": ["--count", "--format"],
    "solve": ["--explain", "--json", "--format"],
    "make": ["--keep-pipes", "--grade", "--seed", "--format"],
    "share": ["--no-hints", "--host", "--port", "--open"],
    "export-page": [],
    "print": [
        *("--output", "--per-page", "--paper", "--count"),
        *("--solutions", "--no-solutions", "--title", "--force"),
    ],
    "history": ["--output", "--force"],
    "review": ["--json"],
    "backup": ["--force"],
    "restore": [],
    "launcher": ["--remove"],
}
# These commands need an operand, and each says so with its own message.
_NEEDS = {
    "generate": "usage.needs_board",
    "solve": "usage.needs_board",
    "make": "usage.needs_board",
    "print": "usage.needs_board",
    "export-page": "usage.needs_folder",
    "backup": "usage.needs_backup",
    "restore": "usage.needs_backup",
}


def parse_arguments(argv: list[str]) -> Namespace:
    """Return the options by name, with `command` and `operands`. They may come in any order."""
    command, rest = "play", argv.copy()
    named = [word for word in argv if word in COMMANDS and word != "play"]
    if named:
        command = named[0]
        rest.remove(command)
    try:
        arguments, operands = _parser(command).parse_known_args([command, *rest])
    except ArgumentError as error:
        is_switch = OPTIONS.get(error.argument_name or "") is SWITCH
        key = "usage.no_value" if is_switch else "usage.needs_value"
        raise Unreadable(key, option=error.argument_name) from None
    arguments.operands = _checked(command, [word for word in operands if word != "--"])
    return arguments


def _parser(command: str) -> ArgumentParser:
    quiet: dict[str, Any] = {"add_help": False, "allow_abbrev": False, "exit_on_error": False}
    parser = ArgumentParser(**quiet)
    subparser = parser.add_subparsers(dest="command").add_parser(command, **quiet)
    for option in "--lang", *COMMANDS[command]:
        subparser.add_argument(option, **OPTIONS[option])
    return parser


def _checked(command: str, operands: list[str]) -> list[str]:
    for word in operands:
        if word.startswith("-") and word != "-":
            raise Unreadable("usage.unknown", option=excerpt(word))
    if not operands and command in _NEEDS:
        raise Unreadable(_NEEDS[command])
    if operands and command in ("launcher", "history"):
        raise Unreadable("usage.extra", text=excerpt(operands[0]), first=command)
    if len(operands) > 1 and _NEEDS.get(command) != "usage.needs_board":
        raise Unreadable("usage.extra", text=excerpt(operands[1]), first=excerpt(operands[0]))
    return operands
