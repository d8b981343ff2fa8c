// Reads a game ID into tiles on a grid, writes one, and turns a tile.
//
// The tilings come from Python as data. A tile is a number with a bit for each side that has an
// exit. Its place is [half-column, row, part], where the part is one of the polygons that repeat.

export const NOWHERE = -1;
const WALLS = {
  tathams: { v: 0, h: 3 },
  ours: Object.fromEntries([..."stuvwxyz"].map((letter, side) => [letter, side])),
};

export const modulo = (number, by) => ((number % by) + by) % by;
export const exits = (tile) => [0, 1, 2, 3, 4, 5, 6, 7].filter((side) => (tile >> side) & 1);

/** Continues a series that is given for 0, 1 and 2. So 0, 1, 1 goes on with 2, 2, 3. */
const goingOn = ([even, odd, next], at) =>
  (at % 2 ? odd : even) + Math.floor(at / 2) * (next - even);

export class Board {
  /** `columns` counts repeats, where that is not the width. A bad ID throws RangeError. */
  constructor(id, columns, tilings) {
    const [, name, width, height, wrap, text] =
      /^([a-z]*)(\d+)x(\d+)(w?):([0-9a-f][0-9a-fhs-z]*)$/.exec(id.toLowerCase()) ?? [];
    this.tiling = tilings[name || "square"];
    const isSized = [width, height].every((side) => side >= 2 && side <= 200);
    if (!isSized || !this.tiling?.parts) throw new RangeError(id);
    [this.width, this.height, this.wrap] = [Number(width), Number(height), Boolean(wrap)];
    this.size = `${name}${width}x${height}${wrap}`;
    this.digits = this.tiling.parts.some((part) => part.spokes.length > 4) ? 2 : 1;
    this.slotTexts = text.match(new RegExp(`[0-9a-f]{${this.digits}}[hs-z]*`, "g")) ?? [];
    this.columns = columns || this.width;
    this.rows = this.slotTexts.length / this.tiling.parts.length / this.columns;
    const isWhole = Number.isInteger(this.rows) && this.slotTexts.join("") === text;
    if (!isWhole || (!name && this.rows !== this.height)) throw new RangeError(id);
    this.twist = goingOn(this.tiling.twist, this.rows);
    this.#layTiles();
    this.#buildWalls(name ? WALLS.ours : WALLS.tathams);
    if (this.first.length < 2 || this.first.some((tile, cell) => tile >> this.sides(cell)))
      throw new RangeError(id);
  }

  /** Returns the game ID of a position. */
  id(tiles) {
    const texts = [...this.slotTexts];
    this.slots.forEach(
      (slot, cell) =>
        (texts[slot] =
          tiles[cell].toString(16).padStart(this.digits, "0") + texts[slot].slice(this.digits)),
    );
    return `${this.size}:${texts.join("")}`;
  }

  part(cell) {
    return this.tiling.parts[this.places[cell][2]];
  }

  sides(cell) {
    return this.part(cell).spokes.length;
  }

  /** Returns the tile after `by` clockwise turns. */
  turned(cell, tile, by) {
    const sides = this.sides(cell);
    const count = modulo(by, sides);
    return ((tile >> count) | (tile << (sides - count))) & ((1 << sides) - 1);
  }

  shortestWay(cell, tile, goal) {
    return [0, 1, -1, 2, -2, 3, -3, 4].find((by) => this.turned(cell, tile, by) === goal);
  }

  /** Returns the same side as the neighbour names it. */
  farEnd(cell, side) {
    return [this.adjacent[cell][side], this.part(cell).facing[side]];
  }

  /** Returns the one name that both neighbours give a side. */
  firstEnd(cell, side) {
    const [other, back] = this.farEnd(cell, side);
    return cell < other || (cell === other && side < back) ? [cell, side] : [other, back];
  }

  centreOf([halfColumn, row, part]) {
    const [[across, down], [x, y]] = [this.tiling.pitch, this.tiling.parts[part].centre];
    return [x + (halfColumn * across) / 2, y + row * down];
  }

  cellIn(place) {
    return this.cellsByPlace.get(this.#key(this.#home(place))) ?? NOWHERE;
  }

  #key([halfColumn, row, part]) {
    return ((row + 500) * 2000 + halfColumn + 1000) * 8 + part;
  }

  #home([halfColumn, row, part]) {
    if (!this.wrap) return [halfColumn, row, part];
    const laps = Math.floor(row / this.rows);
    return [modulo(halfColumn - laps * this.twist, 2 * this.columns), row - laps * this.rows, part];
  }

  #layTiles() {
    const { parts, partsApart } = this.tiling;
    const repeats = this.rows * this.columns;
    const numbers = this.slotTexts.map((text) => parseInt(text.slice(0, this.digits), 16));
    this.slots = [...numbers.keys()].filter((slot) => numbers[slot]);
    this.first = this.slots.map((slot) => numbers[slot]);
    this.places = this.slots.map((slot) => {
      const [repeat, part] = partsApart
        ? [slot % repeats, Math.floor(slot / repeats)]
        : [Math.floor(slot / parts.length), slot % parts.length];
      const row = Math.floor(repeat / this.columns);
      return this.#home([
        2 * (repeat % this.columns) + goingOn(parts[part].indent[Number(this.wrap)], row),
        row,
        part,
      ]);
    });
    this.cellsByPlace = new Map(this.places.map((place, cell) => [this.#key(place), cell]));
    this.centres = this.places.map((place) => this.centreOf(place));
    this.adjacent = this.places.map(([x, y, part]) =>
      parts[part].steps.map(([right, down, to]) => this.cellIn([x + right, y + down, to])),
    );
    const corner = [0, 1].map((axis) =>
      this.centres.reduce((least, centre) => Math.min(least, centre[axis]), Infinity),
    );
    const gaps = this.centres.map(([x, y]) => Math.hypot(x - corner[0], y - corner[1]));
    this.source = gaps.reduce(
      (nearest, gap, cell) => (gap < gaps[nearest] - 1e-3 ? cell : nearest),
      0,
    );
  }

  #buildWalls(letters) {
    this.neighbours = this.adjacent.map((around) => [...around]);
    this.slots.forEach((slot, cell) => {
      for (const letter of this.slotTexts[slot].slice(this.digits)) {
        const [other, back] = this.farEnd(cell, letters[letter]);
        if (other === undefined) throw new RangeError(letter);
        if (other !== NOWHERE)
          this.neighbours[cell][letters[letter]] = this.neighbours[other][back] = NOWHERE;
      }
    });
  }
}
