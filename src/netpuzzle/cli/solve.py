"""`netpuzzle solve`"""

import json
import sys
from argparse import Namespace

from netpuzzle import codes
from netpuzzle.cli.inputs import board_texts, position_of
from netpuzzle.cli.status import FAILED, UNREADABLE, complain
from netpuzzle.codes import parse_any
from netpuzzle.core import search
from netpuzzle.core.board import Board
from netpuzzle.core.hint import walkthrough
from netpuzzle.problem import Problem, Unreadable
from netpuzzle.words.catalogue import Words, words_in
from netpuzzle.words.sentences import reason_text


def run(arguments: Namespace, language: str) -> int:
    words, status = words_in(language), 0
    for where, text in board_texts(arguments.operands, language):
        try:
            board = position_of(parse_any(text)).board
            if not (count := _print_answer(board, arguments, words)):
                status = max(status, FAILED)
            if count != 1 and not arguments.json:
                complain(where + (words("solve.several") if count else _why_none(board, words)))
        except Problem as problem:
            complain(where + words.problem(problem))
            status = max(status, UNREADABLE if isinstance(problem, Unreadable) else FAILED)
        sys.stdout.flush()  # whoever feeds us a line may be waiting for its answer
    return status


def _print_answer(board: Board, arguments: Namespace, words: Words) -> int:
    """Returns the number of solutions, counted up to two."""
    found = search.solve(board)
    solved = codes.game_id(Board(board.grid, found[0])) if found else None
    steps = []
    if found and arguments.explain:
        for reason in walkthrough(board, found[0], several=len(found) > 1):
            column, row = board.grid.place(reason.cell)
            text = reason_text(reason, words)
            steps.append({"column": column + 1, "row": row + 1, "rule": reason.rule, "text": text})
    if arguments.json:
        explanation = {"steps": steps} if arguments.explain else {}
        answer = {"solutions": len(found), "solved": solved, **explanation}
        print(json.dumps(answer, ensure_ascii=False))
    elif solved:
        print(*(words("cli.step", **step) for step in steps), solved, sep="\n")
    return len(found)


def _why_none(board: Board, words: Words) -> str:
    if not board.spare_exits:
        return words("solve.none")
    needed = 2 * (len(board.tiles) - 1)
    return words("solve.exit_count", count=needed + board.spare_exits, needed=needed)
