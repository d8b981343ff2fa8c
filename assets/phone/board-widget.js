// The board on the page. It keeps the picture up to date, and turns touches and keys into commands.

import { AccessibleGrid } from "./accessible-grid.js";
import { Animation } from "./animation.js";
import { sentences } from "./describe.js";
import { followGestures } from "./gestures.js";
import { Picture } from "./picture.js";
import { turnTowards } from "./pointing.js";
import { soundFor } from "./sound.js";
import { say } from "./speech.js";
import { recall, remember } from "./storage.js";
import { Viewport } from "./viewport.js";
import { clockText, words } from "./words.js";

const ARROWS = { arrowright: [1, 0], arrowup: [0, -1], arrowleft: [-1, 0], arrowdown: [0, 1] };
const NEXT_MARK = new Map([
  [null, true],
  [true, false],
  [false, null],
]);
const SHAKE = 0.15; // A locked tile that is tapped gives by this much of a step.
const SHORTEST_FLICK = 10; // A finger that comes back to within this many pixels aims nowhere.

export class BoardWidget {
  game = null;
  #node;
  #page;
  #key; // This names the game, so that its zoom can be found again after a reload.
  #view;
  #grid;
  #animation;
  #advice = {};
  #target; // A hint or Check points at this cell.
  #landing = null; // A flick is under way, and would give this [cell, tile].
  #picture = null;
  #frame = 0;

  /** `page` gives the tool in hand, takes commands, and has the keys that are not about a tile. */
  constructor(node, page) {
    this.#node = node;
    this.#page = page;
    followGestures(node, {
      tap: (pixel, event) => this.#use(this.#toolFor(event), this.#view?.hit(pixel)),
      hold: (pixel) => this.#startLocking(pixel),
      dragStart: (pixel) => this.#startDrag(pixel),
      lift: () => this.#finishFlick(),
      pinch: (factor, from, to) => this.#move(factor, from, to),
      rest: () => {
        this.#landing = null;
        this.#settleView();
      },
    });
    // A screen reader's double tap comes as a click with no pointer behind it.
    node.onclick = (event) => {
      if (!event.detail) this.#use(page.tool(), { cell: this.#grid.nodes.indexOf(event.target) });
    };
    document.addEventListener("keydown", (event) => this.#onKey(event));
    node.addEventListener("focusout", () => queueMicrotask(() => this.#grid?.describe()));
    node.onscroll = () => node.scrollTo(0, 0);
    new ResizeObserver(() => this.#settleView(this.#target)).observe(node);
    matchMedia("(prefers-color-scheme: light)").onchange = () => this.#settleView();
  }

  /** This says where the player is working and, on a zoomed board, which cells are in view. */
  get attention() {
    const { focus } = this.#grid;
    if (this.#view.zoom === 1) return [focus];
    const inView = this.#view.cellsInView();
    return inView.length ? [inView.includes(focus) ? focus : inView[0], inView] : [focus];
  }

  get describer() {
    return this.#grid.describer;
  }

  takeFocus() {
    this.#grid.takeFocus();
  }

  /** A move that was made on the computer has had its sound there. */
  show(game, key, advice, isOwnMove) {
    const target = advice.hint?.marks.target ?? advice.wrongLocks?.[0] ?? advice.shaded?.[0];
    this.#advice = advice;
    this.#key = key;
    if (game !== this.game) this.#begin(game);
    if (target !== undefined && target !== this.#target) {
      this.#grid.focus = target;
      this.#settleView(target);
      if (document.activeElement.matches(":focus-visible")) this.takeFocus();
    }
    this.#target = target;
    this.#animation.isWanted = advice.animation ?? true;
    const lamps = this.#animation.follow();
    if (isOwnMove && (advice.sound ?? true)) soundFor(game, lamps);
    this.#grid.describe();
    this.#grid.announce();
    this.#draw();
  }

  #begin(game) {
    const before = recall("view");
    this.game = game;
    this.#landing = null;
    this.#view = new Viewport(game.board);
    if (before?.key === this.#key)
      Object.assign(this.#view, { middle: before.middle, zoom: before.zoom });
    this.#grid = new AccessibleGrid(this.#node.querySelector("[role=grid]"), game, this.#view);
    this.#animation = new Animation(game);
    this.#picture = null;
    this.#settleView();
  }

  #toolFor(event) {
    if (event.button === 2 || event.shiftKey) return "back";
    return event.button || event.ctrlKey ? "lock" : this.#page.tool();
  }

  #use(tool, hit, by = tool === "back" ? -1 : 1) {
    if (!hit || hit.cell < 0 || this.game.flow.solved) return;
    const { cell, side } = hit;
    const isLocked = this.game.locks[cell];
    this.#grid.focus = cell;
    if (tool === "lock") this.#page.do(["lock", [cell], !isLocked, false]);
    else if (tool === "mark") {
      if (side !== undefined)
        this.#page.do(["mark", cell, side, NEXT_MARK.get(this.game.mark(cell, side))]);
    } else if (isLocked) {
      this.#animation.spin(cell, SHAKE);
      say(sentences(words("page.locked")));
      this.#drawSoon();
    } else this.#page.do(["turn", cell, by]);
  }

  /** Returns what to call for each further point of a drag with one finger. */
  #startDrag(start) {
    const [tool, hit, game] = [this.#page.tool(), this.#view?.hit(start), this.game];
    if (tool === "lock") return this.#startLocking(start);
    if (tool !== "flick" || !hit || game.flow.solved) return (from, to) => this.#move(1, from, to);
    return (_, to) => {
      const way = [to[0] - start[0], to[1] - start[1]];
      const tile = turnTowards(game.board, hit.cell, game.tiles[hit.cell], way);
      const isAimed = game === this.game && Math.hypot(...way) > SHORTEST_FLICK;
      this.#landing = isAimed ? [hit.cell, tile] : null;
      this.#drawSoon();
    };
  }

  #finishFlick() {
    if (!this.#landing) return;
    const [cell, tile] = this.#landing;
    const by = this.game.board.shortestWay(cell, this.game.tiles[cell], tile);
    this.#landing = null;
    if (by) this.#use("turn", { cell }, by);
  }

  /** Flips the lock under a finger, and returns what makes the tiles that it crosses match. */
  #startLocking(pixel) {
    const hit = this.#view?.hit(pixel);
    if (!hit) return () => {};
    const locked = !this.game.locks[hit.cell];
    this.#use("lock", hit);
    return (from, to) => {
      const crossed = this.#view.cellsAlong(from, to);
      const cells = crossed.filter((cell) => Boolean(this.game.locks[cell]) !== locked);
      if (cells.length) this.#page.do(["lock", cells, locked, true]);
    };
  }

  #move(factor, from, to) {
    if (!this.game) return;
    this.#landing = null; // A second finger calls a flick off.
    this.#view.zoomBy(factor, from);
    this.#view.pan([to[0] - from[0], to[1] - from[1]]);
    this.#picture = null;
    this.#drawSoon();
  }

  /** Fits the view to the widget once a gesture or a resize is over, with `cell` in sight. */
  #settleView(cell) {
    const view = this.#view;
    if (!this.game || !this.#node.clientWidth) return;
    view.size = [this.#node.clientWidth, this.#node.clientHeight];
    view.pan([0, 0]);
    if (cell !== undefined) view.reveal(cell);
    this.#grid.place();
    this.#picture = null;
    remember("view", { key: this.#key, middle: view.middle, zoom: view.zoom });
    this.#draw();
  }

  /** Space and Enter act only on the board itself, since elsewhere they press a button. */
  #onKey(event) {
    if (!this.game || this.#node.offsetParent === null || event.target.matches("input")) return;
    // On a Russian layout the letter comes from the key's place.
    const name = /^[a-z]$/i.test(event.key)
      ? event.key
      : event.code.replace(/^(Key|Digit|Numpad)/, "");
    const [key, isOnBoard] = [name.toLowerCase(), this.#node.contains(event.target)];
    const isTheBrowsers = event.altKey || ((event.ctrlKey || event.metaKey) && !"zy".includes(key));
    const action = this.#actionsFor(event)[key];
    if (!action || isTheBrowsers || (["space", "enter"].includes(key) && !isOnBoard)) return;
    event.preventDefault();
    this.takeFocus();
    action();
    if (this.#node.offsetParent === null) return; // A sheet has opened.
    this.#settleView(this.#grid.focus);
    this.takeFocus();
  }

  #actionsFor({ shiftKey, repeat }) {
    const [grid, { flow }, by] = [this.#grid, this.game, shiftKey ? -1 : 1];
    const { describer, focus } = grid;
    const use = (tool) => () => this.#use(tool, { cell: focus });
    const turn = use(shiftKey ? "back" : "turn");
    const steps = Object.entries(ARROWS).map(([key, way]) => [key, () => grid.step(way)]);
    return {
      ...Object.fromEntries(steps),
      pagedown: () => grid.seek(1),
      pageup: () => grid.seek(-1),
      e: () => grid.seek(by, (cell) => flow.loose.some(([each]) => each === cell)),
      d: () => grid.seek(by, (cell) => !flow.live[cell]),
      space: turn,
      enter: flow.solved && !repeat ? this.#page.pressMainButton : turn,
      l: use("lock"),
      r: () => say(describer.line(focus, shiftKey ? "column" : "row")),
      a: () => say(describer.neighbours(focus)),
      i: () =>
        say(sentences(describer.tile(focus), describer.count(), clockText(this.game.seconds))),
      ...this.#page.keys,
    };
  }

  #drawSoon() {
    if (this.#frame) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw() {
    if (!this.#node.clientWidth) return;
    const frame = this.#animation.frameAt(performance.now());
    this.#picture ??= new Picture(this.#node.querySelector("canvas"), this.#view, this.game);
    this.#picture.draw({ ...this.#advice, landing: this.#landing }, frame);
    if (frame.isMoving) this.#drawSoon();
  }
}
