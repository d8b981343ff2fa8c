"""What the card beside the board says."""

from datetime import date, datetime
from functools import partial

from netpuzzle.core.moves import Kind
from netpuzzle.core.warnings import Fault
from netpuzzle.play.daily.streaks import day_kept
from netpuzzle.play.session.active_game import ActiveGame
from netpuzzle.play.session.results import Result
from netpuzzle.ui.board.camera import is_roaming
from netpuzzle.ui.game.actions import GameShell
from netpuzzle.ui.game.controller import Tool
from netpuzzle.ui.game.lesson import coached, lesson_card
from netpuzzle.ui.game.tools import solution_card
from netpuzzle.ui.game.win import result_card
from netpuzzle.ui.kit.card import Card
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.packs.page import labels_card
from netpuzzle.words.catalogue import clock_text
from netpuzzle.words.pages import OpenHint
from netpuzzle.words.phrases import exact_time

TIP_MOVES = 8  # a tip on the controls stays for this many moves


def play_card(shell: GameShell) -> Card | None:
    """Return the most pressing thing that there is to say."""
    controller, hinter = shell.controller, shell.controller.hinter
    show = controller.solution_show
    is_showing = show.is_open and not shell.is_board_covered
    if is_showing and show.is_thinking:  # Its controls must not give way at every step.
        return solution_card(shell)
    if passing := shell.passing_card():
        return passing
    if shell.is_board_covered:
        return shell.alert_card()
    if is_showing:
        return shell.alert_card() or solution_card(shell)
    if hinter.open_hint:
        return _hint_card(shell, hinter.open_hint)
    if hinter.has_mistakes:
        return _check_card(shell)
    if about := hinter.about_the_shading:
        text, title = shell.words.say(about), shell.words("check.shaded_title")
        return Card(text, title, shell.palette.hint, buttons=(shell.action("dismiss"),))
    if exercise := controller.active.exercise:
        tool_card = _tool_card(shell)
        card = coached(shell, exercise, tool_card) if tool_card else None
        return shell.alert_card() or card or lesson_card(shell, exercise)
    result = controller.active.result
    return shell.alert_card() or (_win_card(shell, result) if result else _idle_card(shell))


def _win_card(shell: GameShell, result: Result) -> Card | None:
    card = result_card(shell, result)
    if shell.controller.differences.exist:
        card = card._replace(buttons=(*card.buttons, _differences_button(shell)))
    return card if card.text or card.buttons else None


def _differences_button(shell: GameShell) -> Button:
    key = "differences.hide" if shell.controller.differences.shown else "differences.show"
    return shell.action("differences")._replace(label=shell.words(key))


def _check_card(shell: GameShell) -> Card:
    hinter, words = shell.controller.hinter, shell.words
    counts = {"check.wrong": len(hinter.wrong_locks), "check.wrong_marks": len(hinter.wrong_marks)}
    text = " ".join(words(key, count=count) for key, count in counts.items() if count)
    mend = words("check.unlock", count=len(hinter.wrong_locks))
    rewind = words("check.rewind", count=hinter.moves_since_the_mistake)
    mend = words("check.withdraw") if hinter.wrong_marks else mend
    buttons = (
        shell.action("withdraw")._replace(label=mend),
        shell.action("rewind")._replace(label=rewind),
    )
    return Card(text, words("check.title"), shell.palette.warning, buttons=buttons)


def _hint_card(shell: GameShell, open_hint: OpenHint) -> Card:
    words, page, total = shell.words, open_hint.page(shell.words), open_hint.count
    why = shell.action("why")
    if open_hint.index:
        buttons = [shell.action("back")]
    else:
        step = words(f"step.{open_hint.step_name(shell.controller.game)}")
        buttons = [shell.action("hint")._replace(name="take_step", label=step)]
    if open_hint.has_more:
        buttons.append(why)
    elif open_hint.index > 1:
        buttons.append(why._replace(label=words("action.to_hint")))
    place = words("hint.page", number=open_hint.index + 1, total=total) if open_hint.index else ""
    card = Card(page.text, page.title, shell.palette.hint, buttons=tuple(buttons), aside=place)
    if shell.controller.tool is Tool.MARKS:  # This card hides the one that says so.
        done = shell.action("done")._replace(key="")
        return card._replace(footnote=words("tool.still_marking"), buttons=(*buttons, done))
    return card


def _tool_card(shell: GameShell) -> Card | None:
    controller, words, folded = shell.controller, shell.words, shell.settings.folded
    if controller.game.solved:
        return None
    if controller.tool is not Tool.TURN:
        name = controller.tool.name.lower()
        done = shell.action("done")
        return Card(words(f"tool.{name}"), words(f"action.{name}"), buttons=(done,), quiet=folded)
    if depth := len(controller.game.checkpoints):
        return _checkpoint_card(shell, depth)._replace(quiet=folded)
    return None


def _idle_card(shell: GameShell) -> Card | None:
    controller, words = shell.controller, shell.words
    if controller.aids.dead_end is not None:
        undo = shell.action("undo")._replace(name="assistant.undo")
        text, title = words("assistant.stuck"), words("assistant.stuck_title")
        return Card(text, title, shell.palette.warning, buttons=(undo,))
    if _took_the_first_hint(controller.active):
        return Card(words("tip.hint_locked"), quiet=True)
    if fault := controller.warning_tips.due:
        read = shell.button("dismiss", controller.warning_tips.note_as_read)
        title, text = words(f"warning.{fault}").split("\n")
        colour = shell.palette.hint if fault is Fault.LEAK else shell.palette.warning
        return Card(text, title, colour, buttons=(read,), topic=fault)
    if card := _tool_card(shell):
        return card
    if saved := shell.games.earlier_attempt:
        text = words(
            "tip.earlier",
            time=clock_text(saved.milliseconds / 1000),
            connected=saved.connected,
            total=saved.tiles,
        )
        return Card(text, buttons=(shell.button("go_on", partial(shell.games.resume, saved)),))
    if controller.differences.exist:
        text = words("differences.about" if controller.differences.shown else "solve.several")
        return Card(text, buttons=(_differences_button(shell),))
    if not controller.active.solution_count:
        return Card(words("solve.none"))
    if shell.games.just_left_a_game:
        take_back = shell.button("take_back", controller.undo, "Z")
        return Card(words("tip.kept"), buttons=(take_back,), quiet=not shell.settings.folded)
    is_under_way = len(controller.game.moves) >= TIP_MOVES
    labels = labels_card(shell, is_brief=is_under_way)
    return labels or (None if is_under_way else _opening_tip(shell))


def _took_the_first_hint(active: ActiveGame) -> bool:
    """A player who never locks has just met a padlock, perhaps for the first time."""
    game = active.game
    last = game.last_move
    return bool(last and last.kind is Kind.HINT and len(game.locked_cells()) == active.hints == 1)


def _opening_tip(shell: GameShell) -> Card | None:
    controller, words = shell.controller, shell.words
    if controller.active.time_to_beat is not None:
        time = exact_time(controller.active.time_to_beat, words)
        return Card(words("tip.to_beat", time=time), quiet=True)
    day = day_kept(str(controller.active.puzzle.code), datetime.now())
    if day and not shell.games.daily_history.counts(day):
        text = words("tip.daily" if day == date.today() else "tip.daily_in_time")
        return Card(text, quiet=True)
    if grade := controller.active.grade:
        return Card(words(f"grade.is_{grade}"), quiet=True)
    grid = controller.game.grid
    if is_roaming(grid):
        return Card(words("tip.wrap" if grid.wrap else "tip.zoom"), quiet=True)
    if shell.settings.control == "point":
        return Card(words("control.point.about"), quiet=True)
    if grade := controller.active.size.grade:
        return Card(words(f"grade.is_{grade}"), quiet=True)
    return None if shell.games.has_won_before else Card(words("tip.turn"), quiet=True)


def _checkpoint_card(shell: GameShell, depth: int) -> Card:
    words = shell.words
    buttons = tuple(
        shell.action(name)._replace(name=f"guess.{name}", label=words(f"guess.{name}"))
        for name in ("return", "keep")
    )
    title = words("guess.title", number=depth)
    return Card(words("guess.about"), title, shell.palette.guess, buttons=buttons)
