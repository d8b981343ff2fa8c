"""Buttons, choices, switches and fields. Drawing one also puts it within reach of the input.

They come in three weights: one filled button a screen, plain buttons and cards, and quiet icons.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from netpuzzle.ui.kit.canvas import BODY, SMALL, STRONG, Canvas, Type, disc
from netpuzzle.ui.kit.controls import Callback, Control, Controls, TextField
from netpuzzle.ui.kit.theme import Colour, Palette, mix

GAP = 8
ICON = 18
Icon = Callable[[int, Colour], Surface]  # It draws itself at a size, in a colour.


class Button(NamedTuple):
    name: str
    label: str
    callback: Callback | None  # It is None while the button is disabled.
    aside: str = ""  # A detail: at the right of a button, or under the label of a switch.
    primary: bool = False
    key: str = ""  # The shortcut, shown in the tooltip.
    icon: Icon | None = None
    tooltip: str = ""  # It stands for the label there.
    counts_once: bool = False  # A second press does something else, so a double click is one press.


class Option(NamedTuple):
    value: str
    label: str
    caption: str = ""
    key: str = ""
    icon: Icon | None = None


class Widgets:
    def __init__(self, canvas: Canvas, controls: Controls) -> None:
        self.canvas, self.controls = canvas, controls
        self.palette, self.px = canvas.palette, canvas.px
        self._tooltip: tuple[Rect, str] | None = None
        self.being_read = Rect()  # A tooltip keeps off this text.

    def with_palette(self, palette: Palette) -> "Widgets":
        return Widgets(Canvas(self.canvas.surface, palette, self.canvas.scale), self.controls)

    def split(self, rect: Rect, count: int, gap: int = GAP) -> list[Rect]:
        """Cut a rectangle into equal cells side by side."""
        gap = self.px(gap) if gap else 0
        edges = [rect.left + (rect.width + gap) * n // count for n in range(count + 1)]
        return [
            Rect(edges[n], rect.top, edges[n + 1] - edges[n] - gap, rect.h) for n in range(count)
        ]

    def register(self, rect: Rect, button: Button, field: TextField | None = None) -> bool:
        """Put a control within reach, and draw its focus ring. Returns whether it is hovered."""
        visible = rect.clip(self.canvas.surface.get_clip())
        self.controls.all[button.name] = Control(
            button.name, rect, visible, button.callback, field, button.counts_once
        )
        if button.primary:
            self.controls.main = button.callback
        if self.controls.focus == button.name and not field:
            ring = rect.inflate(2 * self.px(3), 2 * self.px(3))
            self.canvas.rounded(ring, self.palette.text, self.px(13), line=self.px(2))
        if button.key:
            self.offer_tooltip(rect, button)
        return button.callback is not None and visible.collidepoint(self.controls.pointer)

    def offer_tooltip(self, rect: Rect, button: Button) -> None:
        """Show the label and the key while the pointer or the focus is on the control."""
        visible = rect.clip(self.canvas.surface.get_clip())
        if visible.collidepoint(self.controls.pointer) or self.controls.focus == button.name:
            parts = button.tooltip or button.label, button.key
            self.show_tooltip(rect, "  ·  ".join(filter(None, parts)))

    def show_tooltip(self, owner: Rect, text: str) -> None:
        self._tooltip = owner, text

    def draw_tooltip(self) -> None:
        """Call this last of all, so that nothing covers it."""
        if not self._tooltip:
            return
        canvas, px, (owner, text) = self.canvas, self.px, self._tooltip
        window = canvas.surface.get_rect().inflate(-px(8), -px(8))
        bubble = Rect(0, 0, min(window.width, canvas.width(text, SMALL) + px(20)), px(26))
        bubble.midbottom = owner.centerx, owner.top - px(5)
        if bubble.top < window.top or bubble.colliderect(self.being_read):
            bubble.top = owner.bottom + px(5)
        bubble.clamp_ip(window)
        canvas.rounded(bubble, self.palette.text, px(8))
        canvas.text(text, SMALL, self.palette.background, bubble, align=0.5)

    def buttons(self, rect: Rect, *buttons: Button, face: Colour | None = None) -> None:
        """Draw buttons side by side. A long label takes room from short ones if it must."""
        cells = self.split(rect, len(buttons))
        widths = [self._least_width(button) for button in buttons]
        if max(widths) > cells[0].width:
            spare, left = sum(cell.width for cell in cells) - sum(widths), rect.left
            for cell, width in zip(cells, widths, strict=True):
                cell.left, cell.width = left, width + spare // len(cells)
                left = cell.right + self.px(GAP)
        for cell, button in zip(cells, buttons, strict=True):
            self._button(cell, button, face or self.palette.panel)

    def fits(self, width: int, *buttons: Button) -> bool:
        """Whether their labels fit side by side."""
        return sum(map(self._least_width, buttons)) + self.px(GAP) * (len(buttons) - 1) <= width

    def rows_of(self, width: int, *buttons: Button) -> list[tuple[Button, ...]]:
        """Share buttons out in rows. While they do not fit, the first gets a row to itself."""
        if len(buttons) > 1 and not self.fits(width, *buttons):
            return [buttons[:1], *self.rows_of(width, *buttons[1:])]
        return [buttons] if buttons else []

    def card(self, rect: Rect, button: Button, chosen: bool = False) -> Rect:
        """Draw a panel that can be pressed as a whole. Returns the room inside it."""
        palette, hovered = self.palette, self.register(rect, button)
        self.canvas.panel(rect, mix(palette.panel, palette.hover, 0.6 if hovered else 0))
        if chosen:
            self.canvas.rounded(rect, palette.live, self.px(10), line=self.px(2))
        return rect.inflate(-2 * self.px(16), -2 * self.px(12))

    def link(
        self,
        rect: Rect,
        button: Button,
        align: float = 0,
        style: Type = BODY,
        colour: Colour | None = None,
    ) -> Rect:
        """Draw text that can be pressed, and return its place. With no colour, it is quiet."""
        padding = self.px(6)
        indent = self.px(ICON + 5) if button.icon else 0
        width = min(rect.width, self.canvas.width(button.label, style) + indent) + 2 * padding
        left = rect.left - padding + round((rect.width + 2 * padding - width) * align)
        rect = Rect(left, rect.top, width, rect.height)
        hovered = self.register(rect, button)
        if hovered:
            self.canvas.rounded(rect, self.palette.hover, self.px(8))
        ink = self.palette.text if hovered else colour or self.palette.muted
        inner = rect.inflate(-2 * padding, 0)
        if button.icon:
            self.canvas.stamp(
                button.icon(self.px(ICON), ink), (inner.left + self.px(ICON) // 2, inner.centery)
            )
        self.canvas.text(
            button.label,
            style,
            ink,
            Rect(inner.left + indent, inner.top, inner.w - indent, inner.h),
        )
        return rect

    def choice(
        self,
        rect: Rect,
        name: str,
        options: Sequence[Option],
        chosen: str | None,
        pick: Callable[[str], object],
    ) -> None:
        """Draw one strip, with a segment for each option."""
        canvas, palette, px = self.canvas, self.palette, self.px
        canvas.panel(rect)
        cells = self.split(rect.inflate(-2 * px(3), -2 * px(3)), len(options), gap=0)
        for cell, option in zip(cells, options, strict=True):
            is_chosen = option.value == chosen
            button = Button(f"{name}.{option.value}", option.label, partial(pick, option.value))
            if self.register(cell, button._replace(key=option.key)) or is_chosen:
                canvas.rounded(cell, palette.hover, px(8))
            if is_chosen:
                canvas.rounded(cell, palette.live, px(8), line=px(1.6))
            colour = palette.text if is_chosen else palette.muted
            inner = cell.inflate(-px(4), 0)
            if option.caption:
                canvas.text(
                    option.caption,
                    canvas.fitted(option.caption, SMALL, inner.width - px(8)),
                    colour,
                    inner.move(0, px(9)),
                    align=0.5,
                )
                inner.y -= px(9)
            style = STRONG if is_chosen else BODY
            style = style if canvas.width(option.label, style) <= inner.width else SMALL
            if option.icon:
                icon_width = px(14)
                left = inner.centerx - (canvas.width(option.label, style) + icon_width) // 2
                canvas.stamp(option.icon(px(11), palette.live), (left + px(4), inner.centery))
                inner.x += icon_width // 2
            canvas.text(option.label, style, colour, inner, align=0.5)

    def picture_button(self, rect: Rect, button: Button, chosen: bool) -> Rect:
        """Returns the room for the picture, above the label."""
        canvas, palette, px = self.canvas, self.palette, self.px
        hovered = self.register(rect, button)
        edge = (
            palette.live
            if chosen
            else mix(palette.background, palette.frame, 1 if hovered else 0.4)
        )
        canvas.rounded(rect, edge, px(10), line=px(2 if chosen else 1))
        label = Rect(rect.left + px(4), rect.bottom - px(25), rect.width - px(8), px(20))
        canvas.text(button.label, SMALL, palette.text if chosen else palette.muted, label, 0.5)
        return Rect(rect.left, rect.top + px(5), rect.width, label.top - rect.top - px(5))

    def icon_button(self, rect: Rect, button: Button, on: bool = False) -> None:
        """Draw a quiet icon. Its label and key are in its tooltip."""
        palette, hovered = self.palette, self.register(rect, button)
        ink = palette.text if hovered else palette.muted
        if on or hovered:
            self.canvas.rounded(rect, palette.live if on else palette.hover, self.px(8))
        if button.icon:
            ink = palette.on_live if on else ink if button.callback else self._faded
            self.canvas.stamp(button.icon(min(self.px(ICON), rect.width - 4), ink), rect.center)
        self.offer_tooltip(rect, button)

    def switch(self, rect: Rect, button: Button, on: bool) -> None:
        canvas, palette, px = self.canvas, self.palette, self.px
        hovered = self.register(rect, button)
        canvas.panel(rect, palette.hover if hovered else palette.panel)
        radius = px(10)
        track = Rect(0, 0, px(36), 2 * radius)
        track.midright = rect.right - px(12), rect.centery
        canvas.rounded(track, palette.live if on else palette.dead, radius, line=0 if on else px(2))
        knob = disc(px(7 if on else 5), palette.on_live if on else palette.dead)
        canvas.stamp(knob, (track.right - radius if on else track.left + radius, track.centery))
        label = Rect(rect.left + px(14), rect.top, track.left - rect.left - px(20), rect.height)
        if button.aside:
            canvas.text(button.aside, Type(12.5), palette.muted, label.move(0, px(10)))
            label.y -= px(9)
        canvas.text(button.label, BODY, palette.text, label)

    def field(self, rect: Rect, name: str, field: TextField, placeholder: str = "") -> None:
        canvas, palette = self.canvas, self.palette
        self.register(rect, Button(name, "", None), field)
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
        """Draw a number over what it counts."""
        canvas = self.canvas
        style = canvas.fitted(value, Type(size, bold=True), rect.width)
        number = Rect(rect.topleft, (rect.width, self.px(size * 1.2)))
        (canvas.digits if ":" in value else canvas.text)(value, style, self.palette.text, number)
        below = Rect(number.bottomleft, (rect.width, canvas.line_height(SMALL)))
        canvas.text(caption, SMALL, self.palette.muted, below)

    @property
    def _faded(self) -> Colour:
        return mix(self.palette.background, self.palette.muted, 0.45)

    def _least_width(self, button: Button) -> int:
        label = self.canvas.width(button.label, STRONG if button.primary else BODY)
        aside = self.canvas.width(button.aside, SMALL) + self.px(14) if button.aside else 0
        return label + aside + self.px(18)

    def _button(self, rect: Rect, button: Button, face: Colour) -> None:
        canvas, palette, px = self.canvas, self.palette, self.px
        hovered = self.register(rect, button)
        if not button.callback:
            canvas.rounded(rect, mix(palette.background, palette.dead, 0.2), px(10), px(1))
            ink = quiet = self._faded
        elif button.primary:
            canvas.panel(rect, mix(palette.live, palette.text, 0.25 if hovered else 0))
            ink = quiet = palette.on_live
        else:
            canvas.panel(rect, palette.hover if hovered else face)
            ink, quiet = palette.text, palette.muted
        style = STRONG if button.primary else BODY
        if button.aside:  # It is a row of a list, which reads from the left.
            inner = rect.inflate(-px(26), 0)
            canvas.text(button.aside, SMALL, quiet, inner, align=1)
            inner.width -= canvas.width(button.aside, SMALL) + px(4)
            canvas.text(button.label, style, ink, inner)
            return
        inner, icon_width = rect.inflate(-px(12), 0), px(ICON + 7)
        text_width = canvas.width(button.label, style)
        if button.icon and text_width + icon_width + px(6) <= inner.width:
            left = inner.centerx - (text_width + icon_width) // 2
            canvas.stamp(button.icon(px(ICON - 2), ink), (left + px(ICON) // 2, inner.centery))
            inner = Rect(left + icon_width, inner.top, text_width, inner.height)
        canvas.text(button.label, style, ink, inner, align=0.5)
