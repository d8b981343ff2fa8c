"""A player who follows a script, so that a test knows what its review should find."""

from random import Random

from netpuzzle import codes
from netpuzzle.core.commands import SetLocks, SetMark, Turn
from netpuzzle.core.game import Game
from netpuzzle.core.grid import EXITS
from netpuzzle.core.hint.next_step import walkthrough
from netpuzzle.core.solver.search import solve
from netpuzzle.core.work import carry_on
from netpuzzle.play.progress.weak_spots import catch_up
from netpuzzle.play.review.insights import step_taken
from netpuzzle.play.review.moments import waits_in
from netpuzzle.play.review.review import play_back
from netpuzzle.play.session.jobs import Jobs
from netpuzzle.storage.game_log import LogWriter, Note
from netpuzzle.storage.games import Replay, SavedGame
from netpuzzle.storage.table import new_id
from tests.support.boards import board
from tests.support.saves import won

CLICK = 0.2


class Scripted:
    """It takes about `pace` seconds a tile, clicks only clockwise, and follows the rules' order.

    `planted` lists what it did wrong on purpose, as (kind, position, seconds).
    """

    def __init__(self, start, locks=False, pace=1.0, solution=None, seed=0):
        self.game, self.grid, self.locks, self.pace = Game(start), start.grid, locks, pace
        self.solution = solution or solve(start)[0]
        steps = walkthrough(start, self.solution, several=False)
        self.to_do = list(dict.fromkeys(step.cell for step in steps if step.side is None))
        self.planted, self.seconds, self.position = [], 0, 0
        self.random, self._log = Random(seed), LogWriter("")
        self._log.begin(0, 0, "")

    def do(self, command, after=CLICK):
        self.wait(after)
        self._log.append(round(1000 * self.seconds), command)
        if not isinstance(command, Note):
            command.apply(self.game)
            self.position += 1

    def wait(self, seconds):
        self.seconds += seconds

    def lock(self, cell, locked=True):
        if not self.game.solved:
            self.do(SetLocks((cell,), locked))

    def turn(self, cell, goal):
        self.wait(self.pace * self.random.uniform(0.6, 1.4))
        while self.game.flow.tiles[cell] != goal:
            self.do(Turn(cell, 1))

    def is_wrong(self, cell):
        return self.game.flow.tiles[cell] != self.solution[cell]

    def go_on(self, tiles=10**6, but=()):
        """Put so many more tiles right."""
        for cell in [cell for cell in self.to_do if cell not in but]:
            if not tiles or self.game.solved:
                break
            self.to_do.remove(cell)
            if self.is_wrong(cell) or self.locks:
                self.turn(cell, self.solution[cell])
                tiles -= 1
            if self.locks:
                self.lock(cell)
        return self

    def pause(self, seconds):
        self.planted.append(("pause", self.position, seconds))
        self.wait(seconds)
        self.go_on(1)

    def wrong_turns(self, cell):
        tile = self.game.flow.tiles[cell]
        turns = self.grid.polygons[cell].turns[tile]
        return [turn for turn in turns if turn not in (tile, self.solution[cell])]

    def wrong_lock(self, tiles):
        cell = next(cell for cell in self.to_do if self.wrong_turns(cell))
        self.turn(cell, self.wrong_turns(cell)[0])
        self.lock(cell)
        began = self.position, self.seconds
        self.go_on(tiles, but=[cell]).lock(cell, False)
        self._plant("lock", *began)
        return cell

    def wrong_mark(self, tiles):
        cell = self.to_do[-1]
        side = EXITS[self.solution[cell]][0]
        self.do(SetMark((cell, side), False))
        began = self.position, self.seconds
        self.go_on(tiles).do(SetMark((cell, side), None))
        self._plant("mark", *began)
        return cell, side

    def wrong_tile(self, tiles):
        """Leave a tile wrong, turn a neighbour to meet its wrong pipe, and go on before mending."""
        cell, turn, other, fitting = next(self.false_joints())
        self.turn(cell, turn)
        began = self.position, self.seconds
        self.turn(other, fitting)
        self.go_on(tiles, but=[cell, other]).do(Turn(cell, 1))
        self._plant("tile", *began)
        self.turn(cell, self.solution[cell])
        self.turn(other, self.solution[other])
        return cell

    def false_joints(self):
        for cell in self.to_do:
            for turn in self.wrong_turns(cell):
                for side in EXITS[turn & ~self.solution[cell]]:
                    other, back = self.grid.far_end((cell, side))
                    for fitting in self.wrong_turns(other) if other in self.to_do else ():
                        if fitting >> back & 1:
                            yield cell, turn, other, fitting

    def replay(self):
        """Finish the game, and return its replay."""
        self.go_on()
        return Replay(codes.game_id(self.game.start), self._log.text)

    def keep(self, store, log=None, **details):
        """Finish the game, store it as won, and return its record."""
        size, log = str(codes.Size.of(self.grid)), log or self.replay().log
        record = won(id=new_id(), milliseconds=round(1000 * self.seconds), size=size, **details)
        game = SavedGame.of(codes.Puzzle(self.game.start))._replace(solved=True)
        return store.games.writer().save_won(game, log, record)[1]

    def _plant(self, kind, position, seconds):
        self.planted.append((kind, position, self.seconds - seconds))


def with_planted_moments(player, mistake):
    """Play two pauses and one mistake, which is "lock", "mark" or "tile"."""
    player.go_on(3).pause(12)
    getattr(player.go_on(2), f"wrong_{mistake}")(5)
    player.go_on(2).pause(8)
    return player


def slow_at(idea, code):
    """Play a game in which each step that takes this idea needs five seconds more."""
    steady = Scripted(board(code))
    playback = play_back(steady.replay())
    steps = (
        step_taken(wait.as_pause(), playback, carry_on)
        for wait in waits_in(playback)
        if wait.sets_pace
    )
    slow = {step.moment.cell for step in steps if step and step.idea == idea}
    player = Scripted(board(code))
    for cell in player.to_do.copy():
        if player.is_wrong(cell):
            player.wait(5 * (cell in slow))
            player.go_on(1)
    return player


def caught_up(store):
    catch_up(store, jobs := Jobs())
    while jobs.current:
        jobs.current.ended.wait()
        jobs.poll()
    return store
