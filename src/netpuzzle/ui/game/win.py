"""A solved board's panel, which leads with what went well, and the sheet that shares a game."""

from datetime import date
from functools import partial

from pygame import Rect

from netpuzzle import codes
from netpuzzle.codes.labels import Labels
from netpuzzle.message import Message
from netpuzzle.play.daily.boards import daily_codes
from netpuzzle.play.session.results import Ranking, Result, standings_text
from netpuzzle.ui.game.actions import GameShell
from netpuzzle.ui.game.panel import ICONS, draw_top_icons
from netpuzzle.ui.game.tools import take_back_button
from netpuzzle.ui.kit import clipboard
from netpuzzle.ui.kit.canvas import HEADING, Type
from netpuzzle.ui.kit.card import Card, draw_card
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.icons import icon
from netpuzzle.ui.kit.indicators import Chip, draw_chips
from netpuzzle.ui.kit.widgets import GAP, Button, Widgets
from netpuzzle.ui.packs.page import win_buttons
from netpuzzle.ui.shell.layout import Layout
from netpuzzle.ui.shell.sharing import ShareSheet
from netpuzzle.ui.shell.shell import Destination, Shell
from netpuzzle.words.phrases import exact_time

TIME = Type(52, bold=True)
MAIN_BUTTON, BUTTONS = 48, 40
UNPRAISED = Ranking.GIVEN, Ranking.COUNTED, Ranking.SHOWN
MOST_CHIPS = 3


def draw_win(
    shell: GameShell, widgets: Widgets, layout: Layout, result: Result, card: Card | None
) -> None:
    panel, px, words, palette = layout.panel, widgets.px, shell.words, widgets.palette
    column = Column(widgets, panel.left, panel.top, panel.width)
    icons = column.row(ICONS, gap=12 if layout.card else 24)
    side = layout.card or panel  # The card and the buttons stand here.
    main, *others = _buttons(shell, result)
    rows = widgets.rows_of(side.width, *others)
    foot_top = side.bottom - px(MAIN_BUTTON + (GAP + BUTTONS) * len(rows))
    foot = Column(widgets, side.left, foot_top, side.width)
    heading = column.row(28, gap=1)
    is_won = shell.games.active.is_won
    title = words("win.title" if is_won else "solution.title")
    widgets.canvas.text(title, HEADING, palette.live, heading)
    if is_won and result.ranking is not Ranking.GIVEN:
        time = exact_time(result.record.milliseconds, words)
        widgets.canvas.text(time, TIME, palette.text, column.row(62, 6))
    chips = _praise(shell, result)
    column.y += draw_chips(widgets, chips, Rect(panel.left, column.y, panel.width, 0)) + px(14)
    top = side.top if layout.card else column.y
    room = Rect(side.left, top, side.width, foot.y - top - px(GAP))
    widgets.buttons(foot.row(MAIN_BUTTON), main)
    for row in rows:
        widgets.buttons(foot.row(BUTTONS), *row)
    if card:
        draw_card(widgets, card, room)
    draw_top_icons(shell, widgets, icons)


def result_card(shell: GameShell, result: Result) -> Card:
    words, record, to_beat = shell.words, result.record, shell.games.active.time_to_beat
    if result.ranking in (Ranking.GIVEN, Ranking.SHOWN):
        return Card(words(f"ranking.{result.ranking}"), topic=result)
    turns, wasted = record.turns_made or record.turns, record.turns_wasted
    judged = words("win.wasted" if wasted else "win.none_wasted", turns=turns, count=wasted or 0)
    rows = [(words("win.turns_made"), str(turns) if wasted is None else judged)]
    if record.hints:
        rows.append((words("win.hints_taken"), str(record.hints)))
    if record.checks:
        rows.append((words("win.checks_made"), str(record.checks)))
    if record.assisted:
        rows.append((words("win.assistant"), words("win.assistant_used")))
    if result.best_before is not None:
        best = "win.best_assisted" if record.assisted else "win.best"
        label = "win.best_before" if result.ranking is Ranking.BEST else best
        rows.append((words(label), exact_time(1000 * result.best_before, words)))
    if result.average is not None:
        rows.append((words("win.average"), exact_time(result.average, words)))
    if to_beat is not None:
        rows.append((words("win.friends_time"), exact_time(to_beat, words)))
    # Only a player who would expect a record is told why there is none.
    is_owed_a_reason = result.is_quicker_than_the_best and result.ranking is not Ranking.BEST
    reason = words(f"ranking.{result.ranking}") if is_owed_a_reason else ""
    race = shell.games.standings
    has_raced = any(name for name, _, _ in race)
    text = standings_text(race, words) if has_raced else ""
    return Card(text, footnote=reason, rows=tuple(rows), topic=result)


def with_its_own_head(shell: GameShell, card: Card) -> Card:
    """With the panel folded away, a result's card must also hold the time and the buttons."""
    if not isinstance(card.topic, Result):
        return card
    time = exact_time(card.topic.record.milliseconds, shell.words)
    title = f"{shell.words('win.title')} · {time}"
    if not shell.games.active.is_won:
        title = shell.words("solution.title")
    return card._replace(title=title, grand=True, buttons=tuple(_buttons(shell, card.topic)))


def result_line(shell: Shell, result: Result) -> str:
    """Write the short result that Share copies. A friend's game opens it with the time to beat."""
    words, record = shell.words, result.record
    help_used = [
        words(key, count=count)
        for key, count in (("win.hints", record.hints), ("win.checks", record.checks))
        if count
    ]
    if record.assisted:
        help_used.append(words("win.assisted"))
    if result.ranking is Ranking.SHOWN:
        help_used.append(words("win.solution_seen"))
    time, turns = exact_time(record.milliseconds, words), words("play.turns", count=record.turns)
    helped = ", ".join(help_used) or words("win.no_hints")
    return " · ".join([words("app.name"), shell.board_code(), time, turns, helped])


def _praise(shell: GameShell, result: Result) -> list[Chip]:
    """Name what went well, the best news first."""
    if result.ranking in UNPRAISED:
        return []
    words, palette, record = shell.words, shell.palette, result.record
    to_beat = shell.games.active.time_to_beat
    is_unaided = not record.had_help
    first = "win.first" if result.is_first_ever else "win.first_of_kind"
    best = "win.best_time_assisted" if record.assisted else "win.best_time"
    deeds = {
        first: result.is_first and not record.seen_before,
        best: result.ranking is Ranking.BEST and not result.is_first,
        "win.beat_friend": to_beat is not None and record.milliseconds < to_beat and is_unaided,
        "win.no_waste": record.is_wasteless,
    }
    chips = [Chip(words(key), palette.live, icon("tick")) for key, done in deeds.items() if done]
    if result.streak:
        chips.insert(
            1, Chip(words("daily.streak", count=result.streak), palette.hint, icon("streak"))
        )
    if is_unaided and not chips:
        chips.append(Chip(words("win.unaided"), palette.live, icon("tick")))
    return chips[:MOST_CHIPS]


def _buttons(shell: GameShell, result: Result) -> list[Button]:
    """Review follows the main button, if this win was kept with a replay."""
    main, *others = _ways_on(shell, result)
    if result.record.point:
        others.insert(
            0, shell.button("review", partial(shell.show, Destination.REVIEW, result.record))
        )
    return [main, *others]


def _share(shell: GameShell, result: Result) -> None:
    clipboard.copy(result_line(shell, result))
    shell.games.notices.explain(Message("win.shared"))


def _ways_on(shell: GameShell, result: Result) -> list[Button]:
    """The first is the natural next thing: the day's next board, or else another like this one."""
    games, words, new = shell.games, shell.words, shell.action("new")
    share = shell.button("share", partial(_share, shell, result))
    if not games.active.is_won:
        return [take_back_button(shell)._replace(primary=True, key="Enter"), new]
    if shell.way_back:
        return [shell.way_back._replace(primary=True, key="Enter"), share]
    in_pack = win_buttons(shell)
    if in_pack:
        return [*in_pack, share]
    daily = games.next_daily()
    if daily:
        key = "win.challenge" if daily.size.grade else "win.next_daily"
        label = words(key, size=daily.size.label)
        return [
            Button("again", label, partial(games.open_daily, daily), "", True, "Enter"),
            share,
            new,
        ]
    again = Button("again", words("win.another"), games.new, primary=True, key="Enter")
    history, today = games.daily_history, date.today()
    if history.counts(today):
        return [again, share]
    code = daily_codes(today)[games.difficulty or shell.settings.difficulty]
    return [again, share, shell.button("today", partial(games.open_daily, code))]


class GameShareSheet(ShareSheet):
    @property
    def board(self) -> tuple[codes.Puzzle, Labels]:
        return self.games.active.puzzle, self.shell.shelf.labels

    def ways(self) -> list[Button]:
        shell, (copy_code, *others) = self.shell, super().ways()
        ways = [copy_code, shell.action("copy_position"), *others]
        if result := self.games.active.result:
            copy = partial(shell.copy, result_line(shell, result))
            ways.insert(0, shell.button("copy_result", copy))
        return ways

    def content(self, column: Column) -> None:
        self.draw_ways(column, explained=True)
