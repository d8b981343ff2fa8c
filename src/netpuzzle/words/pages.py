"""A hint is shown as pages of words and drawing, which the desktop and the phone share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from netpuzzle.core.commands import FollowHint, Withdraw
from netpuzzle.core.game import Game
from netpuzzle.core.grid import Cell, Grid
from netpuzzle.core.hint.evidence import Evidence
from netpuzzle.core.hint.next_step import MOST_PAGES, Hint, command_for
from netpuzzle.core.hint.reasons import Basis, Choice, Deduction, Mistake, Reason, Rule, Trial
from netpuzzle.core.hint.repair import Repair
from netpuzzle.core.hint.symptoms import Sign
from netpuzzle.core.solver.groups import Flaw
from netpuzzle.words.catalogue import Words
from netpuzzle.words.sentences import Narrator

MOST_PLAYED_BACK = 24  # A longer chain is shown whole, rather than a page for each step.


@dataclass(frozen=True)
class Page:
    title: str
    text: str
    marks: Evidence


class Pager:
    """The pages of an explanation, and how far "Why?" has gone through them.

    `write` gives the same pages in any language, so the window and a phone can each read their own.
    They are written in `words` at once, since that may be slow and is best done by a job.
    """

    def __init__(self, write: Callable[[Words], list[Page]], words: Words) -> None:
        self.index = 0
        self._write = write
        self._written = {words: (first := write(words))}
        self._marks = [page.marks for page in first]

    @property
    def count(self) -> int:
        return len(self._marks)

    @property
    def has_more(self) -> bool:
        return self.index + 1 < self.count

    @property
    def marks(self) -> Evidence:
        return self._marks[self.index]

    def page(self, words: Words) -> Page:
        if words not in self._written:
            self._written[words] = self._write(words)
        return self._written[words][self.index]

    def step(self, by: int) -> None:
        """Past the last page comes the first again."""
        self.index = max(0, self.index + by) % self.count


def hint_pages(hint: Hint, grid: Grid, words: Words, source: Cell | None = None) -> list[Page]:
    """Return the hint's own page, and then a page for each press of "Why?"."""
    writer = PageWriter(grid, words, grid.source if source is None else source)
    if isinstance(hint, Repair):
        return writer.repair_pages(hint)
    first, *others = writer.proof_pages(hint)
    if hint.wrongly_locked and not isinstance(hint.reason, Mistake):
        first = Page(words("rule.lock"), words("why.lock", reason=first.text), first.marks)
    return [first, *others]


class PageWriter:
    def __init__(self, grid: Grid, words: Words, source: Cell) -> None:
        self._grid, self._words = grid, words
        self._narrator = Narrator(grid, words, source)

    def proof_pages(self, hint: Hint) -> list[Page]:
        """Return the pages of the hint's reason, and of each deduction that it rests on."""
        pages = list(self.pages(hint.reason))
        follows_a_what_if = isinstance(hint.reason, Deduction) and bool(hint.reason.trials)
        for earlier in hint.behind():
            page, *playback = self.pages(earlier)
            if not earlier.trials:
                page.marks.add_turn(earlier.cell, earlier.turns[0], earlier.side)
            if not (earlier.trials or follows_a_what_if):
                page.marks.earlier = pages[-1].marks.earlier + pages[-1].marks.sides()
            pages += [page, *playback]
            follows_a_what_if = bool(earlier.trials)
        return pages

    def repair_pages(self, repair: Repair) -> list[Page]:
        """Return a card with the symptom and the reason, and then all that those rest on."""
        reason, symptom = repair.reason, repair.symptom
        pages = self.proof_pages(repair)
        for page in pages:
            page.marks.tick(repair.vouched, self._grid)
        plain, *others = pages
        sentences = [plain.text]
        # The island that the reason shades need not be the one that is hatched already.
        shades_its_own = symptom.sign is Sign.ISLAND and bool(plain.marks.group)
        if not (shades_its_own or self._advice_names_the_symptom(repair)):
            sentences.insert(0, self._narrator.symptom(symptom, reason.cell))
        if repair.knot:
            key = "mend.knot" if repair.knot > 1 else "mend.breaks"
            sentences.append(self._words(key, count=repair.knot))
        if not shades_its_own:
            plain.marks.add_symptom(symptom, self._grid)
        first = Page(self._words(f"sign.{symptom.sign}"), " ".join(sentences), plain.marks)
        return [first, *_without_repeats([*others, *self._vouching_pages(repair)])]

    def _advice_names_the_symptom(self, repair: Repair) -> bool:
        """Say whether the first card argues from the very pipe that stops short at the tile."""
        reason, symptom = repair.reason, repair.symptom
        if not isinstance(reason, Deduction):
            return False
        cited = [self._grid.far_end((reason.cell, fact.side)) for fact in reason.facts if fact.pipe]
        return symptom.sign is Sign.LOOSE_END and symptom.links[0] in cited

    def _vouching_pages(self, repair: Repair) -> Iterator[Page]:
        """Give each ticked neighbour's proof if it is short, and otherwise only its last step."""
        title = self._words("rule.vouched")
        for proof in filter(None, repair.neighbours.values()):
            is_long = proof.rests_on(MOST_PAGES)
            first, *others = self.pages(proof.reason) if is_long else self.proof_pages(proof)
            first.marks.vouched = [proof.reason.cell]
            yield from [Page(title, first.text, first.marks), *others]
        if unproved := [cell for cell, proof in repair.neighbours.items() if not proof]:
            text = self._words("why.vouched", count=len(unproved))
            yield Page(
                self._words("rule.trust"), text, Evidence(repair.reason.cell, vouched=unproved)
            )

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
            title = words(self._title_key(reason))
            marks.add_facts(reason.facts, self._grid)
            if reason.side is not None or self._narrator.points_at(cell, turn):
                marks.add_turn(cell, turn, reason.side)
        yield Page(title, self._narrator.reason(reason), marks)

    def _trial_pages(self, deduction: Deduction) -> Iterator[Page]:
        """Give each trial a card of its own, followed by its playback."""
        for number, trial in enumerate(deduction.trials):
            marks = self._overview(trial, deduction.cell)
            marks.add_facts(deduction.facts, self._grid)
            title = self._words(_trial_title_key(trial))
            yield Page(title, self._narrator.argument(deduction, number), marks)
            yield from self._playback(trial)

    def refutation_pages(self, trial: Trial) -> list[Page]:
        """Return the pages that show where a wrong turn leads, without naming the right one."""
        marks = self._overview(trial, trial.supposed.cell)
        first = Page(self._words("rule.correction"), self._narrator.trial(trial), marks)
        return [first, *self._playback(trial)]

    def _playback(self, trial: Trial) -> Iterator[Page]:
        if not (trial.chain or trial.dead_end.facts):  # The first page has shown it all.
            return
        words, narrator = self._words, self._narrator
        steps = trial.chain if len(trial.chain) <= MOST_PLAYED_BACK else ()
        for number, step in enumerate(steps, 1):
            marks = self._so_far(trial, step.cell, number)
            marks.add_facts(step.facts, self._grid)
            yield Page(words("rule.chain"), narrator.reason(step), marks)
        marks = self._so_far(trial, trial.dead_end.cell, len(trial.chain))
        marks.add_facts(trial.dead_end.facts, self._grid)
        marks.add_dead_end(trial.dead_end, self._grid)
        yield Page(words("rule.dead_end"), narrator.dead_end(trial.dead_end), marks)

    def _overview(self, trial: Trial, target: Cell) -> Evidence:
        """Draw all of a trial, with the loop or island that its words may name."""
        marks = self._so_far(trial, trial.dead_end.cell, len(trial.chain))
        marks.add_facts(filter(None, [trial.dead_end.only_way_out]), self._grid)
        marks.add_dead_end(trial.dead_end, self._grid)
        return replace(marks, target=target)

    def _so_far(self, trial: Trial, target: Cell, count: int) -> Evidence:
        marks = Evidence(target)
        marks.add_turn(*trial.supposed, label="?")
        for step in trial.chain[:count]:
            marks.add_turn(step.cell, step.turns[0], step.side, label=str(len(marks.ghosts)))
        return marks

    def _title_key(self, deduction: Deduction) -> str:
        """The title names what there is to learn, as closely as it can."""
        cell, facts = deduction.cell, deduction.facts
        is_about_source = any(self._narrator.would_misname_source(cell, fact) for fact in facts)
        if deduction.pattern and not is_about_source:
            return f"pattern.{deduction.pattern}"
        if {fact.basis for fact in facts} == {Basis.WALL}:
            return "rule.wall"
        if not facts:
            return "rule.full"
        if deduction.rule is Rule.NEIGHBOUR and len({fact.pipe for fact in facts}) == 1:
            return "rule.meet" if facts[0].pipe else "rule.blank"
        return f"rule.{deduction.rule}"


def _trial_title_key(trial: Trial) -> str:
    if trial.pattern == "block" and trial.dead_end.flaw is Flaw.ISLAND:
        return "rule.island"  # The island that is shaded is seldom just the block.
    return f"pattern.{trial.pattern}" if trial.pattern else "rule.what-if"


def _without_repeats(pages: list[Page]) -> list[Page]:
    """Two proofs may rest on one step. It is told where it first comes, with its tick if any."""
    kept: dict[object, Page] = {}
    for page in pages:
        marks = page.marks  # Unlike its words, these are the same however it is told.
        supposed = [ghost for ghost in marks.ghosts if ghost[2]]
        first = kept.setdefault((marks.target, *marks.sides(), *supposed, *marks.path), page)
        first.marks.vouched = list(dict.fromkeys([*first.marks.vouched, *page.marks.vouched]))
    return list(kept.values())


class OpenHint(Pager):
    """A hint that is beside the board, with its pages."""

    def __init__(self, hint: Hint, write: Callable[[Words], list[Page]], words: Words) -> None:
        super().__init__(write, words)
        self.hint, self.cell = hint, hint.reason.cell

    @classmethod
    def of(cls, hint: Hint, grid: Grid, source: Cell, words: Words) -> "OpenHint":
        return cls(hint, partial(hint_pages, hint, grid, source=source), words)

    def step_name(self, game: Game) -> str:
        """Name what taking the hint will do, for the button on its card."""
        match command_for(self.hint):
            case FollowHint(cell, turn):
                return "lock" if game.flow.tiles[cell] == turn else "turn"
            case Withdraw():
                return "withdraw"
        return "mark"
