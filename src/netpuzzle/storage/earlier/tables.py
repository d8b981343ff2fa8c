"""The SQLite tables of formats 2 and 3, and the facts that their rows become.

A fact takes its identity from the row's contents, so two computers that convert one game agree.
Format 2 lacks some tables, and the last columns of others.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time
from sqlite3 import Connection
from typing import Any, NamedTuple
from urllib.parse import unquote

from netpuzzle.core.commands import MoveSource
from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.problem import Problem
from netpuzzle.storage import drafts, packs, progress
from netpuzzle.storage.game_log import LogWriter, decode_moves, read_log
from netpuzzle.storage.games import DEALS, STRETCHES, VISITS, Deal, SavedGame, Stretch, Visit
from netpuzzle.storage.records import WINS, Record
from netpuzzle.storage.schema import check_pages, definitions_in
from netpuzzle.storage.settings import PHONE_SETTINGS, SETTINGS, Setting, decoded, is_valid
from netpuzzle.storage.table import Damaged, Fact, Table, digest, row_of
from netpuzzle.storage.tips import (
    DELETIONS,
    EARLIER_SAVES,
    FILES_TAKEN_IN,
    Deletion,
    EarlierSave,
    FileTakenIn,
)
from netpuzzle.storage.works import Save, packed


class OldGame(NamedTuple):
    start: str
    tiles: int
    moves: str = ""
    done: int = 0
    milliseconds: int = 0
    hints: int = 0
    checks: int = 0
    race: bool = False
    recorded: bool = False
    solved: bool = False
    connected: int = 0
    code: str = ""
    daily: date | None = None
    deleted: date | None = None
    source: int | None = None
    view: str = ""
    exercise: str = ""
    uid: str = ""
    heard: str = ""
    slot: str = ""
    revision: int = 0
    ancestors: str = ""  # It carries on from these saves: `slot:revision`, between spaces.
    log: str = ""
    assisted: bool = False


class OldRecord(NamedTuple):
    id: str
    size: str
    code: str
    board: str
    finished: datetime
    milliseconds: int
    turns: int
    fewest: int
    hints: int
    checks: int
    head_start: bool
    daily: date | None = None
    seen_before: bool = False
    deleted: bool = False
    assisted: bool = False


class OldReplay(NamedTuple):
    record: str
    start: str
    log: str


class OldDraft(NamedTuple):
    size: str
    shape: str
    drawn: str
    grown: str
    walls: str
    title: str = ""
    author: str = ""
    note: str = ""
    scrambles: int = 0
    deleted: date | None = None
    id: str = ""
    revision: int = 0
    ancestors: str = ""


class OldPack(NamedTuple):
    id: str
    title: str = ""
    author: str = ""
    note: str = ""
    boards: str = "[]"
    deleted: date | None = None
    revision: int = 0
    ancestors: str = ""


class OldLabels(NamedTuple):
    board: str
    title: str = ""
    author: str = ""
    note: str = ""


class OldSetting(NamedTuple):
    name: str
    value: str


class Removal(NamedTuple):
    table_name: str
    row_key: str
    revision: int


ROW_TYPES: dict[str, Any] = {
    "games": OldGame,
    "records": OldRecord,
    "replays": OldReplay,
    "drafts": OldDraft,
    "packs": OldPack,
    "labels": OldLabels,
    "settings": OldSetting,
    "removals": Removal,
    "imported": FileTakenIn,
    "seen": progress.Sighting,
    "help": progress.Help,
    "rivals": progress.Rival,
    "practice_attempts": progress.Attempt,
    "lessons_learnt": progress.Name,
    "warnings_explained": progress.Name,
    "solutions_shown": progress.Name,
    "boards_raced": progress.Name,
}
_NOT_NEEDED = "hold_ups", "recovery_notes"
_UNCHANGED: dict[str, Table[Any]] = {
    "imported": FILES_TAKEN_IN,
    "seen": progress.SEEN,
    "help": progress.HELP,
    "rivals": progress.RIVALS,
    "practice_attempts": progress.ATTEMPTS,
    "lessons_learnt": progress.LESSONS_LEARNT,
    "warnings_explained": progress.WARNINGS_EXPLAINED,
    "solutions_shown": progress.SOLUTIONS_SHOWN,
    "boards_raced": progress.BOARDS_RACED,
}
_TABLE = re.compile(
    r"CREATE TABLE (\w+) \(stamp INTEGER PRIMARY KEY, ([\w, ]+), UNIQUE \([\w, ]+\)\)"
)
_INDEX = re.compile(r"CREATE INDEX \w+ ON \w+ \([\w, ]+\)")
_FINGERPRINT = re.compile("[0-9a-f]{24}")
_TABLES_BY_WIDTH = {5: "practice_attempts", 8: "packs", 13: "drafts"}
_TABLES_BY_WIDTH |= {12: "records", 15: "records", 21: "games", 24: "games"}
_WARNINGS = "clash", "loop", "island", "leak"


class OldRow(NamedTuple):
    table: str
    stamp: int  # This is the order of writing.
    row: Any


def rows_in(connection: Connection, heartbeat: Heartbeat = carry_on) -> list[OldRow]:
    """Read a whole file, or raise one of DATA_ERRORS."""
    names = [_table_in(sql) for sql in definitions_in(connection) if not _INDEX.fullmatch(sql)]
    if "games" not in names:
        raise Damaged("layout")
    check_pages(connection)
    rows = []
    for name in sorted(ROW_TYPES.keys() & names):
        for stamp, *values in connection.execute(f"SELECT * FROM {name}"):
            heartbeat()
            rows.append(OldRow(name, stamp, row_of(ROW_TYPES[name], values)))
    return rows


def recognised(found: Iterable[tuple[int, int, list[Any]]], branches: set[int]) -> list[OldRow]:
    """Tell by their looks which tables the rows of a broken file are from.

    Each comes with its page and its stamp. A solution that was shown looks like a board that was
    raced, but its table was made two pages after `seen`, which by now holds rows or `branches`.
    """
    named = [(_table_with(values), page, stamp, values) for page, stamp, values in found]
    seen_pages = branches | {page for name, page, _, _ in named if name == "seen"}
    rows = []
    for name, page, stamp, values in named:
        table = "solutions_shown" if name == "boards_raced" and page - 2 in seen_pages else name
        with suppress(Damaged):
            rows += [OldRow(table, stamp, row_of(ROW_TYPES[table], values))] if table else []
    return rows


def _table_with(values: list[Any]) -> str | None:
    first, second, *_ = *map(str, values), "", ""
    is_of_a_board = _FINGERPRINT.fullmatch(first)
    match len(values):
        case 1 if is_of_a_board:
            return "boards_raced"
        case 1 if re.search(r"\.json|@|\.sqlite3", first):
            return "imported"
        case 1:
            return "warnings_explained" if first in _WARNINGS else "lessons_learnt"
        case 2:
            return "seen" if is_of_a_board else "settings"
        case 3:
            return "replays" if ":" in second else "removals"
        case 4 if is_of_a_board:
            return "labels"
        case 4 | 5 | 6 if _FINGERPRINT.fullmatch(second):
            return "help" if len(values) == 4 else "rivals"
    return _TABLES_BY_WIDTH.get(len(values))


def facts_of(rows: Sequence[OldRow], skips_damage: bool = False) -> list[Fact]:
    """Convert rows. One that makes no sense raises Damaged, unless this `skips_damage`."""
    replays = {old.row.record: old.row for old in rows if old.table == "replays"}
    facts: list[Fact] = []
    for old in rows:
        try:
            converted = list(_converted(old, replays))
            facts += [(table, table.checked(row)) for table, row in converted]
        except Damaged:
            if not skips_damage:
                raise
    return facts


def phone_settings_in(rows: Iterable[OldRow]) -> dict[str, object]:
    settings = (old.row for old in rows if old.table == "settings")
    return {name: decoded(value) for name, value in settings if name in PHONE_SETTINGS}


def _table_in(definition: str) -> str:
    """Return the name of a table that is as an earlier release made it, or raise Damaged."""
    match = _TABLE.fullmatch(definition)
    name, columns = (match[1], tuple(match[2].split(", "))) if match else ("", ())
    declared = ROW_TYPES[name]._fields[: len(columns)] if name in ROW_TYPES else None
    if columns != declared and name not in _NOT_NEEDED:
        raise Damaged("layout")
    return name


def _converted(old: OldRow, replays: dict[str, OldReplay]) -> Iterator[Fact]:
    row = old.row
    match row:
        case OldGame():
            yield from _game(row, old.stamp)
        case OldRecord():
            yield from _win(row, replays.get(row.id))
        case OldDraft():
            drafts.unpack(draft := drafts.SavedDraft(*row[:9]))
            yield from _work(drafts.DRAFTS, row, draft, old.stamp)
        case OldPack():
            packs.unpack(pack := packs.SavedPack(*row[1:5]))
            yield from _work(packs.PACKS, row, pack, old.stamp)
        case OldLabels():
            yield packs.LABELLINGS, packs.Labelling(row.board, old.stamp, *row[1:])
        case OldSetting():
            yield from _setting(row, old.stamp)
        # A draft or a pack was removed only by the calendar, which erases nothing any more.
        case Removal("games", key, revision):
            yield _passed(key, revision)
        case _ if old.table in _UNCHANGED:
            yield _UNCHANGED[old.table], row


def _game(old: OldGame, stamp: int) -> Iterator[Fact]:
    name = old.uid or digest(old.slot).hex()
    deal = Deal(name, old.start, old.tiles, old.code, old.race, old.exercise, old.recorded)
    log, point = _log_of(old, SavedGame(*deal)), ""
    if old.solved and 0 < old.connected < old.tiles:
        raise Damaged("solved")  # One flipped bit would otherwise hide the game.
    if old.solved:  # Its record and its replay have rows of their own.
        yield _passed(old.slot, old.revision)
    else:
        if old.moves or old.hints:
            standing = False, old.connected, old.hints, old.checks, old.assisted
            stretch = Stretch(digest(old.slot, old.revision, log).hex(), name, "", *standing, log)
            point = stretch.end
            yield STRETCHES, stretch
        yield DEALS, deal
        yield VISITS, Visit(name, stamp, old.milliseconds, point, old.view, old.heard)
    yield from _lineage(old.slot, old, point)


def _log_of(old: OldGame, dealt: SavedGame) -> str:
    """Return the game's own log if that leads to where it stands, or else one that begins there."""
    start = dealt.puzzle().board
    moves = list(decode_moves(old.moves, start.grid))
    if old.done > len(moves):
        raise Damaged("done")
    log, source = LogWriter(""), start.grid.source
    log.begin(old.milliseconds, old.done, old.moves)
    with suppress(Problem):
        game = read_log(start, old.log).last_position()
        if (game.moves, game.done) == (moves, old.done) and old.log.isascii():
            log, source = LogWriter(old.log), game.flow.source
    if old.source is not None and old.source != source and old.source in start.grid.cells:
        log.append(old.milliseconds, MoveSource(old.source))
    return log.text


def _win(old: OldRecord, replay: OldReplay | None) -> Iterator[Fact]:
    at = max(0, round(1000 * old.finished.timestamp()))
    record = Record(*old[:13])._replace(assisted=old.assisted, at=at)
    if replay:
        name = digest(old.id).hex()
        stretch = Stretch(name, name, "", True, 0, old.hints, old.checks, old.assisted, replay.log)
        record = record._replace(game=name, point=stretch.end)
        yield DEALS, Deal(name, replay.start, 0, old.code)
        yield STRETCHES, stretch
    yield WINS, record
    if old.deleted:
        yield DELETIONS, Deletion(old.id, at, True)


def _work(
    table: Table[Save], old: OldDraft | OldPack, contents: Sequence[object], stamp: int
) -> Iterator[Fact]:
    save = Save(digest(old.id, old.revision, *contents).hex(), "", stamp, packed(contents))
    yield table, save
    yield from _lineage(old.id, old, save.id)


def _lineage(key: str, old: OldGame | OldDraft | OldPack, tip: str) -> Iterator[Fact]:
    """Yield what says which saves a row had gone past, and whether it was deleted."""
    yield EARLIER_SAVES, EarlierSave(key, 2 * old.revision, tip)
    for ancestor in old.ancestors.split():
        earlier_key, _, revision = ancestor.rpartition(":")
        if not (revision.isdecimal() and len(revision) < 15):
            raise Damaged("ancestors")
        yield _passed(unquote(earlier_key), int(revision))
    if old.deleted and tip:
        day = datetime.combine(old.deleted, time(), UTC)
        yield DELETIONS, Deletion(tip, max(0, round(1000 * day.timestamp())), True)


def _passed(key: str, revision: int) -> Fact:
    """To have gone past a revision outranks that revision, but not the next."""
    return EARLIER_SAVES, EarlierSave(key, 2 * revision + 1, "")


def _setting(old: OldSetting, stamp: int) -> Iterator[Fact]:
    value = decoded(old.value)
    if old.name in ("lessons_learnt", "warnings_explained") and isinstance(value, str):
        # Format 2 kept these as settings, with spaces between the names.
        yield from ((_UNCHANGED[old.name], progress.Name(name)) for name in value.split())
    elif is_valid(old.name, value) and old.name not in PHONE_SETTINGS:
        yield SETTINGS, Setting(old.name, stamp, old.value)
