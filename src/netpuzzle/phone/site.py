"""What the server answers: a WSGI application with a fixed list of files and three routes."""

import hashlib
import secrets
import threading
import time
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from http import HTTPStatus
from pathlib import PurePosixPath
from urllib.parse import parse_qsl
from wsgiref.types import StartResponse, WSGIEnvironment

from netpuzzle import codes
from netpuzzle.codes import Position
from netpuzzle.codes.links import fragment, parse_fragment
from netpuzzle.core.hint import next_hint
from netpuzzle.core.search import TooHard
from netpuzzle.phone.page import MEDIA_TYPES, as_json, page_files
from netpuzzle.problem import Problem
from netpuzzle.words.catalogue import FALLBACK, LANGUAGES, Words, words_in
from netpuzzle.words.pages import hint_pages

BOARDS_KEPT = 32  # large boards that a link can still fetch
MOST_PAGES = 40
HINT_SECONDS = 8
HEADERS = [
    (
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "no-referrer"),
    ("Cache-Control", "no-cache"),
]


class Refusal(Exception):
    def __init__(self, status: HTTPStatus, message: str = "") -> None:
        self.status, self.message = status, message


@dataclass
class LinkAccess:
    """All that one token gives."""

    token: str = field(default_factory=lambda: secrets.token_hex(12))
    hints: bool = False
    sizes: dict[str, str] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=page_files)
    boards: dict[str, str] = field(default_factory=dict)

    def offer(self, hints: bool, sizes: dict[str, str]) -> None:
        self.hints, self.sizes, self.files = hints, sizes, page_files(hints, sizes)

    def path_to(self, position: Position) -> str:
        text = fragment(position)
        if not position.fits_a_link:
            key = hashlib.sha256(text.encode()).hexdigest()[:8]
            self.boards = dict([*self.boards.items(), (key, text)][-BOARDS_KEPT:])
            text = f"fetch={key}"
        return f"/{self.token}/#{text}"


class Site:
    def __init__(self) -> None:
        self.player, self.rival = LinkAccess(), LinkAccess()
        # Threads share one interpreter: every further one that thinks takes time from the window.
        self._thinking = threading.Lock()

    def __call__(self, request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        status = HTTPStatus.OK
        try:
            body, suffix = self._answer(request)
        except Refusal as refusal:
            status, suffix = refusal.status, ".json"
            body = as_json({"error": refusal.message or status.phrase})
        headers = [("Content-Type", MEDIA_TYPES[suffix]), ("Content-Length", str(len(body)))]
        start(f"{status.value} {status.phrase}", headers + HEADERS)
        return [] if request["REQUEST_METHOD"] == "HEAD" else [body]

    def _answer(self, request: WSGIEnvironment) -> tuple[bytes, str]:
        token, slash, name = request["PATH_INFO"].removeprefix("/").partition("/")
        access, name = self._access(token), name or "index.html"
        routes = {"board", *["new"] * bool(access.sizes), *["hint"] * access.hints}
        if not slash or (name not in access.files and name not in routes):
            raise Refusal(HTTPStatus.NOT_FOUND)
        if request["REQUEST_METHOD"] not in (("POST",) if name == "hint" else ("GET", "HEAD")):
            raise Refusal(HTTPStatus.METHOD_NOT_ALLOWED)
        if name in access.files:
            return access.files[name], PurePosixPath(name).suffix
        query = dict(parse_qsl(request["QUERY_STRING"]))
        if name == "board":
            answer: object = {"fragment": _pick(access.boards, query.get("key"))}
        elif name == "new":
            puzzle = codes.build(codes.parse(_pick(access.sizes, query.get("difficulty"))))
            answer = {"fragment": fragment(Position(puzzle.board, puzzle.code))}
        else:
            answer = self._hint(request["wsgi.input"].read().decode(errors="replace"), query)
        return as_json(answer), ".json"

    def _access(self, token: str) -> LinkAccess:
        for access in self.player, self.rival:
            if secrets.compare_digest(token.encode(), access.token.encode()):
                return access
        raise Refusal(HTTPStatus.NOT_FOUND)

    def _hint(self, body: str, query: dict[str, str]) -> object:
        words = words_in(query["lang"] if query.get("lang") in LANGUAGES else FALLBACK)
        try:
            position = parse_fragment(body)
        except Problem as problem:
            raise Refusal(HTTPStatus.BAD_REQUEST, words.problem(problem)) from None
        focus = query.get("focus", "0")
        if not (focus.isdecimal() and len(focus) < 7 and int(focus) < len(position.board.tiles)):
            raise Refusal(HTTPStatus.BAD_REQUEST)
        if not self._thinking.acquire(timeout=2):
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, words("page.busy"))
        try:
            return _hint_answer(position, int(focus), words)
        except Problem as problem:
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, words.problem(problem)) from None
        finally:
            self._thinking.release()


def _pick(options: dict[str, str], key: str | None) -> str:
    if key not in options:
        raise Refusal(HTTPStatus.NOT_FOUND)
    return options[key]


def _hint_answer(position: Position, focus: int, words: Words) -> object:
    deadline = time.monotonic() + HINT_SECONDS

    def checkpoint() -> None:
        if time.monotonic() > deadline:
            raise TooHard

    hint = next_hint(position.board, position.locks, focus, checkpoint)
    if hint is None:
        return {"pages": []}
    pages = hint_pages(hint, position.board.grid, words)[:MOST_PAGES]
    return {"cell": hint.reason.cell, "turn": hint.reason.turns[0], "pages": [*map(asdict, pages)]}
