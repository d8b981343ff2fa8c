"""`netpuzzle solve` prints each board's solution and, if asked, the steps to it."""

import json
from argparse import Namespace
from typing import Any

from netpuzzle.cli.console import FAILED
from netpuzzle.cli.operands import as_line, board_value, for_each_board, position_of
from netpuzzle.codes.lines import Listed
from netpuzzle.core.board import Board
from netpuzzle.core.hint.next_step import walkthrough
from netpuzzle.core.hint.reasons import Deduction, Rule
from netpuzzle.core.solver import search
from netpuzzle.core.solver.grades import grade_of
from netpuzzle.message import Message
from netpuzzle.words.catalogue import Words, words_in
from netpuzzle.words.sentences import Narrator


def run(arguments: Namespace, language: str) -> int:
    words, all_solved = words_in(language), True

    def answer(entry: Listed) -> Message | None:
        nonlocal all_solved
        board = position_of(entry.opening()).board
        found = search.solve(board)
        all_solved &= bool(found)
        steps = _steps(board, found, words) if found and arguments.explain else []
        solved = None
        if found:
            solved = board_value(Board(board.grid, found[0]), arguments.format, entry.text)
        if arguments.json:
            _print_json(board, len(found), solved, {"steps": steps} if arguments.explain else {})
            return None
        if not found:
            return _why_none(board)
        # Where a repeat has several tiles, a column and a row do not name one.
        key = "cli.step_by_cell" if len(board.grid.tiling.parts) > 1 else "cli.step"
        print(*(words(key, **step) for step in steps), as_line(solved), sep="\n")
        return Message("solve.several") if len(found) > 1 else None

    status = for_each_board(arguments.operands, words, answer)
    return max(status, 0 if all_solved else FAILED)


def _steps(board: Board, found: list[bytes], words: Words) -> list[dict[str, Any]]:
    grid, narrator, steps = board.grid, Narrator(board.grid, words), []
    for reason in walkthrough(board, found[0], several=len(found) > 1):
        column, row = grid.place(reason.cell)
        place = {"column": column + 1, "row": row + 1, "cell": grid.slots[reason.cell]}
        kind: dict[str, object] = {"rule": reason.rule, "pattern": reason.pattern}
        if isinstance(reason, Deduction) and reason.rule is Rule.WHAT_IF:
            kind["chain"] = max(trial.length for trial in reason.trials)
        steps.append(place | kind | {"text": narrator.reason(reason)})
    return steps


def _print_json(board: Board, solutions: int, solved: object, explanation: dict[str, Any]) -> None:
    grade = grade_of(board) if solutions == 1 else None
    answer = {"solutions": solutions, "solved": solved, "grade": grade, **explanation}
    print(json.dumps(answer, ensure_ascii=False))


def _why_none(board: Board) -> Message:
    if not board.spare_exits:
        return Message("solve.none")
    needed = 2 * (len(board.tiles) - 1)
    return Message("solve.exit_count", count=needed + board.spare_exits, needed=needed)
