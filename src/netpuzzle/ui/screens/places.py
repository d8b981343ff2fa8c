"""How each place is opened, and what it is given. This is where a feature is plugged in."""

from functools import partial

from netpuzzle.phone.sharing import Sharing
from netpuzzle.storage.store import Store
from netpuzzle.ui.context import Destination, Places
from netpuzzle.ui.editor.drafts_page import DraftsPage
from netpuzzle.ui.packs.add import AddSheet
from netpuzzle.ui.practice.entry import practise, try_step
from netpuzzle.ui.practice.ideas_page import PracticePage
from netpuzzle.ui.review.screen import open_review
from netpuzzle.ui.screens.calendar import CalendarPage
from netpuzzle.ui.screens.help import HelpPage
from netpuzzle.ui.screens.learn import LearnPage
from netpuzzle.ui.screens.menu import MenuSheet
from netpuzzle.ui.screens.more_boards import MoreBoardsPage
from netpuzzle.ui.screens.more_tools import MoreToolsSheet
from netpuzzle.ui.screens.open_board import OpenSheet
from netpuzzle.ui.screens.phone import PhonePage
from netpuzzle.ui.screens.progress import ProgressPage
from netpuzzle.ui.screens.restore import RestoreSheet
from netpuzzle.ui.screens.settings import SettingsPage
from netpuzzle.ui.screens.share import GameShareSheet
from netpuzzle.ui.screens.solution import SolutionSheet
from netpuzzle.ui.screens.unsaved import UnsavedSheet


def places_with(store: Store, sharing: Sharing) -> Places:
    return {
        Destination.ADD_TO_PACK: AddSheet.show,
        Destination.DAILY: partial(CalendarPage.show, saves=store.games),
        Destination.DRAFTS: partial(DraftsPage.show, store=store),
        Destination.HELP: HelpPage.show,
        Destination.IDEAS: partial(PracticePage.show, store=store),
        Destination.LEARN: LearnPage.show,
        Destination.MENU: partial(MenuSheet.show, saves=store.games),
        Destination.MORE_BOARDS: MoreBoardsPage.show,
        Destination.MORE_TOOLS: MoreToolsSheet.show,
        Destination.OPEN: OpenSheet.show,
        Destination.PHONE: partial(PhonePage.show, sharing=sharing),
        Destination.PRACTICE: partial(practise, store=store),
        Destination.RECORDS: partial(ProgressPage.show, store=store),
        Destination.RESTORE: partial(RestoreSheet.show, store=store),
        Destination.REVIEW: partial(open_review, store=store),
        Destination.SETTINGS: partial(SettingsPage.show, store=store),
        Destination.SHARE: GameShareSheet.show,
        Destination.SOLUTION: SolutionSheet.show,
        Destination.TRY_IT: try_step,
        Destination.UNSAVED: partial(UnsavedSheet.show, store=store),
    }
