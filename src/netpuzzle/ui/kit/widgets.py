"""Buttons, choices, switches and fields. Drawing one also puts it within reach of the input."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from netpuzzle.ui.kit.canvas import BODY, SMALL, STRONG, Canvas, Type, disc
from netpuzzle.ui.kit.controls import Command, Control, Controls
from netpuzzle.ui.kit.text_field import TextField
from netpuzzle.ui.kit.theme import Colour, mix

GAP = 8
Icon = Callable[[int, Colour], Surface]  # by size and colour


class Button(NamedTuple):
    name: str
    label: str
    command: Command | None  # None while disabled
    aside: str = ""  # its shortcut, or a detail
    primary: bool = False


class Option(NamedTuple):
    value: str
    label: str
    caption: str = ""


class Widgets:
    def __init__(self, canvas: Canvas, controls: Controls) -> None:
        self.canvas, self.controls = canvas, controls
        self.palette, self.px = canvas.palette, canvas.px
        self._bubble: tuple[Rect, str] | None = None

    def split(self, rect: Rect, count: int, gap: int = GAP) -> list[Rect]:
        """Equal cells side by side."""
        gap = self.px(gap)
        edges = [rect.left + (rect.width + gap) * n // count for n in range(count + 1)]
        return [
            Rect(edges[n], rect.top, edges[n + 1] - edges[n] - gap, rect.h) for n in range(count)
        ]

    def buttons(self, rect: Rect, *buttons: Button, face: Colour | None = None) -> None:
        for cell, button in zip(self.split(rect, len(buttons)), buttons, strict=True):
            self._button(cell, button, face or self.palette.panel)

    def link(self, rect: Rect, button: Button, align: float = 0) -> None:
        """Quiet text that can be pressed."""
        padding = self.px(6)
        width = min(rect.width, self.canvas.width(button.label, BODY)) + 2 * padding
        left = rect.left - padding + round((rect.width + 2 * padding - width) * align)
        rect = Rect(left, rect.top, width, rect.height)
        if hovered := self._register(button.name, rect, button.command):
            self.canvas.rounded(rect, self.palette.hover, self.px(8))
        colour = self.palette.text if hovered else self.palette.muted
        self.canvas.text(button.label, BODY, colour, rect.inflate(-2 * padding, 0))

    def choice(
        self,
        rect: Rect,
        name: str,
        options: Sequence[Option],
        chosen: str | None,
        pick: Callable[[str], object],
    ) -> None:
        canvas, palette = self.canvas, self.palette
        for cell, option in zip(self.split(rect, len(options)), options, strict=True):
            hovered = self._register(f"{name}.{option.value}", cell, partial(pick, option.value))
            canvas.panel(cell, palette.hover if hovered else palette.panel)
            if option.value == chosen:
                canvas.rounded(cell, palette.live, self.px(10), line=self.px(2))
            colour = palette.text if chosen in (option.value, None) else palette.muted
            inner, rise = cell.inflate(-self.px(6), 0), self.px(9)
            if option.caption:
                canvas.text(option.label, STRONG, colour, inner.move(0, -rise), align=0.5)
                canvas.text(option.caption, SMALL, colour, inner.move(0, rise), align=0.5)
            else:
                canvas.text(option.label, BODY, colour, inner, align=0.5)

    def picture_button(self, rect: Rect, button: Button, chosen: bool) -> Rect:
        """Returns the room for the picture, above the label."""
        canvas, palette, px = self.canvas, self.palette, self.px
        hovered = self._register(button.name, rect, button.command)
        edge = (
            palette.live
            if chosen
            else mix(palette.background, palette.frame, 1 if hovered else 0.4)
        )
        canvas.rounded(rect, edge, px(10), line=px(2 if chosen else 1))
        label = Rect(rect.left + px(4), rect.bottom - px(25), rect.width - px(8), px(20))
        canvas.text(button.label, SMALL, palette.text if chosen else palette.muted, label, 0.5)
        return Rect(rect.left, rect.top + px(5), rect.width, label.top - rect.top - px(5))

    def icon_button(self, rect: Rect, button: Button, icon: Icon, on: bool = False) -> None:
        """Its label and key show in a bubble, while the pointer or the focus is on it."""
        palette = self.palette
        hovered = self._register(button.name, rect, button.command)
        if button.command:
            self.canvas.panel(rect, palette.live if on else palette.hover if hovered else None)
        ink = (palette.on_live if on else palette.text) if button.command else self._disabled(rect)
        self.canvas.stamp(icon(round(min(rect.size) * 0.6), ink), rect.center)
        if rect.collidepoint(self.controls.pointer) or self.controls.focus == button.name:
            self._bubble = rect, f"{button.label}  ·  {button.aside}"

    def draw_bubble(self) -> None:
        """Last of all, so that nothing covers it."""
        if not self._bubble:
            return
        canvas, px, (owner, text) = self.canvas, self.px, self._bubble
        window = canvas.surface.get_rect().inflate(-px(8), -px(8))
        bubble = Rect(0, 0, canvas.width(text, SMALL) + px(20), px(28))
        bubble.midbottom = owner.centerx, owner.top - px(5)
        if window.right - owner.right < px(8) or bubble.top < window.top:
            bubble.midright = owner.left - px(5), owner.centery
        canvas.rounded(bubble := bubble.clamp(window), self.palette.text, px(8))
        canvas.text(text, SMALL, self.palette.background, bubble, align=0.5)

    def fits(self, width: int, *buttons: Button) -> bool:
        """Whether their labels fit side by side."""
        room = self.split(Rect(0, 0, width, 1), len(buttons))[0].width - self.px(31)
        text_width = self.canvas.width
        return all(
            text_width(b.label, STRONG if b.primary else BODY) + text_width(b.aside, SMALL) <= room
            for b in buttons
        )

    def switch(self, rect: Rect, button: Button, on: bool) -> None:
        canvas, palette, px = self.canvas, self.palette, self.px
        hovered = self._register(button.name, rect, button.command)
        canvas.panel(rect, palette.hover if hovered else palette.panel)
        radius = px(10)
        track = Rect(0, 0, px(36), 2 * radius)
        track.midright = rect.right - px(12), rect.centery
        canvas.rounded(track, palette.live if on else palette.dead, radius, line=0 if on else px(2))
        knob = disc(px(7 if on else 5), palette.on_live if on else palette.dead)
        canvas.stamp(knob, (track.right - radius if on else track.left + radius, track.centery))
        label = Rect(rect.left + px(14), rect.top, track.left - rect.left - px(20), rect.height)
        canvas.text(button.label, BODY, palette.text, label)

    def field(self, rect: Rect, name: str, field: TextField, placeholder: str = "") -> None:
        canvas, palette = self.canvas, self.palette
        self._register(name, rect, None, field)
        active = self.controls.focus == name
        canvas.panel(rect)
        edge = palette.live if active else palette.frame
        canvas.rounded(rect, edge, self.px(10), line=self.px(2 if active else 1))
        inner = rect.inflate(-self.px(24), 0)
        # Only the stretch around the caret is measured: a game ID can be 100,000 characters.
        caret = field.caret if active else 0
        before, after = field.text[max(0, caret - 100) : caret], field.text[caret : caret + 100]
        while canvas.width(before, BODY) > inner.width - self.px(2):
            before = before[1:]
        shown = Rect(inner.topleft, (canvas.width(before + after, BODY), inner.height))
        with canvas.clipped(inner):
            if active and field.selected:
                canvas.fill(shown.inflate(0, -self.px(16)), mix(palette.panel, palette.live, 0.3))
            canvas.text(before + after, BODY, palette.text, shown)
            if not field.text:
                canvas.text(placeholder, BODY, palette.muted, inner.move(self.px(3), 0))
            if active:
                bar = Rect(
                    inner.left + canvas.width(before, BODY), inner.top, self.px(1.5), inner.h
                )
                canvas.fill(bar.inflate(0, -self.px(18)), palette.text)

    def figure(self, rect: Rect, value: str, caption: str, size: float = 24) -> None:
        """A number over what it counts."""
        canvas, style = self.canvas, Type(size, bold=True)
        while style.size > 10 and canvas.width(value, style) > rect.width:
            style = Type(style.size - 1, bold=True)
        number = Rect(rect.topleft, (rect.width, self.px(size * 1.2)))
        (canvas.digits if ":" in value else canvas.text)(value, style, self.palette.text, number)
        below = Rect(number.bottomleft, (rect.width, canvas.line_height(SMALL)))
        canvas.text(caption, SMALL, self.palette.muted, below)

    def _button(self, rect: Rect, button: Button, face: Colour) -> None:
        canvas, palette = self.canvas, self.palette
        hovered = self._register(button.name, rect, button.command)
        if button.primary:
            canvas.panel(rect, mix(palette.live, palette.text, 0.25 * hovered))
            ink = quiet = palette.on_live
        elif button.command:
            canvas.panel(rect, palette.hover if hovered else face)
            ink, quiet = palette.text, palette.muted
        else:
            ink = quiet = self._disabled(rect)
        inner = rect.inflate(-self.px(26), 0)
        canvas.text(button.aside, SMALL, quiet, inner, align=1)
        inner.width -= canvas.width(button.aside, SMALL) + self.px(4) if button.aside else 0
        canvas.text(button.label, STRONG if button.primary else BODY, ink, inner)

    def _disabled(self, rect: Rect) -> Colour:
        """Draws a button's faded face, and returns its ink."""
        palette = self.palette
        self.canvas.rounded(
            rect, mix(palette.background, palette.dead, 0.2), self.px(10), self.px(1)
        )
        return mix(palette.background, palette.muted, 0.55)

    def _register(
        self, name: str, rect: Rect, command: Command | None, field: TextField | None = None
    ) -> bool:
        """Draws the focus ring if it is due. Returns whether the pointer is on the control."""
        visible = rect.clip(self.canvas.surface.get_clip())
        self.controls.all[name] = Control(name, rect, visible, command, field)
        if self.controls.focus == name and not field:
            ring = rect.inflate(2 * self.px(4), 2 * self.px(4))
            self.canvas.rounded(ring, self.palette.text, self.px(14), line=self.px(2))
        return command is not None and visible.collidepoint(self.controls.pointer)
