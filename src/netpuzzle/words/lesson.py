"""A hint as pages to show: words, and what to draw on the board. Desktop and phone share them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import reduce
from operator import and_

from netpuzzle.core.grid import Cell, Grid, Link, Tile
from netpuzzle.core.groups import Flaw
from netpuzzle.core.hint import Hint
from netpuzzle.core.reasons import Basis, Choice, DeadEnd, Deduction, Fact, Reason, Rule, Trial
from netpuzzle.words.catalogue import Words
from netpuzzle.words.sentences import dead_end_text, reason_text, trial_text


@dataclass
class Marks:
    target: Cell
    witnesses: list[Cell] = field(default_factory=list)  # neighbours that the reason cites
    group: list[Cell] = field(default_factory=list)  # would be cut off
    pipes: list[Link] = field(default_factory=list)  # sides that must have a pipe
    blanks: list[Link] = field(default_factory=list)  # sides that cannot
    barred: list[Link] = field(default_factory=list)  # sides where a pipe would spoil the tree
    path: list[Link] = field(default_factory=list)  # the known pipes of a loop or island
    ghosts: list[tuple[Cell, Tile, str]] = field(default_factory=list)  # turns, each with a label
    dead_end: Cell | None = None


@dataclass(frozen=True)
class Page:
    title: str
    text: str
    marks: Marks


def lesson(hint: Hint, grid: Grid, words: Words) -> Iterator[Page]:
    """The hint itself, and then a page for each press of "Why?"."""
    pages = _pages(hint.reason, grid, words)
    first = next(pages)
    if hint.wrongly_locked:
        first = Page(words("rule.lock"), words("why.lock", reason=first.text), first.marks)
    yield first
    yield from pages
    for earlier in hint.behind():
        for page in _pages(earlier, grid, words):
            if not earlier.trials:
                page.marks.ghosts.append(_ghost(earlier, ""))
            yield page


def _pages(reason: Reason, grid: Grid, words: Words) -> Iterator[Page]:
    text, marks = reason_text(reason, words), Marks(reason.cell)
    if isinstance(reason, Choice):
        yield Page(words("rule.choice" if reason.several else "rule.search"), text, marks)
        return
    _mark_facts(marks, reason.facts, grid)
    if not reason.trials:
        yield Page(words(f"rule.{_principle(reason)}"), text, marks)
    for trial in reason.trials:
        if trial is not reason.trials[0]:
            text, marks = trial_text(reason.cell, trial, words), Marks(reason.cell)
        marks.ghosts = _ghosts(reason.cell, trial, len(trial.chain))
        _mark_dead_end(marks, trial.dead_end, grid)
        yield Page(words("rule.what-if"), text, marks)
        yield from _chain_pages(reason.cell, trial, grid, words)


def _principle(deduction: Deduction) -> str:
    """The title names what there is to learn, as closely as it can."""
    if {fact.basis for fact in deduction.facts} == {Basis.WALL}:
        return "wall"
    if deduction.rule is Rule.NEIGHBOUR and len({fact.pipe for fact in deduction.facts}) == 1:
        return "meet" if deduction.facts[0].pipe else "blank"
    return deduction.rule


def _chain_pages(cell: Cell, trial: Trial, grid: Grid, words: Words) -> Iterator[Page]:
    for number, step in enumerate(trial.chain, 1):
        marks = Marks(step.cell, ghosts=_ghosts(cell, trial, number))
        _mark_facts(marks, step.facts, grid)
        title = words("rule.chain", number=number, total=len(trial.chain))
        yield Page(title, reason_text(step, words), marks)
    marks = Marks(trial.dead_end.cell, ghosts=_ghosts(cell, trial, len(trial.chain)))
    _mark_facts(marks, trial.dead_end.facts, grid)
    _mark_dead_end(marks, trial.dead_end, grid)
    yield Page(words("rule.dead_end"), dead_end_text(trial.dead_end, words), marks)


def _ghosts(cell: Cell, trial: Trial, count: int) -> list[tuple[Cell, Tile, str]]:
    """The tried turn and the first `count` links of its chain, the latest one for each cell."""
    chain = {step.cell: _ghost(step, str(n)) for n, step in enumerate(trial.chain[:count], 1)}
    return [(cell, trial.turn, "?"), *chain.values()]


def _ghost(deduction: Deduction, label: str) -> tuple[Cell, Tile, str]:
    return deduction.cell, reduce(and_, deduction.turns), label


def _mark_facts(marks: Marks, facts: Iterable[Fact], grid: Grid) -> None:
    for fact in facts:
        link = marks.target, fact.side
        if fact.basis in (Basis.LOOP, Basis.ISLAND):
            marks.barred.append(link)
            marks.path += fact.links
        else:
            (marks.pipes if fact.pipe else marks.blanks).append(link)
        if fact.basis is Basis.ISLAND:
            marks.group += _cells([link, *fact.links], grid)
        elif fact.basis in (Basis.LOCKED, Basis.SETTLED, Basis.BOUND):
            marks.witnesses.append(grid.beside(*link))
    marks.group = sorted(set(marks.group))


def _mark_dead_end(marks: Marks, dead_end: DeadEnd, grid: Grid) -> None:
    marks.path += dead_end.links
    if dead_end.flaw is Flaw.ISLAND:
        marks.group = sorted({*marks.group, *_cells(dead_end.links, grid)})
    elif dead_end.flaw is Flaw.STUCK:
        marks.dead_end = dead_end.cell


def _cells(links: Iterable[Link], grid: Grid) -> list[Cell]:
    return [end for link in links for end in (link[0], grid.beside(*link))]
