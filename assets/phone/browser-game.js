// A game that the browser keeps by itself: a race, or a game on a hosted page.

import { Game, KIND, wordFor } from "./game.js";
import { PREFIX, keysFrom, randomName, read, remove, write } from "./storage.js";

const GAMES = `${PREFIX}game.`;
const FORMAT_1 = "netpuzzle.1.";
const SOLVED_KEPT = 20;

/** The clock and the counts are left out of a key, so that a fresh link finds the game's save. */
function keyFor(link) {
  const fields = new URLSearchParams(link);
  if (fields.has("fetch")) return `${GAMES}fetch=${fields.get("fetch")}`;
  const parts = ["board", "locks", "race"].map((name) => (fields.get(name) ?? "").toLowerCase());
  return GAMES + parts.join("&");
}

/** Reads a game as the first release saved it, under its whole link. Returns null for none. */
function fromFormat1(link) {
  const old = read(FORMAT_1 + link);
  const isChange = (move) => Number.isInteger(move?.[0]) && Number.isInteger(move[1]);
  if (!Array.isArray(old?.moves) || !old.moves.every(isChange)) return null;
  const moves = old.moves.map((change) => {
    const [, by, flipsLock] = change;
    if (!flipsLock) return wordFor(KIND.turn, [change]);
    return wordFor(by ? KIND.hint : KIND.lock, [change]);
  });
  const seconds = Number(old.seconds) || 0;
  const hints = Number(old.hints) || 0;
  return { address: link, link, moves, done: moves.length, seconds, hints, saved: old.saved };
}

/** Lists every game in the browser, the latest first. */
export function browserGames() {
  const saves = new Map();
  for (const key of keysFrom(FORMAT_1)) {
    const save = fromFormat1(key.slice(FORMAT_1.length));
    if (!save?.moves.length || !save.link.includes("board=")) continue;
    const wasCarriedOn = read(keyFor(save.link))?.older?.includes(save.link);
    if (!wasCarriedOn) saves.set(save.link, save);
  }
  for (const save of keysFrom(GAMES).map(read)) if (save?.link) saves.set(save.address, save);
  return [...saves.values()].sort((one, other) => other.saved - one.saved);
}

export const savedLink = (address) => read(keyFor(address))?.link;

/** Keeps only the latest solved games. An unfinished game is never dropped. */
function dropOldWins() {
  const wins = keysFrom(GAMES)
    .map((key) => [key, read(key)])
    .filter(([, save]) => save?.solved);
  wins.sort(([, one], [, other]) => other.saved - one.saved);
  for (const [key] of wins.slice(SOLVED_KEPT)) remove(key);
}

export class BrowserGame {
  trouble = ""; // This is the key of a message for the player.
  #link;
  #changed;
  #older; // These are the links of format 1 that this game carries on.
  #edition; // Every move makes a new one, so that another tab can tell that it is behind.

  /** `address` stood in the link, and `link` is the position that it leads to. */
  constructor(address, link, tilings, changed) {
    const kept = read(keyFor(address));
    const older = fromFormat1(address);
    // Format 1 could hold several games on one board, and each of them keeps a place of its own.
    const isApart = kept && older && !kept.older?.includes(address);
    this.key = isApart ? GAMES + address : keyFor(address);
    const save = read(this.key) ?? older;
    this.address = address;
    this.id = save?.id ?? randomName();
    this.#link = kept && !isApart ? kept.link : link;
    this.#changed = changed;
    this.#older = save?.older ?? (older ? [address] : []);
    this.game = new Game(this.#link, tilings);
    this.#load(save);
    this.#save();
    dropOldWins();
  }

  do(command) {
    this.refresh();
    this.game.play(command);
    this.#save();
    this.#changed();
  }

  tick(seconds) {
    const before = Math.floor(this.game.seconds);
    this.refresh();
    if (!this.game.flow.solved) this.game.seconds += seconds;
    if (Math.floor(this.game.seconds) !== before) this.#save(this.#edition);
  }

  /** Catches up with any moves that another tab has made. */
  refresh() {
    const save = read(this.key);
    if (!save || save.edition === this.#edition) return;
    this.#load(save);
    this.#changed();
  }

  close() {}

  #load(save) {
    if (!Array.isArray(save?.moves)) return;
    this.game.load(save.moves.map(String), save.done);
    this.game.seconds = Number(save.seconds) || 0;
    this.game.hints = Number(save.hints) || 0;
    this.#edition = save.edition;
  }

  #save(edition = randomName()) {
    const { name, moves, done, seconds, hints, flow } = this.game;
    const identity = { id: this.id, older: this.#older, address: this.address, link: this.#link };
    const progress = { name, moves, done, seconds, hints, solved: flow.solved };
    const isWritten = write(this.key, { ...identity, ...progress, edition, saved: Date.now() });
    if (isWritten) this.#edition = edition;
    this.trouble = isWritten ? "" : "page.not_saved";
  }
}
