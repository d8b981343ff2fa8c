// Lays an unseen grid over the picture, which a screen reader can speak and a keyboard can walk.

import { NOWHERE, exits } from "./board.js";
import { apothem } from "./shapes.js";
import { words } from "./words.js";

const UNIT = 40; // A tile has this many pixels before the grid is scaled as a whole.

function element(role) {
  const node = document.createElement("div");
  node.setAttribute("role", role);
  return node;
}

export function tileName(tile, sides) {
  const [first, second, ...more] = exits(tile);
  if (second === undefined) return "end";
  if (!more.length) return 2 * (second - first) === sides ? "straight" : "elbow";
  return sides === 4 ? ["tee", "cross"][more.length - 1] : "other";
}

export class AccessibleGrid {
  #described = [];
  #placed = [];
  #focus = 0;

  constructor(grid, game, view) {
    const { board } = game;
    [this.grid, this.game, this.view, this.nodes, this.addresses] = [grid, game, view, [], []];
    const rows = [];
    board.places.forEach(([, row], cell) => {
      if (row !== board.places[cell - 1]?.[1]) rows.push(element("row"));
      const [node, line] = [element("gridcell"), rows[rows.length - 1]];
      node.style.width = node.style.height = `${UNIT * 1.4 * apothem(board.part(cell))}px`;
      line.append(node);
      this.nodes.push(node);
      this.addresses.push({ row: rows.length, column: line.childElementCount });
    });
    grid.replaceChildren(...rows);
    grid.setAttribute(
      "aria-label",
      words("page.board", { width: board.width, height: board.height }),
    );
    this.focus = game.source;
  }

  get focus() {
    return this.#focus;
  }

  /** Only one tile at a time is a stop for Tab. */
  set focus(cell) {
    this.nodes[this.#focus].removeAttribute("tabindex");
    this.nodes[cell].tabIndex = 0;
    this.#focus = cell;
  }

  /** Moves the focus to the neighbour that lies most nearly that way, even through a wall. */
  step([right, down]) {
    const [{ adjacent }, { spokes }] = [this.game.board, this.game.board.part(this.#focus)];
    const merits = spokes.map(([x, y], side) =>
      adjacent[this.#focus][side] === NOWHERE ? 0 : (x * right + y * down) / Math.hypot(x, y),
    );
    if (Math.max(...merits) > 0.2)
      this.focus = adjacent[this.#focus][merits.indexOf(Math.max(...merits))];
  }

  place() {
    const [x, y] = this.view.toScreen([0, 0]);
    this.grid.style.transform = `translate(${x}px, ${y}px) scale(${this.view.scale / UNIT})`;
    if (this.#placed.length && !this.game.board.wrap) return;
    this.nodes.forEach((node, cell) => {
      const [left, top] = this.view.centre(cell).map((at) => `${(at * UNIT).toFixed(1)}px`);
      if (this.#placed[cell] !== left + top) Object.assign(node.style, { left, top });
      this.#placed[cell] = left + top;
    });
  }

  describe() {
    const { tiles, locks, marks, flow, source } = this.game;
    const marksNow = marks.join();
    const haveMarksChanged = marksNow !== this.marksDescribed;
    this.marksDescribed = marksNow;
    this.nodes.forEach((node, cell) => {
      const state = tiles[cell] * 8 + flow.live[cell] * 4 + locks[cell] * 2 + (cell === source);
      if (state !== this.#described[cell] || haveMarksChanged)
        node.setAttribute("aria-label", this.#label(cell));
      this.#described[cell] = state;
    });
  }

  #label(cell) {
    const { game } = this;
    const [{ board }, tile] = [game, game.tiles[cell]];
    const { ways } = board.part(cell);
    const named = (test) =>
      ways.flatMap((way, side) => (test(side) ? words(`way.${way}`) : [])).join(", ");
    const isOpen = (side) => board.neighbours[cell][side] !== NOWHERE;
    const extras = {
      walls: named((side) => !isOpen(side) && board.adjacent[cell][side] !== NOWHERE),
      marked_pipe: named((side) => isOpen(side) && game.mark(cell, side) === true),
      marked_blank: named((side) => isOpen(side) && game.mark(cell, side) === false),
    };
    return [
      words("page.tile", {
        ...this.addresses[cell],
        name: words(`name.${tileName(tile, ways.length)}`),
        ways: named((side) => (tile >> side) & 1),
      }),
      words(`page.${cell === game.source ? "source" : game.flow.live[cell] ? "live" : "dead"}`),
      ...Object.entries(extras).flatMap(([name, list]) =>
        list ? words(`page.${name}`, { ways: list }) : [],
      ),
      ...(game.locks[cell] ? [words("page.locked")] : []),
    ].join("; ");
  }
}
