"""The Phone page, with its two QR codes. What few players need waits in its sheets."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from netpuzzle.codes.links import hosted_link, race_position
from netpuzzle.phone.qr import qr_matrix
from netpuzzle.phone.sharing import Sharing
from netpuzzle.play.session.results import standings_text
from netpuzzle.problem import Problem
from netpuzzle.storage.settings import MAX_ADDRESS_LENGTH, is_valid
from netpuzzle.ui.kit.canvas import BODY, SMALL, STRONG, Canvas
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.controls import TextField
from netpuzzle.ui.kit.widgets import Button, Option
from netpuzzle.ui.shell.controls import draw_switch
from netpuzzle.ui.shell.screens import PageScreen, Sheet
from netpuzzle.ui.shell.shell import Shell

SMALLEST_MODULE = 4  # pixels; a camera needs three, even through blur and tilt
HEIGHT_BESIDE_CODES = 290  # layout units
ADDRESSES_A_ROW = 3
BLACK, WHITE = (0, 0, 0), (255, 255, 255)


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


class PhoneSheet(Sheet):
    width = 480

    def __init__(self, shell: Shell, title_key: str, draw: Callable[[Column], None]) -> None:
        super().__init__(shell)
        self.title_key, self._draw = title_key, draw

    def content(self, column: Column) -> None:
        self._draw(column)


class PhonePage(PageScreen):
    title_key = "action.phone"
    width = 800
    own_key = "m"

    def __init__(self, shell: Shell, sharing: Sharing) -> None:
        super().__init__(shell)
        self._sharing = sharing
        self._codes: dict[str, tuple[str, pygame.Surface]] = {}
        self._problem: Problem | None = None
        self._start()

    def prepare(self, canvas: Canvas) -> None:
        """The codes follow a new board, such as a phone's New opens, and a new address."""
        if self._coded_for != (self.games.active, self.shell.settings.page_address):
            self._start()

    def content(self, column: Column) -> None:
        shell, words = self.shell, self.shell.words
        if self._codes:
            column.text(words("phone.scan"), STRONG)
            self._draw_codes(column)
        first = self._sheet_button("no_connection", self._draw_advice)
        if not self._sharing.server:
            column.text(words.say(self._problem) if self._problem else words("phone.stopped"))
            first = shell.button("start_sharing", self._start, primary=True)
        column.space(4)
        column.buttons(first, self._sheet_button("more", self._draw_more))
        if results := self.games.standings:
            column.text(standings_text(results, words), SMALL)

    def _sheet_button(self, name: str, draw: Callable[[Column], None]) -> Button:
        return self.shell.button(name, partial(PhoneSheet.show, self.shell, f"action.{name}", draw))

    def _draw_advice(self, column: Column) -> None:
        column.text(self.shell.words("phone.advice"))
        server, addresses = self._sharing.server, self._sharing.addresses
        options = [Option(each, each) for each in addresses] if len(addresses) > 1 else []
        for first in range(0, len(options), ADDRESSES_A_ROW):
            row, chosen = options[first : first + ADDRESSES_A_ROW], server.host if server else ""
            column.widgets.choice(column.row(34), "host", row, chosen, self._back_from(self._start))

    def _draw_more(self, column: Column) -> None:
        shell = self.shell
        draw_switch(shell, column.widgets, column.row(), "phone_stays_on")
        column.buttons(shell.button("hosting", partial(HostingSheet.show, shell)))
        for name, action in ("new_links", self._renew), ("stop_sharing", self._stop):
            column.buttons(
                shell.button(name, self._back_from(action) if self._sharing.server else None)
            )

    def _back_from(self, action: Callable[..., object]) -> Callable[..., None]:
        """Wrap an action that changes the codes, so that its sheet gives way to them."""

        def run(*given: object) -> None:
            self.shell.stack.close(self.shell.stack.screens[-1])
            action(*given)

        return run

    def _renew(self) -> None:
        host = self._sharing.server.host if self._sharing.server else None
        self._sharing.renew_links()
        self._start(host)
        self.games.notices.confirm("phone.renewed")

    def _start(self, host: str | None = None) -> None:
        self._coded_for = self.games.active, self.shell.settings.page_address
        try:
            links = self._sharing.start(host)
        except Problem as problem:
            self._stop(problem)
        else:
            self._encode(links._asdict())

    def _stop(self, problem: Problem | None = None) -> None:
        """A hosted page needs no server, so its code stays."""
        self._sharing.stop()
        self._problem = problem
        race = race_position(self.games.active.puzzle)
        hosted = hosted_link(self.shell.settings.page_address, race)
        self._encode({"race": hosted} if hosted else {})

    def _encode(self, links: dict[str, str]) -> None:
        self._codes = {}
        for name, link in links.items():
            rows = qr_matrix(link)
            pixels = b"".join(bytes(BLACK if dark else WHITE) for row in rows for dark in row)
            self._codes[name] = link, pygame.image.frombytes(pixels, (len(rows),) * 2, "RGB")

    def _draw_codes(self, column: Column) -> None:
        widgets, gap = column.widgets, column.widgets.px(16)
        least = SMALLEST_MODULE * max(image.width for _, image in self._codes.values())
        half = (column.width - gap) // 2
        width, stride = (half, half + gap) if least <= half else (column.width, 0)
        room = column.canvas.surface.height - widgets.px(HEIGHT_BESIDE_CODES)
        top = column.y
        for number, name in enumerate(self._codes):
            part = Column(
                widgets, column.left + number * stride, top if stride else column.y, width
            )
            self._draw_code(part, name, side=max(least, min(width, room)))
            column.y = part.y

    def _draw_code(self, column: Column, name: str, side: int) -> None:
        canvas, words, (link, image) = column.canvas, self.shell.words, self._codes[name]
        canvas.text(words(f"phone.{name}"), STRONG, column.palette.text, column.row(22, gap=1), 0.5)
        about = words(f"phone.{name}_about")
        canvas.text(
            about,
            canvas.fitted(about, SMALL, column.width),
            column.palette.muted,
            column.row(20, gap=6),
            align=0.5,
        )
        card = Rect(column.left + (column.width - side) // 2, column.y, side, side)
        canvas.rounded(card, WHITE, canvas.px(8))
        module = side // image.width
        inner = image.subsurface(image.get_rect().inflate(-2, -2))  # spares the card's corners
        canvas.stamp(pygame.transform.scale_by(inner, module), card.center)
        column.y = card.bottom + canvas.px(8)
        copy = Button(f"link.{name}", link, partial(self.shell.copy, link), words("action.copy"))
        column.widgets.buttons(column.row(34), copy)
