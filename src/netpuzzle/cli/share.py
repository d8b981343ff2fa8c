"""`netpuzzle share` serves a game to phones without opening a window."""

import threading
import time
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing, suppress

from netpuzzle.cli.console import complain, exit_on_termination, shows_colour
from netpuzzle.cli.operands import chosen_host, chosen_listing
from netpuzzle.phone.qr import qr_text
from netpuzzle.phone.sharing import Sharing
from netpuzzle.play.packs.shelf import Shelf
from netpuzzle.play.session.jobs import share_the_interpreter
from netpuzzle.play.session.switcher import GameSwitcher
from netpuzzle.problem import Problem
from netpuzzle.storage.backup import save_what_is_left
from netpuzzle.storage.folders import default_folder
from netpuzzle.storage.store import Store
from netpuzzle.words.catalogue import Words, words_in

NAP = 0.1  # On Windows, Ctrl+C is noticed only between waits.


def run(arguments: Namespace, language: str) -> int:
    words, board, host = words_in(language), chosen_listing(arguments), chosen_host(arguments)
    share_the_interpreter()
    exit_on_termination()
    store = Store(default_folder(), **({"hints": False} if arguments.no_hints else {}))
    with closing(GameSwitcher(store, has_room=True)) as games, suppress(KeyboardInterrupt):
        shelf = Shelf(games)
        if board:
            shelf.open(board, goes_on=True)
        else:
            games.resume_last()
        games.jobs.finish()
        if arrival := shelf.arrival:
            for remark in arrival.remarks:
                complain(words.say(remark))
            if arrival.pack and arrival.earlier:  # Nobody can be asked here, so both are kept.
                shelf.take_in(arrival.pack)
                games.jobs.finish()
        called = threading.Event()
        sharing = Sharing(games, host, called.set, shelf)
        links = (sharing.open_in_the_browser if arguments.open else sharing.start)(
            port=arguments.port
        )
        try:
            print(*links, sep="\n", flush=True)
            if not arguments.open:
                _print_codes(links, words)
            print(words("cli.serving"), flush=True)
            _serve(games, sharing, called, words)
        finally:
            sharing.stop()
            if news := save_what_is_left(store):
                complain(words.say(news))
    return 0


def _print_codes(links: Sequence[str], words: Words) -> None:
    for caption, link in zip(("phone.game", "phone.race"), links, strict=True):
        print(f"\n{words(caption)}\n{qr_text(link, colour=shows_colour())}")
    print(f"\n{words('phone.advice')}")


def _serve(games: GameSwitcher, sharing: Sharing, called: threading.Event, words: Words) -> None:
    while True:
        called.wait(NAP)
        called.clear()
        try:
            games.tick(time.perf_counter(), on_phone=sharing.is_watched)
            games.jobs.poll()
        except Problem as problem:
            games.notices.explain(problem)
        sharing.serve()
        games.notices.update()
        if alert := games.notices.alert:
            complain(words.say(alert))
            games.notices.dismiss_alert()
