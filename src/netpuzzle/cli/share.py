"""`netpuzzle share`"""

import sys
import threading
from argparse import Namespace
from contextlib import suppress

from netpuzzle import codes
from netpuzzle.cli.inputs import chosen_board, chosen_host, position_of
from netpuzzle.cli.status import complain
from netpuzzle.phone.addresses import local_addresses
from netpuzzle.phone.qr import qr_text
from netpuzzle.phone.server import Server
from netpuzzle.problem import Problem
from netpuzzle.storage.store import Store, default_folder
from netpuzzle.words.catalogue import words_in


def run(arguments: Namespace, language: str) -> int:
    words, store = words_in(language), Store(default_folder())
    settings, problems = store.preferences.now, store.database.problems
    store.database.close()
    while not problems.empty():
        complain(words.problem(problems.get()))
    usual = codes.Size.of_difficulty(settings.difficulty, settings.larger_boards)
    position = position_of(chosen_board(arguments) or usual)
    if not (host := chosen_host(arguments) or next(iter(local_addresses()), None)):
        raise Problem("phone.no_network")
    server = Server(host, arguments.port)
    with suppress(KeyboardInterrupt):
        links = server.share(
            position,
            codes.Puzzle(position.board, position.code),
            hints=not (arguments.no_hints or position.race),
            larger=settings.larger_boards,
            hosted=settings.page_address,
        )
        print(*links, sep="\n", flush=True)
        for caption, link in zip(("phone.game", "phone.race"), links, strict=True):
            print(f"\n{words(caption)}\n{qr_text(link, colour=sys.stdout.isatty())}")
        print(f"\n{words('phone.advice')}\n{words('cli.serving')}", flush=True)
        while not threading.Event().wait(3600):  # a wait with no end ignores Ctrl+C on Windows
            pass
    server.stop()
    return 0
