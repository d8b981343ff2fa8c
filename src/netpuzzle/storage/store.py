"""The data folder, and all that it holds."""

from pathlib import Path

from netpuzzle.storage import progress
from netpuzzle.storage.database import Database
from netpuzzle.storage.drafts import DRAFTS, SavedDraft
from netpuzzle.storage.games import SavedGames
from netpuzzle.storage.keeper import Keeper
from netpuzzle.storage.packs import PACKS, LoneLabels, SavedPack
from netpuzzle.storage.records import Records
from netpuzzle.storage.schema import TABLES
from netpuzzle.storage.settings import Preferences
from netpuzzle.storage.works import Works

WINDOW_PATIENCE = 0.08  # A window that is opening waits this many seconds for the file.


class Store:
    """`patience` is as for a Keeper, and `overrides` are settings for this run alone."""

    def __init__(self, folder: Path, patience: float | None = None, /, **overrides: object) -> None:
        database = self.database = Database(folder.absolute() / "net.sqlite3", TABLES)
        self.keeper = Keeper(database, patience)
        self.preferences = Preferences(database, **overrides)
        self.games, self.records = SavedGames(database), Records(database)
        self.drafts = Works(database, DRAFTS, SavedDraft)
        self.packs, self.labels = Works(database, PACKS, SavedPack), LoneLabels(database)
        self.help_used, self.seen = progress.HelpUsed(database), progress.BoardsSeen(database)
        self.rivals, self.attempts = progress.Rivals(database), progress.Attempts(database)
        self.boards_raced = progress.NameSet(database, progress.BOARDS_RACED)
        self.solutions_shown = progress.NameSet(database, progress.SOLUTIONS_SHOWN)
        self.lessons_learnt = progress.NameSet(database, progress.LESSONS_LEARNT)
        self.warnings_explained = progress.NameSet(database, progress.WARNINGS_EXPLAINED)

    def flush(self) -> None:
        """Do now all that the store's threads would do soon. This may wait for the disk."""
        self.database.flush()
        self.keeper.do_round()
        self.database.flush()

    def keep_all_work(self) -> bool:
        """Try the file, and then the spare copy. Return False if neither would take some work."""
        self.database.flush()
        return self.keeper.spare_the_unsaved()

    def close(self) -> None:
        self.database.flush()
        self.keeper.close()
        self.database.close()
