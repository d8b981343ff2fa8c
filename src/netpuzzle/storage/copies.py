"""The copies that Net keeps by itself: a spare that is kept current, and one for each day."""

import os
from collections.abc import Iterable
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from sqlite3 import Connection

from netpuzzle.core.work import Heartbeat, carry_on
from netpuzzle.storage.connections import (
    DATA_ERRORS,
    connect,
    connect_as_it_lies,
    is_damage,
    put_all,
    size_of,
)
from netpuzzle.storage.earlier.tables import facts_of, rows_in
from netpuzzle.storage.folders import make_private_folder
from netpuzzle.storage.rescue import rescue
from netpuzzle.storage.schema import (
    FORMAT,
    NewerFormat,
    check_layout,
    check_pages,
    create,
    facts_in,
    format_of,
    inspect,
    news,
)
from netpuzzle.storage.table import Fact
from netpuzzle.whole_files import OWNER_ALONE

DAYS_KEPT = 5


def whole_contents(path: Path, heartbeat: Heartbeat = carry_on) -> list[Fact]:
    """Read a file of any format without changing it. Any damage raises one of DATA_ERRORS."""
    with closing(connect_as_it_lies(path)) as file:
        if format_of(file) < FORMAT:
            return facts_of(rows_in(file, heartbeat))
        check_layout(file)
        check_pages(file)
        return list(facts_in(file, heartbeat))


def readable_contents(path: Path) -> list[Fact]:
    """Read as much as can be read of a file that may be damaged or missing."""
    if not size_of(path):
        return []
    try:
        return whole_contents(path)
    except DATA_ERRORS as error:
        if not is_damage(error):
            raise
        return rescue(path.read_bytes())


class Spare:
    """A second database beside the first, which outlives its damage, loss or replacement."""

    def __init__(self, data_folder: Path) -> None:
        self.path = data_folder / "spare.sqlite3"

    def keep(self, facts: Iterable[Fact]) -> None:
        make_private_folder(self.path.parent)
        with closing(create(self.path)) as spare:
            put_all(spare, facts)

    def catch_up_with(self, file: Connection) -> None:
        with closing(create(self.path)) as spare:
            put_all(spare, news(file, spare))

    def news_for(self, file: Connection) -> tuple[list[Fact], bool]:
        """List what a file lacks, and say whether the spare is sound."""
        if not size_of(self.path):
            return [], True
        try:
            with closing(connect(self.path)) as spare:
                inspect(spare)
                return news(spare, file), True
        except DATA_ERRORS as error:
            if not is_damage(error):
                raise
        return rescue(self.path.read_bytes()), False


class DatedCopies:
    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "backups"
        self._last_tried: date | None = None

    @property
    def is_due(self) -> bool:
        return self._last_tried != date.today() and not self._todays_path().exists()

    def skip_today(self) -> None:
        self._last_tried = date.today()

    def add(self, file: Connection) -> None:
        """Keep a sound database as today's copy. If the disk refuses, the older ones all stay."""
        self.skip_today()
        make_private_folder(self.folder)
        part = self.folder / f".{os.urandom(4).hex()}.part"
        try:
            part.touch(OWNER_ALONE)
            with closing(connect(part)) as copy:
                file.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            part.replace(self._todays_path())
        finally:
            part.unlink(missing_ok=True)
        for path in self.newest_first()[DAYS_KEPT:]:
            path.unlink(missing_ok=True)

    def newest_first(self) -> list[Path]:
        """List the copies. One that is dated in the future came of a wrong clock, and goes last."""
        today = self._todays_path()
        paths = self.folder.glob("net-????-??-??.sqlite3")
        return sorted(paths, key=lambda path: (path <= today, path), reverse=True)

    def newest_sound(self) -> list[Fact]:
        for path in self.newest_first():
            with suppress(NewerFormat, *DATA_ERRORS):
                if facts := whole_contents(path):
                    return facts
        return []

    def _todays_path(self) -> Path:
        return self.folder / f"net-{date.today()}.sqlite3"
