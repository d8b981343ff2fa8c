"""`netpuzzle generate`"""

from argparse import Namespace
from functools import partial

from netpuzzle import codes
from netpuzzle.cli.inputs import for_each_board
from netpuzzle.cli.outputs import board_line
from netpuzzle.problem import Unreadable
from netpuzzle.words.catalogue import words_in


def run(arguments: Namespace, language: str) -> int:
    return for_each_board(arguments.operands, words_in(language), partial(_generate, arguments))


def _generate(arguments: Namespace, spec: codes.Opening) -> None:
    if not isinstance(spec, codes.Size | codes.SeedCode):
        raise Unreadable("usage.not_a_seed")
    for _ in range(arguments.count if isinstance(spec, codes.Size) else 1):
        puzzle = codes.build(spec)
        print(f"{puzzle.code}\t{board_line(puzzle.board, arguments.format)}")
