"""Released names keep importing after they have moved. Net itself never uses the old ones."""

import sys
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from types import FunctionType, ModuleType
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

# Both tables go from the released name to today's, within `netpuzzle.core`.
MODULES = {
    "deduce": "solver.deduce",
    "sides": "solver.sides",
    "groups": "solver.groups",
    "probe": "solver.probe",
    "search": "solver.search",
    "grades": "solver.grades",
    "generate": "generate.trees",
    "graded": "generate.graded",
    "hint": "hint.next_step",
    "tutor": "hint.stepwise",
    "findings": "hint.what_if",
    "review": "hint.check",
    "trail": "hint.trail",
    "proof": "hint.proof",
    "reasons": "hint.reasons",
    "evidence": "hint.evidence",
    "patterns": "hint.patterns",
    "patterns.block": "hint.patterns.block",
    "patterns.capped": "hint.patterns.capped",
    "patterns.elbows": "hint.patterns.elbows",
    "patterns.ends": "hint.patterns.ends",
    "patterns.pattern": "hint.patterns.pattern",
    "patterns.ring": "hint.patterns.ring",
    "patterns.straights": "hint.patterns.straights",
    "patterns.twice": "hint.patterns.twice",
}
NAMES = {
    "deduce.Mark": "solver.deduce.Bookmark",
    "game.Stage": "game.Tally",
    "hint.NoSolution": "hint.check.NoSolution",
    "hint.Review": "hint.check.Verdict",
    "hint.review": "hint.check.check",
    "review.Review": "hint.check.Verdict",
    "review.review": "hint.check.check",
    "search.Finding": "solver.probe.Finding",
    "search.Refutation": "solver.probe.Refutation",
    "tutor.Tutor": "hint.stepwise.StepwiseSolver",
    "tutor.WHAT_IFS_COMPARED": "hint.what_if.MOST_WEIGHED",
    "work.Checkpoint": "work.Heartbeat",
}


def offer_released_names() -> None:
    for old, new in MODULES.items():
        for name, value in vars(_current(new)).items():
            if not name.startswith("_"):
                _offer(old, name, value)
    for old, new in NAMES.items():
        module, _, name = new.rpartition(".")
        old_module, _, old_name = old.rpartition(".")
        _offer(old_module, old_name, getattr(_current(module), name))


def taking_checkpoint(function: Callable[P, T]) -> Callable[P, T]:
    """Let a caller pass `heartbeat` under the keyword that it was released with."""

    @wraps(function)
    def call(*arguments: P.args, **keywords: P.kwargs) -> T:
        if "checkpoint" in keywords:
            keywords["heartbeat"] = keywords.pop("checkpoint")
        return function(*arguments, **keywords)

    return call


def _current(module: str) -> ModuleType:
    return import_module(f"{__package__}.{module}")


def _offer(module: str, name: str, value: Any) -> None:
    path = f"{__package__}.{module}"
    if path not in sys.modules:
        parent, _, child = path.rpartition(".")
        sys.modules[path] = ModuleType(path)
        setattr(sys.modules[parent], child, sys.modules[path])
    if isinstance(value, FunctionType) and "heartbeat" in value.__annotations__:
        value = taking_checkpoint(value)
    vars(sys.modules[path]).setdefault(name, value)
