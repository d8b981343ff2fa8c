"""Takes in the first format's JSON files, each once, and leaves them as they are."""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from netpuzzle import codes
from netpuzzle.problem import Problem, reason_of
from netpuzzle.storage.database import Database
from netpuzzle.storage.records import RECORDS
from netpuzzle.storage.saves import GAMES, unpack
from netpuzzle.storage.settings import SETTINGS, Setting, is_valid
from netpuzzle.storage.table import Damaged, Table

Document = dict[str, Any]
Decoder = Callable[[Document, str], list[Any]]  # a file and its stem, to its rows


class Imported(NamedTuple):
    name: str


class OldFile(NamedTuple):
    name: str
    document: Document
    rows: list[Any]


IMPORTED = Table("imported", Imported, "name")


def import_format_1(database: Database) -> None:
    for name, table, decode in (
        ("settings.json", SETTINGS, _settings),
        ("games", GAMES, _game),
        ("records", RECORDS, _record),
    ):
        with suppress(OSError):  # most players have no such files
            _import(database, database.path.with_name(name), table, decode)


def _import(database: Database, path: Path, table: Table[Any], decode: Decoder) -> None:
    # While its state stays the same, a launch need not even list a folder of thousands of files.
    state = path.stat().st_mtime_ns if path.is_dir() else zlib.crc32(path.read_bytes())
    marker = f"{path.name}@{state}"
    if database.read("SELECT 1 FROM imported WHERE name = ?", marker):
        return
    known = {name for (name,) in database.read("SELECT name FROM imported")}
    paths = {each.name: each for each in sorted(path.glob("*.json"))} or {marker: path}
    found = [
        _read(database, name, each, decode)
        for name, each in paths.items()
        if name not in known and each.is_file() and name.isprintable()
    ]
    files = [file for file in found if file]
    if table is GAMES:
        files = _without_stale_copies(files)
    elif table is RECORDS:
        files.sort(key=lambda file: [record.finished for record in file.rows])
    if all(found):
        files.append(OldFile(marker, {}, []))

    def change(connection: Connection) -> None:
        for name, _, rows in files:
            # Asked again here, because another window may have been quicker.
            added = connection.execute("INSERT OR IGNORE INTO imported (name) VALUES (?)", [name])
            for row in rows if added.rowcount else ():
                table.put(connection, row)

    database.write(marker, change)


def _read(database: Database, name: str, path: Path, decode: Decoder) -> OldFile | None:
    """None if it may be worth another try at the next launch."""
    try:
        document = json.loads(path.read_bytes())
        if not isinstance(document, dict) or document.get("format") != 1:
            raise Damaged("format")
        return OldFile(name, document, decode(document, path.stem))
    except OSError as error:
        database.problems.put(Problem("store.unreadable", path=path, reason=reason_of(error)))
        return None
    except (Damaged, Problem, ValueError, RecursionError):
        database.problems.put(Problem("store.damaged", path=path))
        return OldFile(name, {}, [])


def _settings(document: Document, _stem: str) -> list[Any]:
    return [Setting(name, json.dumps(v)) for name, v in document.items() if is_valid(name, v)]


def _game(document: Document, stem: str) -> list[Any]:
    game = GAMES.row(document | {"slot": stem, "tiles": 0})
    puzzle, _ = unpack(game)
    return [game._replace(tiles=len(puzzle.board.tiles))]


def _record(document: Document, stem: str) -> list[Any]:
    record = RECORDS.row(document | {"id": stem})
    return [record._replace(size=str(codes.parse_size(record.size)))]


def _without_stale_copies(files: list[OldFile]) -> list[OldFile]:
    """A kill could leave behind an earlier save of a game that has since gone further."""
    replaced = {str(file.document.get("replaces")) for file in files}
    later_moves: dict[str, list[str]] = {}
    kept = []
    for file in reversed(files):
        is_stale = False
        for game in file.rows:
            later = later_moves.setdefault(str(file.document.get("id")), [])
            moves = game.moves and game.moves + " "
            is_stale = game.slot in replaced or any(each.startswith(moves) for each in later)
            later.append(moves)
        kept.append(file._replace(rows=[]) if is_stale else file)
    return kept[::-1]
