"""A pack's page, with a tick and a time for each solved board, and what it adds beside a board."""

from functools import partial

from pygame import Rect

from netpuzzle.codes.labels import cut
from netpuzzle.play.packs.pack import SUFFIX, Pack, name_of
from netpuzzle.play.packs.shelf import Arrival, PackPlace
from netpuzzle.ui.kit.canvas import BODY, HEADING, SMALL
from netpuzzle.ui.kit.card import Card
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.controls import Callback
from netpuzzle.ui.kit.icons import icon
from netpuzzle.ui.kit.indicators import draw_bar
from netpuzzle.ui.kit.widgets import GAP, Button, Widgets
from netpuzzle.ui.packs.arrange import ArrangePage
from netpuzzle.ui.packs.pictures import draw_outline
from netpuzzle.ui.packs.sheets import FreshBoardsSheet, PrintSheet, UpdateSheet
from netpuzzle.ui.shell.screens import PageScreen
from netpuzzle.ui.shell.sharing import ReportSheet, save_to_downloads
from netpuzzle.ui.shell.shell import Shell
from netpuzzle.words.phrases import exact_time

CARD_WIDTH, CARD_HEIGHT, MAIN_BUTTON = 142, 156, 44
BRIEF_NOTE = 130


class PackPage(PageScreen):
    title_key = "pack.page"
    width = 940

    def __init__(self, shell: Shell, pack: Pack) -> None:
        super().__init__(shell)
        self._pack, self._shelf = pack, shell.shelf
        self._is_deleted = pack.is_deleted

    def reload(self) -> None:
        self._pack = self._shelf.as_it_stands(self._pack)
        self._is_deleted = self._pack.is_deleted

    def content(self, column: Column) -> None:
        self._draw_labels(column)
        following = self._following()
        if self._is_deleted:
            about = self.shell.words("pack.deleted")
            column.text(about, BODY, column.palette.warning)
            restore = self.shell.button("restore", self._toggle_deleted, primary=True)
            column.widgets.buttons(column.row(MAIN_BUTTON, gap=14), restore)
        else:
            self._draw_buttons(column, following)
        abreast = max(2, column.width // column.widgets.px(CARD_WIDTH + GAP))
        places = [PackPlace(self._pack, n) for n in range(1, len(self._pack.boards) + 1)]
        for first in range(0, len(places), abreast):
            cells = column.widgets.split(column.row(CARD_HEIGHT), abreast)
            for cell, place in zip(cells, places[first : first + abreast], strict=False):
                is_next = following is not None and place.number == following.number
                self._draw_board(column.widgets, cell, place, is_next)

    def _following(self) -> PackPlace | None:
        """Return the board to play next, which is the open one while that is unsolved."""
        place = self._shelf.place
        is_here = place is not None and place.pack == self._pack
        return self._shelf.next_in(self._pack, place.number - 1 if place and is_here else 0)

    def _draw_labels(self, column: Column) -> None:
        words, pack, muted = self.shell.words, self._pack, column.palette.muted
        column.text(pack.title(words), HEADING, gap=2)
        if pack.labels.author:
            column.text(words("pack.by", author=pack.labels.author), SMALL, muted, gap=4)
        if pack.labels.note:
            column.text(pack.labels.note, BODY)
        solved, total = self._shelf.count_solved(pack), len(pack.boards)
        column.text(words("pack.progress", solved=solved, total=total), SMALL, muted, gap=4)
        draw_bar(column.canvas, column.row(6, gap=14), solved / total)

    def _draw_buttons(self, column: Column, following: PackPlace | None) -> None:
        shell, pack, widgets = self.shell, self._pack, column.widgets
        if following:
            name = "continue" if self._shelf.count_solved(pack) else "start"
            row = column.row(MAIN_BUTTON)
            row.width = min(widgets.px(292), row.width)
            widgets.buttons(
                row, shell.button(name, self._opening(following), "Enter", primary=True)
            )
        else:
            is_perfect = self._shelf.count_solved(pack) == len(pack.boards)
            ending = shell.words("pack.all_solved" if is_perfect else "pack.none_left")
            column.text(ending, BODY, widgets.palette.live, gap=14)
        tools = [
            shell.button("add_boards", partial(FreshBoardsSheet.show, shell, pack, self._follow)),
            shell.button("arrange", partial(ArrangePage.show, shell, pack, self._follow)),
            shell.button("save_pack", self._save),
            shell.button("booklet", partial(PrintSheet.show, shell, pack)),
            *[shell.button("delete", self._toggle_deleted)] * bool(pack.saved),
        ]
        for group in [tools] if widgets.fits(column.width, *tools) else [tools[:2], tools[2:]]:
            for buttons in widgets.rows_of(column.width, *group):
                column.buttons(*buttons)
        column.space(6)

    def _draw_board(self, widgets: Widgets, cell: Rect, place: PackPlace, is_next: bool) -> None:
        canvas, palette, px = widgets.canvas, widgets.palette, widgets.px
        board, words = place.board, self.shell.words
        title = name_of(board, words)
        callback = None if self._is_deleted else self._opening(place)
        button = Button(f"board.{place.number}", title, callback)
        widgets.card(cell, button, chosen=is_next and not self._is_deleted)
        if not cell.colliderect(canvas.surface.get_clip()):
            return
        inner, win = cell.inflate(-2 * px(10), -2 * px(7)), self._shelf.win_on(board)
        head = Rect(inner.topleft, (inner.width, px(20)))
        foot = head.move(0, inner.height - head.height)
        canvas.text(str(place.number), SMALL, palette.muted, head)
        if win:
            tick = icon("tick")(px(14), palette.live)
            canvas.stamp(tick, (head.right - px(7), head.centery))
            head.width -= px(20)
        if win and self._shelf.is_kept(win):
            canvas.text(exact_time(win.milliseconds, words), SMALL, palette.live, head, align=1)
        if not win and self._shelf.was_shown(board):
            canvas.text(words("pack.shown"), SMALL, palette.muted, head, align=1)
        draw_outline(canvas, inner.inflate(0, -2 * px(25)), board, is_solved=bool(win))
        canvas.text(title, SMALL, palette.text, foot, align=0.5)
        if canvas.width(title, SMALL) > foot.width:
            widgets.offer_tooltip(cell, button)

    def _opening(self, place: PackPlace) -> Callback:
        return self.shell.then_play(partial(self._shelf.play, place))

    def _save(self) -> None:
        name = self._pack.file_name(self.shell.words)
        save_to_downloads(self.shell, SUFFIX, {name: self._pack.text().encode()})

    def _follow(self, pack: Pack) -> None:
        self._pack = pack

    def _toggle_deleted(self) -> None:
        self._is_deleted = not self._is_deleted
        self._shelf.set_deleted(self._pack, self._is_deleted)
        self.controls.focus = None


def show_arrival(shell: Shell, arrival: Arrival) -> None:
    """Show a pack that has just been opened, and whatever was left out of it."""

    def show(pack: Pack | None) -> None:
        if pack and (arrival.earlier or not shell.stack.is_at_board):  # There its board shows.
            PackPage.show(shell, pack)
        if arrival.remarks:
            ReportSheet.show(shell, arrival.remarks)

    if arrival.pack and arrival.earlier:
        UpdateSheet.show(shell, arrival.pack, arrival.earlier, show)
    else:
        show(arrival.pack)


def place_button(shell: Shell) -> Button | None:
    """Return the button that says "3 of 12" and leads to the pack, if the board is in one."""
    place, words = shell.shelf.place, shell.words
    if not place:
        return None
    return Button(
        "pack",
        place.pack.title(words),
        partial(PackPage.show, shell, place.pack),
        place.text(words),
    )


def labels_card(shell: Shell, is_brief: bool) -> Card | None:
    """Return the card with the open board's title, note and author, if it has any.

    A long card takes the clock's room in a small window, so once it has been read it is brief.
    """
    title, author, note = shell.shelf.caption(shell.words).words
    grade = shell.games.active.grade
    if not (title or author or note):
        return None
    if is_brief:
        return Card(cut(note, BRIEF_NOTE), title, quiet=True) if title or note else None
    footnotes = [author and shell.words("pack.by", author=author)]
    footnotes.append(shell.words(f"grade.is_{grade}") if grade else "")
    footnote = "\n".join(filter(None, footnotes))
    return Card(note, title, footnote=footnote, quiet=shell.settings.folded)


def win_buttons(shell: Shell) -> list[Button]:
    """Return the buttons for a pack's board that is won, the main one first."""
    shelf, words, place = shell.shelf, shell.words, shell.shelf.place
    if not place:
        return []
    following = shelf.following(words)
    if not following:
        to_pack = partial(PackPage.show, shell, place.pack)
        return [Button("again", words("pack.finished"), to_pack), shell.action("new")]
    title = following.board.labels.title
    label = words("pack.next_titled", title=title) if title else words("pack.next")
    return [Button("again", label, partial(shelf.play, following))]
