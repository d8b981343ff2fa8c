"""The shared game as the page is told of it. Of the history, only what it lacks is sent."""

import hashlib
from dataclasses import asdict
from typing import Any

from netpuzzle import codes
from netpuzzle.codes.links import fragment
from netpuzzle.play.active_game import ActiveGame
from netpuzzle.play.race import standings
from netpuzzle.play.switcher import GameSwitcher
from netpuzzle.words.catalogue import Words
from netpuzzle.words.pages import hint_pages, second_press_text

HISTORIES_REMEMBERED = 16
_SHARED_NOTES = "check.", "solve.", "grade."


def version_of(active: ActiveGame) -> str:
    """Names a history, and is the same after a restart."""
    return hashlib.sha256(f"{active.game.done} {active.saved.moves}".encode()).hexdigest()[:12]


class Snapshots:
    def __init__(self, games: GameSwitcher) -> None:
        self._games = games
        self._histories: dict[str, list[str]] = {}  # by version

    def since(self, game: str, version: str, words: Words) -> dict[str, Any]:
        games, active, hinter = self._games, self._games.active, self._games.hinter
        note = games.notices.note
        state = {
            "game": active.saved.uid,
            "version": version_of(active),
            "seconds": active.seconds,
            "hints": active.hints,
            "source": active.game.flow.source,
            "mayAsk": games.hints_allowed,
            "busy": bool(games.jobs.awaited),
            "note": words.say(note) if note and note.key.startswith(_SHARED_NOTES) else "",
            "hint": self._hint(words),
            "wrongLocks": hinter.wrong_locks,
            "wrongMarks": hinter.wrong_marks,
            "results": standings(games.store, active.fingerprint) if active.game.solved else [],
        }
        if game != active.saved.uid:
            link, name = (
                fragment(codes.Position(active.game.start)),
                active.puzzle.code or active.size,
            )
            return (
                state
                | {"link": link, "name": str(name), "given": active.game.given}
                | self._history("")
            )
        return state if version == state["version"] else state | self._history(version)

    def _history(self, known_version: str) -> dict[str, Any]:
        active, known = self._games.active, self._histories.get(known_version, [])
        moves = active.saved.moves.split()
        pairs = enumerate(zip(moves, known, strict=False))
        same = next(
            (n for n, (ours, theirs) in pairs if ours != theirs), min(len(moves), len(known))
        )
        histories = [*self._histories.items(), (version_of(active), moves)]
        self._histories = dict(histories[-HISTORIES_REMEMBERED:])
        return {"same": same, "moves": moves[same:], "done": active.game.done}

    def _hint(self, words: Words) -> object:
        """In the phone's language, which may not be the window's."""
        game = self._games.active.game
        if not (shown := self._games.hinter.open_hint):
            return None
        pages = hint_pages(shown.hint, game.grid, words, game.flow.source)
        again = second_press_text(shown.hint, game.board, words)
        return asdict(pages[shown.index]) | {
            "index": shown.index,
            "count": len(pages),
            "again": again,
        }
