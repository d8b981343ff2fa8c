"""Reads what Simon Tatham's Net and its ports hand over besides a game ID: links and saves."""

import re
from urllib.parse import unquote

from netpuzzle.codes.spec import History, parse, parse_game_id
from netpuzzle.codes.text import excerpt
from netpuzzle.core.board import Board
from netpuzzle.core.grid import Grid
from netpuzzle.core.moves import Change, Kind, Move, summed
from netpuzzle.problem import Unreadable

APP_LINK = "sgtpuzzles:"  # The Android port shares a game as `sgtpuzzles:net:3x3:…`.
SAVE_START = "SAVEFILE:"
SAVE_LINE = re.compile(r"\s*([A-Z]{1,8}) *:([0-9]{1,7}):")  # That many characters follow.
_STEP = re.compile(r"([ACFL])([0-9]{1,3}),([0-9]{1,3})")
_TURNS = {"C": 1, "A": -1, "F": 2, "L": 0}


def is_site_fragment(fragment: str) -> bool:
    return bool(re.match("[0-9]", fragment)) and "=" not in fragment


def refuse_other_games(link: str) -> None:
    """Raise Unreadable if a link is to another of his games.

    On other people's sites only Netslide is looked for, since its game IDs would pass for Net's.
    """
    page = re.search(r"/puzzles/(?:js|java)/(\w+)\.html|/(netslide)\b", link)
    if page:
        _check_game(page[1] or page[2])


def read_site_link(address: str, fragment: str) -> Board:
    """Read the game ID in a link to his site, or raise Unreadable."""
    refuse_other_games(address)
    return _linked_board(fragment)


def read_app_link(link: str) -> Board:
    """Read the game ID in a link that starts with APP_LINK, or raise Unreadable."""
    game, _, game_id = link[len(APP_LINK) :].partition(":")
    _check_game(game.strip("/"))
    return _linked_board(game_id)


def _check_game(name: str) -> None:
    if name.lower() != "net":
        raise Unreadable("tatham.other_game", game=excerpt(name.capitalize()))


def _linked_board(text: str) -> Board:
    board = parse(unquote(text))
    if not isinstance(board, Board):
        raise Unreadable("link.no_board")
    return board


def read_save(text: str) -> History:
    """Read a save's moves up to the one at which it stood, or raise Unreadable."""
    lines = _save_lines(text)
    fields = dict(lines)
    game = _field(fields, "GAME")
    if game != "Net":
        raise Unreadable("tatham.other_game", game=excerpt(game))
    start = parse_game_id(f"{_field(fields, 'CPARAMS')}:{_field(fields, 'DESC')}")
    moves = [(key, value) for key, value in lines if key in ("MOVE", "SOLVE", "RESTART")]
    place = _field(fields, "STATEPOS")
    if not (re.fullmatch("[0-9]{1,7}", place) and 1 <= int(place) <= len(moves) + 1):
        raise Unreadable("tatham.damaged", field="STATEPOS")
    return History(start, tuple(_replay(start.grid, moves[: int(place) - 1])))


def _save_lines(text: str) -> list[tuple[str, str]]:
    lines, end = [], 0
    while head := SAVE_LINE.match(text, end):
        end = head.end() + int(head[2])
        if end > len(text) or text[end : end + 1].strip():
            raise Unreadable("tatham.damaged", field=head[1])
        lines.append((head[1], text[head.end() : end]))
    return lines


def _field(fields: dict[str, str], name: str) -> str:
    if name not in fields:
        raise Unreadable("tatham.damaged", field=name)
    return fields[name]


def _replay(grid: Grid, lines: list[tuple[str, str]]) -> list[Move]:
    moves: list[Move] = []
    since_restart: list[Change] = []
    for key, value in lines:
        if key == "RESTART":
            kind = Kind.RESTART
            changes = summed(since_restart, grid, direction=-1)
            since_restart = []
        else:
            changes = summed(_steps(grid, key, value), grid)
            since_restart += changes
            turned = any(change.turns for change in changes)
            kind = Kind.HINT if key == "SOLVE" else Kind.TURN if turned else Kind.LOCK
        if changes:
            moves.append(Move(kind, tuple(changes)))
    return moves


def _steps(grid: Grid, key: str, value: str) -> list[Change]:
    steps = []
    # J marks a jumble, and S the solver's move.
    for word in filter(None, value.lstrip("JS").split(";")):
        step = _STEP.fullmatch(word)
        if not step or int(step[2]) >= grid.width or int(step[3]) >= grid.height:
            raise Unreadable("tatham.damaged", field=key)
        cell = int(step[3]) * grid.width + int(step[2])
        steps.append(Change(cell, _TURNS[step[1]], step[1] == "L"))
    return steps
