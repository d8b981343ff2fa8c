"""What every screen shares: the session, the settings, the words and the open sheets."""

from typing import Protocol

import pygame

from netpuzzle import codes
from netpuzzle.phone.links import parse_any
from netpuzzle.phone.sharing import Sharing
from netpuzzle.problem import Problem
from netpuzzle.storage.settings import Settings
from netpuzzle.ui.kit import clipboard
from netpuzzle.ui.kit.card import Card
from netpuzzle.ui.kit.controls import Command, Controls
from netpuzzle.ui.kit.events import Event
from netpuzzle.ui.kit.theme import PALETTES, Palette
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.ui.play.session import Note, Session
from netpuzzle.ui.play.table import Table
from netpuzzle.words.catalogue import Words, system_language, words_in


class Screen(Protocol):
    controls: Controls

    def draw(self, widgets: Widgets) -> bool:
        """False to be drawn once more, now that it has measured itself."""

    def handle(self, event: Event) -> None:
        """An event that none of its controls took."""


class Shell:
    def __init__(self, session: Session, host: str | None) -> None:
        self.session = session
        self.sharing = Sharing(host)
        self.sheets: list[Screen] = []  # over the ready or play screen, the top one last
        self.alerts: list[Problem] = []  # about files; each stays until it is dismissed
        self.started = False
        self.running = True
        self._table = Table(session)
        preferred = (str(each["language"]) for each in pygame.system.get_pref_locales())
        self._system_language = system_language(preferred)

    @property
    def settings(self) -> Settings:
        return self.session.preferences.now

    @property
    def words(self) -> Words:
        language = self.settings.language
        return words_in(self._system_language if language == "system" else language)

    @property
    def palette(self) -> Palette:
        return PALETTES[self.settings.theme]

    @property
    def table(self) -> Table:
        if self._table.sitting is not self.session.sitting:
            self._table = Table(self.session)
        return self._table

    def button(
        self, name: str, command: Command | None, key: str = "", primary: bool = False
    ) -> Button:
        return Button(name, self.words(f"action.{name}"), command, key, primary)

    def change(self, name: str, value: object) -> None:
        self.session.preferences.change(name, value)
        if name in ("language", "hints"):
            self.table.coach.dismiss()

    def play(self) -> None:
        """Put the board in front of the player."""
        self.sheets.clear()
        self.started, self.table.paused = True, False
        if not self.session.sitting.is_kept and not self.session.jobs.label:
            self.session.sitting.save()

    def quit(self) -> None:
        self.running = False

    def copy(self, text: str) -> None:
        clipboard.copy(text)
        self.session.note = Note("note.copied", {"text": codes.excerpt(text, 60)})

    def board_code(self) -> str:
        puzzle = self.session.sitting.attempt.puzzle
        return str(puzzle.code or codes.game_id(puzzle.board))

    def copy_code(self) -> None:
        self.copy(self.board_code())

    def copy_position(self) -> None:
        self.copy(codes.game_id(self.session.sitting.game.board))

    def paste(self) -> None:
        self.open_text(clipboard.paste())

    def open_text(self, text: str) -> None:
        """Raises Problem, with the game in progress untouched."""
        self.session.open(parse_any(text))
        self.sheets.clear()

    def cancel_work(self) -> bool:
        """False if the player can see none."""
        was_busy = bool(self.session.jobs.label)
        if was_busy:
            self.session.jobs.cancel()
        return was_busy

    def passing_card(self) -> Card | None:
        """Progress, or a note."""
        if label := self.session.jobs.label:
            return Card(
                self.words(label),
                busy=True,
                buttons=(self.button("cancel", self.cancel_work, "Esc"),),
            )
        note = self.session.note
        return Card(self.words(note.key, **note.values)) if note else None

    def alert_card(self) -> Card | None:
        if not self.alerts:
            return None
        done = self.button("dismiss", lambda: self.alerts.pop(0))
        text, title = self.words.problem(self.alerts[0]), self.words("store.title")
        return Card(text, title, self.palette.warning, buttons=(done,))
