"""The address of a hosted phone page."""

from netpuzzle.problem import Problem
from netpuzzle.storage.settings import MAX_ADDRESS_LENGTH, is_valid
from netpuzzle.ui.kit.canvas import BODY
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.text_field import TextField
from netpuzzle.ui.shell.screens import Sheet
from netpuzzle.ui.shell.shell import Shell


class HostingSheet(Sheet):
    title_key = "hosting.title"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._address = TextField(shell.settings.page_address, self._submit)
        self._refused: str | None = None
        self.controls.focus = "page_address"

    def content(self, column: Column) -> None:
        column.text(self.shell.words("hosting.about"), BODY, column.palette.muted)
        column.widgets.field(column.row(), "page_address", self._address, "https://…")
        column.buttons(self.shell.button("done", self._submit, "Enter", primary=True))

    def close(self) -> None:
        """An address that is refused holds the sheet open once, so that it can be mended."""
        if self._address.text != self._refused:
            self._keep_address()
        super().close()

    def _submit(self) -> None:
        self._keep_address()
        super().close()

    def _keep_address(self) -> None:
        address = self._address.text.strip()
        if "." in address and "://" not in address:
            address = f"https://{address}"
        if not is_valid("page_address", address):
            self._refused = self._address.text
            raise Problem("hosting.bad_address", most=MAX_ADDRESS_LENGTH)
        self.shell.change("page_address", address)
