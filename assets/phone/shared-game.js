// The desktop's game. A move shows at once, and waits in the outbox until the desktop has taken it.

import { Trouble, ask } from "./requests.js";
import { Game } from "./game.js";
import { PREFIX, keysFrom, randomName, read, remove, write } from "./storage.js";

const OUTBOXES = `${PREFIX}outbox.`;
const MOVES = ["turn", "lock", "mark", "undo", "redo", "restart"];
const MOST_COMMANDS = 500;
const [POLL_MS, BUSY_POLL_MS] = [400, 100];
const OUT_OF_REACH_MS = 3000; // a shorter silence is only a dropped request

/** Sends what an outbox holds. Returns the desktop's state, or null if the two have parted. */
async function deliver(outbox, watching) {
  const { phone, game, version, first, wasAway } = outbox;
  const commands = outbox.commands.slice(0, MOST_COMMANDS);
  const state = await ask(
    "sync",
    {},
    { phone, game, version, first, commands, was_away: wasAway, watching },
  );
  const taken = state.parted ? outbox.commands.length : commands.length;
  if (state.parted) await ask("keep", {}, { id: `${phone}n${first + taken}`, ...outbox.own });
  outbox.commands.splice(0, taken);
  outbox.first += taken;
  outbox.wasAway = false;
  return state.parted ? null : state;
}

export class SharedGame {
  #outbox = {
    phone: randomName(),
    game: "",
    version: "",
    first: 1,
    commands: [],
    wasAway: false,
    own: null,
  };
  #history = { moves: [], done: 0 }; // as the desktop last told it
  #lastContact = performance.now();
  #secondsAway = 0;
  #timer = 0;
  #isSending = false;
  #isClosed = false;
  #lastShown = "";

  constructor(tilings, changed) {
    [this.tilings, this.changed] = [tilings, changed];
    [this.game, this.state, this.trouble, this.news] = [null, {}, "", ""];
    this.#sync();
  }

  get key() {
    return this.#outbox.game;
  }

  get isSettled() {
    return !this.#outbox.commands.length && !this.#isSending;
  }

  do(command) {
    const isMove = MOVES.includes(command[0]);
    this.news = "";
    if (isMove && this.game.flow.solved) return;
    if (!isMove && this.#outbox.wasAway) this.news = "page.needs_computer";
    else {
      this.#countTimeAway();
      this.#outbox.commands.push(command);
      this.game?.obey(command);
      if (isMove) this.state = { ...this.state, hint: null, note: "" };
      this.#store();
      this.#sync();
    }
    this.changed();
  }

  tick(seconds) {
    if (!this.game || this.game.flow.solved) return;
    this.game.seconds += seconds;
    if (this.#outbox.wasAway) this.#secondsAway += seconds;
  }

  refresh() {
    this.#sync();
  }

  close() {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  #countTimeAway() {
    const whole = Math.floor(this.#secondsAway);
    this.#secondsAway -= whole;
    if (whole) this.#outbox.commands.push(["time", whole]);
  }

  /** With the phone's own version of the game, in case the desktop's moves on meanwhile. */
  #store() {
    const [outbox, { game }] = [this.#outbox, this];
    if (!outbox.commands.length || !game) return remove(OUTBOXES + outbox.phone);
    const board = game.board.id(game.board.first);
    outbox.own = {
      board,
      moves: game.moves.join(" "),
      done: game.done,
      seconds: Math.floor(game.seconds),
      hints: game.hints,
    };
    write(OUTBOXES + outbox.phone, outbox);
  }

  async #sync() {
    if (this.#isSending || this.#isClosed) return;
    clearTimeout(this.#timer);
    this.#isSending = true;
    let pause = POLL_MS;
    try {
      if (!this.game) await this.#deliverLeftovers();
      await this.#exchange();
      pause =
        this.#outbox.commands.length || !this.#outbox.game
          ? 0
          : this.state.busy
            ? BUSY_POLL_MS
            : POLL_MS;
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      this.#noteTrouble(error);
    } finally {
      this.#isSending = false;
      if (!document.hidden || this.#outbox.commands.length)
        this.#timer = setTimeout(() => this.#sync(), pause);
    }
    const shown = JSON.stringify([{ ...this.state, seconds: 0 }, this.trouble, this.news]);
    if (shown !== this.#lastShown && !this.#isClosed) this.changed();
    this.#lastShown = shown;
  }

  async #exchange() {
    const outbox = this.#outbox;
    const state = await deliver(outbox, !document.hidden);
    [this.#lastContact, this.trouble] = [performance.now(), ""];
    const isOvertaken =
      state && state.game !== outbox.game && outbox.commands.some(([name]) => MOVES.includes(name));
    if (!state) {
      this.news = "page.parted";
      if (!outbox.commands.length) outbox.game = "";
      else outbox.wasAway = true;
    } else if (!isOvertaken) this.#take(state); // or else the next request hands those moves over
    this.#store();
  }

  #take(state) {
    const outbox = this.#outbox;
    if (state.link) {
      this.game = new Game(state.link, this.tilings);
      [this.game.name, this.game.given] = [state.name, state.given];
      outbox.first += outbox.commands.splice(0).length;
    }
    if (state.moves)
      this.#history = {
        moves: [...this.#history.moves.slice(0, state.same), ...state.moves],
        done: state.done,
      };
    if (
      state.moves ||
      state.version !== outbox.version ||
      state.source !== this.game.source ||
      this.#hasDrifted()
    ) {
      this.game.source = state.source;
      this.game.load(this.#history.moves, this.#history.done);
      for (const command of outbox.commands) this.game.obey(command);
      this.#lastShown = "";
    }
    const {
      game,
      version,
      hint,
      mayAsk,
      busy,
      note,
      wrongLocks,
      wrongMarks,
      results,
      seconds,
      hints,
    } = state;
    Object.assign(outbox, { game, version });
    Object.assign(this.game, { seconds, hints });
    this.state = { hint, mayAsk, busy, note, wrongLocks, wrongMarks, results };
  }

  /** The desktop's history may be unchanged by what changed ours. */
  #hasDrifted() {
    const [{ moves, done }, { game }] = [this.#history, this];
    return (
      done !== game.done ||
      moves.length !== game.moves.length ||
      moves[done - 1] !== game.moves[done - 1]
    );
  }

  #noteTrouble(error) {
    const isLasting = performance.now() - this.#lastContact > OUT_OF_REACH_MS;
    if (!isLasting && this.game && error.status !== 404) return;
    this.trouble = error.key;
    this.#outbox.wasAway = true;
    this.#store();
  }

  /** From a tab that was closed or reloaded before the desktop had heard it out. */
  async #deliverLeftovers() {
    for (const key of keysFrom(OUTBOXES)) {
      const outbox = read(key);
      try {
        while (outbox?.commands?.length)
          if (!(await deliver(outbox, false))) this.news = "page.parted";
        remove(key);
      } catch (error) {
        if (![400, 413, 422].includes(error.status)) throw error; // one that is refused stays where it is
      }
    }
  }
}
