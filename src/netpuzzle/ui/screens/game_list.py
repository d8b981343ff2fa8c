"""The menu's list of unfinished games, and of those deleted from it."""

from functools import partial

from pygame import Rect

from netpuzzle.play.titles import title_of
from netpuzzle.storage.games import SavedGame, SavedGames
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.kit.canvas import BODY, SMALL
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.controls import Controls
from netpuzzle.ui.kit.widgets import GAP, Button
from netpuzzle.words.catalogue import clock_text

GAMES_AT_A_TIME = 5
ACTION_WIDTH = 96


class GameList:
    def __init__(self, context: AppContext, saves: SavedGames) -> None:
        self._context, self._saves = context, saves
        self._shows_deleted = False
        self._read(GAMES_AT_A_TIME)

    def reload(self) -> None:
        self._read(self._shown)

    def draw(self, column: Column) -> None:
        words, button = self._context.words, self._context.button
        heading = "menu.deleted" if self._shows_deleted else "menu.unfinished"
        column.text(words(heading), SMALL, column.palette.muted, gap=4)
        if not (self._games or self._shows_deleted):
            column.text(words("menu.none_unfinished"), BODY, column.palette.muted)
        for number, saved in enumerate(self._games[: self._shown]):
            self._draw_game(column, number, saved)
        more = []
        if len(self._games) > self._shown:
            more.append(button("older", partial(self._show_older, column.widgets.controls)))
        if self._shows_deleted or self._deleted:
            other = button("unfinished" if self._shows_deleted else "deleted", self._switch_list)
            more.append(other._replace(name="other_list"))
        if more:
            column.buttons(*more)

    def _draw_game(self, column: Column, number: int, saved: SavedGame) -> None:
        """A game that is deleted keeps its row for now, so that Restore is where Delete was."""
        words, widgets, row = self._context.words, column.widgets, column.row()
        action = Rect(
            row.right - widgets.px(ACTION_WIDTH), row.top, widgets.px(ACTION_WIDTH), row.h
        )
        row.width -= action.width + widgets.px(GAP)
        time = clock_text(saved.milliseconds / 1000)
        progress = words("menu.progress", connected=saved.connected, total=saved.tiles, time=time)
        is_deleted = saved.point in self._deleted
        resume = (
            None
            if is_deleted
            else self._context.then_play(partial(self._context.games.resume, saved))
        )
        aside = words("menu.is_deleted") if is_deleted and not self._shows_deleted else progress
        widgets.buttons(row, Button(f"game.{number}", title_of(saved, words), resume, aside))
        label = words("action.restore" if is_deleted else "action.delete")
        widgets.buttons(action, Button(f"delete.{number}", label, partial(self._toggle, saved)))

    def _read(self, shown: int) -> None:
        deleted = self._saves.deleted(shown + 1)
        self._games = deleted if self._shows_deleted else self._context.games.other_games(shown + 1)
        self._shown, self._deleted = shown, {saved.point for saved in deleted}

    def _show_older(self, controls: Controls) -> None:
        if controls.focus:
            controls.focus = f"game.{self._shown}"
        self._read(self._shown + GAMES_AT_A_TIME)

    def _switch_list(self) -> None:
        self._shows_deleted ^= True
        self._read(GAMES_AT_A_TIME)

    def _toggle(self, saved: SavedGame) -> None:
        self._deleted ^= {saved.point}
        self._saves.set_deleted(saved, saved.point in self._deleted)
