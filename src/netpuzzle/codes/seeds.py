"""A seed code, such as `7x7-k3f9q2`, names the same board on every computer."""

import os
import unicodedata
from datetime import date
from typing import NamedTuple

from netpuzzle.codes.size import Size
from netpuzzle.codes.text import excerpt, is_unprintable, trim
from netpuzzle.problem import Unreadable

MAX_SEED_LENGTH = 64
_MOST_PARTS_OF_A_LETTER = 4
_SEED_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # The look-alikes 0, 1, i, l and o are left out.
FIRST_DAY = date(2026, 1, 1)  # Its daily boards are number 1.


class SeedCode(NamedTuple):
    size: Size
    seed: str

    def __str__(self) -> str:
        return f"{self.size}-{self.seed}"

    @classmethod
    def fresh(cls, size: Size) -> "SeedCode":
        return cls(
            size, "".join([_SEED_LETTERS[die % len(_SEED_LETTERS)] for die in os.urandom(6)])
        )

    @classmethod
    def daily(cls, size: Size, day: date) -> "SeedCode":
        return cls(size, f"daily-{day.isoformat()}")


def daily_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def parse_seed(text: str) -> str:
    seed = trim(text)
    # Normalising a long run of accents takes quadratic time, and could not shorten it enough.
    if len(seed) <= MAX_SEED_LENGTH * _MOST_PARTS_OF_A_LETTER:
        seed = trim(unicodedata.normalize("NFC", unicodedata.normalize("NFC", seed).casefold()))
    if not seed:
        raise Unreadable("code.seed_empty")
    if len(seed) > MAX_SEED_LENGTH:
        raise Unreadable("code.seed_long", length=len(seed), most=MAX_SEED_LENGTH)
    for character in seed:
        if is_unprintable(character):
            raise Unreadable("code.seed_control", character=excerpt(character))
    return seed
