"""The commands. Each imports what it alone needs, so that all of them start quickly."""

import io
import json
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import cast

from netpuzzle import codes
from netpuzzle.cli.arguments import Arguments
from netpuzzle.codes import Position, parse_any
from netpuzzle.codes.lists import numbered_lines
from netpuzzle.core import search
from netpuzzle.core.board import Board
from netpuzzle.core.hint import walkthrough
from netpuzzle.problem import Problem, Unreadable
from netpuzzle.words.catalogue import Words, words_in
from netpuzzle.words.sentences import reason_text

FAILED, UNREADABLE = 1, 2


def complain(sentence: str) -> None:
    print(f"netpuzzle: {codes.harmless(sentence)}", file=sys.stderr)


def play(arguments: Arguments, _language: str) -> int:
    board = parse_any(arguments.operands[0]) if arguments.operands else None
    host = _host(arguments)
    overrides: dict[str, object] = {"language": arguments.lang} if arguments.lang else {}
    if arguments.no_hints:
        overrides["hints"] = False

    from netpuzzle.ui.launch import launch

    launch(board, host, overrides)
    return 0


def generate(arguments: Arguments, language: str) -> int:
    status = 0
    for where, text in _inputs(arguments.operands, language):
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


def solve(arguments: Arguments, language: str) -> int:
    words, status = words_in(language), 0
    for where, text in _inputs(arguments.operands, language):
        try:
            board = _position(parse_any(text)).board
            if not (count := _print_answer(board, arguments, words)):
                status = max(status, FAILED)
            if count != 1 and not arguments.json:
                complain(where + (words("solve.several") if count else _why_none(board, words)))
        except Problem as problem:
            complain(where + words.problem(problem))
            status = UNREADABLE
        except search.TooHard:
            complain(where + words("solve.too_hard"))
            status = max(status, FAILED)
        sys.stdout.flush()  # whoever feeds us a line may be waiting for its answer
    return status


def share(arguments: Arguments, language: str) -> int:
    from netpuzzle.phone.addresses import local_addresses
    from netpuzzle.phone.qr import qr_text
    from netpuzzle.phone.server import Server
    from netpuzzle.storage.folder import Folder, default_path
    from netpuzzle.storage.settings import Preferences

    words, folder = words_in(language), Folder(default_path())
    settings = Preferences(folder).now
    while not folder.problems.empty():
        complain(words.problem(folder.problems.get()))
    usual = codes.Size.of_difficulty(settings.difficulty, settings.larger_boards)
    position = _position(parse_any(arguments.operands[0]) if arguments.operands else usual)
    if not (host := _host(arguments) or next(iter(local_addresses()), None)):
        raise Problem("phone.no_network")
    server = Server(host, arguments.port)
    with suppress(KeyboardInterrupt):
        links = server.share(
            position,
            codes.Puzzle(position.board, position.code),
            hints=not (arguments.no_hints or position.race),
            larger=settings.larger_boards,
            hosted=settings.page_address,
        )
        print(*links, sep="\n", flush=True)
        for caption, link in zip(("phone.game", "phone.race"), links, strict=True):
            print(f"\n{words(caption)}\n{qr_text(link, colour=sys.stdout.isatty())}")
        print(f"\n{words('phone.advice')}\n{words('cli.serving')}", flush=True)
        while not threading.Event().wait(3600):  # a wait with no end ignores Ctrl+C on Windows
            pass
    server.stop()
    return 0


def export(arguments: Arguments, language: str) -> int:
    from netpuzzle.phone.page import export_page

    folder = Path(arguments.operands[0])
    export_page(folder)
    print(codes.harmless(words_in(language)("export.done", path=folder)))
    return 0


def _host(arguments: Arguments) -> str | None:
    if arguments.host is None:
        return None
    from netpuzzle.phone.addresses import parse_host

    return parse_host(arguments.host)


def _position(name: codes.BoardSpec | Position) -> Position:
    if isinstance(name, Position):
        return name
    puzzle = codes.build(name)
    return Position(puzzle.board, puzzle.code)


def _inputs(operands: list[str], language: str) -> Iterator[tuple[str, str]]:
    """Each board's text, with what to put before a complaint about it."""
    for place, operand in enumerate(operands, 1):
        if operand != "-":
            yield words_in(language)("cli.board", number=place) if operands[1:] else "", operand
        elif sys.stdin:
            for number, line in numbered_lines(cast(io.BufferedReader, sys.stdin.buffer)):
                yield words_in(language)("cli.line", number=number), line


def _print_answer(board: Board, arguments: Arguments, words: Words) -> int:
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
