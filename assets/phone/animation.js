// Lets the picture catch up with a game. Tiles swing into place, and the flow runs out along a
// branch that has been joined, or over all of a board that has been won. The times are those of
// ui/board/animation.py.

import { isEnd } from "./overlay.js";

const TURN_MS = 100;
const [WIN_MS, TILE_MS, BRANCH_MS] = [1200, 70, 240];
const AFTERGLOW = 0.4; // A tile glows for this share of its wave's time.
const GLOW_STEPS = 8;

export class Animation {
  isWanted = true; // The computer's setting may say otherwise.
  #game;
  #tiles;
  #flow;
  #spins = new Map(); // For each turning cell, this holds how many steps it goes and since when.
  #arrivals = new Map(); // For each cell on the wave's way, this holds when the flow reaches it.
  #glowMs = 0;

  constructor(game) {
    this.#game = game;
    this.#tiles = [...game.tiles];
    this.#flow = game.flow;
  }

  /** Starts what the latest changes call for. Returns how soon each lamp lights that they feed. */
  follow() {
    const { board, tiles, flow, source } = this.#game;
    const turned = [...tiles.keys()].filter((cell) => tiles[cell] !== this.#tiles[cell]);
    for (const cell of turned)
      this.spin(cell, board.shortestWay(cell, this.#tiles[cell], tiles[cell]));
    const wasLive = this.#flow.live;
    [this.#tiles, this.#flow] = [[...tiles], flow];
    if (!turned.length) return [];
    const cells = [...tiles.keys()].filter(
      (cell) => flow.solved || flow.live[cell] > wasLive[cell],
    );
    const delays = this.#startWave(cells);
    return delays.filter((_, index) => isEnd(tiles[cells[index]]) && cells[index] !== source);
  }

  spin(cell, steps) {
    if (this.#moves) this.#spins.set(cell, [steps, performance.now()]);
  }

  /** Returns what Picture needs to draw this moment, and whether another frame must follow. */
  frameAt(now) {
    const [lags, glows, waiting] = [new Map(), new Map(), new Set()];
    for (const [cell, [steps, began]] of this.#spins) {
      const left = 1 - (now - began) / TURN_MS;
      if (left > 0) lags.set(cell, steps * left ** 2);
      else this.#spins.delete(cell);
    }
    for (const [cell, arrival] of this.#arrivals) {
      const left = 1 - (now - arrival) / this.#glowMs;
      if (left > 1) waiting.add(cell);
      else if (left <= 0) this.#arrivals.delete(cell);
      else if (this.#flow.solved || isEnd(this.#tiles[cell]))
        glows.set(cell, Math.ceil(left * GLOW_STEPS) / GLOW_STEPS);
    }
    return { lags, glows, waiting, isMoving: lags.size + this.#arrivals.size > 0 };
  }

  get #moves() {
    return this.isWanted && !matchMedia("(prefers-reduced-motion)").matches;
  }

  #startWave(cells) {
    const { depth, solved } = this.#flow;
    const first = cells.reduce((least, cell) => Math.min(least, depth[cell]), Infinity);
    const length = cells.reduce((most, cell) => Math.max(most, depth[cell] - first + 1), 1);
    const whole = this.#moves && (solved ? WIN_MS : Math.min(BRANCH_MS, TILE_MS * length));
    const delays = cells.map((cell) => ((depth[cell] - first + 1) * whole) / length);
    const now = performance.now();
    this.#arrivals = new Map(whole ? cells.map((cell, index) => [cell, now + delays[index]]) : []);
    this.#glowMs = AFTERGLOW * whole;
    return delays;
  }
}
