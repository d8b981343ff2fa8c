"""What the player is being told: one passing note, and alerts that stay until dismissed."""

import time

from netpuzzle.message import Message
from netpuzzle.storage.store import Store

BRIEF_SECONDS, LINGERING_SECONDS = 3, 12
_PASSING_FAILURES = "store.cannot_save", "store.cannot_open"


class Notices:
    def __init__(self, store: Store) -> None:
        self._database, self._recovery_note = store.database, store.keeper.recovery_note
        self._note: Message | None = None
        self._note_ends = 0.0
        self._alerts: list[Message] = []
        self._generation = -1

    @property
    def note(self) -> Message | None:
        return self._note

    @property
    def alert(self) -> Message | None:
        return next(iter(self._alerts), None)

    def confirm(self, key: str, **values: object) -> None:
        """Say briefly that a command has worked."""
        self._note, self._note_ends = Message(key, **values), time.monotonic() + BRIEF_SECONDS

    def explain(self, message: Message) -> None:
        """Show a note for long enough to be read."""
        self._note, self._note_ends = message, time.monotonic() + LINGERING_SECONDS

    def alert_with(self, message: Message) -> None:
        """Show a message until the player dismisses it."""
        self._alerts.append(message)

    def clear_note(self) -> None:
        self._note = None

    def dismiss_alert(self) -> None:
        if self._alerts and self._alerts.pop(0) is self._recovery_note.message:
            self._recovery_note.forget()

    def update(self) -> bool:
        """Let notes expire and take in the store's news. Say whether there is more to draw."""
        database = self._database
        before = self.note, self.alert, self._generation
        if time.monotonic() > self._note_ends:
            self._note = None
        while not database.problems.empty():
            self._alerts.append(database.problems.get())
        # A warning about the disk goes by itself once the disk has recovered.
        self._alerts = [
            alert
            for alert in self._alerts
            if alert.key not in _PASSING_FAILURES or alert is database.failure
        ]
        if (recovery := self._recovery_note.message) and recovery not in self._alerts:
            self.alert_with(recovery)
        self._generation = database.generation
        return before != (self.note, self.alert, self._generation)
