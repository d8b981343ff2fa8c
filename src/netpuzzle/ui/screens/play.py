"""The board, and the panel beside it."""

from functools import partial

from pygame import Rect

from netpuzzle.core.grid import DOWN, LEFT, NOWHERE, RIGHT, UP
from netpuzzle.ui.board.overlay import Overlay
from netpuzzle.ui.board.view import draw_board, draw_hidden_board
from netpuzzle.ui.kit.canvas import HEADING, SMALL, TITLE
from netpuzzle.ui.kit.card import card_height, draw_card
from netpuzzle.ui.kit.column import ARROWS
from netpuzzle.ui.kit.controls import Command, Controls
from netpuzzle.ui.kit.events import Event, Key
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.ui.layout import Layout, play_layout
from netpuzzle.ui.play.gestures import Gestures
from netpuzzle.ui.play.sitting import label_of
from netpuzzle.ui.screens.cards import play_card
from netpuzzle.ui.screens.common import draw_difficulty, shared_keys, sheet_buttons
from netpuzzle.ui.shell import Shell
from netpuzzle.words.catalogue import clock_text

SIDES = {"left": LEFT, "right": RIGHT, "up": UP, "down": DOWN}
ZOOM_A_KEY = 1.4


class PlayScreen:
    def __init__(self, shell: Shell) -> None:
        self.shell, self.session = shell, shell.session
        self.controls = Controls()
        self._gestures = Gestures(shell.table)
        self._scale = 1.0

    @property
    def _is_hidden(self) -> bool:
        return bool(self.shell.sheets) or self.shell.table.paused or self.session.awaits_first_board

    def draw(self, widgets: Widgets) -> bool:
        shell, canvas, table = self.shell, widgets.canvas, self.shell.table
        buttons = self._buttons()
        layout = play_layout(canvas.surface.size, canvas.scale, table.game.grid, len(buttons))
        self._scale = canvas.scale
        table.camera.place(layout.board, canvas.scale)
        if self._gestures.table is not table or self._is_hidden:
            self._gestures.abandon()
            self._gestures = Gestures(table)
        if self._is_hidden:
            draw_hidden_board(canvas, table.camera)
        else:
            self._draw_board(widgets)
        if table.paused:
            self._draw_pause(widgets, layout.board)
        card = None if shell.sheets else play_card(shell)
        room = layout.card
        if card and card_height(widgets, card, room.width, SMALL) > room.height:
            room = layout.large_card
        if not room.colliderect(layout.header):
            self._draw_header(widgets, layout)
        if not room.colliderect(layout.figures):
            self._draw_figures(widgets, layout.figures)
        if card:
            draw_card(widgets, card, room)
        for number, row in enumerate(layout.buttons):
            first = number * layout.buttons_a_row
            widgets.buttons(row, *buttons[first : first + layout.buttons_a_row])
        return True

    def handle(self, event: Event) -> None:
        if isinstance(event, Key):
            if event.name in SIDES:
                self.controls.focus = None
            if command := self._keys().get(event.chord):
                command()
        elif not self._is_hidden:
            self._gestures.handle(
                event, self._scale, self.shell.settings.click_turns == "clockwise"
            )

    def _keys(self) -> dict[str, Command]:
        shell, table, camera = self.shell, self.shell.table, self.shell.table.camera
        keys = shared_keys(shell) | {"p": self._toggle_pause}
        if table.paused:
            return keys | {"space": self._toggle_pause, "enter": self._toggle_pause}
        if self.session.awaits_first_board:
            return keys
        if table.coach.reading or table.coach.wrong_locks:
            keys["escape"] = table.coach.dismiss
        for name, side in SIDES.items():
            keys[name] = partial(table.move_cursor, side)
            keys[f"shift+{name}"] = partial(camera.step, *ARROWS[name])
        return keys | {
            "space": partial(table.at_cursor, partial(table.turn, by=1)),
            "shift+space": partial(table.at_cursor, partial(table.turn, by=-1)),
            "l": partial(table.at_cursor, table.toggle_lock),
            "h": partial(table.hint, shell.words),
            "w": table.coach.why,
            "shift+w": partial(table.coach.why, -1),
            "c": table.check,
            "r": table.rewind,
            **dict.fromkeys(("z", "ctrl+z"), table.undo),
            **dict.fromkeys(("y", "ctrl+y", "ctrl+shift+z"), table.redo),
            "+": partial(self._zoom, ZOOM_A_KEY),
            "-": partial(self._zoom, 1 / ZOOM_A_KEY),
            "0": camera.fit,
        }

    def _buttons(self) -> list[Button]:
        shell, game, keys = self.shell, self.shell.table.game, self._keys()

        def button(name: str, key: str, enabled: bool) -> Button:
            return shell.button(name, keys.get(key) if enabled else None, key.upper())

        advice = [button("hint", "h", not game.solved), button("check", "c", not game.solved)]
        phone, help_, menu = sheet_buttons(shell)
        return [
            *(advice if self.session.hints_allowed else []),
            button("undo", "z", game.done > 0 or self.session.can_take_back),
            button("redo", "y", game.done < len(game.moves)),
            phone,
            help_,
            button("pause", "p", True),
            menu,
        ]

    def _toggle_pause(self) -> None:
        self.shell.table.paused ^= True

    def _zoom(self, factor: float) -> None:
        """At the pointer if the mouse is in use, and otherwise at the cursor."""
        table, camera, pointer = self.shell.table, self.shell.table.camera, self.controls.pointer
        cursor = camera.nearest(table.cursor).clamp(camera.view).center
        by_mouse = camera.view.collidepoint(pointer) and not table.cursor_shown
        camera.zoom(factor, pointer if by_mouse else cursor)

    def _draw_board(self, widgets: Widgets) -> None:
        table, warnings = self.shell.table, self.shell.settings.warnings
        game, camera, coach = table.game, table.camera, table.coach
        hovered = NOWHERE if game.solved else camera.cell_at(widgets.controls.pointer)
        # While a hint is being read, its marks are the only ones.
        warnings &= not coach.reading
        draw_board(
            widgets.canvas,
            camera,
            game,
            warnings=warnings,
            animation=table.animation,
            hovered=hovered,
        )
        overlay = Overlay(widgets.canvas, camera)
        if warnings:
            overlay.warnings(game)
        overlay.wrong_locks(coach.wrong_locks)
        overlay.refusals(table.animation.refused)
        if coach.reading:
            overlay.evidence(coach.reading.page.marks)
        if table.cursor_shown and not widgets.controls.focused:
            overlay.cursor(table.cursor)

    def _draw_pause(self, widgets: Widgets, board: Rect) -> None:
        px, words = widgets.px, self.shell.words
        panel = Rect(0, 0, px(230), px(122))
        panel.center = board.center
        widgets.canvas.rounded(panel, widgets.palette.background, px(16))
        title = Rect(panel.left + px(20), panel.top + px(14), panel.width - px(40), px(40))
        widgets.canvas.text(words("play.paused"), HEADING, widgets.palette.text, title, align=0.5)
        resume = self.shell.button("continue", self._toggle_pause, "P", primary=True)
        widgets.buttons(title.move(0, px(48)), resume)

    def _draw_header(self, widgets: Widgets, layout: Layout) -> None:
        shell, sitting, words, px = self.shell, self.session.sitting, self.shell.words, widgets.px
        header = layout.header
        widgets.canvas.text(words("app.name"), TITLE, widgets.palette.text, header)
        left = header.left + widgets.canvas.width(words("app.name"), TITLE) + px(16)
        code = Rect(left, header.top + px(12), header.right - left, px(28))
        widgets.link(
            code, Button("code", label_of(sitting.attempt.puzzle), shell.copy_code), align=1
        )
        draw_difficulty(shell, widgets, layout.difficulty, self.session.choose_difficulty)
        widgets.buttons(layout.new, shell.button("new", self.session.new, "N", primary=True))

    def _draw_figures(self, widgets: Widgets, rect: Rect) -> None:
        shell, sitting, game = self.shell, self.session.sitting, self.session.sitting.game
        figures = {
            "time": clock_text(sitting.attempt.seconds),
            "turns": str(game.turns),
            "connected": f"{game.flow.live_count}/{len(game.locks)}",
        }
        if not shell.settings.show_clock:
            del figures["time"]
        cells = widgets.split(rect, len(figures))
        for cell, (name, value) in zip(cells, figures.items(), strict=True):
            widgets.figure(cell, value, shell.words(f"stat.{name}"))
