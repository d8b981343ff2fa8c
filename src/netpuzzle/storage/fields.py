"""Checked access to the fields of a stored document."""

import re
from datetime import date
from typing import Any, TypeVar

Document = dict[str, Any]
T = TypeVar("T")

LARGEST = 10**12


class Damaged(Exception):
    pass


def typed(document: Document, key: str, kind: type[T]) -> T:
    value = document.get(key)
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise Damaged(key)
    return value


def number(document: Document, key: str, least: int = 0, most: int = LARGEST) -> int:
    value = typed(document, key, int)
    if not least <= value <= most:
        raise Damaged(key)
    return value


def token(document: Document, key: str) -> str:
    """Text that is safe as part of a file name."""
    value = typed(document, key, str)
    if not re.fullmatch("[0-9a-f-]{1,64}", value):
        raise Damaged(key)
    return value


def day(document: Document, key: str) -> date:
    try:
        return date.fromisoformat(typed(document, key, str))
    except ValueError as error:
        raise Damaged(key) from error
