"""What a pack adds beside the open board: its place, its title and note, and the way on."""

from functools import partial

from netpuzzle.codes.labels import cut
from netpuzzle.ui.kit.card import Card
from netpuzzle.ui.kit.widgets import Button
from netpuzzle.ui.packs.page import PackPage
from netpuzzle.ui.shell.shell import Shell

BRIEF_NOTE = 130


def place_button(shell: Shell) -> Button | None:
    """Return the button that says "3 of 12" and leads to the pack, if the board is in one."""
    place, words = shell.shelf.place, shell.words
    if not place:
        return None
    number = words("pack.place", number=place.number, total=len(place.pack.boards))
    return Button(
        "pack", place.pack.title(words), partial(PackPage.show, shell, place.pack), number
    )


def labels_card(shell: Shell, is_brief: bool) -> Card | None:
    """Return the card with the open board's title, note and author, if it has any.

    A long card takes the clock's room in a small window, so once it has been read it is brief.
    """
    title, author, note = shell.shelf.caption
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
    number = words("pack.place", number=place.number, total=len(place.pack.boards))
    to_pack = Button("pack", number, partial(PackPage.show, shell, place.pack))
    following = shelf.following
    if not following:
        finished = to_pack._replace(label=words("pack.finished"), primary=True, key="Enter")
        return [finished, shell.action("new")]
    title = following.board.labels.title
    label = words("pack.next_titled", title=title) if title else words("pack.next")
    go_on = Button("again", label, partial(shelf.play, following), primary=True, key="Enter")
    return [go_on, to_pack]
