"""What every screen shares: the games, the settings, the words and the open sheets."""

from typing import Protocol

import pygame

from netpuzzle import codes
from netpuzzle.codes import parse_any
from netpuzzle.phone.sharing import Sharing
from netpuzzle.play.switcher import GameSwitcher, Note
from netpuzzle.problem import Problem
from netpuzzle.storage.settings import Settings
from netpuzzle.ui.board.controller import BoardController
from netpuzzle.ui.kit import clipboard
from netpuzzle.ui.kit.card import Card
from netpuzzle.ui.kit.controls import Command, Controls
from netpuzzle.ui.kit.events import Event
from netpuzzle.ui.kit.theme import PALETTES, Palette
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.words.catalogue import Words, system_language, words_in


class Screen(Protocol):
    controls: Controls

    def draw(self, widgets: Widgets) -> bool:
        """False to be drawn once more, now that it has measured itself."""

    def handle(self, event: Event) -> None:
        """An event that none of its controls took."""


class AppContext:
    def __init__(self, games: GameSwitcher, host: str | None) -> None:
        self.games = games
        self.sharing = Sharing(host)
        self.sheets: list[Screen] = []  # over the ready or play screen, the top one last
        self.alerts: list[Problem] = []  # about files; each stays until it is dismissed
        self.started = False
        self.running = True
        self._controller = BoardController(games)
        preferred = (str(each["language"]) for each in pygame.system.get_pref_locales())
        self._system_language = system_language(preferred)

    @property
    def settings(self) -> Settings:
        return self.games.preferences.now

    @property
    def words(self) -> Words:
        language = self.settings.language
        return words_in(self._system_language if language == "system" else language)

    @property
    def palette(self) -> Palette:
        return PALETTES[self.settings.theme]

    @property
    def controller(self) -> BoardController:
        if self._controller.active is not self.games.active:
            self._controller = BoardController(self.games)
        return self._controller

    def button(
        self, name: str, command: Command | None, key: str = "", primary: bool = False
    ) -> Button:
        return Button(name, self.words(f"action.{name}"), command, key, primary)

    def change(self, name: str, value: object) -> None:
        self.games.preferences.change(name, value)
        if name in ("language", "hints"):
            self.controller.advice.dismiss()

    def play(self) -> None:
        """Put the board in front of the player."""
        self.sheets.clear()
        self.started, self.controller.paused = True, False
        if not self.games.active.is_kept and not self.games.jobs.label:
            self.games.active.save()

    def quit(self) -> None:
        self.running = False

    def copy(self, text: str) -> None:
        clipboard.copy(text)
        self.games.note = Note("note.copied", {"text": codes.excerpt(text, 60)})

    def board_code(self) -> str:
        puzzle = self.games.active.attempt.puzzle
        return str(puzzle.code or codes.game_id(puzzle.board))

    def copy_code(self) -> None:
        self.copy(self.board_code())

    def copy_position(self) -> None:
        self.copy(codes.game_id(self.games.active.game.board))

    def paste(self) -> None:
        self.open_text(clipboard.paste())

    def open_text(self, text: str) -> None:
        """Raises Problem, with the game in progress untouched."""
        self.games.open(parse_any(text))
        self.sheets.clear()

    def cancel_work(self) -> bool:
        """False if the player can see none."""
        was_busy = bool(self.games.jobs.label)
        if was_busy:
            self.games.jobs.cancel()
        return was_busy

    def passing_card(self) -> Card | None:
        """Progress, or a note."""
        if label := self.games.jobs.label:
            return Card(
                self.words(label),
                busy=True,
                buttons=(self.button("cancel", self.cancel_work, "Esc"),),
            )
        note = self.games.note
        return Card(self.words(note.key, **note.values)) if note else None

    def alert_card(self) -> Card | None:
        if not self.alerts:
            return None
        done = self.button("dismiss", lambda: self.alerts.pop(0))
        text, title = self.words.problem(self.alerts[0]), self.words("store.title")
        return Card(text, title, self.palette.warning, buttons=(done,))
