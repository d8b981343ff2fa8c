"""A lesson that teaches a tool talks the pupil through each step of using it."""

from netpuzzle.core.game import Game
from netpuzzle.play.learn.course import Exercise
from netpuzzle.play.learn.teacher import first_step, marks_are_true
from netpuzzle.ui.game.actions import GameShell
from netpuzzle.ui.game.tool import Tool
from netpuzzle.ui.kit.card import Card
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.words.catalogue import Words


def tool_button(shell: GameShell, tool: str) -> Button:
    label = shell.words(f"learn.tool.{tool}")
    return shell.action(tool)._replace(name="lesson_tool", label=label)


def text_with_the_tool_down(game: Game, tool: str, words: Words) -> str:
    """Invite the pupil to use the tool or, once they have, say what to do with its result."""
    if (hint := first_step(game)) and hint.reason.turns == (game.flow.tiles[hint.reason.cell],):
        return words("learn.past_the_step")
    if tool == "marks" and game.marks() and marks_are_true(game):
        return words("learn.marks.after")
    if tool == "checkpoint" and game.first_guesses():
        return words("learn.checkpoint.after")
    return words(f"learn.{tool}.before", tile=_starting_tile(game, words))


def coached(shell: GameShell, exercise: Exercise, card: Card) -> Card:
    """Put the lesson's next instruction on the card of the tool that is in use."""
    controller, words, game = shell.controller, shell.words, shell.controller.game
    if exercise.tool == "checkpoint" and controller.tool is Tool.TURN:
        text = words("learn.checkpoint.during", tile=_starting_tile(game, words))
        return card._replace(text=text)
    if exercise.tool != "marks" or controller.tool is not Tool.MARKS:
        return card
    if not game.marks():
        text = words("learn.marks.during", tile=_starting_tile(game, words))
        return card._replace(text=text, footnote=card.text)
    if not marks_are_true(game):
        return card._replace(text=words("learn.marks.false"), footnote=card.text)
    (done,) = card.buttons
    return card._replace(text=words("learn.marks.true"), buttons=(done._replace(primary=True),))


def _starting_tile(game: Game, words: Words) -> str:
    """Name the tile to try the tool on, so that the pupil need not also search for it."""
    hint = first_step(game)
    row, column = divmod(hint.reason.cell if hint else game.grid.source, game.grid.width)
    return words("learn.tile_at", row=row + 1, column=column + 1)
