// Holds commands until the computer has taken them. It is stored, so that it outlasts its tab.
//
// A move leaves an outbox in only two ways: the computer has played it, or the computer has kept
// the phone's whole game as a second one. phone/live.py explains when each happens.

import { ask, isRefusal } from "./requests.js";
import { PREFIX, keysFrom, randomName, read, remove, write } from "./storage.js";

const OUTBOXES = `${PREFIX}outbox.`;
const MOVES = ["turn", "lock", "mark", "undo", "redo", "restart"];
const MOST_COMMANDS = 500; // One request takes no more.

export const isMove = ([name]) => MOVES.includes(name);

/** Returns the date and time here with their offset from UTC, as in 2027-01-02T23:50:00+03:00. */
function localTime() {
  const now = Date.now();
  const ahead = -new Date(now).getTimezoneOffset() * 60_000;
  const offset = new Date(Math.abs(ahead)).toISOString().slice(11, 16);
  return new Date(now + ahead).toISOString().replace("Z", (ahead < 0 ? "-" : "+") + offset);
}

export class Outbox {
  phone = randomName();
  game = ""; // The commands are meant for this game, and follow this version of its history.
  version = "";
  first = 1; // This is the number of the first command.
  commands = [];
  wasAway = false;
  own = null; // This is the phone's whole game, in case it has to be handed over.
  wonAt = ""; // This is when that game was won, by the phone's clock.

  get hasMoves() {
    return this.commands.some(isMove);
  }

  describe(game) {
    this.wonAt = game.isWon ? this.wonAt || localTime() : "";
    this.own = {
      board: game.board.id(game.board.first),
      moves: game.moves.join(" "),
      done: game.done,
      seconds: Math.floor(game.seconds),
      hints: game.hints,
    };
  }

  /** Returns false if there are commands to store and the browser refuses them. */
  store() {
    if (this.commands.length) return write(OUTBOXES + this.phone, this);
    remove(OUTBOXES + this.phone);
    return true;
  }

  /** Sends the commands. Returns the computer's state, or { parted, won } after handing over. */
  async deliver({ watching = false, won = false, isLate = false }) {
    const { phone, game, version, first, wasAway } = this;
    const commands = this.commands.slice(0, MOST_COMMANDS);
    const position = isLate && this.own ? { board: this.own.board, seconds: this.own.seconds } : {};
    const body = { phone, game, version, first, commands, was_away: wasAway, watching, won };
    const state = await ask("sync", {}, { ...body, ...position, won_at: this.wonAt });
    if (state.parted) return { ...state, ...(await this.#handOver()) };
    this.drop(commands.length);
    if (commands.length < MOST_COMMANDS) this.wasAway = false;
    return state;
  }

  drop(count) {
    this.commands.splice(0, count);
    this.first += count;
  }

  async #handOver() {
    const count = this.commands.length;
    const answer = await ask(
      "keep",
      {},
      { id: `${this.phone}n${this.first + count}`, ...this.own, won_at: this.wonAt },
    );
    this.drop(count);
    // Any move made since belongs to the game that was handed over, and to none that is open.
    this.game = this.version = "";
    this.wasAway = false;
    return answer;
  }
}

/** Delivers the outboxes of tabs that have closed. Returns the key of any news for the player. */
export async function deliverLeftovers() {
  let news = "";
  for (const key of keysFrom(OUTBOXES)) {
    const outbox = Object.assign(new Outbox(), read(key));
    // Version 2.0 stored its time away as a command. The clock in `own` says the same, so an action
    // that is dropped after an absence takes its number.
    outbox.commands = outbox.commands?.map((each) => (each[0] === "time" ? ["why"] : each));
    try {
      while (outbox.commands?.length) {
        outbox.wasAway = true;
        const state = await outbox.deliver({ isLate: true });
        if (state.parted) news = state.won ? "page.win_kept" : "page.parted";
        else Object.assign(outbox, { game: state.game, version: state.version });
      }
      remove(key);
    } catch (error) {
      if (!isRefusal(error)) throw error; // An outbox that is refused stays where it is.
    }
  }
  return news;
}
