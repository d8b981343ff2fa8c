// What the picture shows: live pipe, loose ends, loops, islands, and whether it is solved.

import { NOWHERE } from "./board.js";

/** `loops` are lists of sides, and `islands` lists of cells. */
export function flood(board, tiles, source) {
  const wayBack = new Int8Array(tiles.length).fill(-2); // the side by which the flood came; -1 at its start
  const depth = new Int32Array(tiles.length);
  const flow = { live: new Uint8Array(tiles.length), count: 0, loose: [], loops: [], islands: [] };
  for (let turn = -1; turn < tiles.length; turn += 1) {
    const start = turn < 0 ? source : turn;
    if (wayBack[start] !== -2) continue;
    wayBack[start] = -1;
    const [group, looseBefore] = [[start], flow.loose.length];
    for (const cell of group) {
      const [around, { facing }] = [board.neighbours[cell], board.part(cell)];
      around.forEach((other, side) => {
        if (!((tiles[cell] >> side) & 1) || side === wayBack[cell]) return;
        if (other === NOWHERE || !((tiles[other] >> facing[side]) & 1))
          flow.loose.push([cell, side]);
        else if (wayBack[other] === -2) {
          [wayBack[other], depth[other]] = [facing[side], depth[cell] + 1];
          group.push(other);
        } else if (other > cell) flow.loops.push(loopThrough(board, wayBack, depth, cell, side));
      });
    }
    if (turn < 0) {
      flow.count = group.length;
      for (const cell of group) flow.live[cell] = 1;
    }
    if (flow.loose.length === looseBefore && 2 * group.length <= tiles.length)
      flow.islands.push(group);
  }
  return {
    ...flow,
    solved: !flow.loose.length && !flow.loops.length && flow.count === tiles.length,
  };
}

function loopThrough(board, wayBack, depth, cell, side) {
  const [sides, ends] = [[[cell, side]], [cell, board.neighbours[cell][side]]];
  while (ends[0] !== ends[1]) {
    const deeper = Number(depth[ends[1]] > depth[ends[0]]);
    sides.push([ends[deeper], wayBack[ends[deeper]]]);
    ends[deeper] = board.neighbours[ends[deeper]][wayBack[ends[deeper]]];
  }
  return sides;
}
