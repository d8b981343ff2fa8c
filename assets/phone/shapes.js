// The shapes that a tile is drawn from, as paths round its centre, in units of one tile.
// Each takes a `part`, which is one of a tiling's polygons as phone/page.py describes it.

import { exits, modulo } from "./board.js";

const times = ([x, y], share) => [x * share, y * share];
const paths = new Map();

function cached(part, name, trace) {
  if (!paths.has(part)) paths.set(part, new Map());
  if (!paths.get(part).has(name)) {
    const path = new Path2D();
    trace(path);
    paths.get(part).set(name, path);
  }
  return paths.get(part).get(name);
}

function polyline(path, [first, ...others]) {
  path.moveTo(...first);
  for (const point of others) path.lineTo(...point);
}

function rounded(path, start, corners, radius) {
  path.moveTo(...start);
  corners.forEach((corner, index) =>
    path.arcTo(...corner, ...corners[(index + 1) % corners.length], radius),
  );
  path.closePath();
}

/** Returns the distance from a polygon's centre to its nearest side. */
export const apothem = (part) => Math.min(...part.spokes.map((spoke) => Math.hypot(...spoke)));

/** The whole polygon is a hair too large, so that no seam shows between two of them. */
export const polygon = (part) =>
  cached(part, "polygon", (path) =>
    polyline(
      path,
      part.corners.map((each) => times(each, 1.03)),
    ),
  );

/** A tile's plate leaves a small gap to its neighbours. */
export const plate = (part) =>
  cached(part, "plate", (path) => {
    const share = 1 - 0.025 / apothem(part);
    rounded(
      path,
      times(part.spokes[0], share),
      part.corners.map((each) => times(each, share)),
      0.08,
    );
  });

/** Every pipe ends flat, a hair beyond its tile, so that no seam shows between two of them. */
export const pipes = (part, tile) =>
  cached(part, tile, (path) => {
    const tips = exits(tile).map((side) => times(part.spokes[side], 1.02));
    const [first, second] = tips;
    if (tips.length === 1) polyline(path, [first, [0, 0]]);
    else if (tips.length === 2) {
      polyline(path, [first, times(first, 0.54)]);
      path.quadraticCurveTo(0, 0, ...times(second, 0.54));
      path.lineTo(...second);
    } else for (const tip of tips.slice(1)) polyline(path, [first, [0, 0], tip]);
  });

export const disc = (part, radius, [x, y] = [0, 0]) =>
  cached(part, `disc ${radius} ${x} ${y}`, (path) => path.arc(x, y, radius, 0, 2 * Math.PI));

/** The knob of a tile with one exit is square on the square tiling, and round on any other. */
export function knob(part, tiling, share = 1) {
  const isSquare = tiling.parts.length === 1 && part.spokes.length === 4;
  if (!isSquare) return disc(part, share * Math.min(tiling.unit * 0.23, apothem(part) * 0.62));
  const [start, ...corners] = [part.spokes[0], ...part.corners].map((at) =>
    times(at, 0.38 * share),
  );
  return cached(part, `knob ${share}`, (path) => rounded(path, start, corners, 0.06 * share));
}

/** This line runs along the middle `share` of a side. */
export const edge = (part, side, share = 1) =>
  cached(part, `edge ${side} ${share}`, (path) => {
    const [x, y] = part.spokes[side];
    const ends = [side - 1, side].map((at) => part.corners[modulo(at, part.corners.length)]);
    polyline(
      path,
      ends.map(([endX, endY]) => [x + (endX - x) * share, y + (endY - y) * share]),
    );
  });

/** This short line crosses a side, to mark a pipe there. */
export const plug = (part, side) =>
  cached(part, `plug ${side}`, (path) =>
    polyline(
      path,
      [0.74, 1.26].map((share) => times(part.spokes[side], share)),
    ),
  );

export const cross = (part, side) =>
  cached(part, `cross ${side}`, (path) => {
    const [x, y] = part.spokes[side];
    for (const slant of [0.06, -0.06]) {
      path.moveTo(x - 0.06, y - slant);
      path.lineTo(x + 0.06, y + slant);
    }
  });

/** Finds room between two pipes: towards the lower right, or opposite that if `way` is negative. */
export function badgeSpot(part, way = 1) {
  const lowness = ([x, y]) => x + 1.2 * y;
  const corner = part.corners.reduce((best, each) => (lowness(each) > lowness(best) ? each : best));
  return times(corner, way * (1 - Math.min(0.6, 0.17 / apothem(part))));
}

export const padlock = (part) =>
  cached(part, "padlock", (path) => {
    const [x, y] = badgeSpot(part);
    path.rect(x - 0.05, y, 0.1, 0.055);
    path.moveTo(x - 0.03, y);
    path.arc(x, y - 0.035, 0.03, Math.PI, 0);
    path.lineTo(x + 0.03, y);
  });

export const tick = (part) =>
  cached(part, "tick", (path) => {
    const [x, y] = badgeSpot(part);
    path.moveTo(x - 0.06, y);
    path.lineTo(x - 0.015, y + 0.045);
    path.lineTo(x + 0.06, y - 0.045);
  });
