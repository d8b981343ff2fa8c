"""A pack as a value: how one is made from a list of boards, and those that come with the game.

`scripts/packs.py` makes the files of those, in English. The catalogues hold their words.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from hashlib import sha256

from netpuzzle import codes
from netpuzzle.codes.labels import Labels
from netpuzzle.codes.listing import Listing, read_listing
from netpuzzle.codes.packs import MOST_BOARDS, pack_text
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
from netpuzzle.words.catalogue import LANGUAGES, Words, words_in
from netpuzzle.words.phrases import kind_text

FOLDER = ASSETS / "packs"
NAMES = "pictures", "mosaics"
SUFFIX = ".txt"
MOST_TILES = 1_000_000  # Making that many takes about a quarter of a minute.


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

    def file_name(self, words: Words) -> str:
        return f"net-{self.title(words)[:44]}"  # A longer name would lose whatever follows it.

    def index_of(self, board: str) -> int | None:
        """Find the board that has this fingerprint."""
        return next((n for n, each in enumerate(self.boards) if each.fingerprint == board), None)

    def text(self) -> str:
        """Write the pack's file."""
        return pack_text(
            self.labels, [(each.code or each.start, each.labels) for each in self.boards]
        )

    def is_a_version_of(self, other: "Pack") -> bool:
        """Two versions of a pack have one title, or most of their boards in common."""
        shared = {each.fingerprint for each in self.boards} & {e.fingerprint for e in other.boards}
        is_namesake = bool(self.labels.title) and self.labels.title == other.labels.title
        return is_namesake or 2 * len(shared) > max(len(self.boards), len(other.boards))

    def with_board(self, board: PackBoard) -> "Pack":
        """Add a board at the end, or raise a Problem that says why it cannot go in."""
        index = self.index_of(board.fingerprint)
        if index is not None:
            raise Problem("pack.has_it", number=index + 1)
        if len(self.boards) >= MOST_BOARDS:
            raise Problem("pack.full", most=MOST_BOARDS)
        if sum(_area(each.start) for each in (*self.boards, board)) > MOST_TILES:
            raise Problem("pack.too_large")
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
    for number, entry in enumerate(listing.boards, 1):
        heartbeat()
        opening = entry.opening()
        if isinstance(opening, codes.Size):
            opening = seeded(opening, pack.labels, number)
        try:
            pack = pack.with_board(pack_board(puzzle_of(opening, heartbeat), entry.labels))
        except Problem as problem:
            if problem.key == "pack.too_large":  # Making the rest could take ten minutes.
                return pack, [Message("pack.too_many_tiles", number=entry.place.number), *remarks]
            remarks.append(entry.place.telling(problem, "pack.left_out"))
    return pack, remarks


def with_fresh_boards(pack: Pack, size: codes.Size, count: int, heartbeat: Heartbeat) -> Pack:
    for _ in range(count):
        pack = pack.with_board(pack_board(codes.build(size, heartbeat), Labels()))
    return pack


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


def seeded(size: codes.Size, pack: Labels, number: int) -> codes.SeedCode:
    """Give a bare size its seed in a pack, so that all who open the pack get the same board."""
    return codes.SeedCode(size, sha256(f"{number} {pack.title}".encode()).hexdigest()[:6])


@lru_cache(maxsize=MOST_BOARDS + 1)
def _area(game_id: str) -> int:
    return read_size(game_id[:40])[0].area


def shipped_labels(name: str, words: Words) -> Labels:
    title, note = words(f"shipped.{name}").split("\n")
    return Labels(title, note=note)


@cache
def shipped_packs(words: Words) -> tuple[Pack, ...]:
    return tuple(_shipped(name, lambda key: shipped_labels(key, words)) for name in NAMES)


def as_shipped(pack: Pack, words: Words) -> Pack | None:
    """Return the shipped pack of which this is an unchanged copy, in any language or in none.

    The files of release 3 had only the names under which the catalogues hold the words.
    """
    if any(board.code for board in pack.boards):  # No shipped board has one.
        return None
    for index, name in enumerate(NAMES):
        copies = [shipped_packs(words_in(language))[index] for language in LANGUAGES]
        if pack in (*copies, _shipped(name, Labels)):
            return shipped_packs(words)[index]
    return None


def _shipped(name: str, labels_for: Callable[[str], Labels]) -> Pack:
    boards = (board._replace(labels=labels_for(key)) for key, board in _shipped_boards(name))
    return Pack(labels_for(name), tuple(boards))


@cache
def _shipped_boards(name: str) -> list[tuple[str, PackBoard]]:
    english = words_in("en")
    keys = (key.removeprefix("shipped.") for key in english.section("shipped."))
    names = {shipped_labels(key, english).title: key for key in keys}
    pack, _ = pack_of(read_listing(FOLDER / f"{name}{SUFFIX}"))
    return [(names[board.labels.title], board) for board in pack.boards]
