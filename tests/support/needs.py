"""This judges whether a practice position needs its idea.

It keeps a set of ways for each tile and strikes ways out, sharing no code with the solver. Only to
tell one pattern from another does it ask the hints.
"""

from netpuzzle.core.grid import NOWHERE
from netpuzzle.core.hint.next_step import next_hint
from netpuzzle.words.ideas import idea_of

SIDES = {"edge", "meet", "blank"}
GROUPS = {"ends", "loop", "island"}


def doubt_about(idea, position):
    """Say why the position is no exercise in the idea, or return None if it is one."""
    if idea in SIDES:
        without, with_it = _glance(position, SIDES - {idea}), _glance(position, {idea, "edge"})
    elif idea == "neighbour":
        without = _glance(position, {"edge", "meet"}) | _glance(position, {"edge", "blank"})
        with_it = _glance(position, SIDES)
    elif idea == "elbows":
        without, with_it = _glance(position, SIDES), _reason(position, set())
    elif idea in GROUPS:
        without, with_it = _reason(position, GROUPS - {idea}), _reason(position, {idea})
    else:
        without, with_it = _reason(position, GROUPS), idea in _ideas_of_the_hint(position)
    if without:
        return f"tiles {sorted(without)} are decided without it"
    return None if with_it else "it decides no tile"


def _ways(position):
    grid, tiles = position.board
    return [
        {tile} if cell in position.locks else set(grid.polygons[cell].turns[tile])
        for cell, tile in enumerate(tiles)
    ]


def _decided(position, ways):
    return {cell for cell, left in enumerate(ways) if len(left) == 1} - set(position.locks)


def _glance(position, kinds):
    """Return the open tiles that the edge and the locked tiles decide, by these kinds of side."""
    (grid, tiles), ways = position.board, _ways(position)
    for cell in set(grid.cells) - set(position.locks):
        for side, other in enumerate(grid.neighbours[cell]):
            if other == NOWHERE or other in position.locks:
                pipe = 0 if other == NOWHERE else tiles[other] >> grid.facing[cell][side] & 1
                if ("edge" if other == NOWHERE else "meet" if pipe else "blank") in kinds:
                    ways[cell] = {way for way in ways[cell] if way >> side & 1 == pipe}
    return _decided(position, ways)


def _reason(position, bans):
    """Return the open tiles that matching sides decide, helped by these bans on pipes."""
    grid, ways, before = position.board.grid, _ways(position), None
    links = [(cell, side) for cell in grid.cells for side in grid.polygons[cell].sides]
    while ways != before:
        before = list(ways)
        for cell, side in links:
            allowed = (
                {0}
                if grid.neighbours[cell][side] == NOWHERE
                else _states(ways, *grid.far_end((cell, side)))
            )
            ways[cell] = {way for way in ways[cell] if way >> side & 1 in allowed}
        if ways == before:
            for cell, side in links:
                is_open = len(_states(before, cell, side)) == 2
                if is_open and _ban_on(grid, before, cell, grid.neighbours[cell][side]) in bans:
                    ways[cell] = {way for way in ways[cell] if not way >> side & 1}
    return _decided(position, ways)


def _states(ways, cell, side):
    return {way >> side & 1 for way in ways[cell]}


def _ban_on(grid, ways, cell, other):
    ours, theirs = _group(grid, ways, cell), _group(grid, ways, other)
    if ours == theirs:
        return "loop"
    both = ours | theirs
    exits = sum(min(ways[member]).bit_count() for member in both)
    if exits == 2 * (len(both) - 1) and len(both) < len(ways):  # No exit would be left over.
        return "ends" if len(both) == 2 else "island"
    return None


def _group(grid, ways, start):
    group = [start]
    for cell in group:
        for side, other in enumerate(grid.neighbours[cell]):
            if _states(ways, cell, side) == {1} and other not in group:
                group.append(other)
    return set(group)


def _ideas_of_the_hint(position):
    hint = next_hint(position.board, position.locks, 0)
    return {idea_of(reason) for reason in (hint.reason, *hint.behind())}
