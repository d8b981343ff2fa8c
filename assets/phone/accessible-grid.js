// Lays an unseen grid over the picture, which a screen reader can speak and a keyboard can walk.

import { NOWHERE } from "./board.js";
import { Describer, sentences } from "./describe.js";
import { apothem } from "./shapes.js";
import { say } from "./speech.js";
import { words } from "./words.js";

const UNIT = 40; // A tile has this many pixels before the grid is scaled as a whole.

function element(role) {
  const node = document.createElement("div");
  node.setAttribute("role", role);
  return node;
}

export class AccessibleGrid {
  #described = [];
  #marksDescribed = "";
  #placed = [];
  #focus = 0;
  #before; // This is the position as the player last heard of it.

  constructor(grid, game, view) {
    const { board } = game;
    [this.grid, this.game, this.view, this.nodes] = [grid, game, view, []];
    this.describer = new Describer(game);
    const rows = [];
    board.places.forEach(([, row], cell) => {
      if (row !== board.places[cell - 1]?.[1]) rows.push(element("row"));
      const node = element("gridcell");
      node.style.width = node.style.height = `${UNIT * 1.4 * apothem(board.part(cell))}px`;
      rows[rows.length - 1].append(node);
      this.nodes.push(node);
    });
    grid.replaceChildren(...rows);
    grid.setAttribute("aria-label", words("page.board", board));
    this.focus = game.source;
    this.#before = this.#position();
  }

  get focus() {
    return this.#focus;
  }

  /** Only one tile at a time is a stop for Tab. */
  set focus(cell) {
    this.nodes[this.#focus].tabIndex = -1;
    this.nodes[cell].tabIndex = 0;
    this.#focus = cell;
  }

  /** Gives the keyboard to the cursor's tile. */
  takeFocus() {
    this.nodes[this.#focus].focus({ preventScroll: true });
    this.describe();
  }

  /** Moves the focus to the neighbour that lies most nearly that way, even through a wall. */
  step([right, down]) {
    const [{ adjacent }, { spokes }] = [this.game.board, this.game.board.part(this.#focus)];
    const merits = spokes.map(([x, y], side) =>
      adjacent[this.#focus][side] === NOWHERE ? 0 : (x * right + y * down) / Math.hypot(x, y),
    );
    if (Math.max(...merits) <= 0.2) say(sentences(words("page.offers.edge")));
    else this.focus = adjacent[this.#focus][merits.indexOf(Math.max(...merits))];
  }

  /** Moves the focus on, or `by` -1 back, to the next tile in reading order that is wanted. */
  seek(by, isWanted = () => true) {
    const order = by > 0 ? this.describer.order : [...this.describer.order].reverse();
    const here = order.indexOf(this.#focus);
    const found = [...order.slice(here + 1), ...order.slice(0, here)].find(isWanted);
    if (found === undefined) say(words("page.no_other"));
    else this.focus = found;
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

  /** Says briefly what has changed since it was last asked. */
  announce() {
    const [before, now, { describer }] = [this.#before, this.#position(), this];
    const differing = (name) =>
      [...now.tiles.keys()].filter((c) => now[name][c] !== before[name][c]);
    const [turned, locked] = [differing("tiles"), differing("locks")];
    const [cell, ...others] = new Set([...turned, ...locked]);
    this.#before = now;
    if (cell === undefined || this.game.isWon) return;
    const lock = locked.length && words(now.locks[cell] ? "page.locked" : "page.unlocked");
    const change = [
      cell !== this.#focus && describer.address(cell),
      turned.length && describer.turned(cell),
      lock,
    ];
    say(sentences(others.length ? [] : change, now.count !== before.count && describer.count()));
  }

  /**
   * Brings the labels up to date. That of the tile under the keyboard waits until it is left, since
   * a screen reader would say all of it again after each turn.
   */
  describe() {
    const { tiles, locks, marks, flow, source } = this.game;
    if (marks.join() !== this.#marksDescribed) this.#described = [];
    this.#marksDescribed = marks.join();
    const looseSides = new Uint8Array(tiles.length);
    for (const [cell, side] of flow.loose) looseSides[cell] |= 1 << side;
    this.nodes.forEach((node, cell) => {
      const flags = flow.live[cell] * 4 + locks[cell] * 2 + (cell === source);
      const state = (tiles[cell] * 256 + looseSides[cell]) * 8 + flags;
      if (state === this.#described[cell]) return;
      if (node === document.activeElement && node.matches(":focus-visible")) return;
      node.setAttribute("aria-label", this.describer.tile(cell));
      this.#described[cell] = state;
    });
  }

  #position() {
    const { tiles, locks, flow } = this.game;
    return { tiles: [...tiles], locks: [...locks], count: flow.count };
  }
}
