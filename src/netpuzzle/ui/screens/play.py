"""The board, and the panel beside it."""

from pygame import Rect

from netpuzzle.core.warnings import Fault
from netpuzzle.ui.board.geometry.camera import is_large
from netpuzzle.ui.board.view import BoardView
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.kit.canvas import HEADING, SMALL, TITLE
from netpuzzle.ui.kit.card import TINY, card_height, draw_card, draw_toast
from netpuzzle.ui.kit.column import ARROWS
from netpuzzle.ui.kit.controls import Command, Controls
from netpuzzle.ui.kit.events import OUTSIDE, Event, Key, Press
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.ui.layout import PANEL, Layout, folded_layout, play_layout
from netpuzzle.ui.screens import toolbar
from netpuzzle.ui.screens.cards import play_card
from netpuzzle.ui.screens.common import draw_difficulty, sheet_buttons
from netpuzzle.ui.screens.play_keys import play_keys
from netpuzzle.words.catalogue import clock_text


class PlayScreen:
    def __init__(self, context: AppContext) -> None:
        self.context, self.games = context, context.games
        self.controls = Controls()
        self.board_view = BoardView(context.controller)
        self._scale = 1.0
        self._clock: Rect | None = None  # where it was drawn, if it was
        self._toast = Rect()  # over the board, and so in the mouse's way

    @property
    def _is_hidden(self) -> bool:
        context = self.context
        return bool(context.sheets) or context.games.clock.paused or self.games.awaits_first_board

    def draw(self, widgets: Widgets) -> bool:
        self._scale, self._clock = widgets.canvas.scale, None
        keys = play_keys(self.context)
        card = None if self.context.sheets else play_card(self.context)
        topic = card.topic if card else None
        self.context.controller.warning_tips.note_shown(topic if isinstance(topic, Fault) else None)
        toast = self._toast
        if self.context.settings.folded:
            self._draw_folded(widgets, keys)
        else:
            self._toast = Rect()
            self._draw_with_panel(widgets, keys)
        widgets.draw_bubble()
        return self._toast == toast  # or the map may have to move out from under it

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
            if command := play_keys(self.context).get(event.chord):
                command()
        elif isinstance(event, Press) and self._toast.collidepoint(event.at):
            pass
        elif not self._is_hidden:
            self.board_view.gestures.handle(event, self._scale, self.context.settings)

    def _draw_with_panel(self, widgets: Widgets, keys: dict[str, Command]) -> None:
        context, canvas, buttons = self.context, widgets.canvas, self._buttons(keys)
        grid, exercise = context.controller.game.grid, self.games.active.exercise
        tools = context.settings.tools or bool(exercise and exercise.lesson.tools)
        layout = play_layout(canvas.surface.size, canvas.scale, grid, len(buttons), tools)
        self._draw_board(widgets, layout.board, keys)
        card = None if context.sheets else play_card(context)
        room = layout.card
        if card and (card.grand or card_height(widgets, card, room.width, SMALL) > room.height):
            room = layout.large_card
        if exercise:  # a lesson has no use for sizes or figures
            room = (
                layout.large_card if layout.card.x > layout.new.x else room.union(layout.difficulty)
            )
        if card:  # at worst it grows upwards, over the header
            room = room.union(
                room.move(0, min(0, room.h - card_height(widgets, card, room.w, TINY)))
            )
        self._draw_header(widgets, layout, keys, covered=room)
        if not (room.colliderect(layout.figures) or exercise or (card and card.grand)):
            self._draw_figures(widgets, layout.figures)
        if card:
            draw_card(widgets, card, room)
        if tools:
            items = toolbar.open_bar(context, keys)
            toolbar.draw_items(widgets, widgets.split(layout.tools, len(items), gap=4), items)
        for number, row in enumerate(layout.buttons):
            first = number * layout.buttons_a_row
            widgets.buttons(row, *buttons[first : first + layout.buttons_a_row])

    def _draw_folded(self, widgets: Widgets, keys: dict[str, Command]) -> None:
        context, canvas, controller = self.context, widgets.canvas, self.context.controller
        items = toolbar.folded_bar(context, keys, self._buttons(keys))
        board, rects = folded_layout(canvas.surface.size, canvas.scale, len(items))
        self._draw_board(widgets, board, keys)
        card, self._toast = None if context.sheets else play_card(context), Rect()
        if card and not card.quiet:
            toast = Rect(0, 0, widgets.px(PANEL), card_height(widgets, card, widgets.px(PANEL)))
            x, y = controller.camera.centre(controller.aim.cursor)  # it keeps out of the way
            toast.left = board.left if x > board.centerx else board.right - toast.width
            toast.top = board.top if y > board.centery else board.bottom - toast.height
            draw_toast(widgets, card, toast)
            self._toast = toast
        toolbar.draw_items(widgets, rects, items)

    def _buttons(self, keys: dict[str, Command]) -> list[Button]:
        context, game = self.context, self.context.controller.game

        def button(name: str, key: str, enabled: bool) -> Button:
            return context.button(name, keys.get(key) if enabled else None, key.upper())

        asking = [button("hint", "h", not game.solved), button("check", "c", not game.solved)]
        phone, help_, menu = sheet_buttons(context)
        return [
            *(asking if self.games.hints_allowed else []),
            button(
                "undo", "z", game.done > self.games.active.game.given or self.games.can_take_back
            ),
            button("redo", "y", game.done < len(game.moves)),
            phone,
            help_,
            button("pause", "p", True),
            menu,
        ]

    def _draw_board(self, widgets: Widgets, room: Rect, keys: dict[str, Command]) -> None:
        controller = self.context.controller
        controller.camera.place(room, widgets.canvas.scale)
        if self.board_view.controller is not controller:
            self.board_view = BoardView(controller)
        if widgets.controls.pointer == OUTSIDE:
            controller.aim.pointer = OUTSIDE
        self.board_view.prepare(self.context.settings, self._is_hidden)
        if self._is_hidden:
            self.board_view.draw_hidden(widgets.canvas)
        else:
            has_keyboard = not widgets.controls.focused
            self.board_view.draw(widgets.canvas, self.context.settings, has_keyboard, self._toast)
        if self.games.clock.paused:
            self._draw_pause(widgets, room, keys["p"])

    def _draw_pause(self, widgets: Widgets, board: Rect, resume: Command) -> None:
        px, words = widgets.px, self.context.words
        panel = Rect(0, 0, px(230), px(122))
        panel.center = board.center
        widgets.canvas.rounded(panel, widgets.palette.background, px(16))
        title = Rect(panel.left + px(20), panel.top + px(14), panel.width - px(40), px(40))
        widgets.canvas.text(words("play.paused"), HEADING, widgets.palette.text, title, align=0.5)
        button = self.context.button("continue", resume, "P", primary=True)
        widgets.buttons(title.move(0, px(48)), button)

    def _draw_header(
        self, widgets: Widgets, layout: Layout, keys: dict[str, Command], covered: Rect
    ) -> None:
        context, active, words, px = self.context, self.games.active, self.context.words, widgets.px
        if not covered.colliderect(header := layout.header):
            widgets.canvas.text(words("app.name"), TITLE, widgets.palette.text, header)
            left = header.left + widgets.canvas.width(words("app.name"), TITLE) + px(16)
            code = Rect(left, header.top + px(12), header.right - left, px(28))
            widgets.link(code, Button("code", context.board_label(), context.copy_code), align=1)
        if active.exercise:
            return
        if not covered.colliderect(layout.difficulty):
            draw_difficulty(context, widgets, layout.difficulty, self.games.choose_difficulty)
        if not covered.colliderect(layout.new):
            new, tools = widgets.split(layout.new, 2)
            if not widgets.fits(tools.width, button := context.button("tools", keys["t"], "T")):
                new.width, tools = new.w - px(16), tools.union(tools.move(-px(16), 0))
            widgets.buttons(new, context.button("new", keys["n"], "N"))
            widgets.buttons(tools, button)

    def _draw_figures(self, widgets: Widgets, rect: Rect) -> None:
        context, game = self.context, self.games.active.game
        figures = {"turns": game.turns, "connected": game.flow.live_count}
        # On a large board little is connected until the end, and the locks tell the progress.
        if is_large(game.grid) and 1 in game.locks:
            figures = {"locked": game.locks.count(1), "connected": game.flow.live_count}
        cells = widgets.split(rect, len(figures) + context.settings.show_clock)
        if context.settings.show_clock:
            self._clock = cells.pop(0)
            self.draw_clock(widgets)
        for cell, (name, count) in zip(cells, figures.items(), strict=True):
            value = f"{count}/{len(game.locks)}" if name == "connected" else str(count)
            widgets.figure(cell, value, context.words(f"stat.{name}", count=count))
