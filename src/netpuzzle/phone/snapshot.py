"""Describes the shared game to the page. Of the history, only what the page lacks is sent."""

import hashlib
from dataclasses import asdict
from datetime import date
from typing import Any

from netpuzzle import codes
from netpuzzle.codes.links import fragment
from netpuzzle.play.daily.boards import CHALLENGE, Daily, daily_codes
from netpuzzle.play.daily.streaks import ONE_DAY
from netpuzzle.play.packs.shelf import Shelf
from netpuzzle.play.session.active_game import ActiveGame
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.play.session.telling import headline, how_it_went, onward_in_the_day
from netpuzzle.storage.table import new_id
from netpuzzle.words.catalogue import Words
from netpuzzle.words.phrases import day_text, kind_text

HISTORIES_REMEMBERED = 16
_SHARED_NOTES = "check.", "solve.", "grade."  # The window's other notes mean nothing on a phone.


def version_of(active: ActiveGame) -> str:
    """Name a game's history, in a way that is the same after a restart."""
    return hashlib.sha256(f"{active.game.done} {active.history}".encode()).hexdigest()[:12]


def _heading(daily: Daily, words: Words) -> str:
    return f"{daily.heading(words)}\n{day_text(daily.day, words)}"


class Snapshots:
    def __init__(self, games: GameSwitcher, shelf: Shelf) -> None:
        self._games, self._shelf = games, shelf
        self._histories: dict[str, list[str]] = {}  # These were sent lately. The key is a version.
        self._run = new_id()  # By this a page can tell that the program has been restarted.

    def since(self, game: str, version: str, words: Words) -> dict[str, Any]:
        """Describe the open game to a page that knows this game and this version of it."""
        games, active, hinter = self._games, self._games.active, self._games.hinter
        note = hinter.about_the_shading or games.notices.note
        note = note if note and note.key.startswith(_SHARED_NOTES) else None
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
            "note": words.say(note) if note else "",
            "noteAloud": words.aloud.say(note) if note else "",
            "hint": self._hint(words),
            "caption": self._caption(words),
            "wrongLocks": hinter.wrong_locks,
            "wrongMarks": hinter.wrong_marks,
            "shaded": hinter.shaded,
            "solved": active.is_won,
            "win": self._win(words),
            "run": self._run,
            "canTakeBack": games.can_take_back,
            "heading": _heading(active.daily, words) if active.daily else "",
            "sizes": [
                {"name": name, "label": size.label, "isOpen": is_open, "isSolved": is_solved}
                for name, size, is_open, is_solved in games.sizes_on_offer()
            ],
            "today": self._today(words),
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
            "title": self._shelf.title_of(active.saved, words),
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

    def _win(self, words: Words) -> object:
        active, result = self._games.active, self._games.active.result
        if not result:
            return None
        onward = words("pack.next" if self._shelf.following(words) else "win.another")
        sentences = how_it_went(active, result, words), self._shelf.finish_text(words)
        return {
            "next": onward_in_the_day(self._games, active.daily, words) if active.daily else onward,
            "isDayDone": bool(active.daily and not self._games.next_daily()),
            "headline": headline(active, result, words),
            "sentence": "\n".join(filter(None, sentences)),
            "drawn": list(self._shelf.drawn),
            "isRecord": result.is_record,
            "streak": result.streak,
        }

    def _today(self, words: Words) -> object:
        today, history = date.today(), self._games.daily_history

        def described(daily: Daily, label: str) -> object:
            time = history.time_on(daily.code)
            about = kind_text(daily.code.size, words) if daily.name == CHALLENGE else ""
            names = {"day": str(daily.day), "name": daily.name, "label": label, "about": about}
            return names | {"seconds": None if time is None else time / 1000}

        dailies = [Daily(today, name) for name in daily_codes(today)]
        boards = [described(each, each.label(words)) for each in dailies]
        if history.can_be_mended(today):
            boards.append(described(Daily(today - ONE_DAY, "easy"), words("home.yesterday")))
        return {
            "heading": _heading(dailies[0], words),
            "streak": history.streak(today),
            "boards": boards,
            "canBeMended": history.can_be_mended(today),
        }

    def _caption(self, words: Words) -> object:
        """Make a card of the board's place in its pack, and of its title, note and author."""
        (title, author, note), place = self._shelf.caption(words).words, self._shelf.place_in(words)
        if place:
            title = f"{title or place.pack.title(words)} · {place.text(words)}"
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
            "aloud": shown.page(words.aloud).text,
            "index": shown.index,
            "count": shown.count,
            "step": step,
        }
