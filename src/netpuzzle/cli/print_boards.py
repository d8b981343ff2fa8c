"""`netpuzzle print` lays boards out in a PDF. A pack, or a list with a title, makes a booklet."""

from argparse import Namespace
from contextlib import closing
from mimetypes import guess_type
from pathlib import Path

from netpuzzle import codes
from netpuzzle.cli.console import complain
from netpuzzle.cli.operands import for_each_board, output_path, position_of, write_output
from netpuzzle.codes.labels import Labels, checked_title
from netpuzzle.codes.lines import Listed
from netpuzzle.codes.lists import ListReader
from netpuzzle.codes.packs import MOST_BOARDS
from netpuzzle.paper.layouts import PrintJob
from netpuzzle.paper.pages import as_pdf
from netpuzzle.play.packs.pack import MOST_TILES, seeded
from netpuzzle.problem import Unreadable
from netpuzzle.storage.folders import default_folder
from netpuzzle.storage.store import Store
from netpuzzle.words.catalogue import words_in


def run(arguments: Namespace, language: str) -> int:
    words, reader = words_in(language), ListReader()
    path = _checked_output(arguments)
    title = None if arguments.title is None else _given_title(arguments.title)
    puzzles: list[codes.Puzzle] = []
    labels: list[Labels] = []
    tiles = 0

    def refuse_too_many_tiles() -> None:
        if reader.pack and tiles > MOST_TILES:
            raise Unreadable("pack.too_large")

    def add(entry: Listed) -> None:
        nonlocal tiles
        refuse_too_many_tiles()  # No more boards are made for a pack that is over its limit.
        opening = entry.opening()
        count = arguments.count if isinstance(opening, codes.Size) else 1
        if len(puzzles) + count > MOST_BOARDS:
            raise Unreadable("paper.too_many", most=MOST_BOARDS)
        for _ in range(count):
            puzzles.append(_puzzle(opening, reader.pack, len(puzzles) + 1))
            labels.append(entry.labels)
            tiles += puzzles[-1].size.area
            refuse_too_many_tiles()

    status = for_each_board(arguments.operands, words, add, reader)
    if status:
        return status
    if not puzzles:
        raise Unreadable("usage.needs_board")
    cover = (reader.pack or Labels())._replace(title=title) if title else reader.pack
    job = PrintJob(
        cover=cover,
        address=_page_address(),
        per_page=int(arguments.per_page),
        paper=arguments.paper,
        has_solutions=arguments.solutions or (bool(cover) and not arguments.no_solutions),
        has_bare_codes=not cover,
    )
    content = as_pdf(puzzles, words, job, labels, warn=reader.remarks.append)
    write_output(path, content)
    for remark in reader.remarks:
        complain(words.say(remark))
    print(codes.harmless(words("note.exported", path=path)))
    return 0


def _checked_output(arguments: Namespace) -> Path:
    if not arguments.output:
        raise Unreadable("usage.needs_output")
    if arguments.solutions and arguments.no_solutions:
        raise Unreadable("usage.not_both", first="--solutions", second="--no-solutions")
    name = Path(arguments.output)
    if name.suffix.lower() != ".pdf" and guess_type(name.name)[0]:
        raise Unreadable("usage.only_pdf", path=codes.excerpt(name.with_suffix(".pdf").name, 60))
    return output_path(arguments.output, arguments.force)


def _given_title(text: str) -> str:
    title = checked_title(text)
    if not title:
        raise Unreadable("usage.needs_value", option="--title")
    return title


def _puzzle(opening: codes.Opening, pack: Labels | None, number: int) -> codes.Puzzle:
    """In a pack, a bare size is the same board on paper as in the window."""
    if pack and isinstance(opening, codes.Size):
        opening = seeded(opening, pack, number)
    position = position_of(opening)
    return codes.Puzzle(position.board, position.code)


def _page_address() -> str:
    """Return the hosted page's address from the settings. Printing makes no data folder."""
    if not default_folder().is_dir():
        return ""
    store = Store(default_folder())
    with closing(store):
        return store.preferences.now.page_address
