"""Reads a gettext catalogue, a message when it is needed: polib takes a tenth of the launch."""

import json
import re
from collections.abc import Callable
from functools import cached_property
from gettext import c2py
from pathlib import Path

_ENTRY = re.compile(r'^msgid "(.*)"\n(?:msgid_plural .*\n)?((?:(?:msgstr|").*\n)+)', re.MULTILINE)
_FORM = re.compile(r"^msgstr(?:\[\d\])?", re.MULTILINE)


class PoFile:
    def __init__(self, path: Path) -> None:
        self._entries = dict(_ENTRY.findall(path.read_text("utf-8") + "\n"))
        self._forms: dict[str, list[str]] = {}

    @cached_property
    def plural_form(self) -> Callable[[int], int]:
        return c2py(self.forms("")[0].partition(" plural=")[2].partition(";")[0])

    @property
    def keys(self) -> list[str]:
        return [key for key in self._entries if key]

    def forms(self, key: str) -> list[str]:
        """The message, or its plural forms. An unknown key stands for itself."""
        if key not in self._forms:
            forms = _FORM.split(self._entries.get(key, ""))[1:]
            # A line of a message is a string in the same notation as JSON's.
            lines = [form.strip().split("\n") for form in forms]
            self._forms[key] = ["".join(map(json.loads, each)) for each in lines] or [key]
        return self._forms[key]
