"""A friend's result on the same board, beside the player's own."""

from netpuzzle.codes import harmless
from netpuzzle.problem import Problem
from netpuzzle.storage.rivals import Rival
from netpuzzle.storage.store import Store

MOST_RIVALS = 20
LONGEST_NAME = 24

Standing = tuple[str | None, int, int]  # a name, or None for the player; seconds; turns


def standings(store: Store, board: str) -> list[Standing]:
    """The quickest first; empty if no friend has solved the board."""
    found: list[Standing] = [each[2:] for each in store.rivals.on(board)]
    if found and (record := store.records.first_on(board)):
        found.append((None, record.milliseconds // 1000, record.turns))
    return sorted(found, key=lambda standing: standing[1])


def add_rival(store: Store, rival: Rival) -> bool:
    """False if that result is in already: it is final. Raises Problem."""
    others = store.rivals.on(rival.board)
    if rival.id in [other.id for other in others]:
        return False
    if len(others) >= MOST_RIVALS:
        raise Problem("phone.race_full")
    name = " ".join(harmless(rival.name[:LONGEST_NAME]).split()) or "?"
    store.rivals.add(rival._replace(name=name))
    return True
