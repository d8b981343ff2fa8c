// Keeps track of which part of the board is in sight.
// A point of the board is measured in tiles, and a point of the screen in pixels.

import { NOWHERE, modulo } from "./board.js";

const BORDER = 0.23; // So much of a tile is left free round a whole board.
const STRIP = 0.75; // So much of a tile is repeated round a wrapped board.
const LARGEST_TILE = 90;

export class Viewport {
  constructor(board) {
    this.board = board;
    const [across, down] = board.tiling.pitch;
    this.periods = [board.columns * across, board.rows * down];
    const reach = (axis, pick) => {
      const corners = board.tiling.parts.map((part) =>
        board.wrap ? 0 : pick(...part.corners.map((corner) => corner[axis])),
      );
      return board.centres
        .map((centre, cell) => centre[axis] + corners[board.places[cell][2]])
        .reduce((one, other) => pick(one, other));
    };
    const [low, high] = [Math.min, Math.max].map((pick) => [reach(0, pick), reach(1, pick)]);
    this.home = low.map((least, axis) => (least + high[axis]) / 2);
    this.extent = low.map((least, axis) =>
      board.wrap ? this.periods[axis] + 2 * STRIP : high[axis] - least + 2 * BORDER,
    );
    [this.middle, this.zoom, this.size] = [[...this.home], 1, [1, 1]];
  }

  /** This is the size of a tile, in pixels. */
  get scale() {
    return this.zoom * Math.min(...this.size.map((pixels, axis) => pixels / this.extent[axis]));
  }

  toScreen(point) {
    const { scale } = this;
    return point.map((at, axis) => (at - this.middle[axis]) * scale + this.size[axis] / 2);
  }

  toBoard(pixel) {
    return pixel.map((at, axis) => (at - this.size[axis] / 2) / this.scale + this.middle[axis]);
  }

  pan(pixels) {
    this.middle = this.middle.map((at, axis) => {
      const slack = Math.max(0, this.extent[axis] - this.size[axis] / this.scale) / 2;
      const wanted = at - pixels[axis] / this.scale;
      return this.board.wrap
        ? wanted
        : Math.max(this.home[axis] - slack, Math.min(wanted, this.home[axis] + slack));
    });
  }

  /** Zooms so that the point under `pixel` stays there. */
  zoomBy(factor, pixel) {
    const held = this.toBoard(pixel);
    this.zoom = Math.max(1, this.zoom * Math.min(factor, LARGEST_TILE / this.scale));
    this.pan(this.toScreen(held).map((at, axis) => pixel[axis] - at));
  }

  /** Lists the cells that are well inside the view, starting from its middle. */
  cellsInView() {
    const distance = (cell) =>
      Math.hypot(...this.centre(cell).map((at, axis) => at - this.middle[axis]));
    const cells = [...new Set(this.inSight().map(({ cell }) => cell))];
    return cells
      .filter((cell) => this.#isInView(cell))
      .sort((one, other) => distance(one) - distance(other));
  }

  /** Lists the cells that a finger crosses between two pixels. */
  cellsAlong(from, to) {
    const steps = Math.ceil((4 * Math.hypot(to[0] - from[0], to[1] - from[1])) / this.scale);
    const cells = new Set();
    for (let step = 1; step <= steps; step += 1) {
      const hit = this.hit(from.map((at, axis) => at + ((to[axis] - at) * step) / steps));
      if (hit) cells.add(hit.cell);
    }
    return [...cells];
  }

  /** Pans a zoomed board, as little as it can, to bring a cell into view. */
  reveal(cell) {
    if (this.zoom > 1) this.pan(this.#overshoot(cell, 1).map((pixels) => -pixels));
  }

  #isInView(cell) {
    return this.#overshoot(cell, 0.5).every((pixels) => pixels === 0);
  }

  /** Measures how far a cell's centre lies outside the view, less a margin in tiles. */
  #overshoot(cell, margin) {
    return this.toScreen(this.centre(cell)).map((at, axis) => {
      const edge = Math.min(margin * this.scale, this.size[axis] / 2);
      return at - Math.max(edge, Math.min(at, this.size[axis] - edge));
    });
  }

  /** Returns a cell's centre. On a wrapped board, it is that of the copy nearest the middle. */
  centre(cell) {
    const [[x, y], [width, height], { wrap, twist, tiling }] = [
      this.board.centres[cell],
      this.periods,
      this.board,
    ];
    if (!wrap) return [x, y];
    const laps = Math.round((y - this.middle[1]) / height + 1e-4);
    const shifted = x - (laps * twist * tiling.pitch[0]) / 2;
    return [
      shifted - Math.round((shifted - this.middle[0]) / width + 1e-4) * width,
      y - laps * height,
    ];
  }

  /** Yields each tile between two points, with its centre. A hole's cell is NOWHERE. */
  *between([left, top], [right, bottom]) {
    const { pitch, parts, staggered } = this.board.tiling;
    for (const [part, { centre }] of parts.entries()) {
      for (
        let row = Math.ceil((top - centre[1]) / pitch[1]);
        row * pitch[1] + centre[1] <= bottom;
        row += 1
      ) {
        const indent = staggered ? modulo(row, 2) : 0;
        for (
          let column = Math.ceil((left - centre[0]) / pitch[0] - indent / 2);
          (column + indent / 2) * pitch[0] + centre[0] <= right;
          column += 1
        ) {
          const place = [2 * column + indent, row, part];
          yield {
            cell: this.board.cellIn(place),
            part: parts[part],
            at: this.board.centreOf(place),
          };
        }
      }
    }
  }

  inSight() {
    const [[left, top], [right, bottom]] = [this.toBoard([0, 0]), this.toBoard(this.size)];
    const tiles = [...this.between([left - 1.1, top - 1.1], [right + 1.1, bottom + 1.1])].filter(
      ({ cell }) => cell !== NOWHERE,
    );
    for (const tile of tiles)
      tile.isCopy =
        this.board.wrap &&
        this.centre(tile.cell).some((at, axis) => Math.abs(at - tile.at[axis]) > 0.1);
    return tiles;
  }

  /** Returns the cell under a pixel and its nearest side that a pipe can cross, or else null. */
  hit(pixel) {
    const [x, y] = this.toBoard(pixel);
    for (const { cell, part, at } of this.between([x - 1.1, y - 1.1], [x + 1.1, y + 1.1])) {
      const depths = part.corners.map(([x2, y2], side) => {
        const [x1, y1] = part.corners[modulo(side - 1, part.corners.length)];
        return (
          ((x - at[0] - x1) * (y2 - y1) - (y - at[1] - y1) * (x2 - x1)) /
          Math.hypot(x2 - x1, y2 - y1)
        );
      });
      if (cell === NOWHERE || depths.some((depth) => depth < -1e-4)) continue;
      const open = depths.map((depth, side) =>
        this.board.neighbours[cell][side] === NOWHERE ? Infinity : depth,
      );
      return { cell, side: open.indexOf(Math.min(...open)) };
    }
    return null;
  }
}
