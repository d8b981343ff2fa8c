// One game: its history and its position. This mirrors core/game.py and core/commands.py, and
// tests/data/vectors.json holds the two together.
//
// A move is a word of docs/formats.md. In "b^12-1,3L", b is the kind of move, each ^ closes a
// checkpoint, and the rest are changes: turn tile 12 back once, and flip the lock of tile 3.

import { Board, NOWHERE, modulo } from "./board.js";
import { flood } from "./flow.js";

export const KIND = {
  turn: "t",
  lock: "l",
  mark: "m",
  hint: "h",
  restart: "r",
  checkpoint: "c",
  back: "b",
  jumble: "j",
  solution: "s",
};
const BLANK_SHIFT = 8; // A tile's bits for "no pipe here" lie above those for "pipe here".

function markBit(side, isPipe) {
  if (isPipe === null) return 0;
  return 1 << (isPipe ? side : side + BLANK_SHIFT);
}

/** Reads a move's changes. Each is [cell, clockwise turns, whether the lock flips, marks]. */
export function changesIn(move) {
  const parts = [...move.matchAll(/(\d+)([+-]\d)?(L?)(?:M([0-9a-f]+))?/g)];
  return parts.map(([, cell, by, lock, marks]) => [
    Number(cell),
    Number(by ?? 0),
    Boolean(lock),
    parseInt(marks ?? "0", 16),
  ]);
}

export function wordFor(kind, changes, closes = 0) {
  const parts = changes.map(([cell, by, flipsLock, marks]) => {
    const turns = by > 0 ? `+${by}` : by || "";
    return `${cell}${turns}${flipsLock ? "L" : ""}${marks ? `M${marks.toString(16)}` : ""}`;
  });
  return kind + "^".repeat(closes) + parts.join(",");
}

const changesSomething = ([, ...differences]) => differences.some(Boolean);

export class Game {
  #firstLocks;
  #tallies; // After each number of moves, these hold the turns made and the open checkpoints.

  /** Opens the position in a link's fragment. A bad link throws RangeError. */
  constructor(link, tilings) {
    const fields = new URLSearchParams(link);
    const number = (name) => (/^\d{1,9}$/.test(fields.get(name)) ? Number(fields.get(name)) : 0);
    this.board = new Board(fields.get("board") ?? "", number("columns"), tilings);
    this.name = fields.get("code") ?? this.board.size;
    this.seconds = number("time");
    this.hints = number("hints");
    this.source = this.board.source;
    this.given = 0; // This many moves came with a lesson's board, and cannot be undone.
    const lockDigits = [...(fields.get("locks") ?? "")].reverse();
    this.#firstLocks = this.board.first.map(
      (_, cell) => (parseInt(lockDigits[cell >> 2], 16) >> (cell & 3)) & 1,
    );
    this.#tallies = [{ turns: number("turns"), checkpoints: [] }];
    this.load([], 0);
  }

  /** Replaces the history. Moves that do not fit the board throw RangeError. */
  load(moves, done) {
    this.moves = [...moves];
    this.done = 0;
    this.tiles = [...this.board.first];
    this.locks = [...this.#firstLocks];
    this.marks = this.board.first.map(() => 0);
    while (this.done < Math.min(done, moves.length)) this.#redo();
    this.flow = flood(this.board, this.tiles, this.source);
  }

  get turns() {
    return this.#tallies[this.done].turns;
  }

  get canUndo() {
    return this.done > this.given;
  }

  get canRedo() {
    return this.done < this.moves.length;
  }

  get showsSolution() {
    return Boolean(this.moves[this.done - 1]?.startsWith(KIND.solution));
  }

  /** A board that "Show the solution" solved is not won, and Undo gives the game back. */
  get isWon() {
    return this.flow.solved && !this.showsSolution;
  }

  /** Returns true if a side is marked "pipe", false if it is marked "no pipe", and else null. */
  mark(nearCell, nearSide) {
    const [cell, side] = this.board.firstEnd(nearCell, nearSide);
    return [true, false].find((isPipe) => this.marks[cell] & markBit(side, isPipe)) ?? null;
  }

  /** Says whether a lock on either tile already shows what the mark on a side says. */
  isRedundant(nearCell, nearSide) {
    const isPipe = this.mark(nearCell, nearSide);
    return [[nearCell, nearSide], this.board.farEnd(nearCell, nearSide)].some(
      ([cell, side]) => this.locks[cell] && Boolean((this.tiles[cell] >> side) & 1) === isPipe,
    );
  }

  isTouched(cell) {
    return Boolean(this.locks[cell]) || this.tiles[cell] !== this.board.first[cell];
  }

  /** A win stands, so a solved board takes no move. Only a shown solution can be undone. */
  mayPlay([name]) {
    return !this.flow.solved || (this.showsSolution && name === "undo");
  }

  /** Plays a command in its wire form. */
  play(command) {
    if (!this.mayPlay(command)) return;
    const [name, ...values] = command;
    if (name === "turn") this.#addMove(KIND.turn, [values]);
    else if (name === "lock") this.#setLocks(...values);
    else if (name === "mark") this.#setMark(...values);
    else if (name === "undo" && this.canUndo) this.#undo();
    else if (name === "redo" && this.canRedo) this.#redo();
    else if (name === "restart" && this.given) this.#goBack(this.given);
    else if (name === "restart") this.#restart();
    this.flow = flood(this.board, this.tiles, this.source);
  }

  #setLocks(cells, locked, sameSwipe) {
    const toFlip = [...new Set(cells)].filter((cell) => Boolean(this.locks[cell]) !== locked);
    const changes = toFlip.map((cell) => [cell, 0, true]);
    if (changes.length && sameSwipe && this.moves[this.done - 1]?.startsWith(KIND.lock)) {
      this.#undo();
      changes.unshift(...changesIn(this.moves[this.done]));
    }
    this.#addMove(KIND.lock, changes);
  }

  #setMark(nearCell, nearSide, isPipe) {
    if (this.board.neighbours[nearCell][nearSide] === NOWHERE) return;
    const [cell, side] = this.board.firstEnd(nearCell, nearSide);
    const flips = markBit(side, this.mark(cell, side)) ^ markBit(side, isPipe);
    this.#addMove(KIND.mark, flips ? [[cell, 0, false, flips]] : []);
  }

  #restart() {
    const changes = this.tiles.map((tile, cell) => {
      const by = this.board.shortestWay(cell, tile, this.board.first[cell]);
      return [cell, by, this.locks[cell] !== this.#firstLocks[cell], this.marks[cell]];
    });
    const { checkpoints } = this.#tallies[this.done];
    this.#addMove(KIND.restart, changes.filter(changesSomething), checkpoints.length);
  }

  /** Returns to the position after `done` moves, by one more move that undoes the rest. */
  #goBack(done) {
    const totals = new Map();
    for (const [cell, by, flipsLock, marks] of this.moves
      .slice(done, this.done)
      .flatMap(changesIn)) {
      const [, turns, lock, flips] = totals.get(cell) ?? [cell, 0, false, 0];
      const sides = this.board.sides(cell);
      const mostBack = Math.floor((sides - 1) / 2);
      const shortest = modulo(turns - by + mostBack, sides) - mostBack;
      totals.set(cell, [cell, shortest, lock !== flipsLock, flips ^ marks]);
    }
    const closed = this.#tallies[this.done].checkpoints.filter((point) => point >= done);
    this.#addMove(KIND.back, [...totals.values()].filter(changesSomething), closed.length);
  }

  #addMove(kind, changes, closes = 0) {
    if (!changes.length && !closes) return;
    this.moves.splice(this.done, Infinity, wordFor(kind, changes, closes));
    this.#redo();
  }

  #undo() {
    this.done -= 1;
    this.#apply(changesIn(this.moves[this.done]), -1);
  }

  #redo() {
    const move = this.moves[this.done];
    const changes = changesIn(move);
    this.#apply(changes, 1);

    let { turns, checkpoints } = this.#tallies[this.done];
    if (move[0] === KIND.restart) turns = 0;
    else if (![KIND.back, KIND.jumble].includes(move[0]))
      turns += changes.reduce((sum, [, by]) => sum + Math.abs(by), 0);
    if (move[0] === KIND.checkpoint) checkpoints = [...checkpoints, this.done];
    const closes = move.split("^").length - 1;
    checkpoints = checkpoints.slice(0, Math.max(0, checkpoints.length - closes));
    this.done += 1;
    this.#tallies[this.done] = { turns, checkpoints };
  }

  #apply(changes, direction) {
    for (const [cell, by, flipsLock, marks] of changes) {
      if (cell >= this.tiles.length) throw new RangeError(`There is no tile ${cell}.`);
      this.tiles[cell] = this.board.turned(cell, this.tiles[cell], by * direction);
      this.locks[cell] ^= flipsLock;
      this.marks[cell] ^= marks;
    }
  }
}
