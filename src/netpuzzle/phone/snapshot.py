"""Describes the shared game to the page. Of the history, only what the page lacks is sent."""

import hashlib
from dataclasses import asdict
from typing import Any

from netpuzzle import codes
from netpuzzle.codes.links import fragment
from netpuzzle.play.daily.boards import title_of
from netpuzzle.play.packs.shelf import Shelf
from netpuzzle.play.session.active_game import ActiveGame
from netpuzzle.play.session.results import Ranking
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.words.catalogue import Words

HISTORIES_REMEMBERED = 16
_SHARED_NOTES = "check.", "solve.", "grade."  # The window's other notes mean nothing on a phone.


def version_of(active: ActiveGame) -> str:
    """Name a game's history, in a way that is the same after a restart."""
    return hashlib.sha256(f"{active.game.done} {active.history}".encode()).hexdigest()[:12]


class Snapshots:
    def __init__(self, games: GameSwitcher, shelf: Shelf) -> None:
        self._games, self._shelf = games, shelf
        self._histories: dict[str, list[str]] = {}  # These were sent lately. The key is a version.

    def since(self, game: str, version: str, words: Words) -> dict[str, Any]:
        """Describe the open game to a page that knows this game and this version of it."""
        games, active, hinter = self._games, self._games.active, self._games.hinter
        note = hinter.about_the_shading or games.notices.note
        state = {
            "game": active.saved.id,
            "version": version_of(active),
            "seconds": active.seconds,
            "hints": active.hints,
            "source": active.game.flow.source,
            "mayAsk": games.hints_allowed,
            "animation": games.preferences.now.animation != "off",
            "sound": games.preferences.now.sound,
            "busy": bool(games.jobs.awaited),
            "note": words.say(note) if note and note.key.startswith(_SHARED_NOTES) else "",
            "hint": self._hint(words),
            "caption": self._caption(words),
            "wrongLocks": hinter.wrong_locks,
            "wrongMarks": hinter.wrong_marks,
            "shaded": hinter.shaded,
            "solved": active.is_won,
            "win": self._win(),
            "results": games.standings if active.is_won else [],
        }
        if game != active.saved.id:
            return state | self._board(words) | self._history_since("")
        return state if version == state["version"] else state | self._history_since(version)

    def _board(self, words: Words) -> dict[str, Any]:
        active = self._games.active
        return {
            "link": fragment(codes.Position(active.game.start)),
            "name": str(active.puzzle.code or active.size),
            "title": title_of(active.saved, words) if active.puzzle.code else str(active.size),
            "given": active.game.given,
        }

    def _history_since(self, known_version: str) -> dict[str, Any]:
        """Say how many of the page's moves are the `same` as ours, and which follow them."""
        active = self._games.active
        moves, known = active.history.split(), self._histories.get(known_version, [])
        same = 0
        while same < min(len(moves), len(known)) and moves[same] == known[same]:
            same += 1
        histories = [*self._histories.items(), (version_of(active), moves)]
        self._histories = dict(histories[-HISTORIES_REMEMBERED:])
        return {"same": same, "moves": moves[same:], "done": active.game.done}

    def _win(self) -> object:
        """Say what went well that only the computer's records can tell."""
        result = self._games.active.result
        if not result:
            return None
        return {
            "isFirst": result.is_first_ever,
            "isBest": result.ranking is Ranking.BEST and not result.is_first,
            "isWasteless": result.record.is_wasteless,
            "usedHelp": result.record.had_help,
            "assisted": result.record.assisted,
            "sawSolution": result.ranking is Ranking.SHOWN,
            "streak": result.streak,
            "hasNextDaily": not self._shelf.following and self._games.next_daily() is not None,
        }

    def _caption(self, words: Words) -> object:
        """Make a card of the board's place in its pack, and of its title, note and author."""
        (title, author, note), place = self._shelf.caption, self._shelf.place
        if place:
            number = words("pack.place", number=place.number, total=len(place.pack.boards))
            title = f"{title or place.pack.title(words)} · {number}"
        if not (title or author or note):
            return None
        return {
            "title": title,
            "text": note,
            "footnote": author and words("pack.by", author=author),
        }

    def _hint(self, words: Words) -> object:
        shown = self._games.hinter.open_hint
        if not shown:
            return None
        step = shown.step_name(self._games.active.game)
        return asdict(shown.page(words)) | {
            "index": shown.index,
            "count": shown.count,
            "step": step,
        }
