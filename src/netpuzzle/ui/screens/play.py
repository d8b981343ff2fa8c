"""The board, and the panel beside it."""

from functools import partial

from pygame import Rect

from netpuzzle.core.grid import NOWHERE
from netpuzzle.ui.board.gestures import Gestures
from netpuzzle.ui.board.overlay import Overlay
from netpuzzle.ui.board.view import draw_board, draw_hidden_board
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.kit.canvas import HEADING, SMALL, TITLE
from netpuzzle.ui.kit.card import card_height, draw_card
from netpuzzle.ui.kit.column import ARROWS
from netpuzzle.ui.kit.controls import Command, Controls
from netpuzzle.ui.kit.events import Event, Key
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.ui.layout import Layout, play_layout
from netpuzzle.ui.screens.cards import play_card
from netpuzzle.ui.screens.common import draw_difficulty, shared_keys, sheet_buttons
from netpuzzle.words.catalogue import clock_text

ZOOM_A_KEY = 1.4


class PlayScreen:
    def __init__(self, context: AppContext) -> None:
        self.context, self.games = context, context.games
        self.controls = Controls()
        self._gestures = Gestures(context.controller)
        self._scale = 1.0
        self._clock: Rect | None = None  # where it was drawn, if it was

    @property
    def _is_hidden(self) -> bool:
        return (
            bool(self.context.sheets)
            or self.context.controller.paused
            or self.games.awaits_first_board
        )

    def draw(self, widgets: Widgets) -> bool:
        context, canvas, controller = self.context, widgets.canvas, self.context.controller
        buttons = self._buttons()
        layout = play_layout(canvas.surface.size, canvas.scale, controller.game.grid, len(buttons))
        self._scale, self._clock = canvas.scale, None
        controller.camera.place(layout.board, canvas.scale)
        if self._gestures.controller is not controller or self._is_hidden:
            self._gestures.abandon()
            self._gestures = Gestures(controller)
        if self._is_hidden:
            draw_hidden_board(canvas, controller.camera)
        else:
            self._draw_board(widgets)
        if controller.paused:
            self._draw_pause(widgets, layout.board)
        card = None if context.sheets else play_card(context)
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

    def draw_clock(self, widgets: Widgets) -> None:
        """All that changes while the player thinks."""
        if self._clock:
            widgets.canvas.fill(self._clock, widgets.palette.background)
            time = clock_text(self.games.active.seconds)
            widgets.figure(self._clock, time, self.context.words("stat.time"))

    def handle(self, event: Event) -> None:
        if isinstance(event, Key):
            if event.name in ARROWS:
                self.controls.focus = None
            if command := self._keys().get(event.chord):
                command()
        elif not self._is_hidden:
            self._gestures.handle(
                event, self._scale, self.context.settings.click_turns == "clockwise"
            )

    def _keys(self) -> dict[str, Command]:
        context, controller, camera = (
            self.context,
            self.context.controller,
            self.context.controller.camera,
        )
        keys = shared_keys(context) | {"p": self._toggle_pause}
        if controller.paused:
            return keys | {"space": self._toggle_pause, "enter": self._toggle_pause}
        if self.games.awaits_first_board:
            return keys
        if controller.advice.open_hint or controller.advice.wrong_locks:
            keys["escape"] = controller.advice.dismiss
        for name, way in ARROWS.items():
            keys[name] = partial(controller.move_cursor, *way)
            keys[f"shift+{name}"] = partial(camera.step, *way)
        return keys | {
            "space": partial(controller.at_cursor, partial(controller.turn, by=1)),
            "shift+space": partial(controller.at_cursor, partial(controller.turn, by=-1)),
            "l": partial(controller.at_cursor, controller.toggle_lock),
            "h": partial(controller.hint, context.words),
            "w": controller.advice.why,
            "shift+w": partial(controller.advice.why, -1),
            "c": controller.advice.check,
            "r": controller.rewind,
            **dict.fromkeys(("z", "ctrl+z"), controller.undo),
            **dict.fromkeys(("y", "ctrl+y", "ctrl+shift+z"), controller.redo),
            "+": partial(self._zoom, ZOOM_A_KEY),
            "-": partial(self._zoom, 1 / ZOOM_A_KEY),
            "0": camera.fit,
        }

    def _buttons(self) -> list[Button]:
        context, game, keys = self.context, self.context.controller.game, self._keys()

        def button(name: str, key: str, enabled: bool) -> Button:
            return context.button(name, keys.get(key) if enabled else None, key.upper())

        asking = [button("hint", "h", not game.solved), button("check", "c", not game.solved)]
        phone, help_, menu = sheet_buttons(context)
        return [
            *(asking if self.games.hints_allowed else []),
            button("undo", "z", game.done > 0 or self.games.can_take_back),
            button("redo", "y", game.done < len(game.moves)),
            phone,
            help_,
            button("pause", "p", True),
            menu,
        ]

    def _toggle_pause(self) -> None:
        self.context.controller.paused ^= True

    def _zoom(self, factor: float) -> None:
        """At the pointer if the mouse is in use, and otherwise at the cursor."""
        controller, camera, pointer = (
            self.context.controller,
            self.context.controller.camera,
            self.controls.pointer,
        )
        cursor = camera.nearest(controller.cursor).clamp(camera.view).center
        by_mouse = camera.view.collidepoint(pointer) and not controller.cursor_shown
        camera.zoom(factor, pointer if by_mouse else cursor)

    def _draw_board(self, widgets: Widgets) -> None:
        controller, warnings = self.context.controller, self.context.settings.warnings
        game, camera, advice = controller.game, controller.camera, controller.advice
        hovered = NOWHERE if game.solved else camera.cell_at(widgets.controls.pointer)
        # While a hint is being read, its marks are the only ones.
        warnings &= not advice.open_hint
        draw_board(
            widgets.canvas,
            camera,
            game,
            warnings=warnings,
            animation=controller.animation,
            hovered=hovered,
        )
        overlay = Overlay(widgets.canvas, camera)
        if warnings:
            overlay.warnings(game)
        overlay.wrong_locks(advice.wrong_locks)
        overlay.refusals(controller.animation.refused)
        if advice.open_hint:
            overlay.evidence(advice.open_hint.page.marks)
        if controller.cursor_shown and not widgets.controls.focused:
            overlay.cursor(controller.cursor)

    def _draw_pause(self, widgets: Widgets, board: Rect) -> None:
        px, words = widgets.px, self.context.words
        panel = Rect(0, 0, px(230), px(122))
        panel.center = board.center
        widgets.canvas.rounded(panel, widgets.palette.background, px(16))
        title = Rect(panel.left + px(20), panel.top + px(14), panel.width - px(40), px(40))
        widgets.canvas.text(words("play.paused"), HEADING, widgets.palette.text, title, align=0.5)
        resume = self.context.button("continue", self._toggle_pause, "P", primary=True)
        widgets.buttons(title.move(0, px(48)), resume)

    def _draw_header(self, widgets: Widgets, layout: Layout) -> None:
        context, active, words, px = self.context, self.games.active, self.context.words, widgets.px
        header = layout.header
        widgets.canvas.text(words("app.name"), TITLE, widgets.palette.text, header)
        left = header.left + widgets.canvas.width(words("app.name"), TITLE) + px(16)
        code = Rect(left, header.top + px(12), header.right - left, px(28))
        widgets.link(code, Button("code", active.label, context.copy_code), align=1)
        draw_difficulty(context, widgets, layout.difficulty, self.games.choose_difficulty)
        widgets.buttons(layout.new, context.button("new", self.games.new, "N", primary=True))

    def _draw_figures(self, widgets: Widgets, rect: Rect) -> None:
        context, game = self.context, self.games.active.game
        figures = {
            "turns": str(game.turns),
            "connected": f"{game.flow.live_count}/{len(game.locks)}",
        }
        cells = widgets.split(rect, len(figures) + context.settings.show_clock)
        if context.settings.show_clock:
            self._clock = cells.pop(0)
            self.draw_clock(widgets)
        for cell, (name, value) in zip(cells, figures.items(), strict=True):
            widgets.figure(cell, value, context.words(f"stat.{name}"))
