"""Random input on every screen. Whatever it does, the game must not fall over or lose a move."""

from contextlib import closing
from random import Random

import pygame
import pytest

from netpuzzle.storage.game_log import read_log
from netpuzzle.storage.store import Store
from tests.support.trials import first_of

KEYS = [
    *"hhhwwclzzyrpnb123m0+-jix",
    *["shift+l", "shift+d"],
    *["space", "return", "escape", "tab"] * 3,
    *["up", "down", "left", "right", "shift+left", "shift+tab", "shift+w", "shift+space"],
    *["f1", "end", "backspace", "ctrl+o", "ctrl+a", "ctrl+c", "ctrl+shift+c", "ctrl+v"],
]
BOARDS = ["3x3:2d49fc222", "tatham-wrap-walls", "no-solution", "four-solutions", "30x4-a"]
BOARDS += ["hex5w+walls-a", "rhombi14+holes-a", "tri2x2w:11"]
QUICK = {"control": "point", "assistant": "locks", "strokes": True, "locks_behind": True}


def fidget(rig, random):
    width, height = rig.app.window.size
    points = [(random.randrange(width), random.randrange(height)) for _ in range(3)]
    match random.randrange(40):
        case 0:
            rig.resize((random.randrange(480, 1200), random.randrange(480, 1000)))
        case 1 | 2:
            rig.type(random.choice(["4", "w", "-", "я", " ", "\u200b"]))
        case 3 | 4:
            rig.send(pygame.MOUSEWHEEL, x=0, y=random.randint(-9, 9))
        case 5 | 6 | 7:
            rig.drag(*points, button=random.randint(1, 3))
        case 8:
            rig.send(pygame.MOUSEBUTTONDOWN, pos=points[0], button=random.randint(1, 3))
        case number if number < 18:
            rig.drag(points[0])
        case _:
            rig.keys(*random.choices(KEYS, k=3))


@pytest.mark.parametrize("seed", first_of(range(len(BOARDS)), 2))
def test_random_input(start, seed):
    rig, random = start(BOARDS[seed], **QUICK if seed % 2 else {}), Random(seed)
    for _ in range(400):
        if random.randrange(100) == 0 and rig.shell.stack.is_at_board and not rig.game.solved:
            rig.app.guarded(rig.controller.solution_show.begin)
        fidget(rig, random)
    rig.close()
    with closing(Store(rig.home)) as store:
        log = store.games.log_at(rig.games.active.saved.point) or "0 0"
    assert read_log(rig.game.start, log).last_position(rig.game.given).moves == rig.game.moves
