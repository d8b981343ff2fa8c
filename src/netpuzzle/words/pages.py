"""A hint as pages to show: words, and what to draw on the board. Desktop and phone share them."""

from collections.abc import Iterator
from dataclasses import dataclass

from netpuzzle.core.evidence import Evidence, ghost, ghosts, mark_dead_end, mark_facts
from netpuzzle.core.grid import Cell, Grid
from netpuzzle.core.hint import Hint
from netpuzzle.core.reasons import Basis, Choice, Deduction, Mistake, Reason, Rule, Trial
from netpuzzle.words.catalogue import Words
from netpuzzle.words.sentences import Narrator


@dataclass(frozen=True)
class Page:
    title: str
    text: str
    marks: Evidence


def hint_pages(hint: Hint, grid: Grid, words: Words, source: Cell | None = None) -> Iterator[Page]:
    """The hint itself, and then a page for each press of "Why?"."""
    narrator = Narrator(grid, words, grid.source if source is None else source)
    pages = _pages(hint.reason, grid, words, narrator)
    first = next(pages)
    if hint.wrongly_locked:
        first = Page(words("rule.lock"), words("why.lock", reason=first.text), first.marks)
    yield first
    yield from pages
    for earlier in hint.behind():
        for page in _pages(earlier, grid, words, narrator):
            if not earlier.trials:
                page.marks.ghosts = [ghost(earlier, "")]
            yield page


def _pages(reason: Reason, grid: Grid, words: Words, narrator: Narrator) -> Iterator[Page]:
    text, marks = narrator.reason(reason), Evidence(reason.cell)
    if isinstance(reason, Mistake):
        marks.barred = [] if reason.side is None else [(reason.cell, reason.side)]
        yield Page(words("rule.lock" if reason.side is None else "rule.mark"), text, marks)
        return
    if narrator.points_at(reason.cell, reason.turns[0]):
        marks.ghosts = [ghost(reason, "")]
    if isinstance(reason, Choice):
        yield Page(words("rule.choice" if reason.several else "rule.search"), text, marks)
        return
    mark_facts(marks, reason.facts, grid)
    if not reason.trials:
        yield Page(words(f"rule.{_principle(reason)}"), text, marks)
    for trial in reason.trials:
        if trial is not reason.trials[0]:
            text, marks = narrator.trial(reason.cell, trial), Evidence(reason.cell)
        marks.ghosts = ghosts(reason.cell, trial, len(trial.chain))
        mark_dead_end(marks, trial.dead_end, grid)
        yield Page(words("rule.what-if"), text, marks)
        yield from _chain_pages(reason.cell, trial, grid, words, narrator)


def _principle(deduction: Deduction) -> str:
    """The title names what there is to learn, as closely as it can."""
    if {fact.basis for fact in deduction.facts} == {Basis.WALL}:
        return "wall"
    if deduction.rule is Rule.NEIGHBOUR and len({fact.pipe for fact in deduction.facts}) == 1:
        return "meet" if deduction.facts[0].pipe else "blank"
    return deduction.rule


def _chain_pages(
    cell: Cell, trial: Trial, grid: Grid, words: Words, narrator: Narrator
) -> Iterator[Page]:
    for number, step in enumerate(trial.chain, 1):
        marks = Evidence(step.cell, ghosts=ghosts(cell, trial, number))
        mark_facts(marks, step.facts, grid)
        title = words("rule.chain", number=number, total=len(trial.chain))
        yield Page(title, narrator.reason(step), marks)
    marks = Evidence(trial.dead_end.cell, ghosts=ghosts(cell, trial, len(trial.chain)))
    mark_facts(marks, trial.dead_end.facts, grid)
    mark_dead_end(marks, trial.dead_end, grid)
    yield Page(words("rule.dead_end"), narrator.dead_end(trial.dead_end), marks)
