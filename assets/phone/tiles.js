// The board as elements: one a tile, for fingers, keys and screen readers alike.

import { exits, shortestWay } from "./board.js";
import { words } from "./words.js";

const FIRST_TURNS = { end: 1, elbow: 3, straight: 5, tee: 7, cross: 15 };
const WAYS = ["right", "up", "left", "down"];
const FRAME = 10; // pixels of border and padding round the board
const [SMALLEST_FITTED, PANNED] = [24, 38];

const pieceOf = (tile) => Object.keys(FIRST_TURNS).find((name) => shortestWay(FIRST_TURNS[name], tile) !== undefined);

export class Tiles {
  #drawn = [];
  #focus = 0;

  constructor(grid, game) {
    const { board } = game;
    [this.grid, this.game] = [grid, game];
    this.pieces = board.tiles.map(pieceOf);
    this.firstSpins = board.tiles.map((tile, cell) => shortestWay(FIRST_TURNS[this.pieces[cell]], tile) - game.spins[cell]);
    this.cells = this.pieces.map((piece, cell) => element("gridcell", cell ? piece : `${piece} source`));
    const rows = Array.from({ length: board.height }, (_, y) => {
      const row = element("row", "");
      row.append(...this.cells.slice(y * board.width, (y + 1) * board.width));
      return row;
    });
    this.cells[0].tabIndex = 0;
    grid.replaceChildren(...rows);
    grid.setAttribute("aria-label", words("page.board", { width: board.width, height: board.height }));
    grid.classList.toggle("large", board.tiles.length > 900);
    grid.style.setProperty("--columns", board.width);
  }

  get focus() {
    return this.#focus;
  }

  /** Only one tile at a time is a stop for Tab. */
  set focus(cell) {
    this.cells[this.#focus].removeAttribute("tabindex");
    this.cells[cell].tabIndex = 0;
    this.#focus = cell;
  }

  fit(stage) {
    const { width, height } = this.game.board;
    const fitted = Math.floor(Math.min((stage.clientWidth - FRAME) / width, (stage.clientHeight - FRAME) / height));
    const size = fitted >= SMALLEST_FITTED ? fitted : PANNED;
    // Widths of the tile's own parity sit on whole pixels, so that neighbouring pipes line up.
    const pipe = (share) => 2 * Math.round((size * share - (size % 2)) / 2) + (size % 2);
    const lengths = { size, room: stage.clientHeight, "live-width": pipe(0.2), "dead-width": pipe(0.145) };
    for (const [name, pixels] of Object.entries(lengths)) stage.style.setProperty(`--${name}`, `${pixels}px`);
  }

  draw() {
    const { locks, spins, flow } = this.game;
    this.cells.forEach((node, cell) => {
      const look = spins[cell] * 4 + flow.live[cell] * 2 + locks[cell];
      if (look === this.#drawn[cell]) return;
      this.#drawn[cell] = look;
      node.style.setProperty("--turns", this.firstSpins[cell] + spins[cell]);
      node.classList.toggle("live", Boolean(flow.live[cell]));
      node.classList.toggle("locked", locks[cell]);
      node.setAttribute("aria-label", this.#label(cell));
    });
  }

  refuse(cell) {
    const node = this.cells[cell];
    node.classList.add("refused");
    node.addEventListener("animationend", () => node.classList.remove("refused"), { once: true });
  }

  /** Pans the board, never the page. */
  reveal(cell, frame) {
    const [tile, view] = [this.cells[cell].getBoundingClientRect(), frame.getBoundingClientRect()];
    const slack = tile.width;
    if (tile.left < view.left + slack || tile.right > view.right - slack) frame.scrollLeft += tile.left - view.left - (view.width - slack) / 2;
    if (tile.top < view.top + slack || tile.bottom > view.bottom - slack) frame.scrollTop += tile.top - view.top - (view.height - slack) / 2;
  }

  #label(cell) {
    const { board, locks, flow } = this.game;
    const [x, y] = board.place(cell);
    const ways = exits(board.tiles[cell]).map((side) => words(`way.${WAYS[side]}`));
    const walls = board.neighbours[cell].flatMap((other, side) => (other === board.beside(cell, side) ? [] : words(`way.${WAYS[side]}`)));
    const state = cell ? (flow.live[cell] ? "live" : "dead") : "source";
    return [
      words("page.tile", { row: y + 1, column: x + 1, piece: words(`name.${this.pieces[cell]}`), ways: ways.join(", ") }),
      words(`page.${state}`),
      ...(walls.length ? [words("page.walls", { ways: walls.join(", ") })] : []),
      ...(locks[cell] ? [words("page.locked")] : []),
    ].join("; ");
  }
}

function element(role, className) {
  const node = document.createElement("div");
  node.setAttribute("role", role);
  node.className = className;
  return node;
}
