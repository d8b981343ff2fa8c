"""What the player is being told: one passing note, and alerts that stay until dismissed."""

import time
from contextlib import suppress
from functools import partial

from netpuzzle.message import Message
from netpuzzle.storage.database import Database
from netpuzzle.storage.recovery import RECOVERY_NOTES, forget_note
from netpuzzle.storage.table import Damaged

BRIEF_SECONDS, LINGERING_SECONDS = 3, 12
_PASSING_FAILURES = "store.cannot_save", "store.cannot_open"


class Notices:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._note: Message | None = None
        self._note_ends = 0.0
        self._alerts: list[Message] = []
        self._generation = -1
        self._recoveries: dict[str, Message] = {}  # These have been shown, under their notes' IDs.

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
        if not self._alerts:
            return
        alert = self._alerts.pop(0)
        for note_id, message in self._recoveries.items():
            if message is alert:
                self._database.write(note_id, partial(forget_note, note_id))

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
        if self._generation != database.generation:
            self._generation = database.generation
            self._alert_with_recoveries()
        return before != (self.note, self.alert, self._generation)

    def _alert_with_recoveries(self) -> None:
        for note in self._database.rows(RECOVERY_NOTES):
            if note.id not in self._recoveries:
                with suppress(Damaged):  # A recovery is then on its way, with a note of its own.
                    self._recoveries[note.id] = note.message(self._database.path.parent)
                    self.alert_with(self._recoveries[note.id])
