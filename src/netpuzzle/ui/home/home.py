"""Home: the name, the picture, the sizes and Start, with the cards beside them."""

from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import Rect

from netpuzzle.play.daily.pictures import MonthPicture
from netpuzzle.ui.daily.days import picture_caption
from netpuzzle.ui.home.cards import HomeCards
from netpuzzle.ui.kit.canvas import BODY, SMALL, STRONG, Canvas, Type
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.events import Event, Key
from netpuzzle.ui.kit.icons import pictured
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.ui.shell.actions import AT_HOME_AND_THE_BOARD
from netpuzzle.ui.shell.controls import draw_icons, draw_sizes
from netpuzzle.ui.shell.keys import Action, Actions
from netpuzzle.ui.shell.screens import ColumnScreen
from netpuzzle.ui.shell.shell import Shell
from netpuzzle.words.catalogue import LANGUAGES, clock_text, language_name
from netpuzzle.words.phrases import exact_time, kind_text

WIDEST, WIDEST_UPRIGHT, GUTTER = 880, 520, 44
SHORTEST_UPRIGHT = 780  # A lower window has no room for the cards under Start.
NAME, SIZES, START, WAITING = 62, 60, 54, 26
SMALLEST_PICTURE, CAPTION, LARGER = 70, 26, 76
EMBLEM_SHAPE, PICTURE_SHAPE = 0.5, 0.66  # Each is at most this share of its width in height.
DrawPicture = Callable[[Canvas, Rect, MonthPicture | None], None]


class HomeScreen(ColumnScreen):
    window_keys = Actions[Shell](
        Action(
            "take_back", "z ctrl+z", lambda s: s.games.take_back(), lambda s: s.games.can_take_back
        ),
        *AT_HOME_AND_THE_BOARD.all,
    )

    def __init__(self, shell: Shell, draw_picture: DrawPicture | None = None) -> None:
        """Without `draw_picture`, the picture's place is left empty."""
        super().__init__(shell)
        self._draw_picture, self._room = draw_picture, Rect()

    def draw_within(self, widgets: Widgets, room: Rect) -> bool:
        self._room, px = room, widgets.px
        width = min(
            room.width - px(24), px(WIDEST_UPRIGHT if self._is_upright(widgets) else WIDEST)
        )
        view = Rect(0, 0, width, min(room.height, self.scroller.content_height))
        view.center = room.center
        return self.scroller.draw(widgets, view, self.content)

    def content(self, column: Column) -> None:
        widgets, px, cards = column.widgets, column.widgets.px, HomeCards(self.shell)
        if self._is_upright(widgets):
            icons = Rect(column.left, column.y + px(14), column.width, px(34))
            self._draw_main(column, self._room.height - cards.height(widgets, column.width))
            cards.draw(column)
        else:
            icons = column.row(34, gap=4)
            gutter = px(GUTTER) * column.width // px(WIDEST)
            main = Column(widgets, column.left, column.y, round((column.width - gutter) * 0.53))
            self._draw_main(main, self._room.height - px(38))
            left = main.left + main.width + gutter
            side = Column(widgets, left, 0, column.left + column.width - left)
            side.y = max(column.y, main.y - px(WAITING + 4) - cards.height(widgets, side.width))
            cards.draw(side)
            column.y = max(main.y, side.y)
        rest = draw_icons(self.shell, widgets, icons, "records help menu", align=1)
        rest.width = self._draw_language(widgets, rest.move(-px(10), 0)).left - px(12) - rest.left
        phone = pictured(self.shell.action("phone"))._replace(label=self.shell.words("home.phone"))
        widgets.link(rest, phone, align=1, style=SMALL)

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.chord == "space":
            self._start()
        else:
            super().handle(event)

    def _is_upright(self, widgets: Widgets) -> bool:
        return self._room.height > max(self._room.width, widgets.px(SHORTEST_UPRIGHT))

    def _draw_main(self, column: Column, height: int) -> None:
        """The picture takes whatever of that height the rest leaves."""
        shell, canvas, px, top = self.shell, column.canvas, column.canvas.px, column.y
        name, goal = shell.words("app.name"), shell.words("home.goal")
        goal += "\n" + shell.words("home.hints" if shell.settings.hints else "home.one_solution")
        title = column.row(NAME, gap=2)
        text = Column(column.widgets, column.left, column.y, column.width)
        column.y += len(canvas.wrap(goal, BODY, column.width)) * canvas.line_height(BODY) + px(22)
        spare = height - (column.y - top) - px(SIZES + START + WAITING + 60)
        self._draw_month_or_emblem(column, spare)  # It comes first, because its glow spreads.
        canvas.text(name, Type(52, bold=True), column.palette.text, title)
        text.text(goal, BODY, column.palette.muted)
        sizes = column.row(SIZES, gap=12)
        start = "continue" if self._is_under_way else "start"
        column.widgets.buttons(
            column.row(START, gap=4), shell.button(start, self._start, "Enter", True)
        )
        self._draw_sizes(column.widgets, sizes)
        self._draw_waiting_board(column)

    def _draw_month_or_emblem(self, column: Column, spare: int) -> None:
        canvas, px, history = column.canvas, column.canvas.px, self.games.daily_history
        month = None if history.is_empty else MonthPicture.of(date.today(), history)
        shape, spare = (PICTURE_SHAPE, spare - px(CAPTION)) if month else (EMBLEM_SHAPE, spare)
        rect = Rect(column.left, column.y, column.width, min(spare, column.width * shape))
        if rect.height < px(SMALLEST_PICTURE):
            return
        if self._draw_picture:
            self._draw_picture(canvas, rect, month)
        column.y = rect.bottom + px(12)
        if month:
            caption = picture_caption(month, self.shell.words)
            canvas.text(caption, SMALL, column.palette.muted, column.row(CAPTION - 1, 1), align=0.5)
        column.space(12)

    def _draw_sizes(self, widgets: Widgets, row: Rect) -> None:
        shell, games = self.shell, self.games
        sizes = Rect(row.topleft, (row.width - widgets.px(LARGER) * games.has_room, row.height))
        offers = [
            each._replace(is_open=each.difficulty == self._difficulty)
            for each in games.random_sizes()
        ]
        draw_sizes(shell, widgets, sizes, offers, self._choose, named=True)
        if games.has_room:
            label = shell.words("home.smaller" if games.larger else "home.larger")
            button = Button("larger", label, partial(shell.toggle, "larger_boards"))
            beside = Rect(sizes.topright, (row.width - sizes.width, row.height))
            widgets.link(beside.inflate(-widgets.px(12), -widgets.px(24)), button, 1, SMALL)

    @property
    def _is_under_way(self) -> bool:
        active = self.games.active
        return bool(active.game.moves) and not active.is_won

    @property
    def _is_over(self) -> bool:
        return bool(self.games.active.game.moves) and self.games.active.is_won

    @property
    def _difficulty(self) -> str | None:
        """Start opens a board of this difficulty, or of another kind if it is None."""
        usual = self.shell.settings.difficulty if self._is_over else None
        return self.games.difficulty or usual

    def _start(self) -> None:
        if self._is_over and self._difficulty and not self.games.is_opening:
            self.games.choose_difficulty(self._difficulty)
        self.shell.play()

    def _choose(self, difficulty: str) -> None:
        if difficulty != self.games.difficulty:
            self.games.choose_difficulty(difficulty)

    def _draw_waiting_board(self, column: Column) -> None:
        """Say what Start will open, unless that is simply a fresh board of the chosen size."""
        shell, games = self.shell, self.games
        way_on = None
        if games.earlier_attempt:
            way_on = shell.button("go_on", partial(games.resume, games.earlier_attempt))
        elif games.just_left_a_game:
            way_on = shell.button("take_back", games.take_back, "Z")
        top = column.y
        column.space(3)
        has_a_rival = games.active.time_to_beat is not None
        style, colour = (
            (STRONG, column.palette.hint) if has_a_rival else (SMALL, column.palette.muted)
        )
        for line in self._about_the_board():
            column.text(line, style, colour, gap=1)
        if way_on:
            column.widgets.link(column.row(22, gap=1), way_on, style=SMALL)
        column.y = max(column.y, top + column.canvas.px(WAITING))

    def _about_the_board(self) -> list[str]:
        active, words = self.games.active, self.shell.words
        if self._is_over:
            return []
        parts = []
        if active.exercise or self.shell.board_label() != active.label:
            parts.append(self.shell.board_label())
        else:
            parts += [] if self.games.difficulty else [kind_text(active.size, words)]
            if not (active.saved.is_random or self._is_under_way):  # It was pasted, or asked for.
                parts.append(active.label)
        if self._is_under_way and not active.exercise:
            time = clock_text(active.seconds)
            parts.append(words("home.progress", time=time, count=active.game.turns))
        if active.time_to_beat is not None:
            parts.append(words("play.to_beat", time=exact_time(active.time_to_beat, words)))
        lines = [" · ".join(parts)] if parts else []
        if active.solution_count != 1:
            lines.append(words("solve.several" if active.solution_count else "solve.none"))
        elif active.grade:
            lines.append(words(f"grade.is_{active.grade}"))
        return lines

    def _draw_language(self, widgets: Widgets, row: Rect) -> Rect:
        """Offer the next language under its own name, for a player who cannot read this one."""
        other = LANGUAGES[(LANGUAGES.index(self.shell.words.language) + 1) % len(LANGUAGES)]
        switch = partial(self.shell.change, "language", other)
        button = Button("language", language_name(other), switch)
        return widgets.link(row, button, align=1, style=SMALL)
