// Puts the board into words, for a player who cannot see it.

import { NOWHERE, exits } from "./board.js";
import { counted, words } from "./words.js";

const MOST_LISTED = 24; // Of more tiles than this, the rest are only counted.

export const sentences = (...parts) =>
  parts
    .flat()
    .filter(Boolean)
    .map((each) => each[0].toUpperCase() + each.slice(1) + (/[.?!…]$/.test(each) ? "" : "."))
    .join(" ");

export function tileName(tile, sides) {
  const [first, second, ...more] = exits(tile);
  if (second === undefined) return "end";
  if (!more.length) return 2 * (second - first) === sides ? "straight" : "elbow";
  return sides === 4 ? ["tee", "cross"][more.length - 1] : "other";
}

/** Squares keep their true columns past a hole. Other tiles are counted along their row. */
function addressesOf({ places, centres, tiling }) {
  const isSquare = tiling.parts.length === 1 && tiling.parts[0].spokes.length === 4;
  const order = [...places.keys()].sort(
    (one, other) => places[one][1] - places[other][1] || centres[one][0] - centres[other][0],
  );
  const [addresses, top] = [[], places[order[0]][1]];
  order.forEach((cell, index) => {
    const [row, before] = [places[cell][1] - top + 1, addresses[order[index - 1]]];
    const next = before?.row === row ? before.column + 1 : 1;
    addresses[cell] = { row, column: isSquare ? places[cell][0] / 2 + 1 : next };
  });
  return { order, addresses };
}

export class Describer {
  #addresses;

  constructor(game) {
    this.game = game;
    ({ order: this.order, addresses: this.#addresses } = addressesOf(game.board));
  }

  address(cell) {
    return words("page.address", this.#addresses[cell]);
  }

  /** Says all about a tile, with what changes most often first. */
  tile(cell) {
    const { game } = this;
    const { board } = game;
    const isOpen = (side) => board.neighbours[cell][side] !== NOWHERE;
    const extras = {
      walls: this.#ways(cell, (side) => !isOpen(side) && board.adjacent[cell][side] !== NOWHERE),
      marked_pipe: this.#ways(cell, (side) => isOpen(side) && game.mark(cell, side) === true),
      marked_blank: this.#ways(cell, (side) => isOpen(side) && game.mark(cell, side) === false),
    };
    return sentences(
      this.#piece(cell),
      [this.#state(cell), game.locks[cell] && words("page.locked")].filter(Boolean).join(", "),
      this.#unmet(cell),
      Object.entries(extras).map(([name, ways]) => ways && words(`page.${name}`, { ways })),
      this.address(cell),
    );
  }

  /** Says how a tile lies after a turn. The player knows already what it is, and where. */
  turned(cell) {
    return sentences(this.#exits(cell, this.game.tiles[cell]), this.#unmet(cell));
  }

  /** Reads the `axis` that a cell is in, which is "row" or "column". */
  line(cell, axis) {
    const number = this.#addresses[cell][axis];
    const across = axis === "row" ? "column" : "row";
    const cells = this.order.filter((each) => this.#addresses[each][axis] === number);
    const pieces = cells.map((each) => {
      const parts = [this.#addresses[each][across], this.#piece(each)];
      if (this.game.flow.live[each]) parts.push(words("page.live"));
      if (this.game.locks[each]) parts.push(words("page.locked"));
      return parts.join(", ");
    });
    return sentences(words(`page.${axis}`, { number }), pieces);
  }

  /** Says, side by side, whether the neighbour sends a pipe here. */
  neighbours(cell) {
    const { board, tiles, locks, flow } = this.game;
    const offers = board.part(cell).ways.map((way, side) => {
      const [other, back] = board.farEnd(cell, side);
      if (other === NOWHERE) return [way, words("page.offers.edge")];
      if (board.neighbours[cell][side] === NOWHERE) return [way, words("page.offers.wall")];
      const parts = [
        words((tiles[other] >> back) & 1 ? "page.offers.pipe" : "page.offers.none"),
        this.#name(other),
        flow.live[other] && words("page.live"),
        locks[other] && words("page.locked"),
      ];
      return [way, parts.filter(Boolean).join(", ")];
    });
    return sentences(offers.map(([way, offer]) => `${words(`place.${way}`)}: ${offer}`));
  }

  count() {
    return words("page.connected", { number: this.game.flow.count, total: this.game.tiles.length });
  }

  /** Names some tiles row by row, under the heading that has this key. */
  list(key, cells) {
    const wanted = new Set(cells);
    if (!wanted.size) return "";
    const rows = new Map();
    for (const cell of this.order.filter((each) => wanted.has(each)).slice(0, MOST_LISTED)) {
      const { row, column } = this.#addresses[cell];
      rows.set(row, [...(rows.get(row) ?? []), column]);
    }
    const places = [...rows].map(([row, columns]) =>
      words(columns.length > 1 ? "page.addresses" : "page.address", {
        row,
        column: columns.join(", "),
      }),
    );
    if (wanted.size > MOST_LISTED) places.push(counted("page.more", wanted.size - MOST_LISTED));
    return words(key, { places: places.join("; ") });
  }

  /** Says what a page of a hint draws beyond its own tile. See core/hint/evidence.py. */
  evidence({ target, group, path, ghosts, dead_end: stuck, vouched }) {
    const follows = ghosts.filter(([cell, tile, label]) => cell !== target && tile && label);
    return sentences(
      follows.map(([cell, tile]) => `${this.address(cell)}: ${this.#exits(cell, tile)}`),
      stuck !== null && stuck !== target && this.list("page.stuck", [stuck]),
      group.length ? this.list("page.cut_off", group) : this.list("page.in_loop", this.#ends(path)),
      vouched.some((cell) => cell !== target) && this.list("page.right", vouched),
    );
  }

  #ends(links) {
    return links.flatMap((link) => [link[0], this.game.board.farEnd(...link)[0]]);
  }

  #name(cell) {
    return words(`name.${tileName(this.game.tiles[cell], this.game.board.sides(cell))}`);
  }

  #piece(cell) {
    return `${this.#name(cell)}: ${this.#exits(cell, this.game.tiles[cell])}`;
  }

  #state(cell) {
    const { source, flow } = this.game;
    return words(cell === source ? "page.source" : flow.live[cell] ? "page.live" : "page.dead");
  }

  #exits(cell, tile) {
    return this.#ways(cell, (side) => (tile >> side) & 1);
  }

  #unmet(cell) {
    const { board, tiles } = this.game;
    const ways = this.#ways(cell, (side) => {
      const other = board.neighbours[cell][side];
      const isMet = other !== NOWHERE && (tiles[other] >> board.part(cell).facing[side]) & 1;
      return (tiles[cell] >> side) & 1 && !isMet;
    });
    return ways ? words("page.unmet", { ways }) : words("page.all_met");
  }

  #ways(cell, test) {
    const { ways } = this.game.board.part(cell);
    return ways.flatMap((way, side) => (test(side) ? words(`way.${way}`) : [])).join(", ");
  }
}
