"""The tools that have no icon of their own, and "Show the solution"."""

from netpuzzle.ui.game.actions import GameShell
from netpuzzle.ui.kit.card import Card
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.icons import pictured
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.shell.screens import Sheet


class MoreToolsSheet(Sheet):
    shell: GameShell
    title_key = "action.more_tools"
    width = 460

    def content(self, column: Column) -> None:
        column.buttons(self._on_board("unlock_all"))
        column.buttons(self._on_board("jumble"))
        if self.shell.controller.differences.exist:
            column.buttons(self._on_board("differences"))

    def _on_board(self, name: str) -> Button:
        button = self.shell.action(name)
        return button._replace(callback=button.callback and self.shell.then_play(button.callback))


class SolutionSheet(Sheet):
    """Undo gives the game back but not the record, so the player is asked first."""

    shell: GameShell
    title_key = "action.solution"
    width = 460

    def content(self, column: Column) -> None:
        shell = self.shell
        column.text(shell.words("solution.about"), gap=16)
        begin = shell.then_play(shell.controller.solution_show.begin)
        column.buttons(
            shell.button("keep_trying", shell.play), shell.button("show", begin, primary=True)
        )


def solution_card(shell: GameShell) -> Card:
    show, words = shell.controller.solution_show, shell.words
    speed = words("solution.speed", speed="½" if show.speed < 1 else show.speed)
    card = Card("", words("action.solution"), shell.palette.hint, aside=speed)
    card = card._replace(icons=_controls(shell))
    if not show.hint:
        return card._replace(text=words("busy.thinking" if show.is_thinking else "solution.paused"))
    if not show.is_playing and show.hint.count > 1:
        why = shell.action("why")
        label = why.label if show.hint.has_more else words("action.to_hint")
        card = card._replace(buttons=(why._replace(label=label),))
    page = show.hint.page(words)
    return card._replace(text=page.text, title=page.title)


def take_back_button(shell: GameShell) -> Button:
    undo = shell.action("undo")
    return undo._replace(name="my_game", label=shell.words("solution.back"))


def _controls(shell: GameShell) -> tuple[Button, ...]:
    show = shell.controller.solution_show

    def speed(name: str, by: int) -> Button:
        button = pictured(shell.action(name))
        return button if show.can_change_speed(by) else button._replace(callback=None)

    return (
        pictured(take_back_button(shell), "undo"),
        speed("show_slower", -1),
        speed("show_faster", 1),
        pictured(shell.action("show_pause"), "pause" if show.is_playing else "play"),
        pictured(shell.action("show_step")),
        pictured(shell.action("show_end")),
    )
