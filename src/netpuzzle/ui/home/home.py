"""Home, and its cards."""

from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import Rect

from netpuzzle.play.daily.boards import CHALLENGE, daily_codes
from netpuzzle.play.daily.streaks import ONE_DAY
from netpuzzle.play.learn.course import lessons
from netpuzzle.ui.kit.canvas import BODY, SMALL, STRONG, Canvas, Type
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.events import Event, Key
from netpuzzle.ui.kit.icons import icon
from netpuzzle.ui.kit.indicators import Chip, chips_height, draw_bar, draw_chips
from netpuzzle.ui.kit.widgets import Button, Widgets
from netpuzzle.ui.shell.actions import AT_HOME_AND_THE_BOARD
from netpuzzle.ui.shell.controls import draw_icons, draw_sizes
from netpuzzle.ui.shell.keys import Action, Actions
from netpuzzle.ui.shell.screens import ColumnScreen
from netpuzzle.ui.shell.shell import Shell
from netpuzzle.words.catalogue import LANGUAGES, clock_text, language_name
from netpuzzle.words.phrases import day_text, exact_time, kind_text

CARD_TITLE = Type(17, bold=True)
GAP, PADDING, TITLE_ROW = 14, 16, 30
LEARN, MORE_BOARDS = 98, 120
WIDEST, WIDEST_UPRIGHT, GUTTER = 880, 520, 44
SHORTEST_UPRIGHT = 780  # A lower window has no room for the cards under Start.
NAME, SIZES, START, WAITING = 62, 60, 54, 26
SHORTEST_STREAK = 2  # One day alone is no streak to remember.
SMALLEST_EMBLEM, EMBLEM_SHAPE = 70, 0.5


class HomeCards:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._today = shell, date.today()
        self._history = shell.games.daily_history

    def height(self, widgets: Widgets, width: int) -> int:
        return self._today_height(widgets, width) + widgets.px(LEARN + MORE_BOARDS + 2 * GAP)

    def draw(self, column: Column) -> None:
        widgets = column.widgets
        today = Rect(column.left, column.y, column.width, self._today_height(widgets, column.width))
        column.y = today.bottom + widgets.px(GAP)
        self._draw_today(self._open_card(widgets, today, "daily"))
        self._draw_learn(self._open_card(widgets, column.row(LEARN, GAP), "learn"))
        self._draw_more(self._open_card(widgets, column.row(MORE_BOARDS, 1), "more_boards"))

    def _open_card(self, widgets: Widgets, rect: Rect, action: str) -> Column:
        inner = widgets.card(rect, self._shell.action(action))
        return Column(widgets, inner.left, inner.top, inner.width)

    def _today_height(self, widgets: Widgets, width: int) -> int:
        canvas, inner = widgets.canvas, width - 2 * widgets.px(PADDING)
        height = widgets.px(TITLE_ROW + 34) + chips_height(canvas, self._chips(widgets), inner)
        if news := self._news_of_the_streak():
            height += len(canvas.wrap(news, SMALL, inner)) * canvas.line_height(SMALL) + canvas.px(
                8
            )
        return height

    def _news_of_the_streak(self) -> str:
        history, words = self._history, self._shell.words
        if history.can_be_mended(self._today):
            return words("home.make_up")
        if history.streak(self._today) or (best := history.longest_streak()) < SHORTEST_STREAK:
            return ""
        return words("home.streak_over", count=best)

    def _chips(self, widgets: Widgets) -> list[Chip]:
        shell, chips = self._shell, []
        for name, code in daily_codes(self._today).items():
            label = shell.words("difficulty.challenge") if name == CHALLENGE else code.size.label
            play = shell.then_play(partial(shell.games.open_daily, code))
            chip = Chip(label, name=f"daily.{name}", callback=play)
            if self._history.time_on(code) is not None:
                chip = chip._replace(colour=widgets.palette.live, icon=icon("tick"))
            chips.append(chip)
        if self._history.can_be_mended(self._today):
            code = daily_codes(self._today - ONE_DAY)[shell.settings.difficulty]
            play = shell.then_play(partial(shell.games.open_daily, code))
            label = shell.words("home.yesterday")
            chips.append(Chip(label, widgets.palette.hint, name="daily.yesterday", callback=play))
        return chips

    def _draw_today(self, column: Column) -> None:
        canvas, palette, words = column.canvas, column.palette, self._shell.words
        row, streak = column.row(TITLE_ROW, gap=6), self._history.streak(self._today)
        figure = str(streak) if streak else ""
        picture = icon("streak" if streak else "calendar")(
            canvas.px(16), palette.hint if streak else palette.muted
        )
        canvas.text(figure, STRONG, palette.hint, row, align=1)
        row.width -= canvas.width(figure, STRONG) + picture.width + canvas.px(2)
        canvas.stamp(picture, (row.right + picture.width // 2, row.centery))
        _draw_title(column, row, words("home.today", date=day_text(self._today, words)))
        if news := self._news_of_the_streak():
            column.text(news, SMALL, palette.muted, gap=8)
        draw_chips(
            column.widgets,
            self._chips(column.widgets),
            Rect(column.left, column.y, column.width, 0),
        )

    def _draw_learn(self, column: Column) -> None:
        canvas, words, course = (
            column.canvas,
            self._shell.words,
            self._shell.games.course_progress,
        )
        row = column.row(TITLE_ROW, gap=1)
        count = words("home.learnt", learnt=course.learnt, total=course.total)
        canvas.text(count, SMALL, column.palette.muted, row, align=1)
        _draw_title(column, row, words("action.learn"))
        if not course.learnt:
            about = words("home.learn_about")
        elif course.next:
            about = words("home.next_lesson", title=course.next.title(words))
        else:
            about = words("home.all_learnt")
        if canvas.width(about, SMALL) > column.width:
            about = (
                words("home.next_number", number=lessons().index(course.next) + 1)
                if course.next
                else ""
            )
        canvas.text(about, SMALL, column.palette.muted, column.row(22, gap=9))
        draw_bar(canvas, column.row(6), course.learnt / course.total)

    def _draw_more(self, column: Column) -> None:
        canvas, words = column.canvas, self._shell.words
        _draw_title(column, column.row(TITLE_ROW, gap=1), words("action.more_boards"))
        canvas.text(words("home.more_about"), SMALL, column.palette.muted, column.row(22, gap=6))
        row = column.row(34)
        for number, name in enumerate(("hexagon", "triangle", "octagon", "rhombus")):
            centre = row.left + row.height // 2 + number * canvas.px(44), row.centery
            canvas.stamp(icon(name)(row.height, column.palette.frame), centre)


def _draw_title(column: Column, row: Rect, title: str) -> None:
    fits = column.canvas.width(title, CARD_TITLE) <= row.width
    column.canvas.text(title, CARD_TITLE if fits else STRONG, column.palette.text, row)


class HomeScreen(ColumnScreen):
    window_keys = Actions[Shell](
        Action(
            "take_back", "z ctrl+z", lambda s: s.games.take_back(), lambda s: s.games.can_take_back
        ),
        *AT_HOME_AND_THE_BOARD.all,
    )

    def __init__(
        self, shell: Shell, draw_emblem: Callable[[Canvas, Rect], None] | None = None
    ) -> None:
        """Without `draw_emblem`, the emblem's place is left empty."""
        super().__init__(shell)
        self._draw_emblem, self._room = draw_emblem, Rect()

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
        rest = draw_icons(self.shell, widgets, icons, "records phone help menu", align=1)
        self._draw_language(widgets, rest.move(-px(10), 0))

    def handle(self, event: Event) -> None:
        if isinstance(event, Key) and event.chord == "space":
            self._start()
        else:
            super().handle(event)

    def _is_upright(self, widgets: Widgets) -> bool:
        return self._room.height > max(self._room.width, widgets.px(SHORTEST_UPRIGHT))

    def _draw_main(self, column: Column, height: int) -> None:
        """The emblem takes whatever of that height the rest leaves."""
        shell, canvas, px, top = self.shell, column.canvas, column.canvas.px, column.y
        name, goal = shell.words("app.name"), shell.words("home.goal")
        title = column.row(NAME, gap=2)
        text = Column(column.widgets, column.left, column.y, column.width)
        column.y += len(canvas.wrap(goal, BODY, column.width)) * canvas.line_height(BODY) + px(22)
        spare = height - (column.y - top) - px(SIZES + START + WAITING + 60)
        picture = Rect(column.left, column.y, column.width, min(spare, column.width * EMBLEM_SHAPE))
        if picture.height >= px(SMALLEST_EMBLEM):
            if self._draw_emblem:  # It comes first, because its glow spreads.
                self._draw_emblem(canvas, picture)
            column.y = picture.bottom + px(24)
        canvas.text(name, Type(52, bold=True), column.palette.text, title)
        text.text(goal, BODY, column.palette.muted)
        sizes = column.row(SIZES, gap=12)
        start = "continue" if self._is_under_way else "start"
        column.widgets.buttons(
            column.row(START, gap=4), shell.button(start, self._start, "Enter", True)
        )
        draw_sizes(shell, column.widgets, sizes, self._difficulty, self._choose, named=True)
        self._draw_waiting_board(column)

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
        for line in self._about_the_board():
            column.text(line, SMALL, column.palette.muted, gap=1)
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
        elif not self.games.difficulty:
            parts.append(kind_text(active.size, words))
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

    def _draw_language(self, widgets: Widgets, row: Rect) -> None:
        """Offer the next language under its own name, for a player who cannot read this one."""
        other = LANGUAGES[(LANGUAGES.index(self.shell.words.language) + 1) % len(LANGUAGES)]
        switch = partial(self.shell.change, "language", other)
        button = Button("language", language_name(other), switch)
        widgets.link(row, button, align=1, style=SMALL)
