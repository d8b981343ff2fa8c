"""The menu: this game, the places to go, and the games left unfinished."""

from netpuzzle.storage.games import SavedGames
from netpuzzle.ui.actions import IN_THE_MENU
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.kit.canvas import SMALL
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.screens.game_list import GameList
from netpuzzle.ui.screens.sheet import Sheet

GROUPS = {
    "game": ["new restart", "share solution"],
    "places": ["home daily learn", "more_boards open records"],
    "other": ["settings phone help quit"],
}


class MenuSheet(Sheet):
    window_keys = IN_THE_MENU
    title_key = "action.menu"

    def __init__(self, context: AppContext, saves: SavedGames) -> None:
        super().__init__(context)
        self._game_list = GameList(context, saves)

    def reload(self) -> None:
        self._game_list.reload()

    def content(self, column: Column) -> None:
        for group, rows in GROUPS.items():
            column.text(self.context.words(f"menu.{group}"), SMALL, column.palette.muted, gap=4)
            for row in rows:
                column.buttons(*(self.context.action(name) for name in row.split()))
            column.space(4)
        self._game_list.draw(column)
