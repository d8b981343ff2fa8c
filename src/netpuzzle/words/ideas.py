"""An idea is something that a player can learn and practise: a rule, a pattern or what-if.

Scores are stored by these names, so an idea keeps its name.
"""

from netpuzzle.core.hint.reasons import Deduction, Reason, Rule
from netpuzzle.words.catalogue import Words

RULES = "edge", "meet", "blank", "neighbour", "loop", "island", "what-if"
IDEAS = (  # They are in the order of teaching.
    *("edge", "meet", "blank", "neighbour"),
    *("ends", "capped", "loop", "island"),
    *("elbows", "straights", "twice", "block", "what-if", "ring"),
)


def idea_of(reason: Reason) -> str | None:
    """Return the hardest idea that a step uses. A choice, a mistake and a cross use none.

    The neighbour rule makes three ideas: "meet" if the step rests only on pipes, "blank" if it
    rests only on blank sides, and "neighbour" if it takes both.
    """
    if not isinstance(reason, Deduction) or not (reason.facts or reason.trials):
        return None
    if reason.pattern:
        return reason.pattern
    if reason.rule is Rule.NEIGHBOUR and len({fact.pipe for fact in reason.facts}) == 1:
        return "meet" if reason.facts[0].pipe else "blank"
    return reason.rule.value


def idea_title(idea: str, words: Words) -> str:
    """Return the idea's name, which is also the title of a hint that uses it."""
    return words(f"rule.{idea}" if idea in RULES else f"pattern.{idea}")
