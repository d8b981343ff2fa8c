"""Reads the command line. Every complaint is Unreadable, so that it can be translated."""

import argparse
from dataclasses import dataclass, field

from netpuzzle.codes import excerpt
from netpuzzle.problem import Unreadable
from netpuzzle.words.catalogue import LANGUAGES

OPTIONS = {
    "play": ["--no-hints", "--host"],
    "generate": ["--count"],
    "solve": ["--explain", "--json"],
    "share": ["--no-hints", "--host", "--port"],
    "export-page": [],
}
SWITCHES = "--no-hints", "--explain", "--json"


@dataclass
class Arguments:
    command: str
    operands: list[str] = field(default_factory=list)
    lang: str | None = None
    host: str | None = None
    count: int = 1
    port: int = 0
    no_hints: bool = False
    explain: bool = False
    json: bool = False


def chosen_language(argv: list[str]) -> str | None:
    """Looked up ahead of the rest, so that a complaint about the rest is in that language."""
    words = [word.lower() for argument in argv for word in argument.split("=", 1)]
    after_flag = words[words.index("--lang") + 1 :][:1] if "--lang" in words else []
    return next((word for word in after_flag if word in LANGUAGES), None)


def parse_arguments(argv: list[str]) -> Arguments:
    command = next((word for word in argv if word in OPTIONS and word != "play"), "play")
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    for option in "--lang", *OPTIONS[command]:
        parser.add_argument(option, action="store_true" if option in SWITCHES else "store")
    try:
        found, operands = parser.parse_known_args(argv)
    except argparse.ArgumentError as error:
        key = "usage.no_value" if error.argument_name in SWITCHES else "usage.needs_value"
        raise Unreadable(key, option=error.argument_name) from None

    given = {name: value for name, value in vars(found).items() if value is not None}
    if "lang" in given:
        given["lang"] = given["lang"].lower()
        if given["lang"] not in LANGUAGES:
            raise Unreadable("usage.language", languages=", ".join(LANGUAGES))
    for name, least, most in ("count", 1, 10**9), ("port", 0, 65535):
        if name in given:
            given[name] = _whole_number(name, given[name], least, most)
    return Arguments(command, _operands(command, operands), **given)


def _operands(command: str, words: list[str]) -> list[str]:
    operands = [word for word in words if word != "--"]
    if command != "play":
        if command not in operands:  # it was taken as the value of an option
            raise Unreadable("usage.misplaced", command=command)
        operands.remove(command)
    for word in operands:
        if word.startswith("-") and word != "-":
            raise Unreadable("usage.unknown", option=excerpt(word))
    if not operands and command in ("generate", "solve", "export-page"):
        raise Unreadable("usage.needs_folder" if command == "export-page" else "usage.needs_board")
    if len(operands) > 1 and command not in ("generate", "solve"):
        raise Unreadable("usage.extra", text=excerpt(operands[1]), first=excerpt(operands[0]))
    return operands


def _whole_number(name: str, text: str, least: int, most: int) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 12 and least <= int(text) <= most):
        raise Unreadable("usage.number", option=f"--{name}", least=least, most=most)
    return int(text)
