"""The copies that Net keeps by itself, one a day, in the `backups` folder."""

from contextlib import closing, suppress
from datetime import date
from pathlib import Path

from netpuzzle.storage.connections import DATA_ERRORS, in_memory
from netpuzzle.storage.schema import Schema
from netpuzzle.storage.table import Contents
from netpuzzle.whole_files import write_whole

KEPT = 5


class DailyBackups:
    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "backups"
        self._last_tried: date | None = None

    @property
    def is_due(self) -> bool:
        return self._last_tried != date.today() and not self._todays_path().exists()

    def skip_today(self) -> None:
        self._last_tried = date.today()

    def add(self, image: bytes) -> None:
        """Keep a sound database as today's copy. If the disk refuses, the older ones all stay."""
        self.skip_today()
        with suppress(OSError):
            self._folder.mkdir(exist_ok=True)
            write_whole(self._todays_path(), image)
            for path in self.newest_first()[KEPT:]:
                path.unlink()

    def newest_first(self) -> list[Path]:
        """List the copies. One that is dated in the future came of a wrong clock, and goes last."""
        today = self._todays_path()
        paths = self._folder.glob("net-????-??-??.sqlite3")
        return sorted(paths, key=lambda path: (path <= today, path), reverse=True)

    def newest_sound(self, schema: Schema) -> Contents | None:
        for path in self.newest_first():
            with suppress(OSError, *DATA_ERRORS), closing(in_memory(path.read_bytes())) as copy:
                contents = schema.inspect(copy)
                if any(contents.values()):
                    return contents
        return None

    def _todays_path(self) -> Path:
        return self._folder / f"net-{date.today()}.sqlite3"
