// Lets the picture catch up with a game: tiles swing into place, and a win flows from the source.

const TURN_MS = 100;
const FLOW_MS = 1400;
const CREST = 0.3; // This share of the network glows at once.
const GLOW_STEPS = 8;

const wantsStillness = () => matchMedia("(prefers-reduced-motion)").matches;

export class Animation {
  #game;
  #tiles;
  #wasSolved;
  #spins = new Map(); // For each turning cell, this holds how many steps it goes and since when.
  #wonAt = -Infinity;

  constructor(game) {
    this.#game = game;
    this.#tiles = [...game.tiles];
    this.#wasSolved = game.flow.solved;
  }

  /** Starts whatever the game's latest changes call for. */
  follow() {
    const { board, tiles, flow } = this.#game;
    tiles.forEach((tile, cell) => {
      if (tile !== this.#tiles[cell])
        this.spin(cell, board.shortestWay(cell, this.#tiles[cell], tile));
    });
    if (flow.solved && !this.#wasSolved && !wantsStillness()) this.#wonAt = performance.now();
    this.#tiles = [...tiles];
    this.#wasSolved = flow.solved;
  }

  spin(cell, steps) {
    if (!wantsStillness()) this.#spins.set(cell, [steps, performance.now()]);
  }

  /** Returns what Picture needs to draw this moment, and whether another frame must follow. */
  frameAt(now) {
    const lags = new Map();
    for (const [cell, [steps, began]] of this.#spins) {
      const left = 1 - (now - began) / TURN_MS;
      if (left > 0) lags.set(cell, steps * left ** 2);
      else this.#spins.delete(cell);
    }
    const progress = (now - this.#wonAt) / FLOW_MS;
    const glows = progress < 1 ? this.#glows(progress) : new Map();
    return { lags, glows, isMoving: lags.size > 0 || progress < 1 };
  }

  #glows(progress) {
    const { depth } = this.#game.flow;
    const deepest = depth.reduce((one, other) => Math.max(one, other));
    const front = progress * (1 + CREST);
    const glows = new Map();
    depth.forEach((pipes, cell) => {
      const behind = (front - pipes / deepest) / CREST;
      if (behind >= 0 && behind < 1)
        glows.set(cell, Math.ceil((1 - behind) * GLOW_STEPS) / GLOW_STEPS);
    });
    return glows;
  }
}
