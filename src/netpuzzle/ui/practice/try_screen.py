"""The player looks for the step that was there in a past game, and then returns to its review."""

from netpuzzle.ui.kit.card import Card
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.practice.question_screen import QuestionScreen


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
