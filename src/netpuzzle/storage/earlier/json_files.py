"""Takes in the JSON files of format 1, each once, and leaves them as they are."""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from netpuzzle import codes
from netpuzzle.problem import Problem, reason_of
from netpuzzle.storage.database import Database
from netpuzzle.storage.earlier.tables import OldGame, OldRecord, OldRow, OldSetting, facts_of
from netpuzzle.storage.table import Damaged, Fact, Row, row_of
from netpuzzle.storage.tips import FILES_TAKEN_IN, FileTakenIn

Document = dict[str, Any]
# It makes rows of a file, the file's stem and its place in the order of writing.
Decoder = Callable[[Document, str, int], list[OldRow]]


class OldFile(NamedTuple):
    name: str
    document: Document
    facts: list[Fact]


def take_in_json_files(folder: Path, database: Database) -> None:
    for name, decode in ("settings.json", _settings), ("games", _game), ("records", _record):
        with suppress(OSError):  # Most players have no such files.
            files = _new_files(database, folder / name, decode)
            stale = _stale_copies(files) if decode is _game else set()
            facts = [fact for file in files if file.name not in stale for fact in file.facts]
            if files:
                database.put(*facts, *((FILES_TAKEN_IN, FileTakenIn(file.name)) for file in files))


def _new_files(database: Database, path: Path, decode: Decoder) -> list[OldFile]:
    """Read a file, or a folder's files, leaving out those that were taken in before."""
    # While its state stays the same, a launch need not even list a folder of thousands of files.
    state = path.stat().st_mtime_ns if path.is_dir() else zlib.crc32(path.read_bytes())
    marker = f"{path.name}@{state}"
    if database.rows(FILES_TAKEN_IN, "WHERE name = ?", marker):
        return []
    known = {name for (name,) in database.read("SELECT name FROM files_taken_in")}
    paths = {each.name: each for each in sorted(path.glob("*.json"))} or {marker: path}
    found = [
        _read(name, each, decode, place, database)
        for place, (name, each) in enumerate(paths.items())
        if name not in known and each.is_file() and name.isprintable()
    ]
    files = [file for file in found if file]
    return [*files, OldFile(marker, {}, [])] if all(found) else files


def _read(name: str, path: Path, decode: Decoder, place: int, database: Database) -> OldFile | None:
    """Read one file, or return None if it may be worth another try at the next launch."""
    try:
        document = json.loads(path.read_bytes())
        if not isinstance(document, dict) or document.get("format") != 1:
            raise Damaged("format")
        return OldFile(name, document, facts_of(decode(document, path.stem, place)))
    except OSError as error:
        database.problems.put(Problem("store.unreadable", path=path, reason=reason_of(error)))
        return None
    except (Damaged, Problem, ValueError, RecursionError):
        database.problems.put(Problem("store.damaged", path=path))
        return OldFile(name, {}, [])


def _row(row_type: type[Row], document: Document) -> Row:
    return row_of(row_type, map(document.get, row_type._fields))


def _settings(document: Document, _stem: str, place: int) -> list[OldRow]:
    settings = (OldSetting(name, json.dumps(value)) for name, value in document.items())
    return [OldRow("settings", place, setting) for setting in settings]


def _game(document: Document, stem: str, place: int) -> list[OldRow]:
    game = _row(OldGame, document | {"slot": stem, "tiles": 0, "ancestors": ""})
    tiles = len(codes.parse_game_id(game.start).tiles)
    return [OldRow("games", place, game._replace(tiles=tiles))]


def _record(document: Document, stem: str, place: int) -> list[OldRow]:
    record = _row(OldRecord, document | {"id": stem})
    return [OldRow("records", place, record._replace(size=str(codes.parse_size(record.size))))]


def _stale_copies(files: list[OldFile]) -> set[str]:
    """Name each earlier save of a game that has gone further, as a kill could leave behind."""
    stale = {f"{file.document.get('replaces')}.json" for file in files}
    later_moves: dict[str, list[str]] = {}
    for file in reversed([file for file in files if file.facts]):
        later = later_moves.setdefault(str(file.document.get("id")), [])
        moves = f"{file.document['moves']} " if file.document.get("moves") else ""
        if any(each.startswith(moves) for each in later):
            stale.add(file.name)
        later.append(moves)
    return stale
