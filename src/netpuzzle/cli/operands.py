"""What several commands take and write: boards, an address and a file's path."""

import io
import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from ipaddress import ip_address
from pathlib import Path
from typing import cast

from netpuzzle import codes
from netpuzzle.cli.console import FAILED, UNREADABLE, complain
from netpuzzle.codes import Position, game_id
from netpuzzle.codes.hexapipes import as_hexapipes
from netpuzzle.codes.lines import Listed
from netpuzzle.codes.listing import (
    MOST_BAD_LINES,
    Listing,
    entries_of,
    file_named,
    read_listing,
    streamed_entries,
)
from netpuzzle.codes.lists import ListReader
from netpuzzle.core.board import Board
from netpuzzle.core.game import Game
from netpuzzle.message import Message
from netpuzzle.problem import Problem, Unreadable, reason_of
from netpuzzle.whole_files import write_whole
from netpuzzle.words.catalogue import Words


def for_each_board(
    operands: list[str],
    words: Words,
    answer: Callable[[Listed], Message | None],
    reader: ListReader | None = None,
) -> int:
    """Call `answer` with each board, and return the exit status.

    What `answer` returns is printed as a remark, and what it raises is reported as a failure.
    """
    status, reader = 0, reader or ListReader()

    def report(where: str, problem: Problem) -> None:
        nonlocal status
        status = max(status, UNREADABLE if isinstance(problem, Unreadable) else FAILED)
        complain(where + words.say(problem))

    for place, operand in enumerate(operands, 1):
        is_one_of_several = len(operands) > 1 and operand != "-"
        which = words("cli.board", number=place) if is_one_of_several else ""
        bad_lines = 0
        try:
            for entry in _entries(operand, reader):
                number, file = entry.place
                if bad_lines == MOST_BAD_LINES:
                    raise Unreadable("cli.too_many_bad_lines", most=MOST_BAD_LINES, number=number)
                where = which + f"{file}: " * bool(file)
                where += words("cli.line", number=number) if number else ""
                try:
                    remark = answer(entry)
                    if remark:
                        complain(where + words.say(remark))
                except Problem as problem:
                    bad_lines += isinstance(problem, Unreadable)
                    report(where, problem)
                sys.stdout.flush()  # Whoever feeds us a line may be waiting for its answer.
        except Problem as problem:
            report(which, problem)
    return status


def _entries(operand: str, reader: ListReader) -> Iterable[Listed]:
    if operand != "-":
        return entries_of(file_named(operand) or operand, reader)
    source = cast(io.BufferedReader, sys.stdin.buffer) if sys.stdin else None
    return streamed_entries(source, reader) if source else ()


def chosen_listing(arguments: Namespace) -> Listing | None:
    return read_listing(arguments.operands[0]) if arguments.operands else None


def position_of(opening: codes.Opening) -> Position:
    if isinstance(opening, Position):
        return opening
    if isinstance(opening, codes.History):
        game = Game(opening.start, opening.moves, len(opening.moves))
        return Position(game.board, locks=tuple(game.locked_cells()), turns=game.turns)
    puzzle = codes.build(opening.board if isinstance(opening, codes.SharedResult) else opening)
    return Position(puzzle.board, puzzle.code)


def chosen_host(arguments: Namespace) -> str | None:
    if arguments.host is None:
        return None
    return _parse_host(arguments.host)


def _parse_host(text: str) -> str:
    """Read the address to listen on. It is Unreadable unless a link can lead to it."""
    try:
        address = ip_address("127.0.0.1" if text == "localhost" else text.strip("[]"))
    except ValueError:
        raise Unreadable("usage.host", host=codes.excerpt(text, 45)) from None
    if address.is_unspecified or address.is_multicast or "%" in text:
        raise Unreadable("usage.host", host=codes.excerpt(text, 45))
    return str(address)


def output_path(name: str, may_replace: bool) -> Path:
    """Return the path to write to, or raise Problem if that would replace a file unasked."""
    if Path(name).exists() and not may_replace:
        raise Problem("file.exists", path=name)
    return Path(name)


def write_output(path: Path, content: bytes) -> None:
    try:
        write_whole(path, content)
    except OSError as error:
        raise Problem("file.cannot_write", path=path, reason=reason_of(error)) from error


def board_value(board: Board, format_name: str, asked_as: str = "") -> object:
    """Return the board as it stands inside JSON, or raise Problem if the format cannot hold it.

    A board with a side of 2 has two game IDs. It is answered in Tatham's form unless the text that
    asked for it names the tiling, as both our form and hexapipes' do.
    """
    if format_name == "hexapipes":
        return as_hexapipes(board)
    return game_id(board, narrow_as_tathams="square" not in asked_as.lower())


def as_line(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)
