// Finds what the picture shows: live pipe, loose ends, loops, islands, and whether it is solved.
//
// A flood spreads along joined pipes, from the source first and then from each tile not yet
// reached. Every tile remembers the side by which the flood came. A pipe that leads to a tile which
// was reached already closes a loop: walking back from both of its ends finds the rest of it.

import { NOWHERE } from "./board.js";

const UNREACHED = -2;
const START = -1;

/** In the answer, each loop is a list of sides and each island a list of cells. */
export function flood(board, tiles, source) {
  const wayBack = new Int8Array(tiles.length).fill(UNREACHED);
  const depth = new Int32Array(tiles.length); // This counts the pipes back to the flood's start.
  const live = new Uint8Array(tiles.length);
  const [loose, loops, islands] = [[], [], []];
  let count = 0;

  for (const start of [source, ...tiles.keys()]) {
    if (wayBack[start] !== UNREACHED) continue;
    wayBack[start] = START;
    const group = [start];
    const looseBefore = loose.length;
    for (const cell of group) {
      const { facing } = board.part(cell);
      board.neighbours[cell].forEach((other, side) => {
        if (!((tiles[cell] >> side) & 1) || side === wayBack[cell]) return;
        if (other === NOWHERE || !((tiles[other] >> facing[side]) & 1)) loose.push([cell, side]);
        else if (wayBack[other] === UNREACHED) {
          wayBack[other] = facing[side];
          depth[other] = depth[cell] + 1;
          group.push(other);
        } else if (other > cell) loops.push(loopThrough(board, wayBack, depth, cell, side));
      });
    }
    if (start === source) {
      count = group.length;
      for (const cell of group) live[cell] = 1;
    }
    // Of two sealed groups, it is the smaller one that is the island.
    if (loose.length === looseBefore && 2 * group.length <= tiles.length) islands.push(group);
  }
  const solved = !loose.length && !loops.length && count === tiles.length;
  return { live, count, depth, loose, loops, islands, solved };
}

function loopThrough(board, wayBack, depth, cell, side) {
  const sides = [[cell, side]];
  const ends = [cell, board.neighbours[cell][side]];
  while (ends[0] !== ends[1]) {
    const deeper = depth[ends[1]] > depth[ends[0]] ? 1 : 0;
    sides.push([ends[deeper], wayBack[ends[deeper]]]);
    ends[deeper] = board.neighbours[ends[deeper]][wayBack[ends[deeper]]];
  }
  return sides;
}
