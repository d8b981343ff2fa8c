"""These answer a practice question as a player would."""

from netpuzzle.words.catalogue import words_in


def clicks_for(question, right=True):
    """Return the clicks that bring the step's tile to the right way or a wrong one."""
    game, reason = question.game, question.step.reason
    cell = reason.cell
    ways = game.grid.polygons[cell].rotations[game.flow.tiles[cell]]
    counts = range(1, game.grid.polygons[cell].side_count + 1)
    return [cell] * next(n for n in counts if (ways[n % len(counts)] == reason.turns[0]) == right)


def answer(question, right=True):
    for cell in clicks_for(question, right):
        question.turn(cell, 1)
    question.answer(words_in("en"))
