"""Where making a board begins: a new draft, or one that was saved."""

from functools import lru_cache, partial

from pygame import Rect

from netpuzzle.codes import Size
from netpuzzle.core.tilings.nine import TILINGS
from netpuzzle.play.editor.draft import Draft
from netpuzzle.play.editor.editor import Editor, from_game, from_saved
from netpuzzle.play.editor.presets import PRESETS, preset
from netpuzzle.play.session.jobs import Purpose
from netpuzzle.play.session.results import fingerprint
from netpuzzle.problem import Problem
from netpuzzle.storage.drafts import SavedDraft
from netpuzzle.storage.store import Store
from netpuzzle.storage.works import Work
from netpuzzle.ui.editor.picture import draw_thumbnail
from netpuzzle.ui.editor.screen import EditorScreen
from netpuzzle.ui.kit.canvas import BODY, SMALL, STRONG, Canvas
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.controls import TextField
from netpuzzle.ui.kit.icons import pictured
from netpuzzle.ui.kit.indicators import Chip, draw_chips
from netpuzzle.ui.kit.widgets import GAP, Button
from netpuzzle.ui.shell.lists import DeletableList, ListLabels
from netpuzzle.ui.shell.screens import PageScreen
from netpuzzle.ui.shell.shell import Shell

SIDES, USUAL_SIDE = range(5, 41), 11
SIDE_BY_SIDE, LIST_WIDTH = 780, 300
PRESETS_A_ROW, LOWEST_PICTURE, TALLEST_PICTURE = 5, 92, 124
DRAFT_ROW, DRAFTS_AT_A_TIME = 64, 6


class DraftsPage(PageScreen):
    title_key, width = "editor.make_a_board", 960

    def __init__(self, shell: Shell, store: Store) -> None:
        super().__init__(shell)
        self._store = store
        self._tiling, self._preset = self.games.active.size.tiling, PRESETS[0]
        self._has_chosen = False
        self._fields = {
            name: TextField(str(USUAL_SIDE), self._start) for name in ("width", "height")
        }
        labels = ListLabels("editor.saved", "editor.deleted", "editor.older")
        self._list = DeletableList(self._read, store.drafts.set_deleted, DRAFTS_AT_A_TIME, labels)
        self._has_been_editing = False

    def prepare(self, canvas: Canvas) -> None:
        if self._has_been_editing:
            self._has_been_editing = False
            self.reload()

    def reload(self) -> None:
        self._list.reload()

    def content(self, column: Column) -> None:
        px, widgets = column.widgets.px, column.widgets
        if column.width < px(SIDE_BY_SIDE):
            self._draw_new(column, LOWEST_PICTURE)
            column.space(GAP)
            self._draw_saved(column)
            return
        left = Column(widgets, column.left, column.y, column.width - px(LIST_WIDTH + 28))
        right = Column(widgets, left.left + left.width + px(28), column.y, px(LIST_WIDTH))
        self._draw_new(left, TALLEST_PICTURE)
        self._draw_saved(right)
        column.y = max(left.y, right.y)

    def _size(self) -> Size | None:
        """Return the size that the form asks for, or None if its fields do not hold one."""
        texts = [field.text.strip() for field in self._fields.values()]
        if not all(text.isdecimal() and len(text) < 4 and int(text) in SIDES for text in texts):
            return None
        width, height = map(int, texts)
        return Size(width, height, tiling=self._tiling)

    def _draw_new(self, column: Column, picture_height: int) -> None:
        words, widgets, size = self.shell.words, column.widgets, self._size()
        column.text(words("editor.new"), STRONG)
        room = Rect(column.left, column.y, column.width, 0)
        column.y += draw_chips(widgets, [self._chip(column, name) for name in TILINGS], room)
        column.space(12)
        shown = size or Size(USUAL_SIDE, USUAL_SIDE, tiling=self._tiling)
        for first in range(0, len(PRESETS), PRESETS_A_ROW):
            cells = widgets.split(column.row(picture_height), PRESETS_A_ROW)
            for cell, name in zip(cells, PRESETS[first:], strict=False):
                is_chosen, choose = name == self._preset, partial(self._choose_preset, name)
                button = Button(f"preset.{name}", words(f"editor.preset.{name}"), choose)
                picture = widgets.picture_button(cell, button, is_chosen)
                picture.inflate_ip(-widgets.px(8), -widgets.px(4))
                draw_thumbnail(column.canvas, picture, preset(name, shown), is_chosen)
        self._draw_size_and_start(column, is_valid=size is not None)
        column.buttons(Button("from_open", words("editor.from_open"), self._start_from_game))

    def _draw_size_and_start(self, column: Column, is_valid: bool) -> None:
        words, widgets, palette = self.shell.words, column.widgets, column.palette
        labels = widgets.split(column.row(20, gap=3), 4)
        *cells, third, fourth = widgets.split(column.row(), 4)
        for (name, field), label, cell in zip(self._fields.items(), labels, cells, strict=False):
            column.canvas.text(words(f"more.{name}"), SMALL, palette.muted, label)
            widgets.field(cell, name, field)
        start = self.shell.button("start", self._start if is_valid else None, "Enter", True)
        widgets.buttons(third.union(fourth), start)
        if not is_valid:
            limits = words("more.not_numbers", least=SIDES[0], most=SIDES[-1])
            column.text(limits, BODY, palette.warning)

    def _chip(self, column: Column, tiling: str) -> Chip:
        label, choose = self.shell.words(f"tiling.{tiling}"), partial(self._choose_tiling, tiling)
        colour = column.palette.live if tiling == self._tiling else None
        return Chip(label, colour, name=f"tiling.{tiling}", callback=choose)

    def _read(self, most: int, deleted: bool) -> list[Work[SavedDraft]]:
        every = self._store.drafts.latest_first()
        return [saved for saved in every if saved.is_deleted == deleted][:most]

    def _draw_saved(self, column: Column) -> None:
        words, drafts = self.shell.words, self._list
        column.text(words("editor.deleted" if drafts.shows_deleted else "editor.saved"), STRONG)
        if not (drafts.items or drafts.shows_deleted):
            column.text(words("editor.none_saved"), BODY, column.palette.muted)
        for number, saved in enumerate(drafts.items):
            self._draw_draft(column, number, saved._replace(is_deleted=drafts.is_deleted(number)))
        drafts.draw_buttons(column, words)

    def _draw_draft(self, column: Column, number: int, saved: Work[SavedDraft]) -> None:
        words, widgets, canvas = self.shell.words, column.widgets, column.canvas
        row, px, palette = column.row(DRAFT_ROW), widgets.px, column.palette
        corner = Rect(row.right - px(32), row.centery - px(16), px(32), px(32))
        row.width -= corner.width + px(4)
        title, draft = saved.contents.title or words("editor.untitled"), _readable(saved.contents)
        carry_on = None if saved.is_deleted else partial(self._carry_on, saved)
        widgets.card(row, Button(f"row.{number}", title, carry_on))
        picture = Rect(row.topleft, (row.height, row.height)).inflate(-px(10), -px(10))
        about = words("menu.is_deleted") if saved.is_deleted else ""
        if draft:
            draw_thumbnail(canvas, picture, draft)
            about = about or f"{words(f'tiling.{draft.size.tiling}')} · {draft.size.label}"
        line = Rect(picture.right + px(8), row.top + px(11), 0, px(22))
        line.width = row.right - line.left - px(8)
        canvas.text(title, STRONG, palette.muted if saved.is_deleted else palette.text, line)
        canvas.text(about, SMALL, palette.muted, line.move(0, line.height))
        toggle = self._list.delete_button(number, words)
        widgets.icon_button(corner, pictured(toggle, "undo" if saved.is_deleted else "delete"))

    def _choose_tiling(self, tiling: str) -> None:
        self._tiling = tiling

    def _choose_preset(self, name: str) -> None:
        """Choosing a preset for the second time starts on it, as a double click should."""
        if name == self._preset and self._has_chosen:
            self._start()
        self._preset, self._has_chosen = name, True

    def _start(self) -> None:
        size = self._size()
        if size:
            self._edit(preset(self._preset, size))

    def _start_from_game(self) -> None:
        work = partial(from_game, self.games.active, self.games.hints_allowed)
        self.games.jobs.start(Purpose.MAKING, work, self._adopt)

    def _adopt(self, draft: Draft) -> None:
        if any(draft.pipes):  # The editor is about to show the board's answer.
            self._store.seen.add(fingerprint(draft.network))
        self._edit(draft)

    def _carry_on(self, saved: Work[SavedDraft]) -> None:
        self._edit(from_saved(saved.contents), saved.id)

    def _edit(self, draft: Draft, resumed: str = "") -> None:
        editor = Editor(self._store, self.games.jobs, draft, resumed)
        screen = EditorScreen(self.shell, editor)
        screen.pen.aim.cursor_shown = self.controls.focus is not None
        self.shell.stack.open(screen)
        self._has_been_editing = True


@lru_cache(maxsize=64)
def _readable(saved: SavedDraft) -> Draft | None:
    try:
        return from_saved(saved)
    except Problem:
        return None
