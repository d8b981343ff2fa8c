"""Writes a pack to the downloads folder, as its file or as a booklet."""

from netpuzzle.codes.packs import SUFFIX
from netpuzzle.core.work import Heartbeat
from netpuzzle.message import Message
from netpuzzle.play.jobs import Purpose
from netpuzzle.play.packs.pack import Pack, puzzle_in, summed_up
from netpuzzle.storage.folders import export
from netpuzzle.ui.context import AppContext


def save_pack(context: AppContext, pack: Pack) -> None:
    _save(context, pack, SUFFIX, pack.text().encode(), [])


def print_pack(context: AppContext, pack: Pack) -> None:
    words, address = context.words, context.settings.page_address
    warnings: list[Message] = []

    def work(heartbeat: Heartbeat) -> bytes:
        from netpuzzle.paper.pages import as_pdf  # The PDF library is slow to load.

        return as_pdf(
            [puzzle_in(board) for board in pack.boards],
            words,
            labels=[board.labels for board in pack.boards],
            cover=pack.labels,
            address=address,
            warn=warnings.append,
            heartbeat=heartbeat,
        )

    context.games.jobs.start(
        Purpose.FILING, work, lambda content: _save(context, pack, ".pdf", content, warnings)
    )


def _save(
    context: AppContext, pack: Pack, suffix: str, content: bytes, warnings: list[Message]
) -> None:
    path = export(f"net-{pack.title(context.words)}", suffix, content)
    saved = Message("note.exported", path=path)
    if warnings:
        saved = Message("pack.saved_but", saved=saved, remark=summed_up(warnings))
    context.games.notices.explain(saved)
