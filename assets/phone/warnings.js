// Chooses what to warn of, as core/warnings.py does: the faults that the player had a hand in or,
// once no loose end is left, all of them.

import { NOWHERE } from "./board.js";

const FEW_LOOSE_ENDS = 6;

/** Gathers sides into a map from each cell to its bits, for both tiles that share a side. */
export function asTiles(board, links) {
  const tiles = new Map();
  for (const link of links) {
    for (const [cell, side] of [link, board.farEnd(...link)]) {
      tiles.set(cell, (tiles.get(cell) ?? 0) | (1 << side));
    }
  }
  return tiles;
}

/** A clash is a locked tile's exit that can never be met. Leaks are the last few loose ends. */
export function warningsFor(game) {
  const { board, flow, locks } = game;
  const isBlamed = (cell) => !flow.loose.length || game.isTouched(cell);
  const isClash = ([cell, side]) => {
    const other = board.neighbours[cell][side];
    return locks[cell] && (other === NOWHERE || locks[other]);
  };
  const loops = flow.loops.filter((links) => [...asTiles(board, links).keys()].some(isBlamed));
  const isNearlyDone = game.done > 0 && flow.loose.length <= FEW_LOOSE_ENDS;
  return {
    loops: asTiles(board, loops.flat()),
    sealed: flow.islands.filter((cells) => cells.some(isBlamed)).flat(),
    clashes: flow.loose.filter(isClash),
    leaks: isNearlyDone ? flow.loose.filter((end) => !isClash(end)) : [],
  };
}
