"""What the card beside the board says."""

from functools import partial

from netpuzzle.ui.board.camera import is_roaming
from netpuzzle.ui.kit.card import Card
from netpuzzle.ui.play.coach import Reading
from netpuzzle.ui.play.sitting import Result
from netpuzzle.ui.shell import Shell
from netpuzzle.words.catalogue import clock_text

TIP_MOVES = 8  # a tip on the controls stays for this many moves


def play_card(shell: Shell) -> Card | None:
    """The most pressing thing that there is to say."""
    table, coach = shell.table, shell.table.coach
    if passing := shell.passing_card():
        return passing
    if table.paused:
        return shell.alert_card()
    if coach.reading:
        return _hint_card(shell, coach.reading)
    if coach.wrong_locks:
        text = shell.words("check.wrong", count=len(coach.wrong_locks))
        rewind = shell.button("rewind", table.rewind, "R")
        return Card(text, shell.words("check.title"), shell.palette.warning, buttons=(rewind,))
    result = table.sitting.result
    return shell.alert_card() or (_result_card(shell, result) if result else _idle_card(shell))


def _hint_card(shell: Shell, reading: Reading) -> Card:
    why, page = shell.table.coach.why, reading.page
    buttons = []
    if reading.index:
        buttons.append(shell.button("back", partial(why, -1), "⇧W"))
    if reading.has_more:
        buttons.append(shell.button("why", why, "W"))
    elif reading.index > 1:
        buttons.append(shell.button("to_hint", why, "W"))
    footnote = "" if reading.index else shell.words("hint.again")
    return Card(page.text, page.title, shell.palette.hint, footnote, buttons=tuple(buttons))


def _result_card(shell: Shell, result: Result) -> Card:
    words, record = shell.words, result.record
    help_used = [
        words("result.hints", count=record.hints) if record.hints else words("result.no_hints")
    ]
    help_used += [words("result.checks", count=record.checks)] * bool(record.checks)
    time, helped = clock_text(record.seconds), ", ".join(help_used)
    turns = words("result.turns", count=record.turns, fewest=record.fewest)
    line = " · ".join([words("app.name"), shell.board_code(), time, turns, helped])
    standing = words(f"standing.{result.standing}", best=clock_text(result.best or 0))
    return Card(
        f"{helped[0].upper()}{helped[1:]}. {standing}",
        words("result.title"),
        shell.palette.live,
        figures=(
            (time, words("stat.time")),
            (str(record.turns), words("stat.turns")),
            (str(record.fewest), words("stat.fewest")),
        ),
        buttons=(
            shell.button("new", shell.session.new, "N")._replace(name="again"),
            shell.button("copy", partial(shell.copy, line)),
        ),
    )


def _idle_card(shell: Shell) -> Card | None:
    table, words = shell.table, shell.words
    if (count := table.sitting.solution_count) != 1:
        return Card(words("solve.several" if count else "solve.none"))
    if shell.session.just_left_a_game:
        return Card(words("tip.kept"), buttons=(shell.button("take_back", table.undo, "Z"),))
    if len(table.game.moves) >= TIP_MOVES:
        return None
    grid = table.game.grid
    return Card(
        words("tip.wrap" if grid.wrap else "tip.zoom" if is_roaming(grid) else "tip.turn"),
        quiet=True,
    )
