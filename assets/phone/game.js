// One game: its history and position. Moves are the words of docs/formats.md, and commands those of the desktop.

import { Board, NOWHERE } from "./board.js";
import { flood } from "./flow.js";

const BLANK_SHIFT = 8;
const markBit = (side, isPipe) => (isPipe === null ? 0 : 1 << (side + (isPipe ? 0 : BLANK_SHIFT)));

/** Each is [cell, clockwise turns, whether the lock flips, the marks that flip]. */
function changesIn(move) {
  const parts = [...move.matchAll(/(\d+)([+-]\d)?(L?)(?:M([0-9a-f]+))?/g)];
  return parts.map(([, cell, by, lock, marks]) => [
    Number(cell),
    Number(by ?? 0),
    Boolean(lock),
    parseInt(marks ?? "0", 16),
  ]);
}

export function wordFor(kind, changes) {
  const parts = changes.map(([cell, by, flipsLock, marks]) => [
    cell,
    by > 0 && "+",
    by,
    flipsLock && "L",
    marks && `M${marks.toString(16)}`,
  ]);
  return kind + parts.map(([cell, ...rest]) => cell + rest.filter(Boolean).join("")).join(",");
}

export class Game {
  /** `link` is a link's fragment. Throws RangeError on a bad one. */
  constructor(link, tilings) {
    const fields = new URLSearchParams(link);
    const number = (name) => (/^\d{1,9}$/.test(fields.get(name)) ? Number(fields.get(name)) : 0);
    const lockDigits = fields.get("locks") ?? "";
    this.board = new Board(fields.get("board") ?? "", number("columns"), tilings);
    this.name = fields.get("code") ?? this.board.size;
    this.firstLocks = this.board.first.map(
      (_, cell) =>
        (parseInt(lockDigits[lockDigits.length - 1 - (cell >> 2)], 16) >> (cell & 3)) & 1,
    );
    [this.seconds, this.firstTurns, this.hints] = [
      number("time"),
      number("turns"),
      number("hints"),
    ];
    [this.source, this.given] = [this.board.source, 0];
    this.load([], 0);
  }

  /** Throws RangeError if the moves do not fit the board. */
  load(moves, done) {
    [this.moves, this.done, this.turnTotals] = [[...moves], 0, [this.firstTurns]];
    [this.tiles, this.locks, this.marks] = [
      [...this.board.first],
      [...this.firstLocks],
      this.board.first.map(() => 0),
    ];
    while (this.done < Math.min(done, moves.length)) this.#step(1);
    this.#lookAgain();
  }

  get turns() {
    return this.turnTotals[this.done];
  }

  get canUndo() {
    return this.done > this.given;
  }

  get canRedo() {
    return this.done < this.moves.length;
  }

  /** True for "pipe", false for "no pipe", or null. */
  mark(...link) {
    const [cell, side] = this.board.firstEnd(...link);
    return [true, false].find((isPipe) => this.marks[cell] & markBit(side, isPipe)) ?? null;
  }

  isTouched(cell) {
    return this.locks[cell] || this.tiles[cell] !== this.board.first[cell];
  }

  /** A result is final, so a solved board takes no command. */
  obey([name, ...values]) {
    const commands = {
      turn: (cell, by) => this.#play("t", [[cell, by]]),
      lock: (...given) => this.#lock(...given),
      mark: (...given) => this.#mark(...given),
      undo: () => this.canUndo && this.#step(-1),
      redo: () => this.canRedo && this.#step(1),
      restart: () => this.#restart(),
    };
    if (this.flow.solved || !commands[name]) return;
    commands[name](...values);
    this.#lookAgain();
  }

  #lookAgain() {
    this.flow = flood(this.board, this.tiles, this.source);
  }

  #lock(cells, locked, sameSwipe) {
    const changes = [...new Set(cells)]
      .filter((cell) => Boolean(this.locks[cell]) !== locked)
      .map((cell) => [cell, 0, true]);
    if (changes.length && sameSwipe && this.moves[this.done - 1]?.startsWith("l")) {
      this.#step(-1);
      changes.unshift(...changesIn(this.moves[this.done]));
    }
    this.#play("l", changes);
  }

  #mark(near, nearSide, isPipe) {
    if (this.board.neighbours[near][nearSide] === NOWHERE) return;
    const [cell, side] = this.board.firstEnd(near, nearSide);
    const flips = markBit(side, this.mark(cell, side)) ^ markBit(side, isPipe);
    this.#play("m", flips ? [[cell, 0, false, flips]] : []);
  }

  #restart() {
    const changes = this.tiles.map((tile, cell) => {
      const by = this.board.shortestWay(cell, tile, this.board.first[cell]);
      return [cell, by, this.locks[cell] !== this.firstLocks[cell], this.marks[cell]];
    });
    this.#play(
      "r",
      changes.filter(([, ...differences]) => differences.some(Boolean)),
    );
  }

  #play(kind, changes) {
    if (!changes.length) return;
    this.moves.splice(this.done, Infinity, wordFor(kind, changes));
    this.#step(1);
  }

  #step(direction) {
    const move = this.moves[direction > 0 ? this.done : this.done - 1];
    let turns = move[0] === "r" ? 0 : this.turns;
    for (const [cell, by, flipsLock, marks] of changesIn(move)) {
      if (cell >= this.tiles.length) throw new RangeError(move);
      this.tiles[cell] = this.board.turned(cell, this.tiles[cell], by * direction);
      this.locks[cell] ^= flipsLock;
      this.marks[cell] ^= marks;
      if (!"rb".includes(move[0])) turns += Math.abs(by);
    }
    this.done += direction;
    if (direction > 0) this.turnTotals[this.done] = turns;
  }
}
