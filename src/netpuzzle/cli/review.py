"""`netpuzzle review` prints the moments that cost a solved game the most."""

import json
from argparse import Namespace
from contextlib import closing

from netpuzzle import codes
from netpuzzle.cli.saves import open_store
from netpuzzle.play.review.insights import Insight
from netpuzzle.play.review.review import Review, replay_of, review
from netpuzzle.play.review.telling import (
    advice,
    habit,
    headline,
    pages_of,
    step_name,
    summary,
    without_moments,
)
from netpuzzle.problem import Problem
from netpuzzle.storage.records import Record, Records
from netpuzzle.words.catalogue import Words, clock_text, words_in


def run(arguments: Namespace, language: str) -> int:
    words, store = words_in(language), open_store()
    with closing(store):
        record = _record(store.records, arguments.operands)
        replay, settings = replay_of(store, record), store.preferences.now
    found = review(replay)
    if arguments.json:
        moments = [_as_json(insight, found, words) for insight in found.insights]
        answer = {"id": record.id, "seconds": record.milliseconds / 1000, "moments": moments}
        print(json.dumps(answer, ensure_ascii=False))
        return 0
    print(summary(record, found, words))
    if not found.insights:
        print(". ".join(without_moments(found, words)))
    for insight in found.insights:
        print(f"\n{_as_text(insight, found, words)}")
    if title_and_text := habit(found, settings, words):
        print("\n" + ". ".join(title_and_text))
    return 0


def _record(records: Records, operands: list[str]) -> Record:
    if not operands:
        latest = records.latest(1)
        if not latest:
            raise Problem("review.no_games")
        return latest[0]
    record = records.with_id(codes.harmless(operands[0]).strip())
    if not record:
        raise Problem("review.unknown", text=codes.excerpt(operands[0]))
    return record


def _as_json(insight: Insight, found: Review, words: Words) -> dict[str, object]:
    moment, board = insight.moment, insight.footing.board
    return {
        "kind": "pause" if moment.is_pause else "mistake",
        "at": moment.began / 1000,
        "seconds": (moment.ended - moment.began) / 1000,
        "position": codes.game_id(board),
        "cell": board.grid.slots[insight.cell],
        "rule": insight.reason.rule,
        "pattern": insight.reason.pattern,
        "text": f"{headline(insight, words)}. {pages_of(insight, found, words)[0].text}",
        "cost": moment.cost / 1000,
    }


def _as_text(insight: Insight, found: Review, words: Words) -> str:
    board, cell = insight.footing.board, insight.reason.cell
    column, row = board.grid.place(cell)
    # Where a repeat has several tiles, a column and a row do not name one.
    key = "cli.step_by_cell" if len(board.grid.tiling.parts) > 1 else "cli.step"
    text = pages_of(insight, found, words)[0].text
    place = {"column": column + 1, "row": row + 1, "cell": board.grid.slots[cell]}
    step = words(key, **place, rule=step_name(insight, words), text=text)
    clock = clock_text(insight.moment.began / 1000)
    title = f"{clock}  {headline(insight, words)}"
    return "\n".join(filter(None, [title, step, advice(insight, words), codes.game_id(board)]))
