"""The shelf holds every pack that the player has, and knows the open board's place among them.

A game knows nothing of packs. Its board is found in one by its fingerprint, and the ticks and times
come from the records, so they hold however the board was opened.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from netpuzzle import codes
from netpuzzle.codes.labels import Labels
from netpuzzle.codes.lines import Listed
from netpuzzle.codes.listing import Listing
from netpuzzle.message import Message
from netpuzzle.play.daily.boards import dated_title
from netpuzzle.play.packs.pack import (
    NAMES,
    Pack,
    as_shipped,
    pack_of,
    puzzle_in,
    puzzle_of,
    shipped_packs,
)
from netpuzzle.play.session.jobs import Purpose
from netpuzzle.play.session.results import fingerprint
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.problem import Problem, Unreadable
from netpuzzle.storage.games import SavedGame
from netpuzzle.storage.packs import PackBoard, SavedPack, encoded, unpack
from netpuzzle.storage.records import Record
from netpuzzle.storage.table import Damaged
from netpuzzle.storage.works import Work
from netpuzzle.words.catalogue import Words
from netpuzzle.words.phrases import kind_text


class PackPlace(NamedTuple):
    pack: Pack
    number: int  # The first board is number 1.

    @property
    def board(self) -> PackBoard:
        return self.pack.boards[self.number - 1]

    def text(self, words: Words) -> str:
        return words("pack.place", number=self.number, total=len(self.pack.boards))


class Arrival(NamedTuple):
    """A list has been opened, and the player has yet to be shown it."""

    pack: Pack | None  # A lone board arrives only if there are remarks.
    remarks: Sequence[Message]
    earlier: Pack | None = None  # With an earlier version on the shelf, it waits for `take_in`.


class Shelf:
    def __init__(self, games: GameSwitcher) -> None:
        self._games, self._store = games, games.store
        self.arrival: Arrival | None = None
        self._in_play: Pack | None = None  # A board that is in two packs counts as in this one.
        self._stored: list[Pack] = []
        self._unpacked_from: list[Work[SavedPack]] | None = None
        self._wins: dict[str, Record | None] = {}
        self._wins_read_at: object = None

    @property
    def own(self) -> list[Pack]:
        """These are the packs that the player has opened or made, the latest first."""
        return [pack for pack in self._all_stored() if not pack.is_deleted]

    @property
    def deleted(self) -> list[Pack]:
        return [pack for pack in self._all_stored() if pack.is_deleted]

    @property
    def packs(self) -> list[Pack]:
        return [*self.own, *shipped_packs(self._games.words)]

    @property
    def place(self) -> PackPlace | None:
        """The open board has this place, if it is in a pack."""
        return self.place_in(self._games.words)

    def place_in(self, words: Words) -> PackPlace | None:
        """Find the open board's place, with the words of a shipped pack in this language."""
        active = self._games.active
        return None if active.exercise else self._find(active.fingerprint, active.saved, words)

    @property
    def labels(self) -> Labels:
        """The open board has these labels, from its pack or from the file that it came in."""
        return self._labels(self._games.active.fingerprint, self.place)

    def caption(self, words: Words) -> Labels:
        """These words stand beside the open board.

        Whoever opens a pack's file comes straight to its first board, so that has the pack's note
        and author where it has none of its own.
        """
        place = self.place_in(words)
        labels = self._labels(self._games.active.fingerprint, place)
        if not place or place.number > 1:
            return labels
        _, author, note = place.pack.labels.words
        return Labels(labels.title, labels.author or author, labels.note or note)

    @property
    def drawn(self) -> bytes:
        """These exits of each tile were drawn by the board's maker. They show once it is solved."""
        game = self._games.active.game
        return self.labels.drawn_in(bytes(game.flow.tiles)) if game.solved else b""

    def finish_text(self, words: Words) -> str:
        """Say so if the open board's pack is solved from end to end."""
        place = self.place_in(words)
        if not place or self.count_solved(place.pack) < len(place.pack.boards):
            return ""
        return words("pack.is_finished", title=place.pack.title(words))

    def title_of(self, saved: SavedGame, words: Words) -> str:
        """Call a game by its board's title, its place in a pack, its day, its code or its kind."""
        try:
            board, size = _identity(saved.start)
        except Unreadable:
            return saved.label
        place = self._find(board, saved, words)
        if title := self._labels(board, place).title:
            return title
        if place:
            return f"{place.pack.title(words)} · {place.text(words)}"
        return dated_title(saved, words) if saved.code else kind_text(size, words)

    def following(self, words: Words) -> PackPlace | None:
        """Next leads to this board, if the open one is in a pack that is not yet finished."""
        place = self.place_in(words)
        return self.next_in(place.pack, after=place.number) if place else None

    def win_on(self, board: PackBoard) -> Record | None:
        """Return the record of the first time that a board was solved."""
        state = self._store.records.state
        if state != self._wins_read_at:
            self._wins, self._wins_read_at = {}, state
        if board.fingerprint not in self._wins:
            self._wins[board.fingerprint] = self._store.records.first_on(board.fingerprint)
        return self._wins[board.fingerprint]

    def is_kept(self, win: Record) -> bool:
        """A win that is deleted keeps its board's tick, but shows no time."""
        return self._store.records.with_id(win.id) is not None

    def was_shown(self, board: PackBoard) -> bool:
        """Tell whether a board's solution has been shown, so that it can get no tick."""
        return board.fingerprint in self._store.solutions_shown

    def count_solved(self, pack: Pack) -> int:
        return sum(self.win_on(board) is not None for board in pack.boards)

    def next_in(self, pack: Pack, after: int = 0) -> PackPlace | None:
        """Find the first board to be won after this number, going round to any that was skipped."""
        numbers = range(1, len(pack.boards) + 1)
        places = (PackPlace(pack, number) for number in [*numbers[after:], *numbers[:after]])
        return next((place for place in places if self._can_be_won(place.board)), None)

    def play(self, place: PackPlace) -> None:
        """Open a board of a pack, carrying on with it if it was begun."""
        self._in_play, active = place.pack, self._games.active
        if active.fingerprint != place.board.fingerprint or active.game.solved:
            puzzle = puzzle_in(place.board)
            self._games.go_on_or_open(puzzle.code or puzzle.board)

    def open(self, listing: Listing, goes_on: bool = False) -> None:
        """Open a lone board, or put a pack on the shelf and open its first unsolved board.

        A pack's board is carried on if it was begun, and with `goes_on` so is a lone one.
        """
        jobs, first = self._games.jobs, listing.boards[0]
        open_lone = self._games.go_on_or_open if goes_on else self._games.open
        if listing.pack:
            jobs.start(Purpose.OPENING, partial(pack_of, listing), self._receive)
            return
        if any(first.labels):
            work = partial(puzzle_of, first.opening())
            jobs.start(Purpose.OPENING, work, partial(self._open_labelled, first, open_lone))
        else:
            open_lone(first.opening())
        if listing.remarks:
            self.arrival = Arrival(None, listing.remarks)

    def take_in(self, pack: Pack, in_place_of: Pack | None = None) -> Pack:
        """Put a pack on the shelf unless it is there, and open its first unsolved board."""
        if in_place_of:
            pack = self.save(replace(pack, saved=in_place_of.saved))
        else:
            known = as_shipped(pack, self._games.words)
            pack = (
                known or next((each for each in self.own if each == pack), None) or self.save(pack)
            )
        self.play(self.next_in(pack) or PackPlace(pack, 1))
        return pack

    def save(self, pack: Pack) -> Pack:
        """Store a new or changed pack, and return it as it is now stored."""
        packs, contents = self._store.packs, SavedPack(*pack.labels.words, encoded(pack.boards))
        saved = packs.save(contents, pack.saved.id) if pack.saved else packs.take_in(contents)
        return Pack(pack.labels, pack.boards, saved)

    def as_it_stands(self, pack: Pack) -> Pack:
        """Return a pack with whatever has been done to it since, here or elsewhere."""
        saved = pack.saved and self._store.packs.as_it_stands(pack.saved.id)
        return (saved and _unpacked(saved)) or pack

    def set_deleted(self, pack: Pack, deleted: bool) -> None:
        if pack.saved:
            self._store.packs.set_deleted(pack.saved, deleted)

    def _find(self, board: str, saved: SavedGame, words: Words) -> PackPlace | None:
        # No shipped board has a seed code, so a usual game never waits for their files.
        packs = self.own if saved.code else [*self.own, *shipped_packs(words)]
        for pack in sorted(packs, key=lambda pack: pack != self._in_play):
            index = pack.index_of(board)
            if index is not None:
                return PackPlace(pack, index + 1)
        return None

    def _labels(self, board: str, place: PackPlace | None) -> Labels:
        if place and any(place.board.labels):
            return place.board.labels
        return self._store.labels.of(board)

    def _can_be_won(self, board: PackBoard) -> bool:
        return not (self.win_on(board) or self.was_shown(board))

    def _all_stored(self) -> list[Pack]:
        works = self._store.packs.latest_first()
        if works is not self._unpacked_from:
            packs = (pack for pack in map(_unpacked, works) if pack)
            self._stored = [pack for pack in packs if not self._hides_a_shipped_one(pack)]
            self._unpacked_from = works
        return self._stored

    def _hides_a_shipped_one(self, pack: Pack) -> bool:
        """Release 3 stored a shipped pack's file with its bare names, in front of the real pack."""
        return pack.labels.title in NAMES and bool(as_shipped(pack, self._games.words))

    def _receive(self, built: tuple[Pack, list[Message]]) -> None:
        pack, remarks = built
        if not pack.boards:
            raise Problem(remarks[0].key, **remarks[0].values)
        is_known = pack in self.own or as_shipped(pack, self._games.words)
        earlier = None if is_known else next(filter(pack.is_a_version_of, self.own), None)
        self.arrival = Arrival(pack if earlier else self.take_in(pack), remarks, earlier)

    def _open_labelled(
        self, entry: Listed, open_lone: Callable[[codes.Opening], None], puzzle: codes.Puzzle
    ) -> None:
        self._store.labels.add(fingerprint(puzzle.board), entry.labels)
        is_fresh = isinstance(entry.reading, codes.Size)  # Opened again, it would be another.
        open_lone(puzzle.code if is_fresh and puzzle.code else entry.opening())


@lru_cache(maxsize=64)
def _identity(game_id: str) -> tuple[str, codes.Size]:
    board = codes.parse_game_id(game_id)
    return fingerprint(board), codes.Size.of(board.grid)


def _unpacked(saved: Work[SavedPack]) -> Pack | None:
    try:
        return Pack(Labels(*saved.contents[:3]), unpack(saved.contents), saved)
    except Damaged:
        return None
