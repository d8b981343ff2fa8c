"""The panel beside the board, and the bar of tools that it folds to."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from netpuzzle.ui.board.camera import is_large
from netpuzzle.ui.daily.days import DAILY_HEADING, draw_daily_heading
from netpuzzle.ui.game.actions import GameShell
from netpuzzle.ui.game.controller import Tool
from netpuzzle.ui.kit.canvas import BODY, SMALL, Type
from netpuzzle.ui.kit.card import TINY, Card, card_height, draw_card, lay_card
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.icons import pictured
from netpuzzle.ui.kit.indicators import draw_bar
from netpuzzle.ui.kit.widgets import GAP, Button, Widgets
from netpuzzle.ui.packs.page import place_button
from netpuzzle.ui.shell.controls import draw_icons, draw_sizes
from netpuzzle.ui.shell.layout import Layout
from netpuzzle.words.catalogue import clock_text
from netpuzzle.words.phrases import exact_time

CLOCK = Type(34, bold=True)
ICONS, SIZES, STATUS, SIGN, TOOLS, ASKING = 32, 42, 76, 16, 32, 44
WIDE_GAP, NARROW_GAP, ROOMY = 12, 5, 540  # A panel as high as this has wide gaps.


class Item(NamedTuple):
    button: Button
    on: bool = False


def open_bar(shell: GameShell) -> list[Item]:
    return [*_tools(shell), *_plain(shell, "more_tools", "fold")]


def folded_bar(shell: GameShell) -> list[Item]:
    asking = _plain(shell, "hint", "check") if shell.games.hints_allowed else []
    history = _plain(shell, "undo", "redo")
    return [
        *_plain(shell, "unfold"),
        *asking,
        *history,
        *_tools(shell),
        *_plain(shell, "menu"),
    ]


def draw_items(widgets: Widgets, rects: list[Rect], items: list[Item]) -> None:
    for rect, (button, on) in zip(rects, items, strict=True):
        widgets.icon_button(rect, pictured(button), on)


def _plain(shell: GameShell, *names: str) -> list[Item]:
    return [Item(shell.action(name)) for name in names]


def _tools(shell: GameShell) -> list[Item]:
    return [
        *(_mode(shell, tool) for tool in (Tool.MARKS, Tool.HALF_TURN, Tool.SOURCE)),
        Item(shell.action("groups"), shell.settings.group_colours),
        *_plain(shell, "checkpoint", "return", "keep"),
    ]


def _mode(shell: GameShell, tool: Tool) -> Item:
    """A key acts on the tile that is aimed at, whereas its button makes the next click do so."""
    button = shell.action(tool.name.lower())
    if button.callback:
        button = button._replace(callback=partial(shell.controller.toggle_tool, tool))
    return Item(button, shell.controller.tool is tool)


class Panel:
    def __init__(self, shell: GameShell) -> None:
        self._shell, self._games = shell, shell.games
        self.clock: Rect | None = None  # This is where the clock was drawn, if it was.
        self._in_sight = Rect()  # The rest of the panel was scrolled away.

    def draw(self, column: Column, layout: Layout, card: Card | None) -> None:
        shell, widgets, px, gap = (
            self._shell,
            column.widgets,
            column.widgets.px,
            gap_in(column, layout),
        )
        icons = column.row(ICONS, gap)
        foot_top = layout.panel.bottom - px(self._foot_height())
        bar = self._games.active.bar_to_a_record if shell.settings.show_clock else None
        spare = foot_top - column.y - px(head_height(shell, layout, gap) + STATUS + 2 * gap)
        spare -= px(SIGN) if bar else 0
        in_panel = None if layout.card else card
        is_long = in_panel and card_height(widgets, in_panel, column.width, TINY) > spare
        # A long card takes the room of the sizes and the clock, unless it is only a tip.
        is_crowded = is_long and card and not card.quiet
        if not (is_crowded or self._games.active.exercise):
            draw_head(shell, column, layout, gap)
            self._draw_status(column)
            if bar:
                sign = shell.words(f"unranked.{bar}")
                widgets.canvas.text(sign, TINY, widgets.palette.muted, column.row(SIGN, gap=0))
            column.space(gap)
        is_put_off = is_long and not is_crowded
        if card and layout.card:
            draw_card(widgets, card, layout.card)
        elif card and not is_put_off:
            lay_card(column, card, foot_top - px(GAP))
        column.skip_to(foot_top)
        self._draw_foot(column)
        if card and is_put_off:
            lay_card(column, card, column.y)
        draw_top_icons(shell, widgets, icons)

    def draw_clock(self, widgets: Widgets) -> None:
        if self.clock:
            canvas, time = widgets.canvas, clock_text(self._games.active.seconds)
            with canvas.clipped(self._in_sight):
                canvas.fill(self.clock, canvas.palette.background)
                canvas.digits(time, CLOCK, canvas.palette.text, self.clock)

    def _foot_height(self) -> int:
        height = ICONS + (ASKING + 6 if self._games.hints_allowed else 0)
        return height + (TOOLS + 6 if self._shell.settings.tools else 0)

    def _draw_status(self, column: Column) -> None:
        shell, canvas, words = self._shell, column.canvas, self._shell.words
        active, muted = self._games.active, column.palette.muted
        row, game = column.row(42, gap=4), active.game
        width = 0
        if shell.settings.show_clock:
            width = canvas.digits_width(clock_text(active.seconds), CLOCK)
            self.clock, self._in_sight = (
                Rect(row.topleft, (width, row.height)),
                canvas.surface.get_clip(),
            )
            self.draw_clock(column.widgets)
        rest = Rect(
            row.left + width + canvas.px(10), 0, row.w - width - canvas.px(10), canvas.px(ICONS)
        )
        rest.centery = row.centery
        rest = draw_icons(shell, column.widgets, rest, "pause")
        turns = words("play.turns", count=game.turns)
        if canvas.width(turns, SMALL) <= rest.width:
            canvas.text(turns, SMALL, muted, rest, align=1)
        # On a large board little is connected until the end, and the locks tell the progress.
        by_locks = is_large(game.grid) and 1 in game.locks
        done, total = game.locks.count(1) if by_locks else game.flow.live_count, len(game.locks)
        draw_bar(canvas, column.row(6, gap=4), done / total)
        caption = column.row(19, gap=1)
        text = words("play.locked" if by_locks else "play.connected", done=done, total=total)
        if active.time_to_beat is not None:
            target = words("play.to_beat", time=exact_time(active.time_to_beat, words))
            canvas.text(target, SMALL, column.palette.hint, caption, align=1)
            caption.width -= canvas.width(target, SMALL) + canvas.px(GAP)
        elif shell.settings.show_clock and (usual := active.usual_time):
            usually = words("play.usually", time=clock_text(usual / 1000))
            if canvas.width(f"{text}  {usually}", SMALL) <= caption.width:
                canvas.text(usually, SMALL, muted, caption, align=1)
        if canvas.width(text, SMALL) <= caption.width:
            canvas.text(text, SMALL, muted, caption)

    def _draw_foot(self, column: Column) -> None:
        shell, widgets = self._shell, column.widgets
        if self._games.hints_allowed:
            hint, check = (shell.action(name) for name in ("hint", "check"))
            widgets.buttons(column.row(ASKING, gap=6), pictured(hint), check)
        if self._shell.settings.tools:
            items = open_bar(shell)
            draw_items(widgets, widgets.split(column.row(TOOLS, 6), len(items), 2), items)
        rest = draw_icons(shell, widgets, column.row(ICONS, gap=0), "undo redo tools")
        rest.left, rest.width = rest.left + widgets.px(6), rest.width - widgets.px(6)
        draw_foot_link(shell, widgets, rest)


def gap_in(column: Column, layout: Layout) -> int:
    return WIDE_GAP if layout.panel.height >= column.canvas.px(ROOMY) else NARROW_GAP


def head_height(shell: GameShell, layout: Layout, gap: int) -> int:
    is_headed = shell.games.active.daily and not layout.card
    return SIZES + gap + (DAILY_HEADING + gap if is_headed else 0)


def draw_head(shell: GameShell, column: Column, layout: Layout, gap: int) -> None:
    """Draw a daily board's heading, and then the boards that are one press away."""
    games, widgets, px = shell.games, column.widgets, column.widgets.px
    if daily := games.active.daily:
        # Under an upright board there is no room here, so the heading stands over the card.
        rect = layout.heading or column.row(DAILY_HEADING, gap)
        draw_daily_heading(column.canvas, rect, daily, shell.words)
    row = column.row(SIZES, gap)
    if shell.way_back:
        if not games.active.result:  # A win makes it the main button.
            widgets.buttons(row, shell.way_back)
        return
    new, has_new = shell.action("new"), not (daily or games.active.result)
    corner = Rect(
        row.topleft, (max(row.w // 4, widgets.canvas.width(new.label, BODY) + px(22)), row.h)
    )
    corner.right = row.right
    row.width -= (corner.width + px(GAP)) * has_new
    if not daily and (to_pack := place_button(shell)):
        widgets.buttons(row, to_pack)
    else:
        draw_sizes(shell, widgets, row, games.sizes_on_offer(), games.choose_size)
    if has_new:
        widgets.buttons(corner, new)


def draw_foot_link(shell: GameShell, widgets: Widgets, row: Rect) -> None:
    """A daily board is named in its heading, and has no room for New beside its sizes."""
    if shell.games.active.daily:
        widgets.link(row, shell.action("new"), align=1, style=SMALL)
    else:
        code = shell.action("copy_code")
        title = code._replace(name="code", label=shell.board_label(), tooltip=code.label)
        widgets.link(row, title, align=1, style=TINY)


def draw_top_icons(shell: GameShell, widgets: Widgets, row: Rect) -> None:
    draw_icons(shell, widgets, row, "home")
    draw_icons(shell, widgets, row, "phone help menu", align=1)
