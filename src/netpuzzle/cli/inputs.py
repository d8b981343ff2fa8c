"""What several commands read: boards and an address."""

import io
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from typing import cast

from netpuzzle import codes
from netpuzzle.cli.status import FAILED, UNREADABLE, complain
from netpuzzle.codes import Position, files
from netpuzzle.codes.files import file_named, first_board
from netpuzzle.core.game import Game
from netpuzzle.message import Message
from netpuzzle.phone.addresses import parse_host
from netpuzzle.problem import Problem, Unreadable
from netpuzzle.words.catalogue import Words


def for_each_board(
    operands: list[str], words: Words, answer: Callable[[codes.Opening], Message | None]
) -> int:
    """Returns the exit status. What `answer` returns is a remark; what it raises is a failure."""
    status = 0

    def report(where: str, problem: Problem) -> None:
        nonlocal status
        status = max(status, UNREADABLE if isinstance(problem, Unreadable) else FAILED)
        complain(where + words.say(problem))

    for place, operand in enumerate(operands, 1):
        which = words("cli.board", number=place) if operands[1:] and operand != "-" else ""
        try:
            for number, text in _board_texts(operand):
                where = which + words("cli.line", number=number) * bool(number)
                try:
                    if remark := answer(codes.parse_any(text)):
                        complain(where + words.say(remark))
                except Problem as problem:
                    report(where, problem)
                sys.stdout.flush()  # whoever feeds us a line may be waiting for its answer
        except Problem as problem:
            report(which, problem)
    return status


def _board_texts(operand: str) -> Iterator[tuple[int, str]]:
    """Each with its line's number, or 0 if it stands in no file."""
    if operand == "-":
        if sys.stdin:
            yield from files.streamed_boards(cast(io.BufferedReader, sys.stdin.buffer))
    elif path := files.file_named(operand):
        yield from files.boards_in_file(path)
    else:
        yield 0, operand


def chosen_board(arguments: Namespace) -> codes.Opening | None:
    if not arguments.operands:
        return None
    path = file_named(operand := arguments.operands[0])
    return first_board(path) if path else codes.parse_any(operand)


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
    return parse_host(arguments.host)
