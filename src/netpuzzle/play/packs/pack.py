"""A pack as a value: how one is made from a list of boards, and those that come with the game.

`scripts/packs.py` makes the files of those. The titles in them are only names, under which the
catalogues hold a title and a note.
"""

from dataclasses import dataclass, field, replace
from functools import cache

from netpuzzle import codes
from netpuzzle.codes.labels import Labels
from netpuzzle.codes.listing import Listing, read_listing
from netpuzzle.codes.packs import MOST_BOARDS, SUFFIX, pack_text, seeded
from netpuzzle.codes.size import read_size
from netpuzzle.core.flow import Flow
from netpuzzle.core.generate.trees import scramble
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.message import Message
from netpuzzle.play.session.results import fingerprint
from netpuzzle.problem import Problem, Unreadable
from netpuzzle.resources import ASSETS
from netpuzzle.storage.packs import PackBoard, SavedPack
from netpuzzle.storage.works import Work
from netpuzzle.words.catalogue import Words
from netpuzzle.words.phrases import kind_text

FOLDER = ASSETS / "packs"
NAMES = "pictures", "mosaics"


@dataclass(frozen=True)
class Pack:
    """Two packs are equal if their labels and their boards are, wherever they are kept."""

    labels: Labels
    boards: tuple[PackBoard, ...] = ()
    saved: Work[SavedPack] | None = field(default=None, compare=False)  # A shipped pack has none.

    @property
    def is_deleted(self) -> bool:
        return bool(self.saved and self.saved.is_deleted)

    def title(self, words: Words) -> str:
        return self.labels.title or words("pack.untitled")

    def index_of(self, board: str) -> int | None:
        """Find the board that has this fingerprint."""
        return next((n for n, each in enumerate(self.boards) if each.fingerprint == board), None)

    def text(self) -> str:
        """Write the pack's file."""
        return pack_text(self.labels, [(_written(each), each.labels) for each in self.boards])

    def with_board(self, board: PackBoard) -> "Pack":
        """Add a board at the end, or raise a Problem that says why it cannot go in."""
        index = self.index_of(board.fingerprint)
        if index is not None:
            raise Problem("pack.has_it", number=index + 1)
        if len(self.boards) >= MOST_BOARDS:
            raise Problem("pack.full", most=MOST_BOARDS)
        return replace(self, boards=(*self.boards, board))

    def without(self, index: int) -> "Pack":
        return replace(self, boards=self.boards[:index] + self.boards[index + 1 :])

    def with_moved(self, index: int, to: int) -> "Pack":
        boards = list(self.boards)
        boards.insert(to, boards.pop(index))
        return replace(self, boards=tuple(boards))

    def with_labels_at(self, index: int, labels: Labels) -> "Pack":
        boards = list(self.boards)
        boards[index] = boards[index]._replace(labels=labels)
        return replace(self, boards=tuple(boards))


def pack_of(listing: Listing, heartbeat: Heartbeat = carry_on) -> tuple[Pack, list[Message]]:
    """Build a list's boards. Return their pack, and remarks on whatever is not in it."""
    pack, remarks = Pack(listing.pack or Labels()), list(listing.remarks)
    for number, (opening, labels, line) in enumerate(listing.boards, 1):
        heartbeat()
        if isinstance(opening, codes.Size):
            opening = seeded(opening, pack.labels, number)
        try:
            pack = pack.with_board(pack_board(puzzle_of(opening, heartbeat), labels))
        except Problem as problem:
            remarks.append(Message("pack.left_out", number=line, remark=problem))
    return pack, remarks


def name_of(board: PackBoard, words: Words) -> str:
    """Return a board's title or, if it has none, its kind."""
    if board.labels.title:
        return board.labels.title
    try:
        size, _ = read_size(board.code or board.start[:40])
    except Unreadable:
        return "?"
    return kind_text(size, words)


def pack_board(puzzle: codes.Puzzle, labels: Labels) -> PackBoard:
    board, code = unsolved(puzzle)
    return PackBoard(codes.game_id(board), str(code or ""), fingerprint(board), labels.tidied())


def unsolved(puzzle: codes.Puzzle) -> codes.Puzzle:
    """Scramble a board that shows its answer, always in the same way. Any other stays as it is."""
    board = puzzle.board
    return codes.Puzzle(scramble(board, codes.game_id(board))) if Flow(board).solved else puzzle


def puzzle_of(opening: codes.Opening, heartbeat: Heartbeat = carry_on) -> codes.Puzzle:
    """Return the bare board that a game would begin from, without its moves, locks or time."""
    if isinstance(opening, codes.Position):
        return codes.Puzzle(opening.board)
    if isinstance(opening, codes.History):
        return codes.Puzzle(opening.start)
    spec = opening.board if isinstance(opening, codes.SharedResult) else opening
    return codes.build(spec, heartbeat)


def puzzle_in(board: PackBoard) -> codes.Puzzle:
    """Read a stored board, or raise Unreadable."""
    code = codes.parse(board.code) if board.code else None
    start = codes.parse_game_id(board.start)
    return codes.Puzzle(start, code if isinstance(code, codes.SeedCode) else None)


def _written(board: PackBoard) -> str:
    """A list could misread a seed with a comma or a `#` in it, so its game ID stands instead."""
    _, _, seed = board.code.partition("-")
    return board.code if seed.replace("-", "").isalnum() else board.start


@cache
def shipped_packs(words: Words) -> tuple[Pack, ...]:
    return tuple(_translated(name, words) for name in NAMES)


def _translated(name: str, words: Words) -> Pack:
    def translate(key: str) -> Labels:
        title, note = words(f"shipped.{key}").split("\n")
        return Labels(title, note=note)

    pack, _ = pack_of(read_listing(FOLDER / f"{name}{SUFFIX}"))
    boards = [each._replace(labels=translate(each.labels.title)) for each in pack.boards]
    return Pack(translate(name), tuple(boards))
