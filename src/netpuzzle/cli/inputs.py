"""What several commands read: boards and an address."""

import io
import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import cast

from netpuzzle import codes
from netpuzzle.codes import Position
from netpuzzle.codes.lists import numbered_lines
from netpuzzle.words.catalogue import words_in


def board_texts(operands: list[str], language: str) -> Iterator[tuple[str, str]]:
    """Each board's text, with what to put before a complaint about it."""
    for place, operand in enumerate(operands, 1):
        if operand != "-":
            yield words_in(language)("cli.board", number=place) if operands[1:] else "", operand
        elif sys.stdin:
            for number, line in numbered_lines(cast(io.BufferedReader, sys.stdin.buffer)):
                yield words_in(language)("cli.line", number=number), line


def position_of(name: codes.BoardSpec | Position) -> Position:
    if isinstance(name, Position):
        return name
    puzzle = codes.build(name)
    return Position(puzzle.board, puzzle.code)


def chosen_host(arguments: Namespace) -> str | None:
    if arguments.host is None:
        return None
    from netpuzzle.phone.addresses import parse_host

    return parse_host(arguments.host)
