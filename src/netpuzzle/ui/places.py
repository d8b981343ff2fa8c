"""How each place is opened, and what it is given. This is where a feature is plugged in."""

from functools import partial

from netpuzzle.phone.sharing import Sharing
from netpuzzle.storage.store import Store
from netpuzzle.ui.daily.calendar import CalendarPage
from netpuzzle.ui.daily.done import DayDonePage
from netpuzzle.ui.editor.drafts_page import DraftsPage
from netpuzzle.ui.game.help import HelpPage
from netpuzzle.ui.game.share import GameShareSheet
from netpuzzle.ui.game.tools import MoreToolsSheet, SolutionSheet
from netpuzzle.ui.home.menu import MenuSheet
from netpuzzle.ui.home.more_boards import MoreBoardsPage, OpenSheet
from netpuzzle.ui.learn.page import LearnPage
from netpuzzle.ui.packs.shelf import AddSheet
from netpuzzle.ui.phone.page import PhonePage
from netpuzzle.ui.practice.ideas_page import PracticePage
from netpuzzle.ui.practice.rounds import practise, try_step
from netpuzzle.ui.progress.page import ProgressPage
from netpuzzle.ui.review.screen import open_review
from netpuzzle.ui.settings.backups import RestoreSheet, UnsavedSheet
from netpuzzle.ui.settings.page import SettingsPage
from netpuzzle.ui.shell.shell import Destination, Places


def places_with(store: Store, sharing: Sharing) -> Places:
    return {
        Destination.ADD_TO_PACK: AddSheet.show,
        Destination.BROWSER: lambda _shell: sharing.open_in_the_browser(),
        Destination.DAILY: partial(CalendarPage.show, saves=store.games),
        Destination.DAY_DONE: DayDonePage.show,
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
