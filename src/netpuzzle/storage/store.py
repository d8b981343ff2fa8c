"""The data folder, and all that it holds."""

import os
from pathlib import Path

import platformdirs

from netpuzzle.storage.database import Database
from netpuzzle.storage.format_1 import IMPORTED, import_format_1
from netpuzzle.storage.help_used import HELP, HelpUsed
from netpuzzle.storage.progress import BOARDS_RACED, LESSONS_LEARNT, WARNINGS_EXPLAINED, Progress
from netpuzzle.storage.records import RECORDS, Records
from netpuzzle.storage.rivals import RIVALS, Rivals
from netpuzzle.storage.saves import GAMES, SavedGames
from netpuzzle.storage.settings import SETTINGS, Preferences


def default_folder() -> Path:
    if chosen := os.environ.get("NETPUZZLE_HOME"):
        return Path(chosen)
    return platformdirs.user_data_path("netpuzzle", appauthor=False)


class Store:
    """`overrides` are settings for this run alone."""

    def __init__(self, folder: Path, **overrides: object) -> None:
        self.database = Database(
            folder.absolute(),
            [
                SETTINGS,
                GAMES,
                RECORDS,
                HELP,
                RIVALS,
                IMPORTED,
                LESSONS_LEARNT,
                WARNINGS_EXPLAINED,
                BOARDS_RACED,
            ],
        )
        import_format_1(self.database)
        self.preferences = Preferences(self.database, **overrides)
        self.games = SavedGames(self.database)
        self.help_used = HelpUsed(self.database)
        self.rivals = Rivals(self.database)
        self.records = Records(self.database)
        self.boards_raced = Progress(self.database, BOARDS_RACED)
        self.lessons_learnt = Progress(self.database, LESSONS_LEARNT)
        self.warnings_explained = Progress(self.database, WARNINGS_EXPLAINED)
