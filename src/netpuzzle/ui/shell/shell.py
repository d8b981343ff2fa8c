"""What every screen shares: the open game, the settings, the words and the stack of screens."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from netpuzzle import codes
from netpuzzle.codes.listing import read_listing
from netpuzzle.core.board import Board
from netpuzzle.play.learn.course import lessons
from netpuzzle.play.packs.shelf import Shelf
from netpuzzle.play.session.jobs import Purpose
from netpuzzle.play.session.results import fingerprint
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.storage.settings import Settings
from netpuzzle.ui.kit import clipboard
from netpuzzle.ui.kit.card import Card
from netpuzzle.ui.kit.controls import Callback
from netpuzzle.ui.kit.theme import PALETTES, Palette
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.shell.keys import Actions
from netpuzzle.words.catalogue import Words

if TYPE_CHECKING:
    from netpuzzle.ui.shell.screens import Screen


class Whereabouts(NamedTuple):
    is_at_board: bool = False  # Otherwise Home lies at the bottom.
    screens: tuple["Screen", ...] = ()  # The top one is last.


class Stack:
    def __init__(self) -> None:
        self.whereabouts = Whereabouts()

    @property
    def is_at_board(self) -> bool:
        return self.whereabouts.is_at_board

    @property
    def screens(self) -> tuple["Screen", ...]:
        return self.whereabouts.screens

    def open(self, screen: "Screen") -> None:
        """Lay a screen on top. Whatever is chosen in a sheet takes that sheet's place."""
        under = [each for each in self.screens if each.is_whole]
        self.whereabouts = Whereabouts(self.is_at_board, (*under, screen))

    def close(self, screen: "Screen") -> None:
        others = tuple(each for each in self.screens if each is not screen)
        self.whereabouts = Whereabouts(self.is_at_board, others)

    def close_all(self) -> None:
        self.whereabouts = Whereabouts(self.is_at_board)

    def go_home(self) -> None:
        self.whereabouts = Whereabouts(is_at_board=False)

    def go_to_board(self) -> None:
        self.whereabouts = Whereabouts(is_at_board=True)

    def return_to(self, whereabouts: Whereabouts) -> None:
        self.whereabouts = whereabouts


class Destination(Enum):
    """Somewhere that the player can go. `ui/places.py` says how each is opened, and with what."""

    ADD_TO_PACK = auto()
    BROWSER = auto()
    DAILY = auto()
    DAY_DONE = auto()
    DRAFTS = auto()
    HELP = auto()
    IDEAS = auto()
    LEARN = auto()
    MENU = auto()
    MORE_BOARDS = auto()
    MORE_TOOLS = auto()
    OPEN = auto()
    PHONE = auto()
    PRACTICE = auto()
    RECORDS = auto()
    RESTORE = auto()
    REVIEW = auto()
    SETTINGS = auto()
    SHARE = auto()
    SOLUTION = auto()
    TRY_IT = auto()
    UNSAVED = auto()


Places = Mapping[Destination, Callable[..., object]]  # Each is called with the shell first.


class Shell:
    def __init__(
        self, games: GameSwitcher, shelf: Shelf, actions: Actions[Any], places: Places
    ) -> None:
        self.games, self.shelf, self.stack = games, shelf, Stack()
        self._actions, self._places = actions, places
        self._way_back: tuple[str, Button] | None = None
        self.plays_by_keys = False  # Only then does a new board show the cursor.
        self.is_left_alone = False  # The player is in another window, and on no phone.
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

    @property
    def is_board_covered(self) -> bool:
        """A board can be seen exactly while its clock runs. A lesson's clock counts for nothing."""
        games = self.games
        is_timed = not (games.active.game.solved or games.active.exercise)
        is_stopped = self.is_left_alone or games.is_opening
        return games.clock.paused or games.awaits_first_board or (is_timed and is_stopped)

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

    def action(self, name: str, primary: bool = False) -> Button:
        """Make the button of one of the window's actions."""
        return self._actions.button(self, self.words, name, primary)

    def show(self, place: Destination, *given: object) -> None:
        self.games.notices.clear_note()  # It was about the place that is being left.
        self._places[place](self, *given)

    @property
    def way_back(self) -> Button | None:
        """While a board is being tried out, this button leads back to where it came from."""
        board, button = self._way_back or ("", None)
        return button if board and board == self.games.active.fingerprint else None

    def try_out(self, board: Board, way_back: Button) -> None:
        """Play a board, with a button that leads back to the screens that are open now."""
        whereabouts = self.stack.whereabouts

        def go_back() -> None:
            self._way_back = None  # The same board may be played in earnest later, in a pack.
            self.stack.return_to(whereabouts)

        self._way_back = fingerprint(board), way_back._replace(callback=go_back, key="Esc")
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
        self.stack.go_to_board()
        self.games.clock.paused = False
        if not self.games.active.is_kept and not self.games.jobs.awaited:
            self.games.active.save()

    def quit(self) -> None:
        """Close the window, but ask first if that would lose work."""
        if self.games.would_lose_work():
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
        return self.shelf.title_of(self.games.active.saved, self.words)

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
        self.stack.close_all()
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
