"""What every screen shares: the open game, the settings, the words and the open sheets."""

from pathlib import Path
from typing import Protocol

from netpuzzle import codes
from netpuzzle.codes.files import first_board
from netpuzzle.phone.sharing import Sharing
from netpuzzle.play.active_game import ActiveGame
from netpuzzle.play.course import lessons
from netpuzzle.play.jobs import Purpose
from netpuzzle.play.switcher import GameSwitcher
from netpuzzle.storage.settings import Settings
from netpuzzle.ui.board.input.controller import BoardController
from netpuzzle.ui.kit import clipboard
from netpuzzle.ui.kit.card import Card
from netpuzzle.ui.kit.controls import Command, Controls
from netpuzzle.ui.kit.events import Event
from netpuzzle.ui.kit.theme import PALETTES, Palette
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.ui.sdl import wake_the_window
from netpuzzle.words.catalogue import Words


class Screen(Protocol):
    controls: Controls

    def draw(self, widgets: Widgets) -> bool:
        """False to be drawn once more, now that it has measured itself."""

    def handle(self, event: Event) -> None:
        """An event that none of its controls took."""


class AppContext:
    def __init__(self, games: GameSwitcher, host: str | None) -> None:
        self.games = games
        self.sharing = Sharing(games, host, wake_the_window)
        self.sheets: list[Screen] = []  # over the ready or play screen, the top one last
        self.started = False
        self.running = True
        self.controller: BoardController
        self._control_new_game(games.active)
        games.switched.connect(self._control_new_game)

    @property
    def settings(self) -> Settings:
        return self.games.preferences.now

    @property
    def words(self) -> Words:
        return self.games.words

    @property
    def palette(self) -> Palette:
        return PALETTES[self.settings.theme]

    def button(
        self, name: str, command: Command | None, key: str = "", primary: bool = False
    ) -> Button:
        return Button(name, self.words(f"action.{name}"), command, key, primary)

    def change(self, name: str, value: object) -> None:
        self.games.preferences.change(name, value)
        if name in ("language", "hints"):
            self.controller.hinter.dismiss()

    def toggle(self, name: str) -> None:
        self.change(name, not getattr(self.settings, name))

    def play(self) -> None:
        """Put the board in front of the player."""
        self.sheets.clear()
        self.started, self.games.clock.paused = True, False
        if not self.games.active.is_kept and not self.games.jobs.awaited:
            self.games.active.save()

    def quit(self) -> None:
        self.running = False

    def copy(self, text: str) -> None:
        clipboard.copy(text)
        self.games.notices.confirm("note.copied", text=codes.excerpt(text, 60))

    def board_label(self) -> str:
        if exercise := self.games.active.exercise:
            return self.words("learn.place", number=exercise.place, total=len(lessons()))
        return self.games.active.label

    def board_code(self) -> str:
        puzzle = self.games.active.puzzle
        return str(puzzle.code or codes.game_id(puzzle.board))

    def copy_code(self) -> None:
        self.copy(self.board_code())

    def copy_position(self) -> None:
        self.copy(codes.game_id(self.games.active.game.board))

    def paste(self) -> None:
        self.open_board(clipboard.paste())

    def open_board(self, given: str | Path) -> None:
        """Raises Problem, with the game in progress untouched."""
        self.games.open(first_board(given))
        self.sheets.clear()

    def cancel_work(self) -> bool:
        """False if the player can see none."""
        was_busy = bool(self.games.jobs.awaited)
        if was_busy:
            self.games.jobs.cancel()
        return was_busy

    def passing_card(self) -> Card | None:
        """Progress, or a note."""
        if purpose := self.games.jobs.awaited:
            return Card(
                self.words("busy.board" if purpose is Purpose.OPENING else "busy.thinking"),
                busy=True,
                buttons=(self.button("cancel", self.cancel_work, "Esc"),),
            )
        note = self.games.notices.note
        return Card(self.words.say(note)) if note else None

    def alert_card(self) -> Card | None:
        if not (alert := self.games.notices.alert):
            return None
        done = self.button("dismiss", self.games.notices.dismiss_alert)
        text, title = self.words.say(alert), self.words("store.title")
        return Card(text, title, self.palette.warning, buttons=(done,))

    def _control_new_game(self, _active: ActiveGame) -> None:
        self.controller = BoardController(self.games)
