"""The wait for the next position in practice, and for an answer.

python -m benchmarks.practice
"""

import gc
import statistics
import tempfile
import time
from datetime import timedelta
from pathlib import Path
from random import Random

from benchmarks.report import report
from netpuzzle.play.practice.drills import TOP_LEVEL
from netpuzzle.play.practice.question import question_about
from netpuzzle.play.practice.rounds import Round, local_time
from netpuzzle.storage.progress import Attempt
from netpuzzle.storage.store import Store
from netpuzzle.words.ideas import IDEAS
from tests.support.answers import answer
from tests.support.boards import board

BUDGET = 300  # milliseconds
POSITIONS_A_LEVEL = 6
ATTEMPTS = 10_000


def ms_of(action, *arguments):
    began = time.thread_time()
    action(*arguments)
    return 1000 * (time.thread_time() - began)


def main():
    gc.freeze()
    with tempfile.TemporaryDirectory() as folder:
        store, dealing, answering = Store(Path(folder)), [], []
        for idea in IDEAS:
            round_, times = Round(store, idea, Random(idea)), []
            for level in list(range(1, TOP_LEVEL + 1)) * POSITIONS_A_LEVEL:
                round_.score.level = level
                times.append(ms_of(round_.advance))
                answering += [ms_of(answer, round_.task.question, each) for each in (False, True)]
            report(f"next position, {idea}, slowest of {len(times)}", max(times), BUDGET, 1)
            dealing += times
        report(f"next position, median of {len(dealing)}", statistics.median(dealing), BUDGET, 1)
        report(f"an answer, slowest of {len(answering)}", max(answering), BUDGET, 1)
        for number in range(ATTEMPTS):
            at = local_time() - timedelta(minutes=number)
            store.attempts.add(Attempt(str(number), IDEAS[number % len(IDEAS)], at, True))
        report(f"a round begins after {ATTEMPTS:,} attempts", ms_of(Round, store, None), BUDGET, 1)
        store.close()
    for side in 11, 50:
        start = board(f"{side}x{side}-try")
        cell = side * side // 2
        report(
            f"Try it opens, {side}x{side}", ms_of(question_about, start, [], {}, cell), BUDGET, 1
        )
        question = question_about(start, [], {}, cell)
        report(f"Try it answers, {side}x{side}", ms_of(answer, question, False), BUDGET, 1)


if __name__ == "__main__":
    main()
