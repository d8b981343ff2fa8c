"""Checks a request's JSON body, and limits how much work a link may ask for."""

import json
import re
import time
from typing import NamedTuple, TypeVar, get_origin

from netpuzzle.problem import Unreadable

T = TypeVar("T", bound=NamedTuple)
LARGEST = 10**9
_IDS = "phone", "id"


def read_body(kind: type[T], body: bytes) -> T:
    """Read a body into the fields of `kind`. A missing or ill-typed field is Unreadable."""
    try:
        fields = json.loads(body)
        request = kind._make({**kind._field_defaults, **fields}[name] for name in kind._fields)
    except (ValueError, TypeError, KeyError, RecursionError):
        raise Unreadable("phone.bad_request") from None
    for (name, wanted), value in zip(kind.__annotations__.items(), request, strict=True):
        plain: object = get_origin(wanted) or wanted
        if type(value) is not plain or not _is_in_bounds(name, value):
            raise Unreadable("phone.bad_request")
    return request


def _is_in_bounds(name: str, value: object) -> bool:
    if isinstance(value, str):
        return bool(re.fullmatch("[0-9a-z]{1,40}" if name in _IDS else "[^\ud800-\udfff]*", value))
    return not isinstance(value, int) or 0 <= value < LARGEST


class Allowance:
    """Allows so much work a second. A few seconds' worth can be saved up."""

    def __init__(self, rate: float, seconds: float = 5) -> None:
        self._rate, self._most = rate, rate * seconds
        self._left, self._time = self._most, time.monotonic()

    def spend(self, amount: float) -> bool:
        now = time.monotonic()
        self._left, self._time = min(self._most, self._left + (now - self._time) * self._rate), now
        if amount > self._left:
            return False
        self._left -= amount
        return True
