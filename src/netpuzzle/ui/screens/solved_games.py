"""Progress's list of solved games, each to review, play again or delete."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from pygame import Rect

from netpuzzle import codes
from netpuzzle.play.coach.review import replay_of
from netpuzzle.play.daily_history import day_kept_by
from netpuzzle.storage.records import Record
from netpuzzle.storage.store import Store
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.icons import pictured
from netpuzzle.ui.kit.canvas import SMALL, STRONG
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.controls import Callback
from netpuzzle.ui.kit.widgets import Widgets
from netpuzzle.words.times import day_text, exact_time

GAMES_AT_A_TIME, ROW = 8, 36
WHEN, TIME, REVIEW = 150, 74, 78


class SolvedGames:
    """A game that is deleted keeps its row for now, so that Restore is where Delete was."""

    def __init__(
        self,
        context: AppContext,
        store: Store,
        size: str,
        review: Callable[[Record], object],
        changed: Callable[[], object],
    ) -> None:
        self._context, self._store, self._size = context, store, size
        self._review, self._changed = review, changed
        self._shows_deleted = False
        self._read(GAMES_AT_A_TIME)

    def reload(self) -> None:
        self._read(self._shown)

    def draw(self, column: Column) -> None:
        context, shown = self._context, self._records[: self._shown]
        if shown:
            panel = column.row(ROW * len(shown) + 12)
            column.canvas.panel(panel)
            rows = Column(column.widgets, panel.left + column.canvas.px(16), panel.top, panel.w)
            rows.width -= column.canvas.px(24)
            rows.space(6)
            for number, record in enumerate(shown):
                self._draw_row(column.widgets, rows.row(ROW - 1, gap=1), number, record)
        more = []
        if len(self._records) > self._shown:
            more.append(context.button("older", partial(self._read, self._shown + GAMES_AT_A_TIME)))
        if self._shows_deleted or self._store.records.latest(1, self._size, deleted=True):
            other = context.button(
                "solved" if self._shows_deleted else "deleted", self._switch_list
            )
            more.append(other._replace(name="other_list"))
        if more:
            column.buttons(*more)

    def _draw_row(self, widgets: Widgets, row: Rect, number: int, record: Record) -> None:
        context, canvas, palette, px = self._context, widgets.canvas, widgets.palette, widgets.px
        when = Rect(row.topleft, (px(WHEN), row.height))
        time = Rect(when.topright, (px(TIME), row.height))
        canvas.text(self._when(record), SMALL, palette.muted, when)
        is_deleted = record.id in self._deleted
        ink = palette.muted if is_deleted else palette.text
        canvas.text(exact_time(record.milliseconds, context.words), STRONG, ink, time)
        icons = [Rect(row.right - n * row.height, row.top, row.height, row.height) for n in (2, 1)]
        link = Rect(icons[0].left - px(REVIEW + 8), row.top, px(REVIEW), row.height)
        tags = Rect(time.right, row.top, link.left - time.right, row.height)
        canvas.text(self._tag(record), SMALL, palette.muted, tags)
        toggle = partial(self._toggle, number)
        if is_deleted:
            restore = context.button("restore", toggle)._replace(name=f"delete.{number}")
            widgets.link(link.union(icons[1]).move(-px(8), 0), restore, 1, colour=palette.live)
            return
        if record.point:
            review = context.button("review", partial(self._review, record))
            widgets.link(link, review._replace(name=f"review.{number}"), 1, colour=palette.live)
        buttons = (
            context.button("play_again", self._player_of(record)),
            context.button("delete", toggle),
        )
        for rect, button in zip(icons, buttons, strict=True):
            widgets.icon_button(rect, pictured(button)._replace(name=f"{button.name}.{number}"))

    def _when(self, record: Record) -> str:
        words, finished = self._context.words, record.finished.astimezone()
        age = date.today() - finished.date()
        if age in (timedelta(0), timedelta(1)):
            key = "progress.yesterday" if age else "progress.today"
            return words(key, clock=f"{finished:%H:%M}")
        return day_text(finished.date(), words)

    def _tag(self, record: Record) -> str:
        words = self._context.words
        if record.id in self._deleted:
            return words("menu.is_deleted")
        if record.hints:
            return words("win.hints", count=record.hints)
        if record.checks:
            return words("win.checks", count=record.checks)
        if record.assisted:
            return words("progress.assisted")
        if record.seen_before or record.head_start:
            return words("progress.seen")
        return words("progress.daily") if day_kept_by(record) else ""

    def _player_of(self, record: Record) -> Callback | None:
        """An old record of a board that had no seed code does not say what the board was."""

        def play_again() -> None:
            board = record.code or replay_of(self._store, record).start
            self._context.games.open(codes.parse(board))

        return self._context.then_play(play_again) if record.code or record.point else None

    def _read(self, shown: int) -> None:
        self._records = self._store.records.latest(shown + 1, self._size, self._shows_deleted)
        self._shown = shown
        self._deleted = {record.id for record in self._records if self._shows_deleted}

    def _switch_list(self) -> None:
        self._shows_deleted = not self._shows_deleted
        self._read(GAMES_AT_A_TIME)

    def _toggle(self, number: int) -> None:
        record = self._records[number]
        self._deleted ^= {record.id}
        self._store.records.set_deleted(record, record.id in self._deleted)
        self._changed()
