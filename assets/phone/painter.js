// Draws the shapes of one tile on a canvas, wherever that tile is in sight.

import { exits, modulo } from "./board.js";

const times = ([x, y], share) => [x * share, y * share];
const FADED = 0.35; // how much of its colour a wrapped board's copy keeps
const REACH = 1.2; // in tiles: nothing that is drawn for a tile lies further from its centre
const MOST_PATCHED = 60;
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

export const apothem = (part) => Math.min(...part.spokes.map((spoke) => Math.hypot(...spoke)));

export const plate = (part) =>
  cached(part, "plate", (path) => {
    const corners = part.corners.map((corner) => times(corner, 1 - 0.025 / apothem(part)));
    path.moveTo(...times(part.spokes[0], 1 - 0.025 / apothem(part)));
    corners.forEach((corner, side) =>
      path.arcTo(...corner, ...corners[(side + 1) % corners.length], 0.08),
    );
    path.closePath();
  });

/** A hair longer than the tile, or lines show between two pipes. */
export const pipes = (part, tile) =>
  cached(part, tile, (path) => {
    const spokes = exits(tile).map((side) => part.spokes[side]);
    const [first, second] = spokes;
    path.moveTo(...times(first, 1.02));
    if (spokes.length === 2) {
      path.lineTo(...times(first, 0.55));
      path.quadraticCurveTo(0, 0, ...times(second, 0.55));
      path.lineTo(...times(second, 1.02));
    } else
      for (const spoke of spokes)
        for (const point of [[0, 0], times(spoke, 1.02), [0, 0]]) path.lineTo(...point);
  });

export const disc = (part, radius, [x, y] = [0, 0]) =>
  cached(part, `disc ${radius} ${x} ${y}`, (path) => path.arc(x, y, radius, 0, 2 * Math.PI));

export const endCap = (part, unit, isSquare) =>
  isSquare
    ? cached(part, "end", (path) =>
        [
          [1, 1],
          [-1, 1],
          [-1, -1],
          [1, -1],
          [1, 1],
        ].reduce(
          (last, next) => path.arcTo(...times(last, 0.17), ...times(next, 0.17), 0.06) ?? next,
        ),
      )
    : disc(part, Math.min(unit * 0.2, apothem(part) * 0.62));

/** Along a side: so much of it, and so far from the centre. */
export const edge = (part, side, share = 1, reach = 1) =>
  cached(part, `edge ${side} ${share} ${reach}`, (path) => {
    const [[x, y], ends] = [
      part.spokes[side],
      [side - 1, side].map((at) => part.corners[modulo(at, part.corners.length)]),
    ];
    for (const [cornerX, cornerY] of ends)
      path.lineTo(...times([x + (cornerX - x) * share, y + (cornerY - y) * share], reach));
  });

export const plug = (part, side) =>
  cached(part, `plug ${side}`, (path) =>
    [0.74, 1.26].forEach((share) => path.lineTo(...times(part.spokes[side], share))),
  );

export const cross = (part, side) =>
  cached(part, `cross ${side}`, (path) => {
    const [x, y] = part.spokes[side];
    for (const slant of [0.06, -0.06]) {
      path.moveTo(x - 0.06, y - slant);
      path.lineTo(x + 0.06, y + slant);
    }
  });

/** Between two pipes: towards the lower right, or with a `way` of -1 opposite that. */
export function badgeSpot(part, way = 1) {
  const corner = part.corners.reduce((best, each) =>
    each[0] + 1.2 * each[1] > best[0] + 1.2 * best[1] ? each : best,
  );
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

export class Painter {
  constructor(canvas, view) {
    [this.canvas, this.view, this.density] = [canvas, view, window.devicePixelRatio];
    [canvas.width, canvas.height] = view.size.map((pixels) => Math.round(pixels * this.density));
    [this.context, this.style, this.colours] = [
      canvas.getContext("2d"),
      getComputedStyle(canvas),
      {},
    ];
    this.scale = view.scale * this.density;
    this.copies = new Map();
    for (const tile of view.inSight()) {
      tile.pixel = view.toScreen(tile.at).map((at) => at * this.density);
      this.copies.set(tile.cell, [...(this.copies.get(tile.cell) ?? []), tile]);
    }
    this.context.lineJoin = "round";
  }

  /** Wipes the ground round these cells, and lets `redraw` paint only there, with the cells that reach it. */
  within(cells, redraw) {
    const { context, scale } = this;
    const spots = cells
      .flatMap((cell) => this.copies.get(cell) ?? [])
      .map(({ pixel }) => pixel.map(Math.round));
    const reach = Math.ceil(REACH * scale);
    const isNear = ({ pixel }) =>
      spots.some(
        ([x, y]) => Math.abs(pixel[0] - x) < 2 * reach && Math.abs(pixel[1] - y) < 2 * reach,
      );
    const isAll = cells.length > MOST_PATCHED;
    context.save();
    context.resetTransform();
    context.beginPath();
    for (const [x, y] of spots) context.rect(x - reach, y - reach, 2 * reach, 2 * reach);
    if (!isAll) context.clip();
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    redraw(
      [...this.copies].flatMap(([cell, copies]) => (isAll || copies.some(isNear) ? cell : [])),
    );
    context.restore();
  }

  colour(name, isFaded) {
    const channels = (each) =>
      this.style
        .getPropertyValue(`--${each}`)
        .match(/\w\w/g)
        .map((digits) => parseInt(digits, 16));
    const mixed = () =>
      channels("background").map((ground, index) =>
        Math.round(ground + (channels(name)[index] - ground) * (isFaded ? FADED : 1)),
      );
    return (this.colours[name + isFaded] ??= `rgb(${mixed()})`);
  }

  /** `shape` makes a path of a part. It is stroked if the style has a width, and otherwise filled. */
  draw(
    cell,
    shape,
    colour,
    { width = 0, opacity = 1, round = false, dash = null, angle = 0 } = {},
  ) {
    const { context, scale } = this;
    for (const { part, pixel, isCopy } of this.copies.get(cell) ?? []) {
      context.setTransform(scale, 0, 0, scale, ...pixel);
      if (angle) context.rotate(angle);
      context.globalAlpha = opacity;
      context[width ? "strokeStyle" : "fillStyle"] = this.colour(colour, isCopy);
      if (!width) {
        context.fill(shape(part));
        continue;
      }
      [context.lineWidth, context.lineCap] = [width, round ? "round" : "butt"];
      if (dash) context.setLineDash(dash);
      context.stroke(shape(part));
      if (dash) context.setLineDash([]);
    }
  }

  label(cell, text, colour, way) {
    const { context, scale } = this;
    this.draw(cell, (part) => disc(part, 0.17, badgeSpot(part, way)), colour);
    for (const { part, pixel } of this.copies.get(cell) ?? []) {
      context.resetTransform();
      Object.assign(context, {
        font: `600 ${scale * 0.26}px system-ui`,
        textAlign: "center",
        textBaseline: "middle",
        fillStyle: this.colour("background"),
      });
      context.fillText(text, ...badgeSpot(part, way).map((at, axis) => pixel[axis] + at * scale));
    }
  }
}
