"""`netpuzzle generate`"""

from argparse import Namespace

from netpuzzle import codes
from netpuzzle.cli.inputs import board_texts
from netpuzzle.cli.status import UNREADABLE, complain
from netpuzzle.codes import parse_any
from netpuzzle.problem import Problem, Unreadable
from netpuzzle.words.catalogue import words_in


def run(arguments: Namespace, language: str) -> int:
    status = 0
    for where, text in board_texts(arguments.operands, language):
        try:
            name = parse_any(text)
            if not isinstance(name, codes.Size | codes.SeedCode):
                raise Unreadable("usage.not_a_seed")
        except Problem as problem:
            complain(where + words_in(language).problem(problem))
            status = UNREADABLE
            continue
        for _ in range(arguments.count if isinstance(name, codes.Size) else 1):
            puzzle = codes.build(name)
            print(f"{puzzle.code}\t{codes.game_id(puzzle.board)}")
    return status
