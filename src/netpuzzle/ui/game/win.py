"""A solved board's panel, which says how the game went and where to go next."""

from datetime import date
from functools import partial

from pygame import Rect

from netpuzzle.play.daily.boards import Daily
from netpuzzle.play.daily.streaks import ONE_DAY
from netpuzzle.play.session.results import Ranking, Result, standings_text
from netpuzzle.play.session.telling import headline, how_it_went, onward_in_the_day, result_to_post
from netpuzzle.ui.daily.days import draw_streak
from netpuzzle.ui.game.actions import GameShell
from netpuzzle.ui.game.panel import ASKING, ICONS, draw_foot_link, draw_head, draw_top_icons, gap_in
from netpuzzle.ui.game.tools import take_back_button
from netpuzzle.ui.kit.canvas import BODY, HEADING, SMALL, Type
from netpuzzle.ui.kit.card import TINY, Card, lay_card
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.icons import icon
from netpuzzle.ui.kit.theme import mix
from netpuzzle.ui.kit.widgets import GAP, Button, Widgets
from netpuzzle.ui.packs.page import win_buttons
from netpuzzle.ui.shell.layout import Layout
from netpuzzle.ui.shell.sharing import copy_result
from netpuzzle.ui.shell.shell import Destination
from netpuzzle.words.catalogue import Words
from netpuzzle.words.phrases import exact_time

TIME, SMALL_TIME = Type(52, bold=True), Type(36, bold=True)
MAIN_BUTTON, BUTTONS, CHART, LOWEST_CHART = 48, 40, 116, 72
FEWEST_CHARTED, WIDEST_BAR = 2, 26  # The chart needs this many earlier games.
ROOMY = 600  # In a lower panel, the time is smaller.


def draw_win(
    shell: GameShell, column: Column, layout: Layout, result: Result, card: Card | None
) -> None:
    widgets, px, gap = column.widgets, column.widgets.px, gap_in(column, layout)
    icons, foot_top = column.row(ICONS, gap), layout.panel.bottom - px(ICONS)
    draw_head(shell, column, layout, gap)
    _draw_how_it_went(shell, column, result, TIME if layout.panel.h >= px(ROOMY) else SMALL_TIME)
    if side := layout.card:
        beside = Column(widgets, side.left, side.top, side.width)
        _draw_ways_on(shell, beside, side.bottom, side.bottom, result, card)
    else:  # Where Hint was, there is nothing to press: that button may have won the game.
        _draw_ways_on(shell, column, foot_top - px(ASKING + 10), foot_top, result, card)
    column.skip_to(foot_top)
    draw_foot_link(shell, widgets, column.row(ICONS, gap=0))
    column.skip_to(beside.y - px(GAP) if side else 0)
    draw_top_icons(shell, widgets, icons)


def result_card(shell: GameShell, result: Result) -> Card:
    """Make the card of a race's results. With the panel folded away, it holds all of the win."""
    words, active, race = shell.words, shell.games.active, shell.games.standings
    standings = standings_text(race, words) if any(name for name, _, _ in race) else ""
    if not shell.settings.folded:
        return Card(standings)
    title = headline(active, result, words)
    if active.is_won:
        title += f" · {exact_time(result.record.milliseconds, words)}"
    buttons = tuple(_buttons(shell, result))
    text = f"{how_it_went(active, result, words)} {shell.shelf.finish_text(words)}".strip()
    return Card(text, title, footnote=standings, grand=True, buttons=buttons)


def _draw_how_it_went(shell: GameShell, column: Column, result: Result, figures: Type) -> None:
    canvas, palette, px = column.canvas, column.palette, column.canvas.px
    words, active = shell.words, shell.games.active
    row, title = column.row(28, gap=1), headline(active, result, words)
    if result.is_record:
        canvas.stamp(icon("star")(px(20), palette.hint), (row.left + px(10), row.centery))
        row.left, row.width = row.left + px(28), row.width - px(28)
    ink = palette.hint if result.is_record else palette.live
    canvas.text(title, canvas.fitted(title, HEADING, row.width), ink, row)
    if active.is_won and result.ranking is not Ranking.GIVEN:
        time, row = exact_time(result.record.milliseconds, words), column.row(figures.size + 8, 2)
        canvas.text(time, canvas.fitted(time, figures, row.width), palette.text, row)
    if sentence := how_it_went(active, result, words):
        column.text(sentence, BODY if figures is TIME else SMALL, gap=6)
    if finish := shell.shelf.finish_text(words):
        column.text(finish, BODY if figures is TIME else SMALL, palette.live, gap=6)
    if result.streak:
        draw_streak(
            column, result.streak, active.daily.day if active.daily else date.today(), words
        )
    column.space(4)


def _draw_ways_on(
    shell: GameShell, column: Column, bottom: int, foot: int, result: Result, card: Card | None
) -> None:
    """Draw the chart, the buttons and any card. The buttons end above `bottom` if they can."""
    widgets, px, (main, *others) = column.widgets, column.widgets.px, _buttons(shell, result)
    rows = widgets.rows_of(column.width, *others[:2]) + widgets.rows_of(column.width, *others[2:])
    spare = bottom - column.y - px(MAIN_BUTTON + GAP + (GAP + BUTTONS) * len(rows))
    has_chart = len(result.earlier_times) >= FEWEST_CHARTED and result.ranking is not Ranking.SHOWN
    if has_chart and spare >= px(LOWEST_CHART):
        _draw_chart(
            widgets, column.row(min(spare / column.canvas.scale, CHART)), result, shell.words
        )
    widgets.buttons(column.row(MAIN_BUTTON), main)
    for row in rows:
        widgets.buttons(column.row(BUTTONS), *row)
    if card:
        lay_card(column, card, foot - px(GAP))
    if (
        has_chart and spare < px(LOWEST_CHART) and column.y > foot
    ):  # The panel scrolls anyway, so there is room for it here.
        _draw_chart(widgets, column.row(CHART), result, shell.words)


def _draw_chart(widgets: Widgets, rect: Rect, result: Result, words: Words) -> None:
    """Draw a bar for each of the last games, as high as it was long. This one is the last."""
    canvas, palette, px = widgets.canvas, widgets.palette, widgets.px
    times = [*result.earlier_times, result.record.milliseconds]
    canvas.panel(rect)
    plot = Rect(rect.left + px(14), rect.top + px(12), rect.width - px(28), rect.height - px(42))
    caption = words("win.chart", count=len(result.earlier_times))
    below = Rect(plot.left, plot.bottom + px(4), plot.width, px(20))
    canvas.text(caption, canvas.fitted(caption, TINY, plot.width), palette.muted, below)
    plot.width = min(plot.width, px(WIDEST_BAR) * len(times))
    # One game that was left running for an hour must not flatten the others.
    highest = max(1, min(max(times), 3 * sorted(times)[len(times) // 2]))
    for number, bar in enumerate(widgets.split(plot, len(times), gap=4), 1):
        height = max(px(3), round(plot.height * min(1, times[number - 1] / highest)))
        colour = palette.hint if result.is_record else palette.live
        colour = colour if number == len(times) else mix(palette.panel, palette.dead, 0.35)
        canvas.rounded(Rect(bar.left, plot.bottom - height, bar.width, height), colour, px(3))


def _buttons(shell: GameShell, result: Result) -> list[Button]:
    """The first is the natural next thing, and the filled one."""
    if not shell.games.active.is_won:
        return [take_back_button(shell)._replace(primary=True, key="Enter"), shell.action("new")]
    main, *others = _ways_on(shell, result)
    review = shell.button("review", partial(shell.show, Destination.REVIEW, result.record))
    copy = shell.button(
        "copy_result", lambda: copy_result(shell, result_to_post(shell.games, result))
    )
    main = main._replace(primary=True, key="Enter", counts_once=True)
    return [main, *[review] * bool(result.record.point), copy, *others]


def _ways_on(shell: GameShell, result: Result) -> list[Button]:
    games, words = shell.games, shell.words
    if shell.way_back:
        return [shell.way_back]
    if daily := games.active.daily:
        others = [shell.button("play_again", games.restart)] * (result.ranking is Ranking.COUNTED)
        if games.daily_history.can_be_mended(date.today()):
            yesterday = partial(games.open_daily, Daily(date.today() - ONE_DAY, "easy").code)
            others = [Button("yesterday", words("win.make_up"), yesterday), *others]
        return [_onward_in_the_day(shell, daily), *others]
    if in_pack := win_buttons(shell):
        return in_pack
    another = Button("again", words("win.another"), games.new)
    if games.daily_history.counts(date.today()):
        return [another]
    today = Daily(date.today(), games.difficulty or shell.settings.difficulty)
    return [another, shell.button("today", partial(games.open_daily, today.code))]


def _onward_in_the_day(shell: GameShell, daily: Daily) -> Button:
    label = onward_in_the_day(shell.games, daily, shell.words)
    if following := shell.games.next_daily():
        return Button("again", label, partial(shell.games.open_daily, following.code))
    return Button("again", label, partial(shell.show, Destination.DAY_DONE, daily.day))
