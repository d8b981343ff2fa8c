"""Takes the result that a friend sends from the second link, and tells the host of it."""

from typing import NamedTuple

from netpuzzle import codes
from netpuzzle.core.flow import Flow
from netpuzzle.message import Message
from netpuzzle.play.session.race import add_rival, shown_name
from netpuzzle.play.session.result import fingerprint
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.problem import Unreadable
from netpuzzle.storage.progress import Rival
from netpuzzle.words.catalogue import clock_text


class RaceEntry(NamedTuple):
    id: str
    solved: str  # This is the solved board, as a game ID.
    seconds: int
    turns: int
    name: str = ""  # Without a name, the page is only asking for the results.


def enter_race(games: GameSwitcher, entry: RaceEntry) -> tuple[str, Message | None]:
    """Return the board's fingerprint and, if the result is new, what the host was told.

    The entry is Unreadable unless it solves a board that the host has offered.
    """
    position = codes.parse_game_id(entry.solved)
    board = fingerprint(position)
    is_open = board == games.active.fingerprint
    if not (Flow(position).solved and (is_open or board in games.store.boards_raced)):
        raise Unreadable("phone.bad_request")
    rival = Rival(f"{board} {entry.id}", board, entry.name, entry.seconds, entry.turns)
    if not (entry.name and add_rival(games.store, rival)):
        return board, None
    values = {
        "name": shown_name(entry.name) or Message("page.friend"),
        "time": clock_text(entry.seconds),
        "count": entry.turns,
    }
    if is_open:
        announcement = Message("phone.rival_won", **values)
        games.notices.explain(announcement)
    else:
        # No screen shows that board's results any more, so the news stays until it is read.
        size = f"{position.grid.width}×{position.grid.height}"
        announcement = Message("phone.rival_won_earlier", size=size, **values)
        games.notices.alert_with(announcement)
    return board, announcement
