"""Takes in the first format's JSON files, each once, and leaves them as they are."""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from netpuzzle import codes
from netpuzzle.problem import Problem, reason_of
from netpuzzle.storage.connections import Report
from netpuzzle.storage.mirror import Changes
from netpuzzle.storage.records import RECORDS
from netpuzzle.storage.saves import GAMES, unpack
from netpuzzle.storage.settings import SETTINGS, Setting, is_valid
from netpuzzle.storage.table import Damaged, Table

Document = dict[str, Any]
Decoder = Callable[[Document, str], list[Any]]  # It makes rows of a file and the file's stem.


class OldFile(NamedTuple):
    name: str
    document: Document
    rows: list[Any]


def import_format_1(folder: Path, database: Connection, report: Report) -> Changes:
    """Return the changes that take in whichever of the files are new."""
    changes: Changes = {}
    for name, table, decode in (
        ("settings.json", SETTINGS, _settings),
        ("games", GAMES, _game),
        ("records", RECORDS, _record),
    ):
        with suppress(OSError):  # Most players have no such files.
            files = _new_files(database, folder / name, decode, report)
            if files:
                changes[folder / name] = partial(_take_in, table, _in_order(table, files))
    return changes


def _new_files(database: Connection, path: Path, decode: Decoder, report: Report) -> list[OldFile]:
    """Read a file, or a folder's files, leaving out those that were taken in before."""
    # While its state stays the same, a launch need not even list a folder of thousands of files.
    state = path.stat().st_mtime_ns if path.is_dir() else zlib.crc32(path.read_bytes())
    marker = f"{path.name}@{state}"
    if database.execute("SELECT 1 FROM imported WHERE name = ?", [marker]).fetchall():
        return []
    known = {name for (name,) in database.execute("SELECT name FROM imported")}
    paths = {each.name: each for each in sorted(path.glob("*.json"))} or {marker: path}
    found = [
        _read(name, each, decode, report)
        for name, each in paths.items()
        if name not in known and each.is_file() and name.isprintable()
    ]
    files = [file for file in found if file]
    return [*files, OldFile(marker, {}, [])] if all(found) else files


def _in_order(table: Table[Any], files: list[OldFile]) -> list[OldFile]:
    if table is GAMES:
        return _without_stale_copies(files)
    if table is RECORDS:
        return sorted(files, key=lambda file: [record.finished for record in file.rows])
    return files


def _take_in(table: Table[Any], files: list[OldFile], connection: Connection) -> None:
    for name, _, rows in files:
        # This is asked again here, because another window may have been quicker.
        added = connection.execute("INSERT OR IGNORE INTO imported (name) VALUES (?)", [name])
        if added.rowcount:
            for row in rows:
                table.put(connection, row)


def _read(name: str, path: Path, decode: Decoder, report: Report) -> OldFile | None:
    """Read one file, or return None if it may be worth another try at the next launch."""
    try:
        document = json.loads(path.read_bytes())
        if not isinstance(document, dict) or document.get("format") != 1:
            raise Damaged("format")
        return OldFile(name, document, decode(document, path.stem))
    except OSError as error:
        report(Problem("store.unreadable", path=path, reason=reason_of(error)))
        return None
    except (Damaged, Problem, ValueError, RecursionError):
        report(Problem("store.damaged", path=path))
        return OldFile(name, {}, [])


def _settings(document: Document, _stem: str) -> list[Any]:
    return [Setting(name, json.dumps(v)) for name, v in document.items() if is_valid(name, v)]


def _game(document: Document, stem: str) -> list[Any]:
    game = GAMES.row(document | {"slot": stem, "tiles": 0, "ancestors": ""})
    puzzle, _ = unpack(game)
    return [game._replace(tiles=len(puzzle.board.tiles))]


def _record(document: Document, stem: str) -> list[Any]:
    record = RECORDS.row(document | {"id": stem})
    return [record._replace(size=str(codes.parse_size(record.size)))]


def _without_stale_copies(files: list[OldFile]) -> list[OldFile]:
    """Empty each earlier save of a game that has gone further, as a kill could leave behind."""
    replaced = {str(file.document.get("replaces")) for file in files}
    later_moves: dict[str, list[str]] = {}
    kept = []
    for file in reversed(files):
        is_stale = False
        for game in file.rows:
            later = later_moves.setdefault(str(file.document.get("id")), [])
            moves = f"{game.moves} " if game.moves else ""
            is_stale = game.slot in replaced or any(each.startswith(moves) for each in later)
            later.append(moves)
        kept.append(file._replace(rows=[]) if is_stale else file)
    return kept[::-1]
