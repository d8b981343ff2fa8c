"""What the card beside the board says."""

from functools import partial

from netpuzzle.play.advice import OpenHint
from netpuzzle.play.result import Result
from netpuzzle.ui.board.camera import is_roaming
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.kit.card import Card
from netpuzzle.words.catalogue import clock_text

TIP_MOVES = 8  # a tip on the controls stays for this many moves


def play_card(context: AppContext) -> Card | None:
    """The most pressing thing that there is to say."""
    controller, advice = context.controller, context.controller.advice
    if passing := context.passing_card():
        return passing
    if controller.paused:
        return context.alert_card()
    if advice.open_hint:
        return _hint_card(context, advice.open_hint)
    if advice.wrong_locks:
        text = context.words("check.wrong", count=len(advice.wrong_locks))
        rewind = context.button("rewind", controller.rewind, "R")
        return Card(text, context.words("check.title"), context.palette.warning, buttons=(rewind,))
    result = controller.active.result
    return context.alert_card() or (
        _result_card(context, result) if result else _idle_card(context)
    )


def _hint_card(context: AppContext, open_hint: OpenHint) -> Card:
    why, page = context.controller.advice.why, open_hint.page
    buttons = []
    if open_hint.index:
        buttons.append(context.button("back", partial(why, -1), "⇧W"))
    if open_hint.has_more:
        buttons.append(context.button("why", why, "W"))
    elif open_hint.index > 1:
        buttons.append(context.button("to_hint", why, "W"))
    footnote = "" if open_hint.index else context.words("hint.again")
    return Card(page.text, page.title, context.palette.hint, footnote, buttons=tuple(buttons))


def _result_card(context: AppContext, result: Result) -> Card:
    words, record = context.words, result.record
    help_used = [
        words("result.hints", count=record.hints) if record.hints else words("result.no_hints")
    ]
    help_used += [words("result.checks", count=record.checks)] * bool(record.checks)
    time, helped = clock_text(record.milliseconds / 1000), ", ".join(help_used)
    turns = words("result.turns", count=record.turns, fewest=record.fewest)
    line = " · ".join([words("app.name"), context.board_code(), time, turns, helped])
    standing = words(f"standing.{result.standing}", best=clock_text(result.best or 0))
    return Card(
        f"{helped[0].upper()}{helped[1:]}. {standing}",
        words("result.title"),
        context.palette.live,
        figures=(
            (time, words("stat.time")),
            (str(record.turns), words("stat.turns")),
            (str(record.fewest), words("stat.fewest")),
        ),
        buttons=(
            context.button("new", context.games.new, "N")._replace(name="again"),
            context.button("copy", partial(context.copy, line)),
        ),
    )


def _idle_card(context: AppContext) -> Card | None:
    controller, words = context.controller, context.words
    if (count := controller.active.solution_count) != 1:
        return Card(words("solve.several" if count else "solve.none"))
    if context.games.just_left_a_game:
        return Card(words("tip.kept"), buttons=(context.button("take_back", controller.undo, "Z"),))
    if len(controller.game.moves) >= TIP_MOVES:
        return None
    grid = controller.game.grid
    return Card(
        words("tip.wrap" if grid.wrap else "tip.zoom" if is_roaming(grid) else "tip.turn"),
        quiet=True,
    )
