"""The computer's half of the shared game. All of it runs on the game's own thread.

The page shows a move at once, numbers it, and sends it again and again until it has an answer. The
computer plays each number once, and answers with its history, which the page adopts. Suppose that
the page sends moves 7 and 8, and the answer is lost. It sends 7, 8 and 9. The computer has heard 8,
so it plays only 9. A move made on the computer meanwhile simply lies between them.

That would be wrong if the page had been out of reach for long, or had won: its moves were made on a
position that is gone. So would moves for a game that has been replaced or solved. The answer is
then "parted", and the page hands over its whole game, to be kept beside the computer's. Either way,
no move that the page has shown is lost.
"""

import time
from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from netpuzzle.core.commands import Command, may_play
from netpuzzle.message import Message
from netpuzzle.phone.commands import RemoteAction, heard_from, is_move, note_heard, read_command
from netpuzzle.phone.snapshot import Snapshots, version_of
from netpuzzle.phone.submissions import (
    OfflineCopy,
    RaceEntry,
    enter_race,
    keep_copy,
    time_on_the_phone,
)
from netpuzzle.play.packs.pack import puzzle_in
from netpuzzle.play.packs.shelf import PackPlace, Shelf
from netpuzzle.play.session.results import Standing, standings
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.problem import Problem, Unreadable
from netpuzzle.storage.game_log import Note
from netpuzzle.storage.games import SavedGame
from netpuzzle.words.catalogue import Words

WATCHING_SECONDS = 1.5  # A page that is in sight asks more often than this.
CLOCK_DRIFT_SECONDS = 1  # A larger jump of the clock is an absence, and no pause for thought.
MOST_COMMANDS = 500  # One request may carry this many.
REMEMBERED = 100  # This many phones are remembered, and this many copies that they handed over.
GAMES_LISTED = 20
PACK_SLOT = "pack"


class Sync(NamedTuple):
    """What the page sends several times a second."""

    phone: str
    game: str = ""
    version: str = ""  # This names the history as the page last heard it.
    first: int = 1  # This is the number of the first command.
    commands: list[Any] = []  # noqa: RUF012 - It is never changed.
    was_away: bool = False
    watching: bool = False
    won: bool = False
    # After a missed answer, the page also says which board it shows and what its clock reads.
    board: str = ""
    seconds: int = 0
    won_at: str = ""  # This is the phone's own date and time, if the commands end in a win.


class LiveGame:
    def __init__(self, games: GameSwitcher, shelf: Shelf) -> None:
        self._games, self._shelf = games, shelf
        self.news = 0  # This goes up whenever the window may have something new to show.
        self._watched_until = 0.0
        self._last_numbers: dict[str, int] = {}  # By phone. Unlike a game's own, it outlasts New.
        self._snapshots = Snapshots(games, shelf)
        self._kept: dict[str, bool] = {}  # For each copy, this says whether it was won.
        self._latest_result: Message | None = None
        self._announced_in = (
            ""  # The page was told of that result in this game, and is in no other.
        )
        self._left_in_pack: PackPlace | None = (
            None  # Games leads back here, even if it has no moves.
        )

    @property
    def is_watched(self) -> bool:
        return time.monotonic() < self._watched_until

    def sync(self, request: Sync, words: Words) -> dict[str, Any]:
        """Play what is new in a request, and answer it. A bad one is Unreadable as a whole."""
        games, active = self._games, self._games.active
        heard = heard_from(active, request.phone)
        last_number = max(heard.number, self._last_numbers.get(request.phone, 0))
        already_played = max(0, last_number + 1 - request.first)
        has_moves = any(map(is_move, request.commands[already_played:]))

        # The page is in step if its new moves begin from the very history that is here.
        known = [heard.version] if already_played else [heard.version, request.version]
        in_step = version_of(active) in known
        # A board that has no moves may have been dealt again since, but it is the same game.
        is_same_game = request.game == active.saved.id or (
            in_step and request.board == active.saved.start
        )
        commands = self._read(request) if is_same_game else []
        may_merge = is_same_game and (in_step or not (request.was_away or request.won))
        if has_moves and not may_merge:
            return {"parted": True}
        if is_same_game:
            self._catch_up_the_clock(request.seconds)
            numbered = list(enumerate(commands, request.first))[already_played:]
            if not self._play(numbered, request, in_step, words):
                return {"parted": True}

        if request.watching:
            self._watched_until = time.monotonic() + WATCHING_SECONDS
        games.active.attach(is_random=False)  # A phone that has the board may play it out of reach.
        if not (games.active.is_kept or games.is_opening):
            games.active.save()
        known_game = active.saved.id if is_same_game else ""
        state = self._snapshots.since(known_game, request.version, words)
        return state | {"rival": self._news_of_a_rival(words)}

    def keep(self, copy: OfflineCopy) -> dict[str, bool]:
        """Save the game that a page hands over after parting. It may be sent more than once."""
        if copy.id not in self._kept:
            is_won = keep_copy(self._games, copy)
            self._kept = dict([*self._kept.items(), (copy.id, is_won)][-REMEMBERED:])
            self.news += 1
        return {"won": self._kept[copy.id]}

    def race(self, entry: RaceEntry) -> list[Standing]:
        """Take a friend's result if it is signed, and return all the results on that board."""
        board, announcement = enter_race(self._games, entry)
        if announcement:
            self._latest_result, self._announced_in = announcement, ""
            self.news += 1
        return standings(self._games.store, board)

    def other_games(self, words: Words) -> list[dict[str, object]]:
        shelf, others = self._shelf, self._games.other_games(GAMES_LISTED)
        rows = [
            (each.point, shelf.title_of(each, words), each.milliseconds // 1000) for each in others
        ]
        if (left := self._left_in_pack) and not shelf.place:
            is_listed = left.board.start in [each.start for each in others]
            rows += [(PACK_SLOT, shelf.title_of(SavedGame.of(puzzle_in(left.board)), words), 0)] * (
                not is_listed
            )
        return [{"slot": slot, "name": name, "seconds": seconds} for slot, name, seconds in rows]

    def _news_of_a_rival(self, words: Words) -> str:
        game = self._games.active.saved.id
        self._announced_in = self._announced_in or game
        if self._announced_in != game:
            self._latest_result = None
        return words.say(self._latest_result) if self._latest_result else ""

    def _read(self, request: Sync) -> list[Command | RemoteAction]:
        if len(request.commands) > MOST_COMMANDS:
            raise Unreadable("phone.bad_request")
        return [read_command(wire, self._games.active.game.grid) for wire in request.commands]

    def _catch_up_the_clock(self, seconds: float) -> None:
        """Take the later of the two clocks, since the window's may have run meanwhile too."""
        active = self._games.active
        missed = seconds - active.seconds
        if missed > 0 and not active.game.solved:
            active.add_time(missed)
            if missed > CLOCK_DRIFT_SECONDS:
                active.note(Note.UNTIMED)

    def _play(
        self,
        numbered: Sequence[tuple[int, Command | RemoteAction]],
        request: Sync,
        in_step: bool,
        words: Words,
    ) -> bool:
        """Carry out numbered commands. Return False if a move found the board already solved.

        An action is dropped once the player has stopped waiting for it: after an absence, or when
        a move follows. Otherwise a late New would pull the board from under the moves after it.
        """
        active = self._games.active
        last_move = max(
            (n for n, each in numbered if not isinstance(each, RemoteAction)), default=0
        )
        shown = version_of(active) if in_step else ""
        for number, command in numbered:
            if not isinstance(command, RemoteAction) and not may_play(command, active.game):
                return False
            self._note_number(request.phone, number)
            note_heard(active, request.phone, number, shown)
            if not isinstance(command, RemoteAction):
                active.play(command, time_on_the_phone(request.won_at))
                shown = version_of(active) if in_step else ""
                note_heard(active, request.phone, number, shown)
            elif number > last_move and not request.was_away and self._games.active is active:
                self._act(command, words)
            self.news += 1
        return True

    def _note_number(self, phone: str, number: int) -> None:
        self._last_numbers.pop(phone, None)
        self._last_numbers = dict([*self._last_numbers.items(), (phone, number)][-REMEMBERED:])

    def _act(self, action: RemoteAction, words: Words) -> None:
        try:
            if action.name in ("hint", "why", "check", "withdraw"):
                self._help(action, words)
            else:
                self._switch(action, words)
        except Problem as problem:
            self._games.notices.explain(problem)

    def _help(self, action: RemoteAction, words: Words) -> None:
        hinter, game = self._games.hinter, self._games.active.game
        match action.name:
            case _ if game.solved or game.shows_solution:
                pass
            case "hint":
                hinter.hint(lambda: action.value, words)
            case "why":
                hinter.why()
            case "check":
                hinter.check()
            case "withdraw":
                hinter.withdraw_mistakes()

    def _switch(self, action: RemoteAction, words: Words) -> None:
        games, shelf, place = self._games, self._shelf, self._shelf.place
        if place:
            self._left_in_pack = shelf.next_in(place.pack, after=place.number - 1)
        match action.name, action.value:
            case "new", difficulty if difficulty:
                games.choose_size(difficulty)
            case "next", _ if following := shelf.following(words):
                shelf.play(following)
            case "next", _ if daily := games.next_daily():
                games.open_daily(daily.code)
            case "new" | "next", _:
                games.new()
            case "daily", daily if daily.day <= date.today():
                games.open_daily(daily.code)
            case "take_back", _ if games.can_take_back:
                games.take_back()
            case "resume", slot if slot == PACK_SLOT and self._left_in_pack:
                shelf.play(self._left_in_pack)
            case "resume", slot if saved := games.store.games.unfinished_at(slot):
                games.resume(saved)
