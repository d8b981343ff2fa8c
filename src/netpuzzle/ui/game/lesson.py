"""The card beside a lesson's board gives the idea, answers the last turn and leads onward."""

from collections.abc import Callable
from functools import partial

from netpuzzle.core.warnings import Fault
from netpuzzle.play.learn.course import Exercise
from netpuzzle.play.learn.remarks import Remark, RemarkKind, remark_on_last_turn
from netpuzzle.play.learn.teacher import tile_correction, worked_example
from netpuzzle.ui.game.actions import GameShell
from netpuzzle.ui.game.lesson_tools import text_with_the_tool_down, tool_button
from netpuzzle.ui.kit.card import Card
from netpuzzle.ui.kit.controls import Callback
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.learn.course_end import CourseEndPage, tricky_board_button
from netpuzzle.ui.shell.shell import Destination
from netpuzzle.words.pages import OpenHint

# While the board shows a warning, its explanation says more than these remarks do.
SAID_BY_A_WARNING = RemarkKind.LOOP, RemarkKind.ISLAND, RemarkKind.HIDDEN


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
        return remark.text(game, words) if remark else ""
    is_trap = faults == [Fault.LOOP, Fault.ISLAND]
    warning = words("remark.red_trap" if is_trap else f"remark.red_{faults[0]}")
    if not remark or remark.kind in SAID_BY_A_WARNING:
        return warning
    return f"{remark.text(game, words)} {warning}"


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
