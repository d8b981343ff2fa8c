"""The operating system's window."""

import os
import sys

import pygame

from netpuzzle.problem import Problem
from netpuzzle.resources import ASSETS
from netpuzzle.storage.settings import Settings
from netpuzzle.ui.kit.canvas import Canvas
from netpuzzle.ui.kit.sdl import can_load_egl
from netpuzzle.ui.kit.theme import PALETTES
from netpuzzle.ui.shell.layout import USUAL, scale_for

SMALLEST = 480, 480
USUAL_SCREEN = 1920, 1080
SYSTEM_BARS = 80  # The title and the task bar must stay on a small or scaled screen.


def start_display() -> None:
    """Start only the display and fonts, since `pygame.init` takes several times as long."""
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    headless = not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    if sys.platform == "linux" and headless and not asked_for:
        raise Problem("window.no_display")
    try:
        pygame.display.init()
        if pygame.display.get_driver() == "wayland" and not can_load_egl():
            _fall_back_to_x11()
    except pygame.error as error:
        raise Problem("window.no_display") from error
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and not asked_for:
        raise Problem("window.no_display")
    if driver == "x11":  # Without a GPU, the accelerated way takes 15 ms a frame.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    pygame.key.set_repeat(300, 45)


def _fall_back_to_x11() -> None:
    """Without EGL, SDL crashes on its first Wayland frame."""
    pygame.display.quit()
    os.environ["SDL_VIDEODRIVER"] = "x11"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise Problem("window.no_egl") from error


def desktop_size() -> tuple[int, int]:
    return max(pygame.display.get_desktop_sizes(), key=min)


def _fitted(size: tuple[int, int]) -> tuple[int, int]:
    """Until the player has chosen a size, the window takes the same share of any large screen."""
    across, down = desktop_size()
    if size == USUAL:
        first = pygame.display.get_desktop_sizes()[0]
        growth = max(1, min(first[0] / USUAL_SCREEN[0], first[1] / USUAL_SCREEN[1]))
        size = round(size[0] * growth), round(size[1] * growth)
    width, height = min(size[0], across), min(size[1], down - SYSTEM_BARS)
    return max(SMALLEST[0], width), max(SMALLEST[1], height)


class Window:
    def __init__(self, size: tuple[int, int], title: str) -> None:
        try:
            self._window = pygame.Window(title, _fitted(size), resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise Problem("window.no_display") from error
        self._window.minimum_size = SMALLEST
        self.full_screen = self.maximised = self._takes_text = False
        pygame.key.stop_text_input()

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    @property
    def density(self) -> float:
        """The surface has this many pixels to one of the window's."""
        return self.surface.get_width() / self.size[0]

    @property
    def has_its_own_size(self) -> bool:
        """Whether the window does not fill the screen. On macOS only its size may tell."""
        width, height = self.size
        fills = any(width >= w and height >= 0.9 * h for w, h in pygame.display.get_desktop_sizes())
        return not (self.full_screen or self.maximised or fills)

    def canvas(self, settings: Settings) -> Canvas:
        scale = scale_for(self.size, settings.text_size) * self.density
        return Canvas(self.surface, PALETTES[settings.theme], scale)

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = _fitted(size)

    def show(self, title: str) -> None:
        self._window.flip()
        if title != self._window.title:
            self._window.title = title

    def show_icon(self) -> None:
        self._window.set_icon(pygame.image.load(ASSETS / "icon.png"))

    def take_text(self, wanted: bool) -> None:
        """Take text only for a field, or an input method would swallow the letter keys."""
        if wanted != self._takes_text:
            self._takes_text = wanted
            pygame.key.start_text_input() if wanted else pygame.key.stop_text_input()

    def set_full_screen(self, wanted: bool) -> None:
        if wanted and not self.full_screen:
            self._window.set_fullscreen(desktop=True)
        elif self.full_screen and not wanted:
            self._window.set_windowed()
        self.full_screen = wanted

    def close(self) -> None:
        self._window.destroy()
