"""Which screen each place is."""

from collections.abc import Callable

from netpuzzle.ui.context import AppContext, Destination, Screen
from netpuzzle.ui.editor.drafts_page import DraftsPage
from netpuzzle.ui.screens.calendar import CalendarPage
from netpuzzle.ui.screens.help import HelpPage
from netpuzzle.ui.screens.learn import LearnPage
from netpuzzle.ui.screens.menu import MenuSheet
from netpuzzle.ui.screens.more_boards import MoreBoardsPage
from netpuzzle.ui.screens.more_tools import MoreToolsSheet
from netpuzzle.ui.screens.open_board import OpenSheet
from netpuzzle.ui.screens.phone import PhonePage
from netpuzzle.ui.screens.progress import ProgressPage
from netpuzzle.ui.screens.settings import SettingsPage
from netpuzzle.ui.screens.share import ShareSheet
from netpuzzle.ui.screens.solution import SolutionSheet
from netpuzzle.ui.screens.unsaved import UnsavedSheet

PLACES: dict[Destination, Callable[[AppContext], Screen]] = {
    Destination.DAILY: CalendarPage,
    Destination.DRAFTS: DraftsPage,
    Destination.HELP: HelpPage,
    Destination.LEARN: LearnPage,
    Destination.MENU: MenuSheet,
    Destination.MORE_BOARDS: MoreBoardsPage,
    Destination.MORE_TOOLS: MoreToolsSheet,
    Destination.OPEN: OpenSheet,
    Destination.PHONE: PhonePage,
    Destination.RECORDS: ProgressPage,
    Destination.SETTINGS: SettingsPage,
    Destination.SHARE: ShareSheet,
    Destination.SOLUTION: SolutionSheet,
    Destination.UNSAVED: UnsavedSheet,
}
