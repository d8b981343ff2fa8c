"""Makes the packs that come with the game, with the editor's own code, in `assets/packs/`.

Each board's name is the key of its title and note in `packs.po`. Players' ticks belong to the very
boards, so run this only to change a pack: `fill` may give other boards in a later version.
"""

from netpuzzle.codes import game_id, parse_size
from netpuzzle.codes.packs import pack_text
from netpuzzle.core.generate.fill import fill
from netpuzzle.core.solver.grades import Grade
from netpuzzle.play.editor.draft import Draft
from netpuzzle.play.editor.presets import preset
from netpuzzle.play.editor.strokes import Brush, Mirroring, Stroke
from netpuzzle.play.editor.verdict import judge
from netpuzzle.play.packs.pack import FOLDER, SUFFIX, shipped_labels
from netpuzzle.words.catalogue import words_in

SIMPLE, TRICKY, EXPERT = Grade.SIMPLE, Grade.TRICKY, Grade.EXPERT
MOST_SEEDS = 40


def pictured(picture: str, tiling: str = "square") -> Draft:
    """Make a draft of rows in which `#` is a tile and `.` is none.

    Letters are tiles too, and a pipe is drawn through them in alphabetical order.
    """
    rows = [line.replace(" ", "") for line in picture.strip().splitlines()]
    marks = "".join(rows)
    size = parse_size(f"{tiling}{len(rows[0])}x{len(rows)}")
    draft = Draft.blank(size, [slot for slot, mark in enumerate(marks) if mark != "."])
    stroke = Stroke(draft, Brush.PIPES, Mirroring.OFF)
    letters = sorted(filter(str.isalpha, marks))
    for letter in letters:
        stroke.reach(marks.index(letter))
    return stroke.result() if letters else draft


def shaped(name: str, size: str) -> Draft:
    return preset(name, parse_size(size))


def medallion(size: str, tiles: int, hollow: int = 0, round_a_corner: bool = False) -> Draft:
    """Make a draft of so many tiles round a middle one, and cut the innermost few out again."""
    canvas = Draft.blank(parse_size(size), ()).canvas
    middle = sum(canvas.bounds) / 2
    hubs = [canvas.centres[slot] for slot in canvas.cells if canvas.parts[slot] == 0]
    hub = min(hubs, key=lambda centre: abs(centre - middle))
    if round_a_corner:
        hub += max(canvas.tiling.shapes[0].corners, key=abs)
    outwards = sorted(canvas.cells, key=lambda slot: abs(canvas.centres[slot] - hub))
    return Draft.blank(parse_size(size), outwards[hollow:tiles])


def walled(draft: Draft, rows: range, columns: range) -> Draft:
    """Put a wall round a block of squares, with a gate in the middle of each side."""
    width, (right, up, left, down) = draft.size.width, range(4)
    sides = []
    for row in set(rows) - {rows[len(rows) // 2]}:
        sides += [(row * width + columns[0], left), (row * width + columns[-1], right)]
    for column in set(columns) - {columns[len(columns) // 2]}:
        sides += [(rows[0] * width + column, up), (rows[-1] * width + column, down)]
    return draft.with_walls(sides, True)


HOUSE = """
    . . . # . . .
    . . # # # . .
    . # # # # # .
    # # # # # # #
    . # # # # # .
    . # # . # # .
    . # # . # # .
"""
FISH = """
    . . . # # # . . . .
    . # # # # # # . . #
    # # . # # # # # # #
    # # # # # # # # # #
    . # # # # # # . . #
    . . . # # # . . . .
"""
KEY = """
    . # # # . . . . . . . .
    # # # # # . . . . . . .
    # # . # # # # # # # # #
    # # . # # # # # # # # #
    # # # # # . . . # . # #
    . # # # . . . . # . # #
"""
MUSHROOM = """
    . . . # # # # . . .
     . # # # # # # # . .
    . # # . # # . # # .
     # # # # # # # # # .
    # # # # # # # # # #
     . . . # # # . . . .
    . . . . # # . . . .
     . . . # # # . . . .
    . . . # # # # . . .
"""
SNAIL = """
    . . . . . . # # # # . . .
    . . . . . e # # # d . . .
    # . # . # # # # # # # . .
    # . # . # # # # # # # . .
    # # # . # # # a # # # . .
    # # # . # # # b # c # . .
    . # # . . # # # # # . . .
    . # # # # f # # # # # g .
    . . # # # # # # # # # # #
"""
CAT = """
    # . . . . . . . #
    # # . . . . . # #
    # # # # # # # # #
    # # # # # # # # #
    # # . # # # . # #
    # # # # # # # # #
    # # # # . # # # #
    . # # # # # # # .
    . . # # # # # . .
"""
BUTTERFLY = """
    . # # . . . . . . # # .
     # # # # . . . # # # # .
    # # # # # . . # # # # #
     # # . # # # # # . # # .
    . # # # # # # # # # # .
     . . # # # # # # # . . .
    . . # # # # # # # # . .
     . # # # # . # # # # . .
    . # # # # . . # # # # .
     . # # . . . . . # # . .
"""
BOAT = """
    . . . . . # . . . . . .
    . . . . . # # . . . . .
    . . . # . # # # . . . .
    . . # # . # # # # . . .
    . # # # . # # # # # . .
    # # # # . # # # # # # .
    . . . # . # . . . # . .
    # # # # # # # # # # # #
    . # # # # # # # # # # .
    . . # # # # # # # # . .
"""
CASTLE = """
    # . # . . . . . # . #
    # # # . # . # . # # #
    # # # . # # # . # # #
    # # # # # # # # # # #
    # # # # # # # # # # #
    # # # # # # # # # # #
    # # # # # # # # # # #
    # # # # # # # # # # #
    # # # # . . . # # # #
    # # # # . . . # # # #
"""
OWL = """
    . # . . . . . . . . # .
     . # # # # # # # # # . .
    . # # # # # # # # # # .
     # # . . # # # . . # # .
    . # # . # # # # . # # .
     # # # # # . # # # # # .
    . # # # # # # # # # # .
     # # # # # # # # # # # .
    . # # # # # # # # # # .
     . # # # # # # # # # . .
    . . # # # # # # # # . .
     . . # # . . . # # . . .
"""

PACKS = {
    "pictures": {
        "house": (pictured(HOUSE), SIMPLE),
        "fish": (pictured(FISH), SIMPLE),
        "key": (pictured(KEY), SIMPLE),
        "mushroom": (pictured(MUSHROOM, "hex"), SIMPLE),
        "boat": (pictured(BOAT), SIMPLE),
        "snail": (pictured(SNAIL), TRICKY),
        "cat": (pictured(CAT), TRICKY),
        "butterfly": (pictured(BUTTERFLY, "hex"), TRICKY),
        "heart": (shaped("heart", "octa8"), TRICKY),
        "castle": (walled(pictured(CASTLE), range(4, 7), range(3, 8)), EXPERT),
        "owl": (pictured(OWL, "hex"), EXPERT),
        "star": (shaped("star", "hex15"), EXPERT),
    },
    "mosaics": {
        "honeycomb": (medallion("hex9", 37), SIMPLE),
        "compass": (shaped("diamond", "octa5"), SIMPLE),
        "crystal": (medallion("tri13", 54, round_a_corner=True), SIMPLE),
        "rocket": (shaped("house", "etrat7"), SIMPLE),
        "blocks": (medallion("cube15", 54, round_a_corner=True), TRICKY),
        "snowflake": (medallion("trihex13", 73), TRICKY),
        "wreath": (medallion("hex13", 85, hollow=13), TRICKY),
        "hourglass": (shaped("hourglass", "hex9x11"), TRICKY),
        "pinwheel": (medallion("snub15", 77), TRICKY),
        "rose": (medallion("rhombi13", 97), EXPERT),
        "brooch": (medallion("octa11", 101, hollow=5), EXPERT),
        "crossroads": (shaped("cross", "square11").with_wrap(True), EXPERT),
    },
}


def finished(name: str, draft: Draft, grade: Grade) -> Draft:
    """Press Fill, as a maker would, until the board is sound and has the grade."""
    for attempt in range(MOST_SEEDS):
        network = fill(draft.grid, draft.drawn_by_cell, grade, f"{name} {attempt}")
        if judge(network).grade is grade:
            return draft.with_network(network)
    raise SystemExit(f"No {grade} board turned up for {name}.")


def main() -> None:
    english = words_in("en")
    for pack, recipes in PACKS.items():
        boards = [
            (game_id(finished(name, *recipe).scrambled()), shipped_labels(name, english))
            for name, recipe in recipes.items()
        ]
        (FOLDER / f"{pack}{SUFFIX}").write_bytes(
            pack_text(shipped_labels(pack, english), boards).encode()
        )


if __name__ == "__main__":
    main()
