"""Averages as speed solvers keep them: of games in a row, without the fastest and the slowest."""

from collections.abc import Sequence


def rolling_averages(times: Sequence[int], count: int) -> list[float]:
    """Return the average of each run of `count` games. The last is the current one."""
    runs = (times[first : first + count] for first in range(len(times) - count + 1))
    return [(sum(run) - min(run) - max(run)) / (count - 2) for run in runs]
