"""What every screen shares: the open game, the settings, the words and the open sheets."""

from collections.abc import Callable, Mapping
from enum import Enum, Flag, auto
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from netpuzzle import codes
from netpuzzle.codes.listing import read_listing
from netpuzzle.core.board import Board
from netpuzzle.play.course import lessons
from netpuzzle.play.jobs import Purpose
from netpuzzle.play.packs.shelf import Shelf
from netpuzzle.play.result import fingerprint
from netpuzzle.play.switcher import GameSwitcher
from netpuzzle.play.titles import title_of
from netpuzzle.storage.settings import Settings
from netpuzzle.ui.kit import clipboard
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.card import Card
from netpuzzle.ui.kit.controls import Callback, Controls
from netpuzzle.ui.kit.events import Event
from netpuzzle.ui.kit.theme import PALETTES, Palette
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.words.catalogue import Words

if TYPE_CHECKING:  # These are loaded with `App`, once Home is on the screen.
    from netpuzzle.phone.sharing import Sharing
    from netpuzzle.ui.board.input.controller import BoardController


class Destination(Enum):
    """Somewhere that the player can go. `screens/places.py` says which screen each one is."""

    DAILY = auto()
    DRAFTS = auto()
    HELP = auto()
    LEARN = auto()
    MENU = auto()
    MORE_BOARDS = auto()
    MORE_TOOLS = auto()
    OPEN = auto()
    PHONE = auto()
    RECORDS = auto()
    SETTINGS = auto()
    SHARE = auto()
    SOLUTION = auto()
    UNSAVED = auto()


class Scope(Flag):
    """The kinds of screen, as far as they differ in which keys they take."""

    HOME = auto()
    PLAY = auto()
    MENU = auto()
    OTHER = auto()
    EDITOR = auto()  # It keeps the clipboard's keys for its draft.


class Screen(Protocol):
    controls: Controls
    scope: Scope
    is_whole: bool  # It fills the window, whereas a sheet lies over another screen.

    def prepare(self, canvas: Canvas) -> None:
        """Catch up with the game and the window's size, so that drawing need change nothing."""

    def reload(self) -> None:
        """Read again what has been kept of the store, because facts have come from elsewhere."""

    def draw(self, widgets: Widgets) -> bool:
        """Return False to be drawn once more, now that the screen has measured itself."""

    def handle(self, event: Event) -> None:
        """Take an event that no control and no action took."""


class AppContext:
    # `App` supplies these three. Home's first frame is drawn before there is one, and needs none.
    places: Mapping[Destination, Callable[["AppContext"], Screen]]
    sharing: "Sharing"
    controller: "BoardController"

    def __init__(self, games: GameSwitcher) -> None:
        self.games = games
        self.shelf = Shelf(games)
        self.sheets: list[Screen] = []  # They lie over Home or the board, the top one last.
        self.started = False
        self._way_back: tuple[str, Button] | None = None
        self.plays_by_keys = False  # Only then does a new board show the cursor.
        self.running, self.has_asked_about_unsaved = True, False
        self.wants_frame = False  # A screen that moves by itself sets this each time it prepares.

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
        self, name: str, callback: Callback | None, key: str = "", primary: bool = False
    ) -> Button:
        return Button(name, self.words(f"action.{name}"), callback, primary=primary, key=key)

    def change(self, name: str, value: object) -> None:
        games, difficulty = self.games, self.games.difficulty
        games.preferences.change(name, value)
        if name == "larger_boards" and difficulty and not games.active.game.moves:
            games.choose_difficulty(difficulty)
        if name == "hints":
            games.hinter.dismiss()

    def toggle(self, name: str) -> None:
        self.change(name, not getattr(self.settings, name))

    def show(self, place: Destination) -> None:
        self.lay_over(self.places[place](self))

    def lay_over(self, screen: Screen) -> None:
        """Whatever is chosen in a sheet takes that sheet's place."""
        while self.sheets and not self.sheets[-1].is_whole:
            self.sheets.pop()
        self.sheets.append(screen)

    def go_home(self) -> None:
        self.sheets.clear()
        self.started = False

    @property
    def way_back(self) -> Button | None:
        """While a board is being tried out, this button leads back to where it came from."""
        board, button = self._way_back or ("", None)
        return button if board and board == self.games.active.fingerprint else None

    def play_with_way_back(self, board: Board, back: Button) -> None:
        def go_back() -> None:
            self._way_back = None  # The same board may be played in earnest later, in a pack.
            if back.callback:
                back.callback()

        self._way_back = fingerprint(board), back._replace(callback=go_back, key="Esc")
        self.then_play(partial(self.games.open, board))()

    def then_play(self, callback: Callable[[], object]) -> Callback:
        """Wrap a callback that opens a board, so that the player is taken to it."""

        def run() -> None:
            try:
                callback()
            finally:
                self.play()

        return run

    def play(self) -> None:
        """Put the board in front of the player."""
        self.sheets.clear()
        self.started, self.games.clock.paused = True, False
        if not self.games.active.is_kept and not self.games.jobs.awaited:
            self.games.active.save()

    def quit(self) -> None:
        """Close the window, but ask first if that would lose work."""
        store = self.games.store
        if store.database.failure and not store.keep_all_work():
            self.show(Destination.UNSAVED)
        else:
            self.running = False

    def quit_regardless(self) -> None:
        self.running, self.has_asked_about_unsaved = False, True

    def copy(self, text: str) -> None:
        clipboard.copy(text)
        self.games.notices.confirm("note.copied", text=codes.excerpt(text, 60))

    def board_label(self) -> str:
        if exercise := self.games.active.exercise:
            return self.words("learn.place", number=exercise.place, total=len(lessons()))
        return self.shelf.labels.title or title_of(self.games.active.saved, self.words)

    def window_title(self) -> str:
        games, words = self.games, self.words
        if games.is_opening:
            return words("app.name")
        label = self.board_label() if games.active.exercise else games.active.label
        parts = [words("app.name"), label]
        return " · ".join(parts + [words("app.solved")] * games.active.is_won)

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
        """If the board cannot be read, this raises Problem and leaves the game untouched."""
        listing = read_listing(given)
        self.sheets.clear()
        self.shelf.open(listing)

    def cancel_work(self) -> bool:
        """Cancel the work that the player is waiting for. Returns False if there is none."""
        was_busy = bool(self.games.jobs.awaited)
        if was_busy and self.games.jobs.awaited is not Purpose.MERGING:
            self.games.jobs.cancel()
        return was_busy

    def passing_card(self) -> Card | None:
        """Return the card for work in progress, or else for a passing note."""
        if (purpose := self.games.jobs.awaited) is Purpose.MERGING:
            return Card(self.words("busy.merging"), busy=True)
        if purpose:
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
