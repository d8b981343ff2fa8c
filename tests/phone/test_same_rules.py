"""Every rule that is written in both Python and JavaScript gives the same answers in both."""

import json
import re

import pytest

from netpuzzle import codes
from netpuzzle.codes.links import fragment
from netpuzzle.core.tilings.shape import polygon
from netpuzzle.phone.commands import MOVES
from netpuzzle.phone.live import MOST_COMMANDS
from netpuzzle.resources import ASSETS
from netpuzzle.ui.kit.theme import PALETTES, mix
from netpuzzle.words.catalogue import LANGUAGES, clock_text, words_in
from netpuzzle.words.sentences import piece_name
from scripts.vectors import VECTORS, WAYS, outcome
from tests.support.boards import board

PLAY_VECTORS = """async ([cases, ways]) => {
    const { turnTowards } = await import("./pointing.js");
    const { Game } = await import("./game.js");
    const { wastesNoTurn } = await import("./turns.js");
    const { asTiles, warningsFor } = await import("./warnings.js");
    const { tilings } = await (await fetch("setup.json")).json();
    return cases.map(({ link, history, given, commands }) => {
        const game = Object.assign(new Game(link, tilings), { given });
        const moves = history.split(" ").filter(Boolean);
        game.load(moves, moves.length);
        const turns = [game.turns, ...commands.map((each) => (game.play(each), game.turns))];
        const { board, flow, done, source } = game;
        const byte = (value) => Number(value ?? 0).toString(16).padStart(2, "0");
        const hex = (of) => game.tiles.map((_, cell) => byte(of(cell))).join("");
        const sorted = (links) => links.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
        const warned = warningsFor(game);
        const links = board.neighbours.flatMap((around, cell) =>
            around.flatMap((other, side) => (other < 0 ? [] : [[cell, side]])));
        const isFirst = (link) => `${board.firstEnd(...link)}` === `${link}`;
        return {
            id: board.id(game.tiles), moves: game.moves.join(" "), done, turns, source,
            wasteless: wastesNoTurn(game), loose: flow.loose.length, solved: flow.solved,
            showsSolution: game.showsSolution,
            redundant: links.filter((link) => isFirst(link) && game.isRedundant(...link)),
            pointed: hex((cell) =>
                turnTowards(board, cell, game.tiles[cell], ways[cell % ways.length])),
            locks: hex((cell) => game.locks[cell]),
            live: hex((cell) => flow.live[cell]),
            sealed: hex((cell) => flow.islands.flat().includes(cell)),
            loops: hex((cell) => asTiles(board, flow.loops.flat()).get(cell)),
            warned: {
                sealed: hex((cell) => warned.sealed.includes(cell)),
                loops: hex((cell) => warned.loops.get(cell)),
                clashes: sorted(warned.clashes),
                leaks: sorted(warned.leaks),
            },
        };
    });
}"""


def test_both_meet_the_vectors(desk, phones):
    cases = json.loads(VECTORS.read_text())
    played = phones.open(desk.share("5-a").race).evaluate(PLAY_VECTORS, [cases, WAYS])
    for case, in_javascript in zip(cases, played, strict=True):
        assert outcome(case) == case["outcome"] == in_javascript, case["link"]


def test_the_vectors_hold_every_kind_of_move():
    moves = " ".join(case["outcome"]["moves"] for case in json.loads(VECTORS.read_text()))
    kinds = set(re.findall(r"(?:^| )([a-z]\^?)", moves))
    assert kinds == {"t", "l", "m", "h", "r", "r^", "c", "k^", "b", "b^", "a", "j", "s"}


def test_both_read_a_links_locks_and_figures(desk, phones):
    position = codes.Position(board("5-a"), None, (0, 3, 4, 24), seconds=72, turns=31, hints=2)
    script = """async (link) => {
        const { Game } = await import("./game.js");
        const game = new Game(link, (await (await fetch("setup.json")).json()).tilings);
        const locked = [...game.locks.keys()].filter((cell) => game.locks[cell]);
        return [locked, game.seconds, game.turns, game.hints];
    }"""
    page = phones.open(desk.share("5-a").race)
    assert page.evaluate(script, fragment(position)) == [[0, 3, 4, 24], 72, 31, 2]


@pytest.mark.parametrize("language", LANGUAGES)
def test_both_write_times_counts_and_the_names_of_tiles_alike(desk, phones, language):
    times, counts = [0, 9.9, 59.9, 60, 3599, 3600, 36061], list(range(126))
    tiles = [(tile, sides) for sides in (3, 4, 6, 8) for tile in range(1, 1 << sides)]
    script = """async ([times, counts, tiles]) => {
        const { clockText, counted } = await import("./words.js");
        const { tileName } = await import("./describe.js");
        return [
            times.map(clockText),
            counts.map((count) => counted("page.turns", count)),
            tiles.map((each) => tileName(...each)),
        ];
    }"""
    page = phones.open(desk.share("5-a").race, locale=language)
    assert page.evaluate(script, [times, counts, [*map(list, tiles)]]) == [
        [clock_text(seconds) for seconds in times],
        [words_in(language)("page.turns", count=count) for count in counts],
        [piece_name(tile, polygon(sides)) for tile, sides in tiles],
    ]


def test_both_know_the_same_moves_and_the_size_of_a_request():
    script = (ASSETS / "phone" / "outbox.js").read_text("utf-8")
    assert f"const MOVES = {json.dumps(MOVES)};" in script
    assert f"const MOST_COMMANDS = {MOST_COMMANDS};" in script


def test_the_page_has_the_windows_colours():
    blocks = re.findall(r":root \{(.*?)\}", (ASSETS / "phone" / "style.css").read_text(), re.DOTALL)
    for block, theme in zip(blocks, ("dark", "light"), strict=True):
        for name, colour in re.findall(r"--([a-z-]+): #(\w+)", block):
            palette = PALETTES[theme]
            palette = palette._replace(tile_edge=mix(palette.tile, palette.dead, palette.tile_edge))
            assert tuple(bytes.fromhex(colour)) == getattr(palette, name.replace("-", "_"))
