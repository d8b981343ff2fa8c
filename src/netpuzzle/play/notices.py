"""What the player is being told: one passing note, and alerts that stay until dismissed."""

import time

from netpuzzle.message import Message
from netpuzzle.storage.database import Database

BRIEF_SECONDS, LINGERING_SECONDS = 3, 12


class Notices:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._note: Message | None = None
        self._note_ends = 0.0
        self._alerts: list[Message] = []

    @property
    def note(self) -> Message | None:
        return self._note

    @property
    def alert(self) -> Message | None:
        return next(iter(self._alerts), None)

    def confirm(self, key: str, **values: object) -> None:
        """That a command has worked: a glance is enough."""
        self._note, self._note_ends = Message(key, **values), time.monotonic() + BRIEF_SECONDS

    def explain(self, message: Message) -> None:
        self._note, self._note_ends = message, time.monotonic() + LINGERING_SECONDS

    def alert_with(self, message: Message) -> None:
        """Show a message until the player dismisses it."""
        self._alerts.append(message)

    def clear_note(self) -> None:
        self._note = None

    def dismiss_alert(self) -> None:
        del self._alerts[:1]

    def update(self) -> bool:
        """Whether there is something else to show now."""
        before, database = (self.note, self.alert), self._database
        if time.monotonic() > self._note_ends:
            self._note = None
        while not database.problems.empty():
            self._alerts.append(database.problems.get())
        # A warning about the disk goes by itself once the disk has recovered.
        self._alerts = [
            alert
            for alert in self._alerts
            if alert.key != "store.cannot_save" or alert is database.failure
        ]
        return before != (self.note, self.alert)
