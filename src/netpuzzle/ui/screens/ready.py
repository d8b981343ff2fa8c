"""The first screen. The board stays hidden and the clock still until the player starts."""

from functools import partial

from pygame import Rect

from netpuzzle.ui.kit.canvas import BODY, SMALL, Type
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.events import Event, Key
from netpuzzle.ui.kit.widgets import Button, Option, Widgets
from netpuzzle.ui.screens.common import draw_difficulty, shared_keys, sheet_buttons, show_course
from netpuzzle.ui.screens.emblem import draw_emblem
from netpuzzle.ui.screens.settings import draw_switch
from netpuzzle.ui.screens.sheet import ColumnScreen
from netpuzzle.words.catalogue import LANGUAGES, clock_text

WIDTH = 500


class ReadyScreen(ColumnScreen):
    def draw_within(self, widgets: Widgets, room: Rect) -> bool:
        view = Rect(0, 0, widgets.px(WIDTH), min(room.height, self.scroller.content_height))
        view.center = room.center
        return self.scroller.draw(widgets, view, self.content)

    def content(self, column: Column) -> None:
        context, games, words, widgets = (
            self.context,
            self.games,
            self.context.words,
            column.widgets,
        )
        header = column.row(52, gap=4)
        column.canvas.text(words("app.name"), Type(46, bold=True), column.palette.text, header)
        emblem = column.row(154.5, gap=12)
        draw_emblem(column.canvas, emblem)
        column.text(words("ready.goal"), Type(16, bold=True), gap=2)
        offer = "ready.offer" if games.hints_allowed else "ready.offer_no_hints"
        column.text(words(offer), BODY, column.palette.muted)
        column.space(6)
        draw_difficulty(context, widgets, column.row(54), self._choose)
        cells = widgets.split(column.row(), 1 + games.has_room)
        if games.active.race:
            widgets.switch(cells[0], Button("hints", words("setting.hints"), None), on=False)
        else:
            draw_switch(context, widgets, cells[0], "hints")
        if games.has_room:
            larger = Button("larger_boards", words("setting.larger_boards"), self._toggle_larger)
            widgets.switch(cells[1], larger, games.larger)
        column.space(6)
        under_way = bool(games.active.game.moves)
        start = context.button(
            "continue" if under_way else "start", context.play, "Enter", primary=True
        )
        widgets.buttons(column.row(48), start)
        more = context.button("more_boards", shared_keys(context)["b"])
        column.buttons(
            context.button("learn", partial(show_course, context)), self._daily_button(), more
        )
        column.buttons(*sheet_buttons(context))
        self._draw_waiting_board(column)
        self._draw_languages(widgets, header)

    def handle(self, event: Event) -> None:
        keys = shared_keys(self.context) | {"enter": self.context.play, "space": self.context.play}
        if self.games.can_take_back:
            keys |= dict.fromkeys(("z", "ctrl+z"), self.games.take_back)
        if isinstance(event, Key) and event.chord in keys:
            keys[event.chord]()
        else:
            super().handle(event)

    def _daily_button(self) -> Button:
        if not (name := self.games.next_daily()):
            return self.context.button("daily", None, "✓")
        return self.context.button("daily", partial(self._open_daily, name))

    def _open_daily(self, name: str) -> None:
        self.games.open_daily(name)
        self.context.play()

    def _draw_waiting_board(self, column: Column) -> None:
        context, active, words = self.context, self.games.active, self.context.words
        code, aside = column.widgets.split(column.row(28, gap=1), 2)
        column.widgets.link(code, Button("code", context.board_label(), context.copy_code))
        if saved := self.games.earlier_attempt:
            go_on = context.button("go_on", partial(self.games.resume, saved))
            column.widgets.link(aside, go_on, align=1)
        elif self.games.just_left_a_game:
            column.widgets.link(aside, context.button("take_back", self.games.take_back), align=1)
        elif active.game.moves:
            time = clock_text(active.seconds)
            progress = words("ready.progress", time=time, count=active.game.turns)
            column.canvas.text(progress, BODY, column.palette.muted, aside, align=1)
        if active.grade:
            column.text(words(f"grade.is_{active.grade}"), SMALL, column.palette.muted)
        if active.solution_count != 1:
            verdict = words("solve.several" if active.solution_count else "solve.none")
            column.text(verdict, SMALL, column.palette.hint)

    def _draw_languages(self, widgets: Widgets, header: Rect) -> None:
        rect = Rect(0, 0, widgets.px(54) * len(LANGUAGES), widgets.px(34))
        rect.midright = header.midright
        options = [Option(language, language.upper()) for language in LANGUAGES]
        pick = partial(self.context.change, "language")
        widgets.choice(rect, "language", options, self.context.words.language, pick)

    def _choose(self, difficulty: str) -> None:
        if difficulty != self.games.difficulty:
            self.games.choose_difficulty(difficulty)

    def _toggle_larger(self) -> None:
        difficulty = self.games.difficulty
        self.context.change("larger_boards", not self.games.larger)
        if difficulty and not self.games.active.game.moves:
            self.games.choose_difficulty(difficulty)
