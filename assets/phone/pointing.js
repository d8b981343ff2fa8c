// Says which turn of a tile points a given way. This mirrors core/pointing.py, which explains it.

import { exits } from "./board.js";

const TIE = 1e-4; // The spokes come rounded, so agreements as close as this are equal.

/** Returns the side that a tile points at. A fraction lies between two sides. */
function bearing(tile, turns) {
  const repeats = turns.length / new Set(turns).size;
  const step = (repeats * 2 * Math.PI) / turns.length;
  const pull = (wave) => exits(tile).reduce((sum, side) => sum + wave(side * step), 0);
  return Math.atan2(pull(Math.sin), pull(Math.cos)) / step;
}

/** Returns a step of length 1 from a polygon's centre towards a side, or between two sides. */
function towards({ spokes }, side) {
  const step = (2 * Math.PI) / spokes.length;
  const [first, second] = [Math.sin((1 - side) * step), Math.sin(side * step)];
  const way = [0, 1].map((axis) => first * spokes[0][axis] + second * spokes[1][axis]);
  return way.map((length) => length / Math.hypot(...way));
}

export function turnTowards(board, cell, tile, [right, down]) {
  const part = board.part(cell);
  const turns = part.spokes.map((_, clockwise) => board.turned(cell, tile, clockwise));
  const agreements = turns.map((_, clockwise) => {
    const [x, y] = towards(part, bearing(tile, turns) - clockwise);
    return x * right + y * down;
  });
  // Of two turns that are equally near, the choice must not depend on how the tile lies now.
  const nearEnough = Math.max(...agreements) - TIE * Math.hypot(right, down);
  return Math.max(...turns.filter((_, clockwise) => agreements[clockwise] >= nearEnough));
}
