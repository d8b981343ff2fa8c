"""Draws what makes pages of boards a booklet: its cover, its rules and its footers."""

from collections.abc import Sequence

from netpuzzle.codes import Size, parse_game_id
from netpuzzle.codes.labels import Labels
from netpuzzle.core.board import Board
from netpuzzle.core.grid import Grid
from netpuzzle.core.tilings.nine import SQUARES
from netpuzzle.paper.document import Document, Lettering, Room
from netpuzzle.paper.drawing import draw_piece, draw_puzzle, draw_shape, draw_solution
from netpuzzle.words.catalogue import Words

HEADING, SUBHEADING, BODY, SMALL = (
    Lettering(22, True),
    Lettering(13, True),
    Lettering(10.5),
    Lettering(9.5),
)
QUIET = Lettering(9, ink=90)
FOOTER, NAME_LINE = 6, 12
MOST_SHAPES_ON_A_COVER, MOST_TILES_ON_A_COVER = 12, 2500

PIECES = {"source": 1, "end": 1, "elbow": 9, "straight": 5, "tee": 13, "cross": 15}
EXAMPLE = "3x3:6a8d73148"
EXAMPLE_SOLVED = "3x3:954bdc222"
# The catalogues explain each of these steps, in which these cells are pencilled in.
EXAMPLE_STEPS = {"edges": (0, 1, 3), "neighbours": (2, 4, 6), "rest": (5, 7, 8)}
WRAPPED_EXAMPLE = "3x3w:97c2821f4"
WALLED_EXAMPLE = "3x3:95h4bdc2v22"


def draw_cover(document: Document, words: Words, cover: Labels, grids: Sequence[Grid]) -> None:
    page = document.page.trimmed(left=12, right=12, top=14, bottom=8)
    write = document.write
    room = write(words("booklet.game"), Lettering(13, ink=90), page, align=0.5).trimmed(top=4)
    room = write(cover.title, Lettering(32, bold=True), room, align=0.5).trimmed(top=2)
    room = write(cover.author, Lettering(15), room, align=0.5).trimmed(top=3)
    room = write(cover.note, Lettering(12), room, align=0.5).trimmed(top=3)
    room = write(words("pack.boards", count=len(grids)), Lettering(12, ink=90), room, align=0.5)
    _draw_shapes(document, grids, room.trimmed(top=10, bottom=24))
    name = page.trimmed(top=page.height - 8, left=20, right=20)
    document.write_blank(words("booklet.name"), Lettering(13), name)


def draw_rules(
    document: Document, words: Words, grids: Sequence[Grid], room: Room, has_solutions: bool
) -> None:
    """Explain the game, and whatever is unusual about these boards."""
    write = document.write
    room = write(words("booklet.rules"), HEADING, room).trimmed(top=2)
    room = write(words("booklet.goal"), BODY, room).trimmed(top=3)
    room = _draw_pieces(document, words, room)
    paragraphs = [words("booklet.pencil") + f" {words('booklet.at_the_back')}" * has_solutions]
    if any(grid.tiling is not SQUARES for grid in grids):
        paragraphs.append(words("booklet.tilings"))
    if any(Size.of(grid).holes for grid in grids):
        paragraphs.append(words("booklet.holes"))
    for paragraph in paragraphs:
        room = write(paragraph, BODY, room).trimmed(top=2)
    room = write(words("booklet.example"), SUBHEADING, room.trimmed(top=3)).trimmed(top=3)
    room = _draw_example(document, words, room)
    if any(grid.wrap for grid in grids):
        room = _draw_aside(document, words("booklet.wrap"), parse_game_id(WRAPPED_EXAMPLE), room)
    if any(grid.walls for grid in grids):
        _draw_aside(document, words("booklet.walls"), parse_game_id(WALLED_EXAMPLE), room)


def draw_footer(document: Document, title: str) -> Room:
    """Write the booklet's title and the page's number, and return the room above them."""
    page = document.page
    footer = page.trimmed(top=page.height - QUIET.line + 1)
    document.write(title, QUIET, footer.trimmed(right=15))
    document.write(str(document.pdf.page_no()), QUIET, footer, align=1)
    return page.trimmed(bottom=FOOTER)


def draw_name_and_time(document: Document, words: Words, room: Room) -> Room:
    """Rule a line along the foot of a board's room, and return what is left above it."""
    line, for_time = room.trimmed(top=room.height - NAME_LINE / 2), max(24, room.width * 0.3)
    document.write_blank(words("booklet.name"), QUIET, line.trimmed(right=for_time + 3))
    document.write_blank(words("booklet.time"), QUIET, line.trimmed(left=room.width - for_time))
    return room.trimmed(bottom=NAME_LINE)


def _draw_shapes(document: Document, grids: Sequence[Grid], room: Room) -> None:
    """Show the different shapes that the booklet holds. They give away no pipe."""
    small = [grid for grid in dict.fromkeys(grids) if len(grid.cells) <= MOST_TILES_ON_A_COVER]
    shown = small[:MOST_SHAPES_ON_A_COVER]
    if not shown:
        return
    columns = 1 if len(shown) == 1 else 2 if len(shown) <= 4 else 3
    rows = -(-len(shown) // columns)
    for row, band in enumerate(room.divided(1, rows, 8)):
        in_row = shown[row * columns :][:columns]
        spare = band.width * (1 - len(in_row) / columns) / 2  # A short last row is centred.
        parts = band.trimmed(left=spare, right=spare).divided(len(in_row), 1, 8)
        for grid, part in zip(in_row, parts, strict=True):
            draw_shape(document.pdf, grid, part)


def _draw_pieces(document: Document, words: Words, room: Room) -> Room:
    side = 12
    for (name, tile), part in zip(PIECES.items(), room.divided(len(PIECES), 1, 2), strict=True):
        draw_piece(document.pdf, tile, part.with_height(side), is_source=name == "source")
        label = words("booklet.source") if name == "source" else words(f"name.{name}")
        document.write(label, SMALL, part.trimmed(top=side + 1), align=0.5)
    return room.trimmed(top=side + 8)


def _draw_example(document: Document, words: Words, room: Room) -> Room:
    start, solved = parse_game_id(EXAMPLE), parse_game_id(EXAMPLE_SOLVED)
    pencilled, heights_left = {}, []
    for (step, cells), part in zip(EXAMPLE_STEPS.items(), room.divided(3, 1, 8), strict=True):
        pencilled.update({cell: solved.tiles[cell] for cell in cells})
        draw_puzzle(document.pdf, start, Room(part.corner, 46 + 46j), pencilled)
        rest = document.write(words(f"booklet.step.{step}"), SMALL, part.trimmed(top=50))
        heights_left.append(rest.height)
    return room.trimmed(top=room.height - min(heights_left) + 7)


def _draw_aside(document: Document, text: str, example: Board, room: Room) -> Room:
    """Draw a solved board, with a heading and a paragraph beside it."""
    heading, paragraph = text.split("\n")
    side = 26
    draw_solution(document.pdf, example, Room(room.corner, complex(side, side)))
    rest = document.write(heading, SUBHEADING, room.trimmed(left=side + 8))
    document.write(paragraph, BODY, rest.trimmed(top=1))
    return room.trimmed(top=side + 6)
