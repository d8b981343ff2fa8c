"""The data folder, and all that it holds."""

import os
from pathlib import Path
from typing import Any

import platformdirs

from netpuzzle.storage.database import Database
from netpuzzle.storage.drafts import DRAFTS, SavedDrafts
from netpuzzle.storage.format_1 import import_format_1
from netpuzzle.storage.help_used import HELP, HelpUsed
from netpuzzle.storage.hold_ups import HOLD_UPS, HoldUps
from netpuzzle.storage.packs import LONE_LABELS, PACKS, SavedPacks
from netpuzzle.storage.practice import ATTEMPTS, Attempts
from netpuzzle.storage.progress import (
    BOARDS_RACED,
    LESSONS_LEARNT,
    SOLUTIONS_SHOWN,
    WARNINGS_EXPLAINED,
    NameSet,
    import_format_2_progress,
)
from netpuzzle.storage.records import RECORDS, Records
from netpuzzle.storage.replays import REPLAYS, Replays
from netpuzzle.storage.rivals import RIVALS, Rivals
from netpuzzle.storage.saves import GAMES, SavedGames
from netpuzzle.storage.seen import SEEN, BoardsSeen
from netpuzzle.storage.settings import SETTINGS, Preferences
from netpuzzle.storage.table import Table

# Every table that is listed here is backed up, restored and recovered.
TABLES: list[Table[Any]] = [
    GAMES,
    RECORDS,
    REPLAYS,
    HOLD_UPS,
    SEEN,
    SOLUTIONS_SHOWN,
    DRAFTS,
    PACKS,
    LONE_LABELS,
    LESSONS_LEARNT,
    ATTEMPTS,
    SETTINGS,
    WARNINGS_EXPLAINED,
    HELP,
    RIVALS,
    BOARDS_RACED,
]
WINDOW_PATIENCE = 0.08  # A window that is opening waits this many seconds for the file.


def default_folder() -> Path:
    if chosen := os.environ.get("NETPUZZLE_HOME"):
        return Path(chosen)
    return platformdirs.user_data_path("netpuzzle", appauthor=False)


class Store:
    """`patience` is as for a Database, and `overrides` are settings for this run alone."""

    def __init__(self, folder: Path, patience: float | None = None, /, **overrides: object) -> None:
        importers = import_format_1, import_format_2_progress
        self.database = Database(folder.absolute(), TABLES, importers, patience)
        self.preferences = Preferences(self.database, **overrides)
        self.games = SavedGames(self.database)
        self.help_used = HelpUsed(self.database)
        self.rivals = Rivals(self.database)
        self.records = Records(self.database)
        self.replays = Replays(self.database)
        self.hold_ups = HoldUps(self.database)
        self.seen = BoardsSeen(self.database)
        self.drafts = SavedDrafts(self.database)
        self.attempts = Attempts(self.database)
        self.packs = SavedPacks(self.database)
        self.boards_raced = NameSet(self.database, BOARDS_RACED)
        self.solutions_shown = NameSet(self.database, SOLUTIONS_SHOWN)
        self.lessons_learnt = NameSet(self.database, LESSONS_LEARNT)
        self.warnings_explained = NameSet(self.database, WARNINGS_EXPLAINED)
