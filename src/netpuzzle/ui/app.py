"""The main loop takes events, lets time pass, and draws only when something has changed."""

import math
import time
from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from pathlib import Path

import pygame

from netpuzzle.phone.sharing import Sharing
from netpuzzle.play.packs.shelf import Shelf
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.problem import Problem
from netpuzzle.storage.backup import is_backup, save_what_is_left
from netpuzzle.ui.board.sound import speaker
from netpuzzle.ui.daily.picture import draw_picture
from netpuzzle.ui.game.actions import GameShell
from netpuzzle.ui.game.screen import PlayScreen
from netpuzzle.ui.home.home import HomeScreen
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.column import ARROWS
from netpuzzle.ui.kit.controls import Controls, StrayPresses
from netpuzzle.ui.kit.events import Event, Key, PointerMove, Press, Release, Translator
from netpuzzle.ui.kit.sdl import WAKE, wait_for_events, wake_the_window
from netpuzzle.ui.kit.widgets import Widgets
from netpuzzle.ui.packs.page import show_arrival
from netpuzzle.ui.places import places_with
from netpuzzle.ui.shell.screens import Screen, draw_background, draw_frame
from netpuzzle.ui.shell.shell import Destination
from netpuzzle.ui.shell.window import Window
from netpuzzle.words.catalogue import clock_text

FRAME_SECONDS = 1 / 60
LONGEST_WAIT = 1.0  # News from other threads, such as a failing disk, is seen within this time.
LOADING_WAIT = 0.05
SETTLING_SECONDS = 0.3  # A window may be told its new size before it is told why.
BLIND_SECONDS = 0.2  # The click that brings the window forward was aimed at a covered board.
REPEATING = {"left", "right", "up", "down", "pageup", "pagedown", "tab", "+", "-", "z", "y"}


class App:
    def __init__(self, games: GameSwitcher, shelf: Shelf, window: Window, host: str | None) -> None:
        self.window, self.sharing = window, Sharing(games, host, wake_the_window, shelf)
        self.shell = shell = GameShell(games, shelf, places_with(games.store, self.sharing))
        self.focused, self._today, self._minute = True, date.today(), 0
        self._drawn_alone = False  # The last frame was drawn with the player in another window.
        self._uncovered_at = -math.inf  # The player came back from another window at this time.
        self._generation = games.store.database.generation
        self.when_loaded: Callable[[], object] | None = None  # It waits for the stored data.
        self._resized_at: float | None = None
        self._dropped: list[str] = []  # On X11, dropped text arrives a line at a time.
        self._home, self._play = HomeScreen(shell, draw_picture), PlayScreen(shell)
        self._translator = Translator()
        self._strays = StrayPresses()
        self._dirty, self._clock_is_stale = True, False
        self._laid_out: object = None  # The controls on screen were laid out for this state.
        self._backdrop: tuple[object, pygame.Surface] | None = None
        # On Windows, `monotonic` ticks only every 16 ms before Python 3.13.
        self.now: Callable[[], float] = time.perf_counter
        self._last_tick = self._last_frame = self.now()

    @property
    def screen(self) -> Screen:
        return self._screens[-1]

    @property
    def _screens(self) -> list[Screen]:
        return [
            self._play if self.shell.stack.is_at_board else self._home,
            *self.shell.stack.screens,
        ]

    @property
    def _shows_board(self) -> bool:
        return self.shell.stack.is_at_board and not self.shell.stack.screens and self.focused

    def run(self) -> None:
        while self.shell.running:
            self.step(self._next_events())

    def close(self, complain: Callable[[str], object]) -> None:
        games = self.shell.games
        self.remember_size()
        self.sharing.stop()
        speaker.close()
        self.window.close()  # This comes first, because the rest may wait for the disk.
        if not self.shell.has_asked_about_unsaved and (news := save_what_is_left(games.store)):
            complain(games.words.say(news))
        games.close()

    def step(self, events: list[pygame.Event]) -> None:
        with self.shell.games.next_board.held():
            self._answer(events)

    def _answer(self, events: list[pygame.Event]) -> None:
        self.tick(self.now())
        for event in self._translator.without_stale_repeats(events):
            if event.type != WAKE:
                self.guarded(partial(self._take, event))
        self._dirty |= self.sharing.serve()
        if arrival := self.shell.shelf.arrival:
            self.shell.shelf.arrival, self._dirty = None, True
            show_arrival(self.shell, arrival)
        self._follow_the_player()
        self.window.set_full_screen(self.shell.settings.full_screen)
        if self._dirty:
            self._last_frame, self._dirty = self.now(), False
            self.draw()
            self.window.show(self.shell.window_title())
        elif self._clock_is_stale and self.shell.stack.is_at_board and not self.shell.stack.screens:
            self._play.draw_clock(Widgets(self.window.canvas(self.shell.settings), Controls()))
            self.window.show(self.shell.window_title())
        self._clock_is_stale = False
        speaker.serve(self.now())
        focused = self.screen.controls.focused
        self.window.take_text(bool(focused and focused.field))

    def tick(self, now: float) -> None:
        shell, games, controller = self.shell, self.shell.games, self.shell.controller
        second = int(games.active.seconds)
        self.guarded(partial(games.tick, now, self._shows_board, self.sharing.is_watched))
        if (self._generation, self._today) != (games.store.database.generation, date.today()):
            self._generation, self._today = games.store.database.generation, date.today()
            self._backdrop, self._dirty = None, True
            for screen in self._screens:
                self.guarded(screen.reload)
        minute, self._minute = self._minute, datetime.now().minute
        self._dirty |= minute != self._minute  # A screen may be counting down to the next day.
        self._last_tick = now
        self._clock_is_stale = int(games.active.seconds) != second
        # A clock that gains a digit pushes its neighbour along, which takes a whole frame.
        self._dirty |= len(clock_text(games.active.seconds)) != len(clock_text(second))
        self._dirty |= controller.animation.moving or games.jobs.current is not None
        controller.pane.advance(now)
        self.guarded(games.jobs.poll)
        self.guarded(partial(self._advance_solution, now))
        if self.when_loaded and games.store.database.is_loaded:
            catch_up, self.when_loaded, self._dirty = self.when_loaded, None, True
            self.guarded(catch_up)
        self._dirty |= games.notices.update() or shell.wants_frame
        if self._resized_at and now - self._resized_at > SETTLING_SECONDS:
            self.remember_size()

    def _follow_the_player(self) -> None:
        self.shell.is_left_alone = not (self.focused or self.sharing.is_watched)
        if self.shell.is_left_alone != self._drawn_alone:
            self._dirty = True
            self._uncovered_at = self.now() if self._drawn_alone else -math.inf

    def _advance_solution(self, now: float) -> None:
        is_in_sight = self._shows_board and not self.shell.games.clock.paused
        self._dirty |= self.shell.controller.solution_show.advance(now, is_in_sight)

    def remember_size(self) -> None:
        if self._resized_at and self.window.has_its_own_size:
            self.shell.change("window_width", self.window.size[0])
            self.shell.change("window_height", self.window.size[1])
        self._resized_at = None

    def guarded(self, action: Callable[[], object]) -> None:
        try:
            action()
        except Problem as problem:
            self.shell.games.notices.explain(problem)

    def draw(self) -> None:
        canvas, screen = self.window.canvas(self.shell.settings), self.screen
        screen.controls.pointer = self._translator.pointer
        # Whoever comes back to Home or to the board finds Enter on its main button again.
        (self._home if self.shell.stack.is_at_board else self._play).controls.focus = None
        self.shell.wants_frame = False
        draw_frame(screen, canvas, self._draw_ground)
        self._laid_out, self._drawn_alone = self._state(), self.shell.is_left_alone

    def _draw_ground(self, canvas: Canvas) -> None:
        """Fill the window with the background or, under a sheet, the covered screen, dimmed."""
        shell, surface = self.shell, canvas.surface
        covered = next(screen for screen in reversed(self._screens) if screen.is_whole)
        key = surface.size, shell.settings, shell.controller, covered
        if covered is self.screen:
            self._backdrop = None
            draw_background(canvas)
        elif self._backdrop and self._backdrop[0] == key:
            surface.blit(self._backdrop[1])
        else:
            draw_background(canvas)
            covered.prepare(canvas)
            covered.draw(Widgets(canvas, Controls()))
            surface.fill((120, 120, 120), special_flags=pygame.BLEND_RGB_MULT)
            self._backdrop = key, surface.copy()

    def _state(self) -> object:
        shell = self.shell
        return self.screen, shell.controller, shell.settings, self.window.surface.size

    def _next_events(self) -> list[pygame.Event]:
        shell, now = self.shell, self.now()
        next_frame = self._last_frame + FRAME_SECONDS
        if (
            self._dirty
            or shell.controller.animation.moving
            or shell.games.jobs.current
            or shell.wants_frame
        ):
            events = wait_for_events(next_frame - now)
        elif self.when_loaded or shell.controller.solution_show.is_playing:
            events = wait_for_events(LOADING_WAIT)
        elif shell.games.clock.runs(self._shows_board, self.sharing.is_watched):
            events = wait_for_events(1 - (shell.games.active.seconds + now - self._last_tick) % 1)
        else:
            events = wait_for_events(LONGEST_WAIT)
        # A mouse may report a thousand times a second; only a press is worth a frame at once.
        while self.now() < next_frame and all(e.type == pygame.MOUSEMOTION for e in events):
            events += wait_for_events(next_frame - self.now())
        return events

    def _take(self, raw: pygame.Event) -> None:
        shell = self.shell
        self._dirty = True
        if event := self._translator.translate(raw, self.window.density):
            self._dispatch(event)
        elif raw.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            shell.quit()
        elif raw.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.focused = raw.type == pygame.WINDOWFOCUSGAINED
            self._follow_the_player()
        elif raw.type == pygame.WINDOWSIZECHANGED:
            self._resized_at = self.now()
        elif raw.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self.window.maximised = raw.type == pygame.WINDOWMAXIMIZED
        elif raw.type == pygame.DROPFILE:
            self._take_file(Path(raw.file))
        elif raw.type == pygame.DROPTEXT:
            self._dropped.append(raw.text)
        elif raw.type == pygame.DROPCOMPLETE and self._dropped:
            lines, self._dropped = self._dropped, []
            shell.open_board("\n".join(lines))

    def _take_file(self, path: Path) -> None:
        if is_backup(path):
            self.shell.show(Destination.RESTORE, path)
        else:
            self.shell.open_board(path)

    def _dispatch(self, event: Event) -> None:
        # Input can outrun the frames: it must meet the screen that the last event led to.
        # Any event may have changed the main button, which Enter presses.
        if self._laid_out != self._state() or event == Key("enter"):
            self.draw()
        screen = self.screen
        screen.controls.pointer = self._translator.pointer
        is_blind = screen is self._play and self.now() - self._uncovered_at < BLIND_SECONDS
        if isinstance(event, Press) and is_blind:
            return
        if isinstance(event, Press | Key) and self._strays.is_stray(
            event, screen.controls, self.now()
        ):
            return
        game = self.shell.controller.game
        was_solved = game.solved
        self._hand_over(event, screen)
        if game.solved and not was_solved:
            self._strays.note_win(self.shell.controller.camera.outer)

    def _hand_over(self, event: Event, screen: Screen) -> None:
        if not isinstance(event, PointerMove | Release) and screen.controls.handle(event):
            self._laid_out = None
            return
        if isinstance(event, Key):
            self._take_key(event, screen)
        else:
            self.shell.plays_by_keys &= not isinstance(event, Press)
            screen.handle(event)

    def _take_key(self, key: Key, screen: Screen) -> None:
        if key.repeated and key.name not in REPEATING:
            return
        if screen is self._play and key.name in ARROWS:
            screen.controls.focus = None
        if not screen.window_keys.press(self.shell, key.chord):
            screen.handle(key)
