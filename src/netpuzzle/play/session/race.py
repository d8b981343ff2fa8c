"""Sets friends' results on a board beside the player's own."""

import unicodedata
from typing import NamedTuple

from netpuzzle.codes import harmless
from netpuzzle.problem import Problem
from netpuzzle.storage.progress import Rival
from netpuzzle.storage.store import Store
from netpuzzle.words.catalogue import LANGUAGES, Words, clock_text, words_in

MOST_RIVALS = 20
LONGEST_NAME = 24
_OWN_LABELS = "page.you", "page.host"  # A table of results calls the player by these.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # Unicode counts these as visible.

STANDINGS_SHOWN = 3


class Standing(NamedTuple):
    name: str | None  # It is None for the player, and empty for a friend who gave none.
    seconds: int
    turns: int


def standings(store: Store, board: str) -> list[Standing]:
    """List the results, the quickest first. There are none until a friend has solved the board."""
    found = [Standing(each.name, each.seconds, each.turns) for each in store.rivals.on(board)]
    record = store.records.first_on(board)
    if found and record:
        found.append(Standing(None, record.milliseconds // 1000, record.turns))
    return sorted(found, key=lambda standing: standing.seconds)


def add_rival(store: Store, rival: Rival) -> bool:
    """Store a result, and return False if it was in already. A full race raises Problem."""
    others = store.rivals.on(rival.board)
    if rival.id in [other.id for other in others]:
        return False
    if len(others) >= MOST_RIVALS:
        raise Problem("phone.race_full")
    store.rivals.add(rival._replace(name=shown_name(rival.name)))
    return True


def shown_name(typed: str) -> str:
    """Tidy a friend's name. An invisible one is no name, and one such as "You" gets quotes."""
    name = " ".join(harmless(typed[:LONGEST_NAME]).split())
    if not _visible_part(name):
        return ""
    labels = [words_in(language)(key) for language in LANGUAGES for key in _OWN_LABELS]
    return f"“{name}”" if _visible_part(name) in map(_visible_part, labels) else name


def _visible_part(text: str) -> str:
    """Keep only letters, numbers, punctuation and symbols, in one case and one form."""
    return "".join(
        character
        for character in unicodedata.normalize("NFKC", text).casefold()
        if unicodedata.category(character)[0] in "LNPS" and character not in _BLANK_LETTERS
    )


def standings_text(race: list[Standing], words: Words) -> str:
    """List the quickest few, and the player's own."""
    lines = [
        words(
            "phone.standing",
            number=number,
            name=words("phone.you") if name is None else name or words("win.friend"),
            time=clock_text(seconds),
            count=turns,
        )
        for number, (name, seconds, turns) in enumerate(race, 1)
        if number <= STANDINGS_SHOWN or name is None
    ]
    return "\n".join(lines)
