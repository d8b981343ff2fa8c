"""Deductions as sentences about the very tile in question."""

from collections.abc import Iterable

from netpuzzle.core.grid import DOWN, EXITS, LEFT, RIGHT, SOURCE, SQUARE, UP, Cell, Side, Tile
from netpuzzle.core.groups import Flaw
from netpuzzle.core.reasons import Choice, DeadEnd, Deduction, Fact, Reason, Rule, Trial
from netpuzzle.words.catalogue import Words

SIDE_NAMES = {UP: "up", DOWN: "down", LEFT: "left", RIGHT: "right"}  # in the order they are said


def piece_name(tile: Tile) -> str:
    if tile.bit_count() == 2:
        return "straight" if len(SQUARE.turns[tile]) == 2 else "elbow"
    return {1: "end", 3: "tee", 4: "cross"}[tile.bit_count()]


def reason_text(reason: Reason, words: Words) -> str:
    if isinstance(reason, Choice):
        key = "why.choice" if reason.several else "why.search"
        return words(key, piece=_piece(reason, words), ways=_ways(reason.turns[0], words))
    if reason.trials:
        return _what_if_text(reason, words)
    if not reason.facts:
        return words("why.cross")
    result = _result(reason, words)
    if reason.side is not None:
        return words("why.elbow", facts=_facts(reason.facts, words), result=result)
    if reason.rule is Rule.EDGE:
        bases = {fact.basis for fact in reason.facts}
        kind = bases.pop().name.lower() if len(bases) == 1 else "both"
        return words(f"why.edge.{kind}", result=result)
    return words("why.plain", facts=_facts(reason.facts, words), result=result)


def trial_text(cell: Cell, trial: Trial, words: Words) -> str:
    return words(
        "why.trial" if trial.chain else "why.trial_at_once",
        piece=words(f"piece.{_kind(cell, trial.turn)}"),
        ways=_ways(trial.turn, words),
        ending=words(f"ending.{trial.dead_end.flaw.name.lower()}"),
    )


def dead_end_text(dead_end: DeadEnd, words: Words) -> str:
    if dead_end.flaw is Flaw.STUCK and dead_end.facts:
        key = "dead_end.tried" if dead_end.trials else "dead_end.stuck"
        return words(key, facts=_facts(dead_end.facts, words))
    return words("dead_end.loop" if dead_end.flaw is Flaw.LOOP else "dead_end.island")


def _what_if_text(deduction: Deduction, words: Words) -> str:
    first, *others = deduction.trials
    sentences = [_facts(deduction.facts, words) + "."] if deduction.facts else []
    sentences.append(trial_text(deduction.cell, first, words))
    if others:
        sentences.append(words("why.other_trials", count=len(others)))
    return " ".join([*sentences, words("why.so", result=_result(deduction, words))])


def _facts(facts: Iterable[Fact], words: Words) -> str:
    sides: dict[str, list[Side]] = {}
    for fact in sorted(facts, key=lambda fact: (fact.basis.value, not fact.pipe)):
        key = f"fact.{fact.basis.name.lower()}{'.pipe' * fact.pipe}"
        sides.setdefault(key, []).append(fact.side)
    clauses = [
        words(
            key,
            count=len(group),
            places=_sides("place", group, words),
            ways=_sides("way", group, words, "list.or"),
        )
        for key, group in sides.items()
    ]
    text = words.listed(clauses, "list.clauses")
    return text[0].upper() + text[1:]


def _result(deduction: Deduction, words: Words) -> str:
    turn, side = deduction.turns[0], deduction.side
    if side is not None:
        key = "result.pipe" if turn >> side & 1 else "result.blank"
        return words(key, piece=_piece(deduction, words), way=_ways(1 << side, words))
    kind = _kind(deduction.cell, turn)
    if kind == "straight":
        return words("result.upright" if turn >> UP & 1 else "result.across")
    return words(f"result.{kind}", ways=_ways(turn ^ SQUARE.all_sides * (kind == "tee"), words))


def _kind(cell: Cell, tile: Tile) -> str:
    # A source with one exit is drawn as a ring, so nobody would know it for an end.
    return "source" if cell == SOURCE and tile.bit_count() == 1 else piece_name(tile)


def _piece(reason: Reason, words: Words) -> str:
    return words(f"piece.{_kind(reason.cell, reason.turns[0])}")


def _ways(tile: Tile, words: Words) -> str:
    return _sides("way", EXITS[tile], words)


def _sides(form: str, sides: list[Side], words: Words, joint: str = "list.and") -> str:
    names = [words(f"{form}.{name}") for side, name in SIDE_NAMES.items() if side in sides]
    return words.listed(names, joint)
