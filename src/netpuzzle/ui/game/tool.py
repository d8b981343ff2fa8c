"""A tool decides what a click on a tile does."""

from enum import Enum, auto


class Tool(Enum):
    TURN = auto()
    MARKS = auto()
    HALF_TURN = auto()
    SOURCE = auto()
