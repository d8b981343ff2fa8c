// Paints a shape on the canvas wherever its tile is in sight, which on a wrapped board may be twice.

import { badgeSpot, disc } from "./shapes.js";

const FADED = 0.35; // A repeat of a wrapped board's tile keeps this much of its colour.
const REACH = 1.2; // Nothing that is drawn for a tile lies more tiles than this from its centre.
const SHINE = new Map([
  [0.38, 0.5],
  [0.65, 0.16],
  [1, 0],
]); // A lamp's light is this opaque, this far out.
const MOST_PATCHED = 60; // With more changed tiles than this, it is quicker to paint everything.

const blend = (from, to, share) =>
  from.map((channel, index) => channel + (to[index] - channel) * share);

export class Painter {
  #context;
  #style;
  #scale;
  #colours = new Map();
  #places = new Map(); // For each cell in sight, this lists where it appears.

  constructor(canvas, view) {
    const density = window.devicePixelRatio;
    [canvas.width, canvas.height] = view.size.map((pixels) => Math.round(pixels * density));
    this.tileSize = view.scale;
    this.#scale = view.scale * density;
    this.#style = getComputedStyle(canvas);
    this.#context = canvas.getContext("2d");
    this.#context.lineJoin = "round";
    for (const tile of view.inSight()) {
      const pixel = view.toScreen(tile.at).map((at) => at * density);
      this.#places.set(tile.cell, [...this.#placesOf(tile.cell), { ...tile, pixel }]);
    }
  }

  get cells() {
    return [...this.#places.keys()];
  }

  /** Wipes the ground round these cells, and calls `paint` with all the cells that reach it. */
  repaint(cells, paint) {
    const context = this.#context;
    const reach = Math.ceil(REACH * this.#scale);
    const spots = cells
      .flatMap((cell) => this.#placesOf(cell))
      .map(({ pixel }) => pixel.map(Math.round));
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
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    paint(this.cells.filter((cell) => isAll || this.#placesOf(cell).some(isNear)));
    context.restore();
  }

  /**
   * Strokes the path that `shape` makes of a part if a `width` is given, and otherwise fills it.
   * A colour is a name from style.css, or [name, other name, share of the other].
   */
  draw(
    cell,
    shape,
    colour,
    { width = 0, opacity = 1, round = false, dash = null, angle = 0 } = {},
  ) {
    const context = this.#context;
    for (const { part, pixel, isCopy } of this.#placesOf(cell)) {
      context.setTransform(this.#scale, 0, 0, this.#scale, ...pixel);
      if (angle) context.rotate(angle);
      context.globalAlpha = opacity;
      if (width) {
        context.strokeStyle = this.#css(colour, isCopy);
        context.lineWidth = width;
        context.lineCap = round ? "round" : "butt";
        if (dash) context.setLineDash(dash);
        context.stroke(shape(part));
        if (dash) context.setLineDash([]);
      } else {
        context.fillStyle = this.#css(colour, isCopy);
        context.fill(shape(part));
      }
    }
  }

  /** Paints light that fades away from a tile's centre, as far as `reach` gives for its part. */
  shine(cell, reach, colour) {
    const context = this.#context;
    for (const { part, pixel, isCopy } of this.#placesOf(cell)) {
      const light = context.createRadialGradient(0, 0, 0, 0, 0, reach(part));
      for (const [stop, opacity] of SHINE)
        light.addColorStop(stop, this.#css(colour, isCopy).replace(")", `,${opacity})`));
      context.setTransform(this.#scale, 0, 0, this.#scale, ...pixel);
      Object.assign(context, { globalAlpha: 1, fillStyle: light });
      context.fill(disc(part, reach(part)));
    }
  }

  label(cell, text, colour, way) {
    const context = this.#context;
    this.draw(cell, (part) => disc(part, 0.17, badgeSpot(part, way)), colour);
    context.resetTransform();
    context.font = `600 ${this.#scale * 0.26}px system-ui`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillStyle = this.#css("background", false);
    for (const { part, pixel } of this.#placesOf(cell)) {
      context.fillText(
        text,
        ...badgeSpot(part, way).map((at, axis) => pixel[axis] + at * this.#scale),
      );
    }
  }

  #placesOf(cell) {
    return this.#places.get(cell) ?? [];
  }

  #css(colour, isFaded) {
    const key = `${colour} ${isFaded}`;
    if (!this.#colours.has(key)) {
      const channels = blend(
        this.#channels("background"),
        this.#channels(colour),
        isFaded ? FADED : 1,
      );
      this.#colours.set(key, `rgb(${channels.map(Math.round)})`);
    }
    return this.#colours.get(key);
  }

  #channels(colour) {
    if (Array.isArray(colour))
      return blend(this.#channels(colour[0]), this.#channels(colour[1]), colour[2]);
    const pairs = this.#style.getPropertyValue(`--${colour}`).match(/\w\w/g);
    return pairs.map((digits) => parseInt(digits, 16));
  }
}
