// Tiles on a grid: reading, turning and flooding. Everything cleverer is the desktop's job.

export const NOWHERE = -1;
export const [RIGHT, UP, LEFT, DOWN] = [0, 1, 2, 3];
export const STEPS = [[1, 0], [0, -1], [-1, 0], [0, 1]];

const opposite = (side) => (side + 2) % 4;

export const exits = (tile) => [UP, DOWN, LEFT, RIGHT].filter((side) => (tile >> side) & 1);

/** The tile after `by` clockwise quarter turns. */
export function turned(tile, by) {
  const count = by & 3;
  return ((tile >> count) | (tile << (4 - count))) & 15;
}

export const shortestWay = (tile, goal) => [0, 1, -1, 2].find((by) => turned(tile, by) === goal);

export class Board {
  /** From a game ID. Throws RangeError if it is not one. */
  constructor(id) {
    const [, width, height, wrap, text] = /^(\d+)x(\d+)(w?):([1-9a-f][1-9a-fvh]*)$/.exec(id.toLowerCase()) ?? [];
    this.cellTexts = text?.match(/[1-9a-f][vh]*/g) ?? [];
    [this.width, this.height, this.wrap] = [Number(width), Number(height), Boolean(wrap)];
    const inLimits = [this.width, this.height].every((side) => side >= 3 && side <= 200);
    if (!inLimits || this.cellTexts.length !== this.width * this.height) throw new RangeError(id);

    this.tiles = this.cellTexts.map((cellText) => parseInt(cellText[0], 16));
    this.neighbours = this.tiles.map((_, cell) => STEPS.map((_, side) => this.beside(cell, side)));
    this.walls = [];
    this.cellTexts.forEach((cellText, cell) => {
      if (cellText.includes("v")) this.#addWall(cell, RIGHT);
      if (cellText.includes("h")) this.#addWall(cell, DOWN);
    });
  }

  get size() {
    return `${this.width}x${this.height}${this.wrap ? "w" : ""}`;
  }

  get id() {
    const cells = this.tiles.map((tile, cell) => tile.toString(16) + this.cellTexts[cell].slice(1));
    return `${this.size}:${cells.join("")}`;
  }

  place(cell) {
    return [cell % this.width, Math.floor(cell / this.width)];
  }

  /** The next cell that way, even through a wall. */
  beside(cell, side) {
    const [x, y] = this.place(cell).map((at, axis) => at + STEPS[side][axis]);
    if (!this.wrap && (x < 0 || y < 0 || x === this.width || y === this.height)) return NOWHERE;
    return ((y + this.height) % this.height) * this.width + ((x + this.width) % this.width);
  }

  /** Which cells are joined to the source, and whether that makes one tree with no loose end. */
  flood() {
    const live = new Uint8Array(this.tiles.length);
    const reached = [0];
    let [met, loose] = [0, 0];
    live[0] = 1;
    for (const cell of reached) {
      for (const side of exits(this.tiles[cell])) {
        const other = this.neighbours[cell][side];
        if (other === NOWHERE || !((this.tiles[other] >> opposite(side)) & 1)) {
          loose += 1;
          continue;
        }
        met += 1;
        if (!live[other]) reached.push(other);
        live[other] = 1;
      }
    }
    const solved = !loose && reached.length === live.length && met === 2 * (live.length - 1);
    return { live, count: reached.length, solved };
  }

  #addWall(cell, side) {
    const other = this.beside(cell, side);
    if (other === NOWHERE) return;
    this.neighbours[cell][side] = this.neighbours[other][opposite(side)] = NOWHERE;
    this.walls.push([cell, side], [other, opposite(side)]);
  }
}
