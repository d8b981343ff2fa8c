"""Where the parts of the play screen go, for any window."""

from typing import NamedTuple

from pygame import Rect

from netpuzzle.core.grid import Grid
from netpuzzle.ui.board.geometry.camera import FRAME, is_large, proportions

# In layout units, which are pixels in a window of the usual size.
USUAL = 1016, 688
SMALLEST_SCALE = 0.8
PANEL, PANEL_HEIGHT, BAND_HEIGHT = 300, 632, 218
ROOMY_BOARD = 11 * 48  # pixels


class Layout(NamedTuple):
    board: Rect
    header: Rect
    difficulty: Rect
    new: Rect
    figures: Rect
    card: Rect
    large_card: Rect  # for a long text; it covers some of the parts above
    buttons: list[Rect]  # rows
    buttons_a_row: int
    tools: Rect


def scale_for(size: tuple[int, int]) -> float:
    fit = min(max(size) / USUAL[0], min(size) / USUAL[1])
    # In a large window the board should gain more than the text.
    return max(SMALLEST_SCALE, fit if fit < 1 else float(fit**0.8))


def has_room_for_larger_boards(desktop: tuple[int, int]) -> bool:
    scale = scale_for(desktop)
    board = play_layout(desktop, scale, Grid(11, 11), button_count=8).board
    return min(board.size) - 2 * FRAME * scale >= ROOMY_BOARD


def play_layout(
    size: tuple[int, int], scale: float, grid: Grid, button_count: int, tools: bool = False
) -> Layout:
    tight = min(size) / scale < 660
    gap, margin, button = (round(n * scale) for n in ((6, 14, 34) if tight else (8, 28, 38)))
    room = Rect((0, 0), size).inflate(-2 * margin, -2 * margin)
    upright = size[1] > size[0]
    buttons_a_row = button_count // 2 if upright else 2
    rows_height = (button_count // buttons_a_row + tools) * (button + gap)
    if upright:
        board, panel = _one_above_the_other(
            room, grid, margin, round(BAND_HEIGHT * scale) + rows_height
        )
        panel = panel.inflate(min(0, round(760 * scale) - panel.width), 0)
    else:
        board, panel = _side_by_side(room, grid, max(margin, round(20 * scale)), scale)
    width = (panel.width - margin) // 2 if upright else panel.width
    header = Rect(panel.left, panel.top, width, 40 * scale)
    difficulty = Rect(panel.left, header.bottom + gap, width, 52 * scale)
    new = Rect(panel.left, difficulty.bottom + gap, width, button)
    figures = Rect(panel.left, new.bottom + gap * (1 if tight else 2), width, 50 * scale)
    rows_top = panel.bottom - rows_height
    card_top = panel.top if upright else figures.bottom + gap * (1 if tight else 2)
    card = Rect(panel.right - width, card_top, width, rows_top - card_top)
    large_card = card.union(header if upright else figures)
    tops = range(rows_top + gap, panel.bottom, button + gap)
    buttons = [Rect(panel.left, top, panel.width, button) for top in tops]
    toolbar = buttons.pop(0) if tools else Rect()
    return Layout(
        board, header, difficulty, new, figures, card, large_card, buttons, buttons_a_row, toolbar
    )


def folded_layout(size: tuple[int, int], scale: float, count: int) -> tuple[Rect, list[Rect]]:
    """The board, and a bar of small buttons along the window's shorter side."""
    margin, gap, axis = round(6 * scale), round(4 * scale), int(size[0] >= size[1])
    pitch = min(round(42 * scale), (size[axis] - 2 * margin + gap) // count)
    first = (size[axis] - count * pitch + gap) // 2
    places = [(first + n * pitch, size[1 - axis] - margin - pitch + gap) for n in range(count)]
    board = Rect((0, 0), size).inflate(-2 * margin, -2 * margin)
    board.width -= pitch + margin if axis else margin
    board.height -= margin if axis else pitch + margin
    return board, [Rect(place[:: 1 - 2 * axis], (pitch - gap,) * 2) for place in places]


def _side_by_side(room: Rect, grid: Grid, gap: int, scale: float) -> tuple[Rect, Rect]:
    panel_width = round(PANEL * scale)
    board = _board_within(Rect(room.topleft, (room.width - panel_width - gap, room.height)), grid)
    height = min(room.height, max(round(PANEL_HEIGHT * scale), min(board.height, 760 * scale)))
    return board, Rect(board.right + gap, room.centery - height // 2, panel_width, height)


def _one_above_the_other(room: Rect, grid: Grid, gap: int, height: int) -> tuple[Rect, Rect]:
    board = _board_within(Rect(room.topleft, (room.width, room.height - height - gap)), grid)
    return board, Rect(room.left, board.bottom + gap, room.width, height)


def _board_within(room: Rect, grid: Grid) -> Rect:
    """A board that may be zoomed gets all the room; any other keeps its shape."""
    width, height = proportions(grid)
    return room if is_large(grid) else Rect(0, 0, width * 1000, height * 1000).fit(room)
