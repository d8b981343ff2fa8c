"""The tools that have no icon of their own, and the settings that make play quicker."""

from netpuzzle.ui.game.actions import GameShell
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.settings.page import draw_settings
from netpuzzle.ui.shell.screens import Sheet


class MoreToolsSheet(Sheet):
    shell: GameShell
    title_key = "action.more_tools"
    width = 620

    def content(self, column: Column) -> None:
        column.buttons(self._on_board("unlock_all"), self._on_board("jumble"))
        if self.shell.controller.differences.exist:
            column.buttons(self._on_board("differences"))
        draw_settings(self.shell, column, "quicker")

    def _on_board(self, name: str) -> Button:
        button = self.shell.action(name)
        return button._replace(callback=button.callback and self.shell.then_play(button.callback))
