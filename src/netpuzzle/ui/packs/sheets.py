"""The questions that a pack raises: whether to update it, what to add, and how to print it."""

from collections.abc import Callable
from functools import partial

from netpuzzle import codes
from netpuzzle.paper.layouts import LAYOUTS, PrintJob
from netpuzzle.play.packs.pack import Pack, puzzle_in, with_fresh_boards
from netpuzzle.play.session.jobs import Purpose
from netpuzzle.ui.kit.canvas import SMALL
from netpuzzle.ui.kit.column import Column
from netpuzzle.ui.kit.widgets import Option
from netpuzzle.ui.shell.screens import Sheet
from netpuzzle.ui.shell.sharing import print_boards
from netpuzzle.ui.shell.shell import Shell

SIDES, COUNTS = (5, 7, 9, 11, 13), (1, 3, 5, 10)
Follower = Callable[[Pack], object]  # It is told of the pack as it has been stored.


class PackSheet(Sheet):
    width = 460

    def __init__(self, shell: Shell, pack: Pack) -> None:
        super().__init__(shell)
        self._pack = pack
        self._chosen = {"size": SIDES[1], "how_many": COUNTS[1], "per_page": 1}

    def draw_choice(self, column: Column, name: str, labels: dict[int, str]) -> None:
        def pick(value: str) -> None:
            self._chosen[name] = int(value)

        column.text(self.shell.words(f"pack.{name}"), SMALL, column.palette.muted, gap=4)
        options = [Option(str(value), label) for value, label in labels.items()]
        column.widgets.choice(column.row(gap=14), name, options, str(self._chosen[name]), pick)


class UpdateSheet(PackSheet):
    title_key = "pack.update"

    def __init__(self, shell: Shell, pack: Pack, earlier: Pack, then: Follower) -> None:
        super().__init__(shell, pack)
        self._earlier, self._then = earlier, then

    def content(self, column: Column) -> None:
        shell, words = self.shell, self.shell.words
        column.text(words("pack.update_about", title=self._earlier.title(words)), gap=14)
        column.buttons(
            shell.button("update", partial(self._take_in, self._earlier), "Enter", primary=True),
            shell.button("keep_both", partial(self._take_in, None)),
        )

    def _take_in(self, in_place_of: Pack | None) -> None:
        self._then(self.shell.shelf.take_in(self._pack, in_place_of))


class FreshBoardsSheet(PackSheet):
    title_key = "action.add_boards"

    def __init__(self, shell: Shell, pack: Pack, then: Follower) -> None:
        super().__init__(shell, pack)
        self._then = then

    def content(self, column: Column) -> None:
        self.draw_choice(column, "size", {side: f"{side}×{side}" for side in SIDES})
        self.draw_choice(column, "how_many", {count: str(count) for count in COUNTS})
        if not self._pack.saved:
            column.text(self.shell.words("pack.arrange_copy"), SMALL, column.palette.muted)
        column.buttons(self.shell.button("add", self._add, "Enter", primary=True))

    def _add(self) -> None:
        side, count, save = self._chosen["size"], self._chosen["how_many"], self.shell.shelf.save
        work = partial(with_fresh_boards, self._pack, codes.Size(side, side), count)
        self.close()
        self.games.jobs.start(Purpose.FILING, work, lambda pack: self._then(save(pack)))


class PrintSheet(PackSheet):
    title_key = "action.booklet"

    def content(self, column: Column) -> None:
        self.draw_choice(column, "per_page", {count: str(count) for count in LAYOUTS})
        column.text(self.shell.words("pack.print_about"), SMALL, column.palette.muted, gap=14)
        column.buttons(self.shell.button("print", self._print, "Enter", primary=True))

    def _print(self) -> None:
        words, pack = self.shell.words, self._pack
        booklet = PrintJob(pack.labels, per_page=self._chosen["per_page"])
        key = booklet._replace(has_puzzles=False, has_solutions=True)
        boards = ((puzzle_in(board), board.labels) for board in pack.boards)
        name = pack.file_name(words)
        self.close()
        print_boards(self.shell, boards, {name: booklet, words("pack.key_file", name=name): key})
