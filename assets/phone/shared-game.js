// The game that is shared with the computer. What it shows is the computer's last known history,
// with the outbox's moves played on top. phone/live.py describes the exchange, with an example.

import { Game } from "./game.js";
import { Outbox, deliverLeftovers, isMove } from "./outbox.js";
import { Trouble } from "./requests.js";

const POLL_MS = 400;
const BUSY_POLL_MS = 100;
const OUT_OF_REACH_MS = 3000; // A shorter silence is only a dropped request.

export class SharedGame {
  hasLeftABoard = false;
  isInSight = true; // The clock stops while a sheet covers the board.
  trouble = ""; // These two are keys of messages for the player.
  news = "";
  #tilings;
  #changed;
  #game = null;
  #state = {};
  #keptWin = null; // A win that was handed over stays in sight until the player moves on.
  #outbox = new Outbox();
  #history = { moves: [], done: 0 }; // This is as the computer last told it.
  #lastContact = performance.now();
  #hasMissedAnAnswer = false;
  #isStored = true;
  #isSending = false;
  #isClosed = false;
  #timer = 0;
  #lastShown = "";

  constructor(tilings, changed) {
    this.#tilings = tilings;
    this.#changed = changed;
    this.#sync();
  }

  get game() {
    return this.#keptWin ?? this.#game;
  }

  get state() {
    return this.#keptWin ? { win: this.#keptWin.win, isKeptWin: true } : this.#state;
  }

  get key() {
    return this.#outbox.game;
  }

  get isSettled() {
    return !this.#outbox.commands.length && !this.#isSending;
  }

  do(command) {
    if (isMove(command) && !this.game.mayPlay(command)) return;
    this.news = "";
    if (command[0] === "rejoin") this.#keptWin = null;
    else if (!isMove(command) && this.trouble) this.news = "page.needs_computer";
    else this.#send(command);
    this.#changed();
  }

  tick(seconds) {
    if (this.game && !this.game.flow.solved) this.game.seconds += seconds;
  }

  refresh() {
    this.#sync();
  }

  /** Stops showing the game. Whatever is in the outbox is still delivered. */
  close() {
    this.#isClosed = true;
  }

  #send(command) {
    this.#keptWin = null;
    this.#outbox.commands.push(command);
    if (isMove(command)) {
      this.#game.play(command);
      this.#state = { ...this.#state, hint: null, note: "", shaded: [] };
    }
    this.#store();
    this.#sync();
  }

  #store() {
    const outbox = this.#outbox;
    if (this.#game && (outbox.commands.length || this.#hasMissedAnAnswer))
      outbox.describe(this.#game);
    this.#isStored = outbox.store();
    if (this.trouble && !this.#isStored) this.trouble = "page.unreachable_unsaved";
  }

  async #sync() {
    const outbox = this.#outbox;
    if (this.#isSending || (this.#isClosed && !outbox.commands.length)) return;
    clearTimeout(this.#timer);
    this.#isSending = true;
    let pause = POLL_MS;
    try {
      if (!this.#game) this.news = (await deliverLeftovers()) || this.news;
      await this.#exchange();
      if (outbox.commands.length || !outbox.game) pause = 0;
      else if (this.#state.busy) pause = BUSY_POLL_MS;
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      this.#noteTrouble(error);
    } finally {
      this.#isSending = false;
      if (!document.hidden || outbox.commands.length)
        this.#timer = setTimeout(() => this.#sync(), pause);
    }
    const shown = JSON.stringify([{ ...this.#state, seconds: 0 }, this.trouble, this.news]);
    if (shown !== this.#lastShown && !this.#isClosed) this.#changed();
    this.#lastShown = shown;
  }

  async #exchange() {
    const outbox = this.#outbox;
    if (this.#hasMissedAnAnswer) this.#store(); // The clock has gone on.
    const state = await outbox.deliver({
      watching: this.isInSight && !document.hidden && !this.#keptWin && !this.#isClosed,
      won: Boolean(this.#game?.isWon),
      isLate: this.#hasMissedAnAnswer,
    });
    this.#lastContact = performance.now();
    this.#hasMissedAnAnswer = false;
    this.trouble = "";
    if (this.news === "page.needs_computer") this.news = "";
    if (state.parted) this.#noteParting();
    else if (!this.#isOvertaken(state)) this.#adopt(state);
    else if (!state.link) outbox.game = state.game;
    this.#store();
  }

  #noteParting() {
    if (this.#game.isWon) this.#keptWin = this.#game;
    this.news = this.#keptWin ? "" : "page.parted";
    this.#lastShown = "";
  }

  /** Moves made while an answer was on its way may not fit it. The next request settles that. */
  #isOvertaken(state) {
    const hasWonOnAnotherHistory = state.moves && this.#game?.isWon;
    return this.#outbox.hasMoves && (state.link || state.solved || hasWonOnAnotherHistory);
  }

  #adopt({ link, name, title, given, same, moves, done, ...state }) {
    const outbox = this.#outbox;
    if (link) {
      this.hasLeftABoard = Boolean(this.#game) && !this.#game.isWon;
      // A computer that has been restarted deals a new board, for which nobody has asked.
      if (this.#game?.isWon && state.run !== this.#state.run) this.#keptWin ??= this.#game;
      this.#game = Object.assign(new Game(link, this.#tilings), { name, title, given });
      outbox.drop(outbox.commands.length); // These are no moves, and were meant for another game.
    }
    const game = this.#game;
    if (moves) this.#history = { moves: [...this.#history.moves.slice(0, same), ...moves], done };
    if (moves || state.source !== game.source || this.#hasDrifted()) {
      game.source = state.source;
      game.load(this.#history.moves, this.#history.done);
      for (const command of outbox.commands) game.play(command);
      this.#lastShown = "";
    }
    Object.assign(outbox, { game: state.game, version: state.version });
    Object.assign(game, { seconds: state.seconds, hints: state.hints, win: state.win });
    this.#state = state;
  }

  /** A command may have changed our history and left the computer's as it was. */
  #hasDrifted() {
    const { moves, done } = this.#history;
    const game = this.#game;
    return (
      done !== game.done ||
      moves.length !== game.moves.length ||
      moves[done - 1] !== game.moves[done - 1]
    );
  }

  #noteTrouble(error) {
    const outbox = this.#outbox;
    const isLasting = performance.now() - this.#lastContact > OUT_OF_REACH_MS;
    this.#hasMissedAnAnswer = true;
    if (isLasting || !this.#game || error.status === 404) {
      const isWaiting =
        outbox.commands.length && !isMove(outbox.commands[outbox.commands.length - 1]);
      if (isWaiting && !this.trouble) this.news = "page.needs_computer";
      this.trouble = error.key;
      outbox.wasAway = true;
    }
    this.#store();
  }
}
