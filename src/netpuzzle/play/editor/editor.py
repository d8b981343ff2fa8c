"""The draft that is open: its history, its verdict, and the slow work done on it."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from netpuzzle.codes.labels import Labels
from netpuzzle.core.board import Board
from netpuzzle.core.generate.fill import fill
from netpuzzle.core.generate.unique import make_unique
from netpuzzle.core.solver.grades import Grade
from netpuzzle.core.solver.search import TooHard, solve
from netpuzzle.core.tilings.patch import Slot
from netpuzzle.core.work import Heartbeat
from netpuzzle.message import Message
from netpuzzle.play.editor.draft import Draft
from netpuzzle.play.editor.strokes import Brush, Mirroring, Stroke, mirrors_of
from netpuzzle.play.editor.verdict import DraftVerdict, State, judge
from netpuzzle.play.session.active_game import ActiveGame
from netpuzzle.play.session.jobs import Jobs, Purpose
from netpuzzle.play.session.results import fingerprint
from netpuzzle.problem import Problem
from netpuzzle.storage.drafts import SavedDraft, unpack
from netpuzzle.storage.store import Store
from netpuzzle.storage.table import Damaged

MOST_UNDOS = 500
GRADES = Grade.SIMPLE, Grade.TRICKY, Grade.EXPERT  # Fill can be asked for these.
# The verdict on a draft of up to this many slots is waited for, so that it arrives with the stroke.
# A larger draft is judged in the background, once its maker has paused for a moment.
MOST_SLOTS_JUDGED_AT_ONCE = 600
PAUSE_SECONDS = 0.1


def as_saved(draft: Draft) -> SavedDraft:
    layers = draft.shape.hex(), draft.drawn.hex(), draft.grown.hex(), draft.walls.hex()
    return SavedDraft(str(draft.size), *layers, *draft.labels.words, draft.scrambles)


def from_saved(saved: SavedDraft) -> Draft:
    """Read a stored draft, or raise a Problem if it is damaged."""
    try:
        size, (shape, drawn, grown, walls) = unpack(saved)
    except Damaged:
        raise Problem("editor.damaged") from None
    labels = Labels(saved.title, saved.author, saved.note)
    return Draft(size, shape, drawn, grown, walls, labels, saved.scrambles)


def from_game(active: ActiveGame, hints_allowed: bool, heartbeat: Heartbeat) -> Draft:
    """Make a draft of a game's shape and walls, with its pipes unless they would spoil the game.

    The answer to one of our own boards, or to one played without hints, stays hidden until it is
    won. Any other board comes solved, since it may be here to be mended. If it was typed in as a
    network, sound or not, its pipes count as drawn.
    """
    game = active.game
    draft = Draft.shaped_like(game.grid)
    if game.solved:
        return draft.with_network(game.board, as_drawn=game.board == game.start)
    if active.puzzle.code or active.exercise or not hints_allowed:
        return draft
    with suppress(TooHard):
        for solution in solve(game.start, heartbeat):
            return draft.with_network(Board(game.grid, solution))
    return draft.with_network(game.start, as_drawn=True)


class Editor:
    def __init__(self, store: Store, jobs: Jobs, draft: Draft, resumed: str = "") -> None:
        """`resumed` names the save that the draft was read from."""
        self._store, self._jobs = store, jobs
        self._last_save, self._as_last_saved = resumed, draft
        # Once Undo has run out of this sitting's steps, it goes on through the earlier saves.
        self._earlier = store.drafts.before(resumed)
        self._history, self._place = [draft], 0
        self.draft = draft
        self.stroke: Stroke | None = None
        self._place_before_stroke = 0
        self.tool, self.mirror, self.grade = Brush.SHAPE, Mirroring.OFF, GRADES[0]
        self.last_verdict: DraftVerdict | None = None  # It is shown until the next one is ready.
        self._judged: Draft | None = None
        self._being_judged: Draft | None = None
        self.remark: Message | None = None  # It tells how the last Fill or Make unique went.
        self.changed_slots: list[Slot] = []  # The last Make unique changed these.

    @property
    def state(self) -> State | None:
        """This is None while the draft is waiting for its verdict."""
        is_fresh = self._judged is not None and self._judged.looks_like(self.draft)
        return self.last_verdict.state if self.last_verdict and is_fresh else None

    @property
    def can_undo(self) -> bool:
        return self._place > 0 or self._earlier is not None

    @property
    def can_redo(self) -> bool:
        return self._place < len(self._history) - 1

    @property
    def mirrors(self) -> list[Mirroring]:
        return mirrors_of(self.draft.patch).offered

    def catch_up(self) -> None:
        """Start on the verdict if the draft lacks one. Call this before each frame."""
        draft, jobs = self.draft, self._jobs
        if self.state or jobs.awaited or (jobs.current and self._being_judged is draft):
            return
        is_small = len(draft.shape) <= MOST_SLOTS_JUDGED_AT_ONCE

        def work(heartbeat: Heartbeat) -> DraftVerdict:
            if not is_small:
                time.sleep(PAUSE_SECONDS)
                heartbeat()
            return judge(draft.network, heartbeat)

        self._being_judged = draft
        jobs.start(Purpose.BACKGROUND, work, partial(self._take_verdict, draft), waits=is_small)

    def save(self) -> None:
        """Every step saves itself as it ends, so only a stroke that is in hand needs this."""
        if self.draft != self._as_last_saved:
            self._last_save = self._store.drafts.save(as_saved(self.draft), self._last_save).id
            self._as_last_saved = self.draft

    def follow_the_store(self) -> None:
        """Take on what was drawn in another window or came in a backup, as one step of Undo."""
        saved = self._store.drafts.as_it_stands(self._last_save)
        if saved and saved.id != self._last_save and not self.stroke:
            self._last_save, self._as_last_saved = saved.id, from_saved(saved.contents)
            self.change(self._as_last_saved)

    def choose_tool(self, tool: Brush) -> None:
        self.end_stroke()
        self.tool = tool

    def choose_mirror(self, mirror: Mirroring) -> None:
        self.end_stroke()
        self.mirror = mirror

    def begin_stroke(self, erases: bool = False) -> Stroke:
        self.end_stroke()
        self.stroke = Stroke(self.draft, self.tool, self.mirror, erases)
        self._place_before_stroke = self._place
        return self.stroke

    def follow_stroke(self) -> None:
        """Bring the draft up to date with the stroke in hand, all of which is one step for Undo."""
        if self.stroke:
            self._record(self.stroke.result(), after=self._place_before_stroke)

    def end_stroke(self) -> None:
        self.stroke = None
        self.save()

    def change(self, draft: Draft) -> None:
        """Make a change that Undo can take back."""
        self.end_stroke()
        self._record(draft, after=self._place)

    def undo(self) -> None:
        self.end_stroke()
        if self._earlier and not self._place:
            earlier, self._earlier = self._earlier, self._store.drafts.before(self._earlier.id)
            self._history.insert(0, replace(from_saved(earlier.contents), labels=self.draft.labels))
        self._go_to(max(0, self._place - 1))

    def redo(self) -> None:
        self.end_stroke()
        self._go_to(min(len(self._history) - 1, self._place + 1))

    def set_labels(self, labels: Labels) -> None:
        """The labels stand outside the history, so that undoing a pipe never loses a title."""
        self.end_stroke()
        if labels != self.draft.labels:
            self._history = [replace(draft, labels=labels) for draft in self._history]
            self._go_to(self._place)

    def toggle_wrap(self) -> None:
        self.change(self.draft.with_wrap(not self.draft.size.wrap))

    def clear_pipes(self) -> None:
        self.change(self.draft.without_pipes())

    def scramble_again(self) -> None:
        self.change(replace(self.draft, scrambles=self.draft.scrambles + 1))

    def fill(self) -> None:
        """Grow a new network round the drawn pipes, as near to the chosen grade as can be had."""
        draft, grade, seed = self.draft, self.grade, os.urandom(8).hex()

        def remark(verdict: DraftVerdict) -> None:
            if verdict.grade is not grade:
                key = "editor.missed_with_pipes" if any(draft.drawn) else "editor.missed"
                self.remark = Message(key, grade=Message(f"editor.grade.{grade}"))

        self._rework(lambda beat: fill(draft.grid, draft.drawn_by_cell, grade, seed, beat), remark)

    def make_unique(self) -> None:
        draft = self.draft

        def remark(_verdict: DraftVerdict) -> None:
            pairs = enumerate(zip(draft.pipes, self.draft.pipes, strict=True))
            self.changed_slots = [slot for slot, (before, after) in pairs if before != after]
            key = "editor.changed" if self.draft.drawn == draft.drawn else "editor.changed_drawn"
            self.remark = Message(key, count=len(self.changed_slots))

        self._rework(lambda beat: make_unique(draft.network, draft.drawn_by_cell, beat), remark)

    def hand_on(self) -> Board:
        """Return the scrambled board. Its maker can set no record on it, and wins its drawing."""
        board, labels = self.draft.scrambled(), self._store.labels
        name = fingerprint(board)
        self._store.seen.add(name)
        labels.add(name, labels.of(name)._replace(drawing=self.draft.all_labels.drawing))
        return board

    def _rework(
        self, make: Callable[[Heartbeat], Board], remark: Callable[[DraftVerdict], None]
    ) -> None:
        """Replace the network in the background. Any change to the draft meanwhile cancels this."""

        def work(heartbeat: Heartbeat) -> tuple[Board, DraftVerdict]:
            network = make(heartbeat)
            return network, judge(network, heartbeat)

        def done(made: tuple[Board, DraftVerdict]) -> None:
            network, verdict = made
            self.remark, self.changed_slots = None, []
            self.change(self.draft.with_network(network))
            self._take_verdict(self.draft, verdict)
            remark(verdict)

        self._jobs.start(Purpose.MAKING, work, done)

    def _record(self, draft: Draft, after: int) -> None:
        """Put a draft in the history after a place, instead of whatever followed there."""
        if draft == self.draft:
            return
        del self._history[after + 1 :]
        if draft != self._history[after]:
            self._history.append(draft)
        if after >= MOST_UNDOS:
            del self._history[0]
            self._earlier = None
            self._place_before_stroke -= 1
        self._go_to(len(self._history) - 1)

    def _go_to(self, place: int) -> None:
        before, self._place, self.draft = self.draft, place, self._history[place]
        if not self.stroke:
            self.save()
        if not self.draft.looks_like(before):
            self.remark, self.changed_slots = None, []
            if self._jobs.awaited is Purpose.MAKING:
                self._jobs.cancel()
        if self.draft.size != before.size:
            self.last_verdict = None
            self.mirror = self.mirror if self.mirror in self.mirrors else Mirroring.OFF

    def _take_verdict(self, draft: Draft, verdict: DraftVerdict) -> None:
        if draft.size == self.draft.size:  # Otherwise its slots are not ours.
            self._judged, self.last_verdict = draft, verdict
