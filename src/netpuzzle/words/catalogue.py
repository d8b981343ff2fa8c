"""Messages by key, in the player's language."""

import os
import re
from collections.abc import Iterable, Sequence
from functools import cache
from gettext import c2py
from pathlib import Path

import polib

from netpuzzle.message import Message
from netpuzzle.resources import LOCALES

LANGUAGES = sorted(path.name for path in LOCALES.iterdir() if path.is_dir())
FALLBACK = "en"


class Words:
    """One language's messages, gathered from the catalogues in its folder."""

    def __init__(self, folder: Path) -> None:
        self.language = folder.name
        catalogues = [polib.pofile(path, encoding="utf-8") for path in sorted(folder.glob("*.po"))]
        rule = catalogues[0].metadata["Plural-Forms"].partition(" plural=")[2]
        self._plural_form = c2py(rule.partition(";")[0])
        self._forms = {
            entry.msgid: list(entry.msgstr_plural.values()) or [entry.msgstr]
            for catalogue in catalogues
            for entry in catalogue.translated_entries()
        }

    def __call__(self, key: str, /, **values: object) -> str:
        """Return the message with its blanks filled. A `count` picks the plural form."""
        values |= {name: self.say(v) for name, v in values.items() if isinstance(v, Message)}
        forms, count = self._forms.get(key, [key]), values.get("count")
        form = self._plural_form(count) if isinstance(count, int) and forms[1:] else 0
        return forms[form].format(**values)

    def say(self, message: Message) -> str:
        return self(message.key, **message.values)

    def listed(self, items: Sequence[str], joint: str = "list.and") -> str:
        *first, last = items
        return self(joint, first=", ".join(first), last=last) if first else last

    def section(self, *prefixes: str) -> dict[str, object]:
        """Return the unfilled messages with these prefixes, for the page. A plural is a list."""
        wanted = {key: forms for key, forms in self._forms.items() if key.startswith(prefixes)}
        return {key: forms if forms[1:] else forms[0] for key, forms in wanted.items()}


@cache
def words_in(language: str) -> Words:
    return Words(LOCALES / language)


@cache
def language_name(language: str) -> str:
    """Return a language's name for itself, without reading the rest of its messages."""
    catalogue = polib.pofile(LOCALES / language / "language.po", encoding="utf-8")
    return {entry.msgid: entry.msgstr for entry in catalogue}["app.language"]


def system_language(last_resort: Iterable[str] = ()) -> str:
    """Return the first language that we have among those that the environment asks for."""
    asked = os.environ.get("LANGUAGE", "").split(":")
    asked += [name for key in ("LC_ALL", "LC_MESSAGES", "LANG") if (name := os.environ.get(key))][
        :1
    ]
    for name in filter(None, asked) if any(asked) else last_resort:
        if (language := re.split("[-_.@]", name)[0].lower()) in LANGUAGES:
            return language
    return FALLBACK


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
