"""Reads and writes boards as text. Each format has a module of its own."""

from netpuzzle.codes.game_ids import game_id
from netpuzzle.codes.links import Position
from netpuzzle.codes.reader import Opening, parse_any
from netpuzzle.codes.seeds import MAX_SEED_LENGTH, SeedCode, parse_seed
from netpuzzle.codes.size import DIFFICULTIES, MAX_SIDE, MIN_SIDE, Size, parse_size
from netpuzzle.codes.spec import (
    BoardSpec,
    History,
    Puzzle,
    SharedResult,
    build,
    parse,
    parse_game_id,
)
from netpuzzle.codes.text import MAX_TEXT_LENGTH, excerpt, harmless, is_unprintable, unwrap

__all__ = [
    "DIFFICULTIES",
    "MAX_SEED_LENGTH",
    "MAX_SIDE",
    "MAX_TEXT_LENGTH",
    "MIN_SIDE",
    "BoardSpec",
    "History",
    "Opening",
    "Position",
    "Puzzle",
    "SeedCode",
    "SharedResult",
    "Size",
    "build",
    "excerpt",
    "game_id",
    "harmless",
    "is_unprintable",
    "parse",
    "parse_any",
    "parse_game_id",
    "parse_seed",
    "parse_size",
    "unwrap",
]
