"""Lets the window and the phone hear of changes, without `play` knowing of either."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Signal(Generic[T]):
    def __init__(self) -> None:
        self._listeners: list[Callable[[T], object]] = []

    def connect(self, listener: Callable[[T], object]) -> None:
        self._listeners.append(listener)

    def disconnect_all(self) -> None:
        self._listeners.clear()

    def emit(self, value: T) -> None:
        for listener in self._listeners:
            listener(value)
