"""The menu: this game, the places to go, and the games left unfinished."""

from functools import partial

from pygame import Rect

from netpuzzle.storage.games import SavedGame, SavedGames
from netpuzzle.ui.kit.canvas import BODY, SMALL
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.widgets import GAP, Button
from netpuzzle.ui.shell.actions import IN_THE_MENU
from netpuzzle.ui.shell.lists import DeletableList, ListLabels
from netpuzzle.ui.shell.screens import Sheet
from netpuzzle.ui.shell.shell import Shell
from netpuzzle.words.catalogue import clock_text

GAMES_AT_A_TIME, DELETE_WIDTH = 5, 96
GROUPS = {
    "game": ["new restart", "share solution"],
    "places": ["home daily learn", "more_boards open records"],
    "other": ["settings phone help quit"],
}


class MenuSheet(Sheet):
    window_keys = IN_THE_MENU
    title_key = "action.menu"
    may_grow_to = 660

    def __init__(self, shell: Shell, saves: SavedGames) -> None:
        super().__init__(shell)
        self._saves = saves
        labels = ListLabels("action.unfinished")
        self._list = DeletableList(self._read, saves.set_deleted, GAMES_AT_A_TIME, labels)

    def reload(self) -> None:
        self._list.reload()

    def content(self, column: Column) -> None:
        is_at_board = self.shell.stack.is_at_board
        for group, rows in GROUPS.items():
            column.text(self.shell.words(f"menu.{group}"), SMALL, column.palette.muted, gap=4)
            for row in rows:
                names = [each for each in row.split() if is_at_board or each != "solution"]
                column.buttons(*map(self.shell.action, names))
            column.space(4)
        self._draw_games(column)

    def _read(self, most: int, deleted: bool) -> list[SavedGame]:
        return self._saves.deleted(most) if deleted else self.games.other_games(most)

    def _draw_games(self, column: Column) -> None:
        words, games = self.shell.words, self._list
        heading = "menu.deleted" if games.shows_deleted else "menu.unfinished"
        column.text(words(heading), SMALL, column.palette.muted, gap=4)
        if not (games.items or games.shows_deleted):
            column.text(words("menu.none_unfinished"), BODY, column.palette.muted)
        for number, saved in enumerate(games.items):
            self._draw_game(column, number, saved)
        games.draw_buttons(column, words)

    def _draw_game(self, column: Column, number: int, saved: SavedGame) -> None:
        words, widgets, row = self.shell.words, column.widgets, column.row()
        corner = Rect(
            row.right - widgets.px(DELETE_WIDTH), row.top, widgets.px(DELETE_WIDTH), row.h
        )
        row.width -= corner.width + widgets.px(GAP)
        time = clock_text(saved.milliseconds / 1000)
        progress = words("menu.progress", connected=saved.connected, total=saved.tiles, time=time)
        is_deleted = self._list.is_deleted(number)
        resume = None if is_deleted else self.shell.then_play(partial(self.games.resume, saved))
        aside = (
            words("menu.is_deleted") if is_deleted and not self._list.shows_deleted else progress
        )
        widgets.buttons(
            row, Button(f"row.{number}", self.shell.shelf.title_of(saved, words), resume, aside)
        )
        widgets.buttons(corner, self._list.delete_button(number, words))
