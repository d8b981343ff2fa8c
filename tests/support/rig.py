"""The whole game in this process, on SDL's dummy screen, fed the events that SDL would send."""

import os
import time
from contextlib import closing
from unittest.mock import patch

import pygame

from netpuzzle.codes.listing import read_listing
from netpuzzle.core.solver.search import solve
from netpuzzle.storage.store import Store
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.launch import assemble
from tests.support.boards import code_of

MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}
# A size may bring a text size with it. These are the narrowest and the lowest that a layout gets.
LARGE_TEXT = [(1016, 688, "200"), (1024, 600, "200")]


class Rig:
    def __init__(self, home, board=None, size=None, driver="dummy", patience=None, **settings):
        os.environ.update(SDL_VIDEODRIVER=driver, SDL_AUDIODRIVER="dummy")
        name = board and read_listing(code_of(board))
        self.app = assemble(home, name, "127.0.0.1", settings, patience)
        self.shell, self.games = self.app.shell, self.app.shell.games
        self.complaints = []
        self.home, self.closed, self._skipped = home, False, 0
        self.app.now = lambda: time.perf_counter() + self._skipped
        if size:
            self.resize(size)
        self.finish_work()

    @property
    def controller(self):
        return self.shell.controller

    @property
    def game(self):
        return self.shell.controller.game

    def resize(self, size):
        self.app.window._window.size = size[:2]
        for text_size in size[2:]:
            self.shell.change("text_size", text_size)
        self.app.step(pygame.event.get())

    def send(self, kind, **fields):
        self.app.step([pygame.Event(kind, fields)])

    def keys(self, *chords):
        """All in one batch, as from a very quick typist."""
        events = []
        for chord in chords:
            *held, name = chord.split("+") if chord != "+" else ["+"]
            place = getattr(pygame, f"KSCAN_{name.upper()}", 0)
            key = {"key": pygame.key.key_code(name), "scancode": place}
            events.append(pygame.Event(pygame.KEYDOWN, **key, mod=sum(map(MODIFIERS.get, held))))
            events.append(pygame.Event(pygame.KEYUP, **key, mod=0))
        self.app.step(events)
        self.finish_work()

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def drag(self, *points, button=1):
        events = [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=points[0], button=button)]
        events += [pygame.Event(pygame.MOUSEMOTION, pos=point) for point in points[1:]]
        self.app.step([*events, pygame.Event(pygame.MOUSEBUTTONUP, pos=points[-1], button=button)])

    def centre(self, cell):
        return self.controller.camera.centre(cell)

    def click(self, cell, button=1):
        self.drag(self.centre(cell), button=button)

    def press(self, *names):
        """Reach each control with Tab, and press Enter."""
        for name in names:
            controls = self.app.screen.controls
            assert name in controls.all, list(controls.all)
            while controls.focus != name:
                self.keys("tab")
            self.keys("return")

    def click_on(self, name):
        for _ in range(3):
            if self.app.screen.controls.all[name].visible.height < 20:
                self.keys("pagedown")
        self.drag(self.app.screen.controls.all[name].visible.center)

    def win(self, but_for_one_turn=False):
        tiles = self.game.flow.tiles
        turns = [
            cell
            for cell, goal in enumerate(solve(self.game.board)[0])
            for _ in range(self.game.grid.polygons[cell].rotations[tiles[cell]].index(goal))
        ]
        for cell in turns[:-1] if but_for_one_turn else turns:
            self.controller.turn(cell, 1)
        self.controller.aim.cursor = turns[-1]
        self.app.step([])

    def stop_time(self):
        """From now on, time passes for the game only in `wait`."""
        stopped_at = time.perf_counter()
        self.app.now = lambda: stopped_at + self._skipped
        self.app.step([])

    def wait(self, seconds, gap=0.5):
        """Let time pass for the game, without any passing here."""
        for _ in range(round(seconds / gap)):
            self._skipped += gap
            self.app.tick(self.app.now())

    def saved(self):
        """Every unfinished game that is on the disk now, the latest first."""
        self.games.store.flush()
        with closing(Store(self.home)) as store:
            return store.games.unfinished(1000)

    def finish_work(self):
        while self.games.jobs.current:
            time.sleep(0.005)
            self.app.step([])

    def texts(self):
        """All the text of a fresh frame."""
        return " ".join(text for text, _ in self.lines() if text)

    def lines(self):
        """Each line of text in a fresh frame, and whether it fits its place and can be seen."""
        lines, draw_text = [], Canvas.text

        def spy(canvas, text, style, colour, within, align=0):
            window = canvas.surface.get_rect()
            is_in_sight = canvas.surface.get_clip() != window or window.collidepoint(within.center)
            lines.append((text, canvas.width(text, style) <= within.width and is_in_sight))
            draw_text(canvas, text, style, colour, within, align)

        with patch.object(Canvas, "text", spy):
            self.app.draw()
        return lines

    def out_of_reach(self):
        """Name the controls that are not wholly in sight even when Tab has come to them."""
        controls, names = self.app.screen.controls, []
        before = controls.focus
        for name in [name for name, each in controls.all.items() if each.visible != each.rect]:
            controls.focus = name
            self.app.draw()
            names += [name] * (controls.all[name].visible != controls.all[name].rect)
        controls.focus = before
        return names

    def close(self):
        if not self.closed:
            self.closed = True
            self.app.close(self.complaints.append)
