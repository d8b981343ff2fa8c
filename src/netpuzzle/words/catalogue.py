"""Messages by key, in the player's language."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from gettext import c2py
from pathlib import Path
from typing import NamedTuple

import polib

from netpuzzle.message import Message
from netpuzzle.resources import LOCALES

LANGUAGES = sorted(path.name for path in LOCALES.iterdir() if path.is_dir())
FALLBACK = "en"
AT_LAUNCH = "window.po"  # It has Home's words, so it is looked in first.


class Words:
    """One language's messages. Each catalogue in its folder is read when it is first needed."""

    def __init__(self, folder: Path, is_aloud: bool = False) -> None:
        self.language, self.is_aloud = folder.name, is_aloud
        self._paths = sorted(folder.glob("*.po"), key=lambda path: (path.name != AT_LAUNCH, path))
        rule = _catalogue(self._paths[0]).plural_rule
        self._plural_form = c2py(rule.partition(" plural=")[2].partition(";")[0])

    def __call__(self, key: str, /, **values: object) -> str:
        """Return the message with its blanks filled. A `count` picks the plural form."""
        values |= {name: self.say(v) for name, v in values.items() if isinstance(v, Message)}
        names = [f"aloud.{key}"] * self.is_aloud + [key]
        forms = next(
            (each[name] for name in names for each in self._messages() if name in each), [key]
        )
        count = values.get("count")
        form = self._plural_form(count) if isinstance(count, int) and forms[1:] else 0
        return forms[form].format(**values)

    @cached_property
    def aloud(self) -> "Words":
        """For a screen reader, each message that points at the drawing gives way to its twin."""
        return Words(self._paths[0].parent, is_aloud=True)

    def say(self, message: Message) -> str:
        return self(message.key, **message.values)

    def listed(self, items: Sequence[str], joint: str = "list.and") -> str:
        *first, last = items
        return self(joint, first=", ".join(first), last=last) if first else last

    def section(self, *prefixes: str) -> dict[str, object]:
        """Return the unfilled messages with these prefixes, for the page. A plural is a list."""
        return {
            key: forms if forms[1:] else forms[0]
            for messages in self._messages()
            for key, forms in messages.items()
            if key.startswith(prefixes)
        }

    def _messages(self) -> Iterator[dict[str, list[str]]]:
        return (_catalogue(path).messages for path in self._paths)


class Catalogue(NamedTuple):
    plural_rule: str
    messages: dict[str, list[str]]  # Each has one form, or its plural forms.


@cache
def _catalogue(path: Path) -> Catalogue:
    entries = polib.pofile(path, encoding="utf-8")
    messages = {
        entry.msgid: list(entry.msgstr_plural.values()) or [entry.msgstr]
        for entry in entries.translated_entries()
    }
    return Catalogue(entries.metadata["Plural-Forms"], messages)


@cache
def words_in(language: str) -> Words:
    return Words(LOCALES / language)


def language_name(language: str) -> str:
    """Return a language's name for itself, without reading the rest of its messages."""
    return _catalogue(LOCALES / language / "language.po").messages["app.language"][0]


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
