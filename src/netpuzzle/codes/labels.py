"""The words that go with a made board, and how long they may be."""

from typing import NamedTuple

MOST_CHARACTERS = {"title": 60, "author": 40, "note": 280}


class Labels(NamedTuple):
    title: str = ""
    author: str = ""
    note: str = ""
