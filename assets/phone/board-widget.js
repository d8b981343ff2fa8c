// The board on the page: its picture, its cells, and what touching it does.

import { AccessibleGrid } from "./accessible-grid.js";
import { followGestures } from "./gestures.js";
import { Picture } from "./picture.js";
import { recall, remember } from "./storage.js";
import { Viewport } from "./viewport.js";

const TURN_MS = 100;
const ARROWS = { ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowLeft: [-1, 0], ArrowDown: [0, 1] };

export class BoardWidget {
  #spins = new Map(); // by cell: how many steps, and since when
  #frame = 0;
  #picture = null;

  /** `page` gives the tool in hand, takes commands, and has the keys that are not about a tile. */
  constructor(node, page) {
    [this.node, this.page, this.game] = [node, page, null];
    [this.canvas, this.grid] = node.children;
    followGestures(node, {
      tap: (pixel, event) =>
        this.#use(
          event.button === 2 || event.shiftKey
            ? "back"
            : event.button || event.ctrlKey
              ? "lock"
              : page.tool(),
          this.view?.hit(pixel),
        ),
      hold: (pixel) => this.#startLocking(pixel),
      dragStart: (pixel) =>
        page.tool() === "lock" ? this.#startLocking(pixel) : (from, to) => this.#move(1, from, to),
      pinch: (...how) => this.#move(...how),
      rest: () => this.#rest(),
    });
    // A screen reader's double tap comes as a click with no pointer behind it.
    this.grid.onclick = (event) =>
      event.detail || this.#use(page.tool(), { cell: this.cells.nodes.indexOf(event.target) });
    this.grid.onkeydown = (event) => this.#onKey(event);
    node.onscroll = () => node.scrollTo(0, 0);
    new ResizeObserver(() => this.#rest()).observe(node);
    matchMedia("(prefers-color-scheme: light)").onchange = () => this.#rest();
  }

  show(game, key, advice) {
    const target = advice.hint?.marks.target ?? advice.wrongLocks?.[0];
    if (game !== this.game) {
      const before = recall("view");
      [this.game, this.key, this.view, this.drawn] = [
        game,
        key,
        new Viewport(game.board),
        [...game.tiles],
      ];
      if (before?.key === key)
        Object.assign(this.view, { middle: before.middle, zoom: before.zoom });
      this.cells = new AccessibleGrid(this.grid, game, this.view);
      [this.advice, this.target] = [advice, target];
      this.#spins.clear();
      this.#picture = null;
      this.#rest();
    }
    if (target !== undefined && target !== this.target) {
      this.view.reveal((this.cells.focus = target));
      this.#rest();
    }
    [this.advice, this.target] = [advice, target];
    this.#spinWhatTurned();
    this.cells.describe();
    this.#draw();
  }

  #use(tool, hit) {
    if (!hit || hit.cell < 0) return;
    const [{ cell, side }, { game, page }] = [hit, this];
    this.cells.focus = cell;
    if (tool === "lock") page.do(["lock", [cell], !game.locks[cell], false]);
    else if (tool === "mark")
      side === undefined ||
        page.do([
          "mark",
          cell,
          side,
          { null: true, true: false, false: null }[game.mark(cell, side)],
        ]);
    else if (game.locks[cell]) this.#spin(cell, 0.15);
    else page.do(["turn", cell, tool === "back" ? -1 : 1]);
  }

  #startLocking(pixel) {
    const hit = this.view?.hit(pixel);
    if (!hit) return () => {};
    const locked = !this.game.locks[hit.cell];
    this.#use("lock", hit);
    return (from, to) => {
      const steps = Math.ceil((4 * Math.hypot(to[0] - from[0], to[1] - from[1])) / this.view.scale);
      const hits = Array.from({ length: steps }, (_, step) =>
        this.view.hit(from.map((at, axis) => at + ((to[axis] - at) * (step + 1)) / steps)),
      );
      const cells = hits.flatMap((each) =>
        each && Boolean(this.game.locks[each.cell]) !== locked ? each.cell : [],
      );
      if (cells.length) this.page.do(["lock", [...new Set(cells)], locked, true]);
    };
  }

  #move(factor, from, to) {
    if (!this.game) return;
    this.view.zoomBy(factor, from);
    this.view.pan([to[0] - from[0], to[1] - from[1]]);
    this.#picture = null;
    this.#drawSoon();
  }

  #rest() {
    if (!this.game || !this.node.clientWidth) return;
    this.view.size = [this.node.clientWidth, this.node.clientHeight];
    this.view.pan([0, 0]);
    this.cells.place();
    this.#picture = null;
    remember("view", { key: this.key, middle: this.view.middle, zoom: this.view.zoom });
    this.#drawSoon();
  }

  #onKey(event) {
    const letter = /^[a-z]$/i.test(event.key)
      ? event.key.toLowerCase()
      : event.code.replace("Key", "").toLowerCase();
    const use = (tool) => () => this.#use(tool, { cell: this.cells.focus });
    const turn = use(event.shiftKey ? "back" : "turn");
    const command =
      event.key in ARROWS
        ? () => this.cells.step(ARROWS[event.key])
        : { space: turn, enter: turn, l: use("lock"), ...this.page.keys }[letter];
    if (!command || event.altKey || ((event.ctrlKey || event.metaKey) && !"zy".includes(letter)))
      return;
    event.preventDefault();
    command();
    this.view.reveal(this.cells.focus);
    this.#rest();
    this.cells.nodes[this.cells.focus].focus({ preventScroll: true });
  }

  #spinWhatTurned() {
    const { board, tiles } = this.game;
    tiles.forEach(
      (tile, cell) =>
        tile !== this.drawn[cell] &&
        this.#spin(cell, board.shortestWay(cell, this.drawn[cell], tile)),
    );
    this.drawn = [...tiles];
  }

  #spin(cell, steps) {
    if (!matchMedia("(prefers-reduced-motion)").matches)
      this.#spins.set(cell, [steps, performance.now()]);
    this.#drawSoon();
  }

  #drawSoon() {
    if (this.#frame) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw() {
    const lags = new Map();
    for (const [cell, [steps, began]] of this.#spins) {
      const left = 1 - (performance.now() - began) / TURN_MS;
      if (left > 0) lags.set(cell, steps * left ** 2);
      else this.#spins.delete(cell);
    }
    if (this.view.size[0] > 1)
      (this.#picture ??= new Picture(this.canvas, this.view, this.game)).draw(this.advice, lags);
    if (lags.size) this.#drawSoon();
  }
}
