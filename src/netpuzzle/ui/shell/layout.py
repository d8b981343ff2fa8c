"""Where the parts of the play screen go, for any window."""

from typing import NamedTuple

from pygame import Rect

from netpuzzle.core.grid import Grid
from netpuzzle.ui.board.camera import FRAME, is_large, proportions

# These are in layout units, which are pixels in a window of the usual size.
USUAL = 1016, 688
SMALLEST_SCALE = 0.8
LEAST_ROOM = 508, 340  # Every screen can be laid out in this.
PANEL, NARROWEST_PANEL, PANEL_HEIGHT, BAND_HEIGHT = 300, 236, 632, 284
ROOMY_BOARD = 11 * 48  # pixels


class Layout(NamedTuple):
    board: Rect
    panel: Rect
    card: Rect | None = None  # Without a place of its own, the card stands in the panel.
    heading: Rect | None = None  # A daily board's heading does likewise.

    def scrolled_to(self, top: int) -> "Layout":
        """Move the panel, and what stands beside it, to where its top has been scrolled."""
        down = top - self.panel.top
        card, heading = (each and each.move(0, down) for each in (self.card, self.heading))
        return Layout(self.board, self.panel.move(0, down), card, heading)

    def with_heading(self, height: int, gap: int) -> "Layout":
        """Where the card has a place of its own, give the top of that to a heading."""
        if not self.card:
            return self
        left, top, width, whole = self.card
        card, heading = (
            Rect(left, top + height + gap, width, whole - height - gap),
            Rect(left, top, width, height),
        )
        return self._replace(card=card, heading=heading)


def scale_for(size: tuple[int, int], text_size: str = "100") -> float:
    """Say how many pixels a layout unit has. Text grows as asked, for as long as it has room."""
    fit = min(max(size) / USUAL[0], min(size) / USUAL[1])
    # In a large window the board should gain more than the text.
    usual = max(SMALLEST_SCALE, fit if fit < 1 else float(fit**0.8))
    most = min(size[0] / LEAST_ROOM[0], size[1] / LEAST_ROOM[1])
    return max(usual, min(usual * int(text_size) / 100, most))


def has_room_for_larger_boards(desktop: tuple[int, int]) -> bool:
    scale = scale_for(desktop)
    board = play_layout(desktop, scale, Grid(11, 11)).board
    return min(board.size) - 2 * FRAME * scale >= ROOMY_BOARD


def play_layout(size: tuple[int, int], scale: float, grid: Grid) -> Layout:
    """Put the panel beside the board or, in an upright window, under it beside the card."""
    margin = round((14 if min(size) / scale < 660 else 28) * scale)
    room = Rect((0, 0), size).inflate(-2 * margin, -2 * margin)
    if size[0] >= size[1]:
        return Layout(*_side_by_side(room, grid, max(margin, round(18 * scale)), scale))
    board, band = _one_above_the_other(room, grid, margin, round(BAND_HEIGHT * scale))
    band = band.inflate(min(0, round(760 * scale) - band.width), 0)
    half = (band.width - margin) // 2, band.height
    return Layout(board, Rect(band.topleft, half), Rect((band.right - half[0], band.top), half))


def folded_layout(size: tuple[int, int], scale: float, count: int) -> tuple[Rect, list[Rect]]:
    """Return the board, and a bar of small buttons along the window's shorter side."""
    margin, gap, axis = round(6 * scale), round(4 * scale), int(size[0] >= size[1])
    pitch = min(round(42 * scale), (size[axis] - 2 * margin + gap) // count)
    first = (size[axis] - count * pitch + gap) // 2
    places = [(first + n * pitch, size[1 - axis] - margin - pitch + gap) for n in range(count)]
    board = Rect((0, 0), size).inflate(-2 * margin, -2 * margin)
    board.width -= pitch + margin if axis else margin
    board.height -= margin if axis else pitch + margin
    return board, [Rect(place[:: 1 - 2 * axis], (pitch - gap,) * 2) for place in places]


def _side_by_side(room: Rect, grid: Grid, gap: int, scale: float) -> tuple[Rect, Rect]:
    # In a small window the panel yields before the board does.
    panel_width = round(min(PANEL * scale, max(NARROWEST_PANEL * scale, room.w - room.h - gap)))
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
