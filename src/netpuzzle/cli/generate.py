"""`netpuzzle generate` prints a board for each size or seed code."""

from argparse import Namespace
from functools import partial

from netpuzzle import codes
from netpuzzle.cli.operands import as_line, board_value, for_each_board
from netpuzzle.codes.lines import Listed
from netpuzzle.problem import Unreadable
from netpuzzle.words.catalogue import words_in


def run(arguments: Namespace, language: str) -> int:
    return for_each_board(arguments.operands, words_in(language), partial(_generate, arguments))


def _generate(arguments: Namespace, entry: Listed) -> None:
    spec = entry.opening()
    if isinstance(spec, codes.SharedResult):
        spec = spec.board
    if not isinstance(spec, codes.Size | codes.SeedCode):
        raise Unreadable("usage.not_a_seed")
    for _ in range(arguments.count if isinstance(spec, codes.Size) else 1):
        puzzle = codes.build(spec)
        print(f"{puzzle.code}\t{as_line(board_value(puzzle.board, arguments.format))}")
