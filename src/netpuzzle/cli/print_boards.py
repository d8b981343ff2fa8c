"""`netpuzzle print` lays boards out in a PDF."""

from argparse import Namespace

from netpuzzle import codes
from netpuzzle.cli.inputs import for_each_board, position_of
from netpuzzle.cli.outputs import output_path
from netpuzzle.paper.pages import as_pdf
from netpuzzle.problem import Problem, Unreadable, reason_of
from netpuzzle.whole_files import write_whole
from netpuzzle.words.catalogue import words_in

MOST_BOARDS = 1000


def run(arguments: Namespace, language: str) -> int:
    words, puzzles = words_in(language), list[codes.Puzzle]()
    if not arguments.output:
        raise Unreadable("usage.needs_output")
    path = output_path(arguments.output, arguments.force)

    def add(text: str) -> None:
        opening = codes.parse_any(text)
        count = arguments.count if isinstance(opening, codes.Size) else 1
        if len(puzzles) + count > MOST_BOARDS:
            raise Unreadable("paper.too_many", most=MOST_BOARDS)
        puzzles.extend(codes.Puzzle(*position_of(opening)[:2]) for _ in range(count))

    status = for_each_board(arguments.operands, words, add)
    if status:
        return status
    if not puzzles:
        raise Unreadable("usage.needs_board")
    options = {"per_page": int(arguments.per_page), "paper": arguments.paper}
    content = as_pdf(puzzles, words, solutions=arguments.solutions, **options)
    try:
        write_whole(path, content)
    except OSError as error:
        raise Problem("file.cannot_write", path=path, reason=reason_of(error)) from error
    print(codes.harmless(words("note.exported", path=path)))
    return 0
