// One game: its moves and clock, kept in the browser under the link that began it.

import { Board, shortestWay, turned } from "./board.js";

const PREFIX = "netpuzzle.1.";
const GAMES_KEPT = 20;

export class Game {
  /** `fragment` holds the position; `key` names its save. Throws RangeError on a bad fragment. */
  constructor(fragment, key) {
    const fields = new URLSearchParams(fragment);
    const number = (name) => (/^\d{1,9}$/.test(fields.get(name)) ? Number(fields.get(name)) : 0);
    const lockDigits = fields.get("locks") ?? "";
    this.board = new Board(fields.get("board") ?? "");
    this.name = fields.get("code") ?? this.board.size;
    this.race = fields.get("race") === "1";
    this.locks = this.board.tiles.map((_, cell) => {
      const digit = parseInt(lockDigits[lockDigits.length - 1 - (cell >> 2)], 16);
      return Boolean((digit >> (cell & 3)) & 1);
    });
    this.spins = this.board.tiles.map(() => 0); // net turns a tile, so that it animates the short way
    [this.seconds, this.turns, this.hints] = [number("time"), number("turns"), number("hints")];
    this.moves = [];
    this.key = PREFIX + key;
    this.#restore();
    this.flow = this.board.flood();
  }

  /** The position, as the desktop reads it. */
  get fragment() {
    const bits = this.locks.map(Number).reverse().join("");
    return `board=${this.board.id}&locks=${BigInt(`0b${bits}`).toString(16)}`;
  }

  play(cell, by, flipsLock) {
    this.moves.push([cell, by, flipsLock]);
    this.#apply([cell, by, flipsLock], 1);
    this.#changed();
  }

  followHint(cell, turn) {
    this.play(cell, shortestWay(this.board.tiles[cell], turn), !this.locks[cell]);
  }

  /** Returns the cell that changed. */
  undo() {
    const move = this.moves.pop();
    this.#apply(move, -1);
    this.#changed();
    return move[0];
  }

  save() {
    const { moves, seconds, hints } = this;
    try {
      localStorage.setItem(this.key, JSON.stringify({ moves, seconds, hints, saved: Date.now() }));
    } catch {
      // Private browsing, or no room: the game goes on without a save.
    }
  }

  #changed() {
    this.flow = this.board.flood();
    this.save();
  }

  #apply([cell, by, flipsLock], direction) {
    this.board.tiles[cell] = turned(this.board.tiles[cell], by * direction);
    this.spins[cell] += by * direction;
    this.turns += Math.abs(by) * direction;
    this.locks[cell] = this.locks[cell] !== flipsLock;
  }

  #restore() {
    const saved = read(this.key);
    const fits = (move) => Number.isInteger(move?.[1]) && move[0] in this.locks;
    if (!Array.isArray(saved?.moves) || !saved.moves.every(fits)) return forgetOldGames();
    [this.moves, this.seconds, this.hints] = [saved.moves, Number(saved.seconds) || 0, Number(saved.hints) || 0];
    for (const move of this.moves) this.#apply(move, 1);
  }
}

function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

function forgetOldGames() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    keys.sort((one, other) => read(other)?.saved - read(one)?.saved);
    for (const key of keys.slice(GAMES_KEPT)) localStorage.removeItem(key);
  } catch {
    // No storage, so nothing to forget.
  }
}
