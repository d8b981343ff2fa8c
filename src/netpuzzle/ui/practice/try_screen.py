"""The player looks for the step that was there in a past game, and then returns to its review."""

from netpuzzle.ui.kit.card import Card
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.practice.question_screen import QuestionScreen


class TryScreen(QuestionScreen):
    title_key = "practice.try_title"

    def ask(self) -> Card:
        words, has_locks = self.context.words, any(self.question.game.locks)
        return Card(
            self.how_to_answer(),
            words("practice.find"),
            self.context.palette.live,
            footnote=words("practice.locks") if has_locks else "",
        )

    def onward(self) -> Button:
        return Button("main", self.context.words("practice.to_review"), self.close)
