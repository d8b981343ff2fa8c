"""The card for a solved board."""

from datetime import date
from functools import partial

from netpuzzle.play.dailies import daily_sizes
from netpuzzle.play.race import Standing, standings
from netpuzzle.play.result import Result
from netpuzzle.ui.context import AppContext
from netpuzzle.ui.kit.card import Card
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.words.catalogue import Words, clock_text

STANDINGS_SHOWN = 3


def result_card(context: AppContext, result: Result) -> Card:
    words, record = context.words, result.record
    help_used = [words("win.hints", count=record.hints)] * bool(record.hints)
    help_used += [words("win.checks", count=record.checks)] * bool(record.checks)
    time = clock_text(record.milliseconds / 1000)
    helped = ", ".join(help_used) or words("win.no_hints")
    turns = words("win.turns", count=record.turns, fewest=record.fewest)
    line = " · ".join([words("app.name"), context.board_code(), time, turns, helped])
    sentences = [f"{helped[0].upper()}{helped[1:]}."]
    sentences.append(words(f"standing.{result.ranking}", best=clock_text(result.best or 0)))
    if result.run:
        sentences.append(words("win.run", count=result.run))
    race = standings(context.games.store, record.board)
    return Card(
        "\n".join([" ".join(sentences), *[standings_text(race, words)] * bool(race)]),
        words("win.title"),
        grand=True,
        figures=(
            (time, words("stat.time")),
            (str(record.turns), words("stat.turns", count=record.turns)),
            (str(record.fewest), words("stat.fewest")),
        ),
        buttons=(_next(context, result), context.button("copy", partial(context.copy, line))),
    )


def standings_text(race: list[Standing], words: Words) -> str:
    """The quickest few, and the player's own."""
    lines = [
        words(
            "phone.standing",
            number=number,
            name=name or words("phone.you"),
            time=clock_text(seconds),
            count=turns,
        )
        for number, (name, seconds, turns) in enumerate(race, 1)
        if number <= STANDINGS_SHOWN or name is None
    ]
    return "\n".join(lines)


def _next(context: AppContext, result: Result) -> Button:
    games = context.games
    if result.next_daily and result.record.daily == date.today():
        size = daily_sizes(date.today())[result.next_daily]
        label = context.words("win.next_daily", size=size.label)
        label = context.words("win.challenge") if size.grade else label
        return Button("again", label, partial(games.open_daily, result.next_daily), primary=True)
    return context.button("new", games.new, "N", primary=True)._replace(name="again")
