"""The card beside a lesson's board, and the coaching on the tool that the lesson needs."""

from collections.abc import Callable
from functools import partial

from netpuzzle.core.game import Game
from netpuzzle.core.warnings import Fault
from netpuzzle.play.learn.course import Exercise
from netpuzzle.play.learn.objections import Remark, RemarkKind
from netpuzzle.play.learn.teacher import (
    first_step,
    marks_are_true,
    remark_on_last_turn,
    tile_correction,
    worked_example,
)
from netpuzzle.ui.game.actions import GameShell
from netpuzzle.ui.game.controller import Tool
from netpuzzle.ui.kit.card import Card
from netpuzzle.ui.kit.controls import Callback
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.learn.page import CourseEndPage, tricky_board_button
from netpuzzle.ui.shell.shell import Destination
from netpuzzle.words.catalogue import Words
from netpuzzle.words.pages import OpenHint

# While the board shows a warning, its explanation says more than these remarks do.
SAID_BY_A_WARNING = RemarkKind.LOOP, RemarkKind.ISLAND, RemarkKind.HIDDEN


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


def lesson_card(shell: GameShell, exercise: Exercise) -> Card:
    game, words, lesson = shell.controller.game, shell.words, exercise.lesson
    if game.solved:
        return _solved_card(shell, exercise)
    title, (_, text) = exercise.title(words), exercise.title_and_text(words)
    remark = None if lesson.unaided else remark_on_last_turn(game)
    if exercise.tool:
        text = text_with_the_tool_down(game, exercise.tool, words)
        buttons = [tool_button(shell, exercise.tool)]
    else:
        buttons = [_button(shell, "lessons", partial(shell.show, Destination.LEARN))]
    if remark and remark.kind is RemarkKind.HIDDEN:
        correction = partial(tile_correction, game, remark.cell, words)
        buttons.insert(0, _button(shell, "why_not", partial(_explain, shell, correction)))
    elif exercise.is_shown:
        show = partial(_explain, shell, partial(worked_example, game, exercise, words))
        buttons.insert(0, _button(shell, "show_me", show))
    card = Card(text, title, buttons=tuple(buttons), aside=_counter(shell, exercise))
    if remark and remark.kind is not RemarkKind.FITS:  # The lesson's own text steps back.
        card = card._replace(title=words("remark.title"), text=_answer(shell, remark))
        return card._replace(colour=shell.palette.hint, footnote=text)
    return card._replace(colour=shell.palette.live, footnote=_answer(shell, remark))


def _answer(shell: GameShell, remark: Remark | None) -> str:
    """Say whether the last turn fits, and what any warning on the board means."""
    game, words = shell.controller.game, shell.words
    faults = shell.controller.warning_tips.warnings.faults if shell.settings.warnings else []
    if not faults or game.done == game.given:  # A lesson that opens on a fault explains it itself.
        return remark.text(game.grid, words) if remark else ""
    is_trap = faults == [Fault.LOOP, Fault.ISLAND]
    warning = words("remark.red_trap" if is_trap else f"remark.red_{faults[0]}")
    if not remark or remark.kind in SAID_BY_A_WARNING:
        return warning
    return f"{remark.text(game.grid, words)} {warning}"


def _counter(shell: GameShell, exercise: Exercise) -> str:
    """Count the boards that the lesson needs, and after those the extra ones too."""
    number, lesson = exercise.number + 1, exercise.lesson
    total = lesson.length if number <= lesson.length else len(lesson.boards)
    return shell.words("learn.board", number=number, total=total) if total > 1 else ""


def _solved_card(shell: GameShell, exercise: Exercise) -> Card:
    words, games, onward = shell.words, shell.games, exercise.onward
    if not onward:
        title, text = words("learn.learnt"), words("learn.finished")
        if games.course_progress.next:
            main = tricky_board_button(shell)
        else:
            main = _button(shell, "finish", partial(_finish_the_course, shell), primary=True)
    else:
        if exercise.is_shown:
            title, name = words("learn.solved"), "next_board"
            text = words("learn.shown_first" if onward.is_shown else "learn.shown")
        else:
            title, name = words("learn.learnt"), "next_lesson"
            text = words("learn.next", title=onward.lesson.title(words))
        main = _button(shell, name, partial(games.open_exercise, onward), primary=True)
    buttons = [main._replace(name="onward")]
    if not exercise.is_shown:
        if exercise.lesson.idea:
            start = partial(shell.show, Destination.PRACTICE, exercise.lesson.idea)
            buttons.append(_button(shell, "practise", start))
        buttons.append(_button(shell, "another", games.new)._replace(key="N"))
    counter = _counter(shell, exercise) if exercise.is_shown else ""
    footnote = words("learn.tool.where") if exercise.tool else ""
    return Card(text, title, footnote=footnote, grand=True, buttons=tuple(buttons), aside=counter)


def _finish_the_course(shell: GameShell) -> None:
    shell.stack.open(CourseEndPage(shell))


def _explain(shell: GameShell, explanation: Callable[[], OpenHint | None]) -> None:
    if hint := explanation():
        shell.controller.hinter.show(hint)


def _button(shell: GameShell, name: str, callback: Callback, primary: bool = False) -> Button:
    return Button(name, shell.words(f"learn.{name}"), callback, primary=primary)
