"""Games: how each was dealt, what was played in it, and where the player left it.

A game's log is stored in stretches. Only the window that began a stretch adds to it, and nothing in
it ever changes, so the longer of two copies is the union of both. A point, such as `3fa9x120`, is
a stretch and a number of its characters. Each stretch follows a point, or begins the log.

Say that A plays up to `a1x40`, and B goes on from a backup of that. B's stretch follows `a1x40`,
which is then no tip, and the game shows once. If A goes on too, `a1x55` is a second tip.
"""

from collections.abc import Iterator
from contextlib import suppress
from operator import attrgetter
from typing import Any, NamedTuple

from netpuzzle import codes
from netpuzzle.problem import Unreadable
from netpuzzle.storage.database import Database
from netpuzzle.storage.records import WINS, Record
from netpuzzle.storage.table import Damaged, Fact, Table, blanks, new_id
from netpuzzle.storage.tips import DELETED, OUTDATED, set_deleted

LONGEST_STRETCH = 2000  # A move rewrites its stretch, so that is kept within a page of the file.


class Deal(NamedTuple):
    id: str
    start: str  # This is the first scramble, as a game ID.
    tiles: int
    code: str = ""
    race: bool = False  # It came by a link that gives no hints.
    exercise: str = ""
    counted: bool = False  # It is another version of a game that was won, so it sets no record.


class Stretch(NamedTuple):
    """The fields between `follows` and `log` say how things stand at its end, for lists."""

    id: str
    game: str
    follows: str
    solved: bool
    connected: int
    hints: int
    checks: int
    assisted: bool
    log: str

    @property
    def end(self) -> str:
        return f"{self.id}x{len(self.log)}"


class Visit(NamedTuple):
    """This is the last time that a game was open. Unlike a fact, it is overwritten."""

    game: str
    at: int
    milliseconds: int
    point: str = ""
    view: str = ""
    heard: str = ""
    is_random: bool = False


class SavedGame(NamedTuple):
    """A game at one point of its log."""

    id: str
    start: str
    tiles: int
    code: str = ""
    race: bool = False
    exercise: str = ""
    counted: bool = False
    point: str = ""  # It is empty while nothing has been played.
    solved: bool = False
    connected: int = 0
    hints: int = 0
    checks: int = 0
    assisted: bool = False  # The assistant has been at work, even if that was undone.
    milliseconds: int = 0
    view: str = ""  # This holds the window's zoom and place.
    heard: str = ""  # This holds the last command taken from each phone.
    is_random: bool = False  # The player asked for any board of a kind, and not for this one.

    @classmethod
    def of(cls, puzzle: codes.Puzzle) -> "SavedGame":
        """Deal a new game on this puzzle."""
        board, code = puzzle
        return cls(new_id(), codes.game_id(board), len(board.tiles), str(code or ""))

    @property
    def label(self) -> str:
        """Return what to call the board on screen."""
        return self.code or codes.excerpt(self.start, 32)

    def puzzle(self) -> codes.Puzzle:
        """Read the puzzle, or raise Damaged."""
        try:
            start = codes.parse_game_id(self.start)
            code = codes.parse(self.code) if self.code else None
        except Unreadable as error:
            raise Damaged("start") from error
        if not isinstance(code, codes.SeedCode | None):
            raise Damaged("code")
        return codes.Puzzle(start, code)


class Replay(NamedTuple):
    start: str
    log: str


def _as_left(game: SavedGame | Visit) -> dict[str, Any]:
    return {name: getattr(game, name) for name in ("milliseconds", "view", "heard", "is_random")}


def _longer(one: Stretch, other: Stretch) -> Stretch:
    return max(one, other, key=lambda stretch: (len(stretch.log), stretch.assisted, stretch))


def _later_with_the_greater_clock(one: Visit, other: Visit) -> Visit:
    later = max(one, other, key=attrgetter("at", "point", "view", "heard", "is_random"))
    return later._replace(milliseconds=max(one.milliseconds, other.milliseconds))


DEALS = Table("deals", Deal, "id", "code", "start", is_work=False)
STRETCHES = Table("stretches", Stretch, "id", "game", merge=_longer)
VISITS = Table("visits", Visit, "game", merge=_later_with_the_greater_clock, is_work=False)

_STANDING = "solved", "connected", "hints", "checks", "assisted"
_END = "stretch.id || 'x' || length(stretch.log)"
_IS_TIP = f"""{_END} NOT IN {OUTDATED}
    AND NOT EXISTS (SELECT 1 FROM stretches WHERE game = stretch.game AND follows = {_END})"""
_IS_UNFINISHED = f"""NOT stretch.solved AND {_IS_TIP}
    AND NOT EXISTS (SELECT 1 FROM stretches WHERE game = stretch.game AND solved)"""
_LISTED = f"""{_IS_UNFINISHED}
    AND EXISTS (SELECT 1 FROM deals WHERE id = stretch.game AND exercise = '')"""
_WAITING, _DELETED = f"{_LISTED} AND {_END} NOT IN {DELETED}", f"{_LISTED} AND {_END} IN {DELETED}"
UNFINISHED_GAMES = f"SELECT {_END} FROM stretches AS stretch WHERE {_WAITING}"


class GameWriter:
    """Saves one window's play of one game, from where its log ended when it was opened."""

    def __init__(self, database: Database, log_length: int) -> None:
        self._database, self._log_length = database, log_length
        self._stretch: Stretch | None = None
        self._has_dealt = False

    def save(self, game: SavedGame, log: str = "") -> SavedGame:
        """Store a game's clock and view, and whatever is new in its log. Return it as saved."""
        game, facts = self._facts_of(game, log)
        self._database.put(*facts)
        return game

    def save_won(self, game: SavedGame, log: str, record: Record) -> tuple[SavedGame, Record]:
        """Store a game together with its win, and return both as saved."""
        game, facts = self._facts_of(game, log)
        record = record._replace(at=self._database.next_time(WINS), game=game.id, point=game.point)
        self._database.put(*facts, (WINS, record))
        self._database.ask_for_spare()
        return game, record

    def _facts_of(self, game: SavedGame, log: str) -> tuple[SavedGame, list[Fact]]:
        facts: list[Fact] = (
            [] if self._has_dealt else [(DEALS, Deal._make(game[: len(Deal._fields)]))]
        )
        news, stretch = log[self._log_length :], self._stretch
        if news or (stretch and stretch.assisted != game.assisted):
            if stretch and not (news and len(stretch.log + news) > LONGEST_STRETCH):
                name, follows, text = stretch.id, stretch.follows, stretch.log + news
            else:
                name, follows, text = new_id(), game.point, news
            standing = {field: getattr(game, field) for field in _STANDING}
            self._stretch = Stretch(name, game.id, follows, **standing, log=text)
            game = game._replace(point=self._stretch.end)
            facts.append((STRETCHES, self._stretch))
        self._has_dealt, self._log_length = True, self._log_length + len(news)
        at = self._database.next_time(VISITS)
        visit = Visit(game.id, at, point=game.point, **_as_left(game))
        return game, [*facts, (VISITS, visit)]


class SavedGames:
    def __init__(self, database: Database) -> None:
        self._database = database

    def writer(self, log_length: int = 0) -> GameWriter:
        return GameWriter(self._database, log_length)

    def latest(self) -> SavedGame | None:
        """Return the game that was open last, unless it has been won or deleted."""
        for visit in self._database.rows(VISITS, "ORDER BY at DESC, game LIMIT 1"):
            if not self._database.read("SELECT 1 FROM stretches WHERE game = ?", visit.game):
                return self._as_dealt(visit.game)
            condition = f"game = ? AND {_IS_UNFINISHED} AND {_END} NOT IN {DELETED}"
            return self._first(condition, visit.game)
        return None

    def unfinished(self, most: int) -> list[SavedGame]:
        return self._find(_WAITING, most)

    def unfinished_on(self, code: str, start: str = "") -> SavedGame | None:
        """Find the latest unfinished game that has this seed code or this first scramble."""
        dealt = "SELECT id FROM deals WHERE code = ? UNION ALL SELECT id FROM deals WHERE start = ?"
        ids = [name for (name,) in self._database.read(dealt, code or None, start)]
        return self._first(f"stretch.game IN ({blanks(ids)}) AND {_WAITING}", *ids)

    def untouched_on(self, start: str) -> SavedGame | None:
        """Of the unplayed games with this first scramble, find the one looked at the longest."""
        condition = """WHERE start = ? AND exercise = ''
            AND NOT EXISTS (SELECT 1 FROM stretches WHERE game = deals.id)
            ORDER BY (SELECT milliseconds FROM visits WHERE game = deals.id) DESC LIMIT 1"""
        found = self._database.rows(DEALS, condition, start)
        return self._as_dealt(found[0].id) if found else None

    def unfinished_at(self, point: str) -> SavedGame | None:
        stretch, _, _ = point.partition("x")
        return self._first(f"stretch.id = ? AND {_WAITING}", stretch)

    def deleted(self, most: int) -> list[SavedGame]:
        return self._find(_DELETED, most)

    def is_deleted(self, game: SavedGame) -> bool:
        return bool(self._database.read(f"SELECT 1 WHERE ? IN {DELETED}", game.point))

    def set_deleted(self, game: SavedGame, deleted: bool) -> None:
        set_deleted(self._database, game.point, deleted)

    def ahead_of(self, game: SavedGame) -> SavedGame | None:
        """Find where a game has got to elsewhere: its win, or else a tip that lies beyond here."""
        tips = self._find(f"stretch.game = ? AND {_IS_TIP}", -1, game.id)
        if game.solved or game.point in [tip.point for tip in tips if not tips[0].solved]:
            return None
        beyond = (tip for tip in tips if tip.solved or self._leads_through(tip.point, game.point))
        # If no tip follows from here, this is an outdated save of an earlier format.
        return next(beyond, tips[0] if tips else None)

    def has_lost(self, game: SavedGame) -> bool:
        with suppress(Damaged):
            self.log_at(game.point)
            return False
        return True

    def clock_of(self, game: SavedGame) -> int:
        return (self._as_dealt(game.id) or game).milliseconds

    def log_at(self, point: str) -> str:
        """Return the log that leads to a point, or raise Damaged."""
        texts = []
        for stretch, length in self._way_back(point):
            texts.append(stretch.log[:length])
            if "\n" in stretch.log:  # A game that a phone hands over brings its own first line.
                return "".join(reversed(texts))
        if point:
            raise Damaged("a stretch is missing")
        return ""

    def replay_of(self, record: Record) -> Replay:
        """Return the game that made a record, or raise Damaged."""
        game = self._as_dealt(record.game)
        if not game:
            raise Damaged("a deal is missing")
        return Replay(game.start, self.log_at(record.point))

    def _way_back(self, point: str) -> Iterator[tuple[Stretch, int]]:
        """Yield the stretches that lead to a point, the last first, with how much of each does."""
        passed = set()
        while point and point not in passed:
            passed.add(point)
            name, _, length = point.partition("x")
            found = self._database.rows(STRETCHES, "WHERE id = ?", name)
            if not (found and length.isdecimal() and int(length) <= len(found[0].log)):
                return
            yield found[0], int(length)
            point = found[0].follows

    def _leads_through(self, tip: str, point: str) -> bool:
        name, _, length = point.partition("x")
        return not point or any(
            stretch.id == name and reached >= int(length)
            for stretch, reached in self._way_back(tip)
        )

    def _first(self, condition: str, *values: object) -> SavedGame | None:
        return next(iter(self._find(condition, 1, *values)), None)

    def _find(self, condition: str, most: int, *values: object) -> list[SavedGame]:
        """List games at the ends of the stretches that meet a condition, the latest first."""
        clause = f"""AS stretch WHERE {condition} ORDER BY solved DESC,
            (SELECT at FROM visits WHERE game = stretch.game) DESC,
            (SELECT point FROM visits WHERE game = stretch.game) = {_END} DESC, id LIMIT ?"""
        return [
            game._replace(point=end.end, **{field: getattr(end, field) for field in _STANDING})
            for end in self._database.rows(STRETCHES, clause, *values, most)
            if (game := self._as_dealt(end.game))
        ]

    def _as_dealt(self, name: str) -> SavedGame | None:
        """Return a game before its first move, but with its last visit's clock and view."""
        for deal in self._database.rows(DEALS, "WHERE id = ?", name):
            visits = self._database.rows(VISITS, "WHERE game = ?", name) or [Visit(name, 0, 0)]
            return SavedGame(*deal)._replace(**_as_left(visits[0]))
        return None
