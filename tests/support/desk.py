"""Runs a shared game with no window, on a thread of its own."""

import threading
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

from netpuzzle import codes
from netpuzzle.core.commands import Turn
from netpuzzle.phone.sharing import Sharing
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.storage.store import Store
from tests.support.boards import code_of


class Desk:
    def __init__(self, home):
        self._home, self._called, self._turn = home, threading.Event(), threading.RLock()
        self._is_closed = False
        self._launch()
        threading.Thread(target=self._serve, daemon=True).start()

    def share(self, text=None, **settings):
        """Start sharing, on this board if one is named, and return the two links."""
        with self.held() as games:
            for name, value in settings.items():
                games.preferences.change(name, value)
            if text:
                games.open(codes.parse_any(code_of(text)))
                games.jobs.finish()
            self.links = self.sharing.start()
        self.port = urlsplit(self.links.game).port
        return self.links

    @contextmanager
    def held(self):
        """Make the game's thread wait, so that the test can touch the game."""
        with self._turn:
            yield self.games

    @property
    def game(self):
        with self.held() as games:
            return games.active.game

    def turn(self, cell, by=1):
        with self.held() as games:
            games.active.play(Turn(cell, by))

    def restart_the_program(self, text=None):
        with self.held():
            self.sharing.stop()
            self.games.close()
            self._launch()
            self.games.go_on_or_open(codes.parse(text)) if text else self.games.resume_last()
            self.games.jobs.finish()
        return self.share()

    def close(self):
        with self.held():
            self._is_closed = True
            self.sharing.stop()
            self.games.close()

    def _launch(self):
        self.games = GameSwitcher(Store(self._home), has_room=True)
        self.sharing = Sharing(self.games, "127.0.0.1", self._called.set)

    def _serve(self):
        while not self._is_closed:
            self._called.wait(0.05)
            self._called.clear()
            with self.held() as games:
                if self._is_closed:
                    return
                games.tick(time.monotonic(), on_phone=self.sharing.is_watched)
                games.jobs.poll()
                self.sharing.serve()
