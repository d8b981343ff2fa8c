"""Answers the page's requests. It is a WSGI application with a fixed list of files and routes."""

import gzip
import hashlib
import html
import json
import re
import secrets
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus
from pathlib import PurePosixPath
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar, get_origin
from urllib.parse import parse_qsl
from wsgiref.types import StartResponse, WSGIEnvironment

from netpuzzle.codes import Position
from netpuzzle.codes.links import fragment
from netpuzzle.phone.live import LiveGame, Sync
from netpuzzle.phone.page import MEDIA_TYPES, as_json, page_files
from netpuzzle.phone.submissions import OfflineCopy, RaceEntry
from netpuzzle.problem import Problem, Unreadable
from netpuzzle.words.catalogue import FALLBACK, LANGUAGES, Words, words_in

T = TypeVar("T")
PATIENCE = 3  # A request waits this many seconds for the game's thread.
Body = TypeVar("Body", bound=NamedTuple)
LARGEST = 10**9
_IDS = "phone", "id"
BOARDS_KEPT = 32  # A link can still fetch this many large boards.
WORK_A_SECOND = 1000  # Each link has this allowance, counted in commands.
WORK_OF_A_REQUEST, WORK_OF_A_BOARD = 4, 100
WORTH_PACKING = 2000  # A smaller answer, such as most of a game's, is sent as it is.
POSTED = "sync", "keep", "race"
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


class Mailbox:
    """`wake` tells the game's thread to call `serve`."""

    def __init__(self, wake: Callable[[], object]) -> None:
        self._wake = wake
        self._letters: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()

    def ask(self, errand: Callable[[], T]) -> T:
        """Wait for the game's thread to run an errand. Raise what it raises, or TimeoutError."""
        answer: Future[T] = Future()
        self._letters.put((errand, answer))
        self._wake()
        try:
            return answer.result(PATIENCE)
        finally:
            answer.cancel()

    def serve(self) -> None:
        for _ in range(self._letters.qsize()):
            errand, answer = self._letters.get()
            if answer.set_running_or_notify_cancel():
                try:
                    answer.set_result(errand())
                except Exception as error:  # noqa: BLE001 - `ask` raises it on the other thread
                    answer.set_exception(error)


def read_body(kind: type[Body], body: bytes) -> Body:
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
    """Allows `rate` units of work a second. A few seconds' worth can be saved up."""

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


class Refusal(Exception):
    def __init__(self, status: HTTPStatus, message: str = "") -> None:
        self.status, self.message = status, message


class Request(NamedTuple):
    access: "LinkAccess"
    query: dict[str, str]
    body: bytes
    words: Words


Routes = dict[str, Callable[[Request], object]]


@dataclass
class LinkAccess:
    """Holds everything that one link's token gives access to."""

    token: str
    files: dict[str, bytes]
    boards: dict[str, str] = field(default_factory=dict)
    allowance: Allowance = field(default_factory=partial(Allowance, WORK_A_SECOND))

    def path_to(self, position: Position) -> str:
        """Return a link's path. A board too large to travel in it is kept here for fetching."""
        text = fragment(position)
        if not position.fits_a_link:
            key = hashlib.sha256(text.encode()).hexdigest()[:8]
            self.boards = dict([*self.boards.items(), (key, text)][-BOARDS_KEPT:])
            text = f"fetch={key}"
        return f"/{self.token}/#{text}"


class Site:
    def __init__(self, tokens: list[str], live: LiveGame, mailbox: Mailbox) -> None:
        self.player = LinkAccess(tokens[0], page_files(role="live"))
        self.rival = LinkAccess(tokens[1], page_files(role="rival"))
        self._live, self._mailbox = live, mailbox

    def __call__(self, environment: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        status = HTTPStatus.OK
        try:
            body, suffix = self._answer(environment)
        except Refusal as refusal:
            status, suffix = refusal.status, ".json"
            body = as_json({"error": refusal.message or status.phrase})
            if status is HTTPStatus.NOT_FOUND and environment["PATH_INFO"].endswith(("/", ".html")):
                body, suffix = _old_link_page(environment.get("HTTP_ACCEPT_LANGUAGE", "")), ".html"
        headers = [("Content-Type", MEDIA_TYPES[suffix]), ("Vary", "Accept-Encoding")]
        if len(body) > WORTH_PACKING and "gzip" in environment.get("HTTP_ACCEPT_ENCODING", ""):
            body, headers = gzip.compress(body, 1), [*headers, ("Content-Encoding", "gzip")]
        headers.append(("Content-Length", str(len(body))))
        start(f"{status.value} {status.phrase}", headers + HEADERS)
        return [] if environment["REQUEST_METHOD"] == "HEAD" else [body]

    def _answer(self, environment: WSGIEnvironment) -> tuple[bytes, str]:
        token, slash, name = environment["PATH_INFO"].removeprefix("/").partition("/")
        access, name = self._access(token), name or "index.html"
        routes = self._routes(access)
        if not slash or (name not in access.files and name not in routes):
            raise Refusal(HTTPStatus.NOT_FOUND)
        if environment["REQUEST_METHOD"] not in (("POST",) if name in POSTED else ("GET", "HEAD")):
            raise Refusal(HTTPStatus.METHOD_NOT_ALLOWED)
        if name in access.files:
            return access.files[name], PurePosixPath(name).suffix
        query = dict(parse_qsl(environment["QUERY_STRING"]))
        words = words_in(query["lang"] if query.get("lang") in LANGUAGES else FALLBACK)
        try:
            answer = routes[name](Request(access, query, environment["wsgi.input"].read(), words))
        except Unreadable as problem:
            raise Refusal(HTTPStatus.BAD_REQUEST, words.say(problem)) from None
        except Problem as problem:
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, words.say(problem)) from None
        except TimeoutError:
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE) from None
        return as_json(answer), ".json"

    def _access(self, token: str) -> LinkAccess:
        for access in self.player, self.rival:
            if secrets.compare_digest(token.encode(), access.token.encode()):
                return access
        raise Refusal(HTTPStatus.NOT_FOUND)

    def _routes(self, access: LinkAccess) -> Routes:
        if access is self.rival:
            return {"board": _board, "race": self._race}
        return {"board": _board, "sync": self._sync, "keep": self._keep, "games": self._games}

    def _sync(self, request: Request) -> object:
        sync = read_body(Sync, request.body)
        _spend(request, WORK_OF_A_REQUEST + len(sync.commands))
        return self._mailbox.ask(partial(self._live.sync, sync, request.words))

    def _games(self, request: Request) -> object:
        return self._mailbox.ask(partial(self._live.other_games, request.words))

    def _keep(self, request: Request) -> object:
        _spend(request, WORK_OF_A_BOARD)
        return self._mailbox.ask(partial(self._live.keep, read_body(OfflineCopy, request.body)))

    def _race(self, request: Request) -> object:
        _spend(request, WORK_OF_A_BOARD + len(request.body) // 20)
        entry = read_body(RaceEntry, request.body)
        return {"results": self._mailbox.ask(partial(self._live.race, entry))}


def _board(request: Request) -> object:
    text = request.access.boards.get(request.query.get("key", ""))
    if not text:
        raise Refusal(HTTPStatus.NOT_FOUND)
    return {"fragment": text}


def _spend(request: Request, work: int) -> None:
    if not request.access.allowance.spend(work):
        raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, request.words("page.busy"))


def _old_link_page(accepted: str) -> bytes:
    words = words_in(accepted[:2].lower() if accepted[:2].lower() in LANGUAGES else FALLBACK)
    name, text = html.escape(words("page.name")), html.escape(words("page.expired"))
    return (
        f'<!doctype html><html lang="{words.language}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width"><meta name="color-scheme" '
        f'content="dark light"><title>{name}</title><h1>{name}</h1><p>{text}</p></html>'
    ).encode()
