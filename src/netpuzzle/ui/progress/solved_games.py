"""Progress's list of solved games, each to review, play again or delete."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from pygame import Rect

from netpuzzle import codes
from netpuzzle.play.daily.streaks import day_kept_by
from netpuzzle.play.review.review import replay_of
from netpuzzle.play.session.telling import help_used
from netpuzzle.storage.records import Record
from netpuzzle.storage.store import Store
from netpuzzle.ui.kit.canvas import SMALL, STRONG
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.controls import Callback
from netpuzzle.ui.kit.icons import pictured
from netpuzzle.ui.kit.widgets import Widgets
from netpuzzle.ui.shell.lists import DeletableList, ListLabels
from netpuzzle.ui.shell.shell import Shell
from netpuzzle.words.phrases import day_text, exact_time

GAMES_AT_A_TIME, ROW = 8, 36
WHEN, TIME, REVIEW = 150, 74, 78


class SolvedGames:
    def __init__(
        self,
        shell: Shell,
        store: Store,
        size: str,
        review: Callable[[Record], object],
        changed: Callable[[], object],
    ) -> None:
        self._shell, self._store, self._size = shell, store, size
        self._review, self._changed = review, changed
        labels = ListLabels("action.solved")
        self._list = DeletableList(self._read, self._set_deleted, GAMES_AT_A_TIME, labels)

    def reload(self) -> None:
        self._list.reload()

    def draw(self, column: Column) -> None:
        shown = self._list.items
        if shown:
            panel = column.row(ROW * len(shown) + 12)
            column.canvas.panel(panel)
            rows = Column(column.widgets, panel.left + column.canvas.px(16), panel.top, panel.w)
            rows.width -= column.canvas.px(24)
            rows.space(6)
            for number, record in enumerate(shown):
                self._draw_row(column.widgets, rows.row(ROW - 1, gap=1), number, record)
        self._list.draw_buttons(column, self._shell.words)

    def _draw_row(self, widgets: Widgets, row: Rect, number: int, record: Record) -> None:
        shell, canvas, palette, px = self._shell, widgets.canvas, widgets.palette, widgets.px
        when = Rect(row.topleft, (px(WHEN), row.height))
        time = Rect(when.topright, (px(TIME), row.height))
        canvas.text(self._when(record), SMALL, palette.muted, when)
        is_deleted = self._list.is_deleted(number)
        ink = palette.muted if is_deleted else palette.text
        canvas.text(exact_time(record.milliseconds, shell.words), STRONG, ink, time)
        icons = [Rect(row.right - n * row.height, row.top, row.height, row.height) for n in (2, 1)]
        link = Rect(icons[0].left - px(REVIEW + 8), row.top, px(REVIEW), row.height)
        tags = Rect(time.right, row.top, link.left - time.right, row.height)
        tag = shell.words("menu.is_deleted") if is_deleted else self._tag(record)
        canvas.text(tag, canvas.fitted(tag, SMALL, tags.width), palette.muted, tags)
        delete = self._list.delete_button(number, shell.words)
        if is_deleted:
            widgets.link(link.union(icons[1]).move(-px(8), 0), delete, 1, colour=palette.live)
            return
        if record.point:
            review = shell.button("review", partial(self._review, record))
            widgets.link(link, review._replace(name=f"review.{number}"), 1, colour=palette.live)
        again = pictured(shell.button("play_again", self._player_of(record)))
        widgets.icon_button(icons[0], again._replace(name=f"row.{number}"))
        widgets.icon_button(icons[1], pictured(delete, "delete"))

    def _when(self, record: Record) -> str:
        words, finished = self._shell.words, record.finished.astimezone()
        age = date.today() - finished.date()
        if age in (timedelta(0), timedelta(1)):
            key = "progress.yesterday" if age else "progress.today"
            return words(key, clock=f"{finished:%H:%M}")
        return day_text(finished.date(), words)

    def _tag(self, record: Record) -> str:
        words = self._shell.words
        if record.hints or record.checks:
            return help_used(record._replace(assisted=False), words)
        if record.assisted:
            return words("progress.assisted")
        if record.seen_before or record.head_start:
            return words("progress.seen")
        return words("progress.daily") if day_kept_by(record) else ""

    def _player_of(self, record: Record) -> Callback | None:
        """An old record of a board that had no seed code does not say what the board was."""

        def play_again() -> None:
            board = record.code or replay_of(self._store, record).start
            self._shell.games.open(codes.parse(board))

        return self._shell.then_play(play_again) if record.code or record.point else None

    def _read(self, most: int, deleted: bool) -> list[Record]:
        return self._store.records.latest(most, self._size, deleted)

    def _set_deleted(self, record: Record, deleted: bool) -> None:
        self._store.records.set_deleted(record, deleted)
        self._changed()
