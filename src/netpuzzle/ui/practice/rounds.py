"""The two ways to be asked: a round of practice, and "Try it" on a moment of a review."""

from collections.abc import Iterable
from functools import partial

from netpuzzle.core.board import Board
from netpuzzle.core.game import Marks
from netpuzzle.core.grid import Cell
from netpuzzle.play.practice.question import Question, question_about
from netpuzzle.play.practice.rounds import MIXED_LENGTH, Round
from netpuzzle.play.session.jobs import Purpose
from netpuzzle.storage.store import Store
from netpuzzle.ui.kit.canvas import SMALL
from netpuzzle.ui.kit.card import Card
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.practice.ideas_page import LEVEL_WIDTH, draw_level, draw_outcomes
from netpuzzle.ui.practice.question_board import QuestionBoard
from netpuzzle.ui.practice.question_screen import QuestionScreen
from netpuzzle.ui.shell.shell import Destination, Shell
from netpuzzle.words.ideas import idea_title


class RoundScreen(QuestionScreen):
    title_key = "practice.title"

    def __init__(self, shell: Shell, round_: Round) -> None:
        super().__init__(shell, round_.task.question)
        self.round, self._is_summed_up = round_, False

    def draw_status(self, column: Column) -> None:
        canvas, words, score = column.canvas, self.shell.words, self.round.score
        row, muted = column.row(20, gap=8), column.palette.muted
        if self.round.idea:
            tally = words("practice.score", found=score.found, tried=score.tried)
            canvas.text(tally if score.tried else "", SMALL, muted, row, align=1)
            draw_level(canvas, row, score.level)
            level = words("practice.level", number=score.level)
            canvas.text(level, SMALL, muted, row.move(canvas.px(LEVEL_WIDTH + 6), 0))
        else:
            canvas.text(words("practice.mixed"), SMALL, muted, row)
        outcomes = [found for _, found in self.round.outcomes]
        draw_outcomes(canvas, column.row(22, gap=12), outcomes, MIXED_LENGTH)

    def card(self) -> Card:
        return self._summary() if self._is_summed_up else super().card()

    def ask(self) -> Card:
        """In a mixed round, the idea is named only once the tile has been pointed at."""
        words, task = self.shell.words, self.round.task
        is_named = self.round.idea or self.question.is_pointed_at
        title = idea_title(task.idea, words) if is_named else words("practice.find")
        note = words(f"practice.idea.{task.idea}") if is_named else words("practice.locks")
        aside = words("practice.is_back") if task.is_back else ""
        return Card(self.how_to_answer(), title, self.shell.palette.live, note, aside=aside)

    def outcome_notes(self) -> list[str]:
        words, change = self.shell.words, self.round.level_change
        notes = [] if self.round.idea else super().outcome_notes()
        if self.question.is_missed:
            notes.append(words("practice.comes_back"))
        if change and self.round.idea:
            key = "practice.level_up" if change > 0 else "practice.level_down"
            notes.append(words(key, number=self.round.score.level))
        return notes

    def onward(self) -> Button:
        words = self.shell.words
        if self._is_summed_up:
            return Button("main", words("practice.another_round"), partial(self._start, None))
        if self.round.is_complete:
            return Button("main", words("practice.finish"), self._sum_up)
        return Button("main", words("practice.next"), self._advance)

    def _summary(self) -> Card:
        words, outcomes = self.shell.words, self.round.outcomes
        missed = [idea for idea, found in outcomes if not found]
        title = words("practice.score", found=len(outcomes) - len(missed), tried=len(outcomes))
        if not missed:
            return Card(words("practice.none_missed"), title, grand=True)
        worst = max(missed, key=missed.count)
        text = words("practice.some_missed", title=idea_title(worst, words))
        button = Button("worst", words("practice.this_idea"), partial(self._start, worst))
        return Card(text, title, grand=True, buttons=(button,))

    def _sum_up(self) -> None:
        self._is_summed_up = True

    def _advance(self) -> None:
        self.round.advance()
        self.board = QuestionBoard(self.shell, self.round.task.question)

    def _start(self, idea: str | None) -> None:
        self.close()
        self.shell.show(Destination.PRACTICE, idea)


class TryScreen(QuestionScreen):
    title_key = "practice.try_title"

    def ask(self) -> Card:
        words, notes = self.shell.words, []
        if self.board.area and not self.question.is_pointed_at:
            notes.append(words("practice.area"))
        if any(self.question.game.locks):
            notes.append(words("practice.locks"))
        return Card(
            self.how_to_answer(),
            words("practice.find"),
            self.shell.palette.live,
            footnote=" ".join(notes),
        )

    def onward(self) -> Button:
        return Button("main", self.shell.words("practice.to_review"), self.close)


def practise(shell: Shell, idea: str | None, store: Store) -> None:
    """Start a round on one idea or, given None, a mixed round."""
    shell.stack.open(RoundScreen(shell, Round(store, idea)))


def try_step(
    shell: Shell,
    position: Board,
    locks: Iterable[Cell],
    marks: Marks,
    cell: Cell,
    is_pointed_at: bool = False,
) -> None:
    """Let the player look for the step that decides `cell`, reasoning from the locks and marks.

    Point at the tile if the position may have plainer steps, which would otherwise do as well.
    """

    def ask(question: Question) -> None:
        question.is_pointed_at = is_pointed_at
        shell.stack.open(TryScreen(shell, question))

    work = partial(question_about, position, list(locks), marks, cell)
    shell.games.jobs.start(Purpose.HINTING, work, ask)
