"""A hint as pages to show: words, and what to draw on the board. Desktop and phone share them."""

from collections.abc import Iterator
from dataclasses import dataclass

from netpuzzle.core.board import Board
from netpuzzle.core.grid import Cell, Grid
from netpuzzle.core.hint.evidence import Evidence
from netpuzzle.core.hint.next_step import Hint
from netpuzzle.core.hint.reasons import Basis, Choice, Deduction, Mistake, Reason, Rule, Trial
from netpuzzle.words.catalogue import Words
from netpuzzle.words.sentences import Narrator


@dataclass(frozen=True)
class Page:
    title: str
    text: str
    marks: Evidence


def hint_pages(hint: Hint, grid: Grid, words: Words, source: Cell | None = None) -> list[Page]:
    """The hint itself, and then a page for each press of "Why?"."""
    writer = PageWriter(grid, words, grid.source if source is None else source)
    first, *others = writer.pages(hint.reason)
    if hint.wrongly_locked and not isinstance(hint.reason, Mistake):
        first = Page(words("rule.lock"), words("why.lock", reason=first.text), first.marks)
    pages, supposing = [first, *others], isinstance(hint.reason, Deduction) and hint.reason.trials
    for earlier in hint.behind():
        page, *playback = writer.pages(earlier)
        if not earlier.trials:
            page.marks.add_turn(earlier.cell, earlier.turns[0], earlier.side)
            page.marks.earlier = (
                [] if supposing else pages[-1].marks.earlier + pages[-1].marks.sides()
            )
        pages += [page, *playback]
        supposing = earlier.trials
    return pages


def correction_pages(hint: Hint, grid: Grid, words: Words, source: Cell) -> list[Page]:
    first, *others = hint_pages(hint, grid, words, source)
    return [Page(words("rule.correction"), first.text, first.marks), *others]


class PageWriter:
    def __init__(self, grid: Grid, words: Words, source: Cell) -> None:
        self._grid, self._words = grid, words
        self._narrator = Narrator(grid, words, source)

    def pages(self, reason: Reason) -> Iterator[Page]:
        words, cell, turn = self._words, reason.cell, reason.turns[0]
        marks = Evidence(cell)
        if isinstance(reason, Mistake):
            marks.barred = [] if reason.side is None else [(cell, reason.side)]
            title = words("rule.lock" if reason.side is None else "rule.mark")
        elif isinstance(reason, Choice):
            title = words("rule.choice" if reason.several else "rule.search")
            marks.add_turn(cell, turn, None)
        elif reason.trials:
            yield from self._trial_pages(reason)
            return
        else:
            title = words(_title_key(reason))
            marks.add_facts(reason.facts, self._grid)
            if reason.side is not None or self._narrator.points_at(cell, turn):
                marks.add_turn(cell, turn, reason.side)
        yield Page(title, self._narrator.reason(reason), marks)

    def _trial_pages(self, deduction: Deduction) -> Iterator[Page]:
        """One card, one argument: each trial, and then its playback."""
        for number, trial in enumerate(deduction.trials):
            marks = self._so_far(trial, deduction.cell, len(trial.chain))
            marks.add_facts(deduction.facts, self._grid)
            marks.add_dead_end(trial.dead_end, self._grid)
            title = self._words(f"pattern.{trial.pattern}" if trial.pattern else "rule.what-if")
            yield Page(title, self._narrator.argument(deduction, number), marks)
            if trial.chain or trial.dead_end.facts:
                yield from self._playback(trial)

    def _playback(self, trial: Trial) -> Iterator[Page]:
        words, narrator = self._words, self._narrator
        for number, step in enumerate(trial.chain, 1):
            marks = self._so_far(trial, step.cell, number)
            marks.add_facts(step.facts, self._grid)
            yield Page(words("rule.chain"), narrator.reason(step), marks)
        marks = self._so_far(trial, trial.dead_end.cell, len(trial.chain))
        marks.add_facts(trial.dead_end.facts, self._grid)
        marks.add_dead_end(trial.dead_end, self._grid)
        yield Page(words("rule.dead_end"), narrator.dead_end(trial.dead_end), marks)

    def _so_far(self, trial: Trial, target: Cell, count: int) -> Evidence:
        marks = Evidence(target)
        marks.add_turn(*trial.supposed, label="?")
        for step in trial.chain[:count]:
            marks.add_turn(step.cell, step.turns[0], step.side, label=str(len(marks.ghosts)))
        return marks


def _title_key(deduction: Deduction) -> str:
    """The title names what there is to learn, as closely as it can."""
    if deduction.pattern:
        return f"pattern.{deduction.pattern}"
    if {fact.basis for fact in deduction.facts} == {Basis.WALL}:
        return "rule.wall"
    if not deduction.facts:
        return "rule.full"
    if deduction.rule is Rule.NEIGHBOUR and len({fact.pipe for fact in deduction.facts}) == 1:
        return "rule.meet" if deduction.facts[0].pipe else "rule.blank"
    return f"rule.{deduction.rule}"


def second_press_text(hint: Hint, position: Board, words: Words) -> str:
    reason = hint.reason
    if isinstance(reason, Mistake):
        return words("hint.again_withdraw")
    if reason.side is not None:
        return words("hint.again_mark")
    lies_right = (position.tiles[reason.cell],) == reason.turns
    return words("hint.again_lock" if lies_right else "hint.again")
