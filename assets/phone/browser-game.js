// A game that the browser keeps by itself: a race, or one on a hosted page.

import { Game, wordFor } from "./game.js";
import { PREFIX, keysFrom, randomName, read, remove, write } from "./storage.js";

const GAMES = `${PREFIX}game.`;
const FORMAT_1 = "netpuzzle.1.";
const SOLVED_KEPT = 20;

/** The clock and the counts are left out, so that a fresh link to a game finds its save. */
function keyFor(link) {
  const fields = new URLSearchParams(link);
  const parts = ["board", "locks", "race"].map((name) => (fields.get(name) ?? "").toLowerCase());
  return GAMES + (fields.has("fetch") ? `fetch=${fields.get("fetch")}` : parts.join("&"));
}

/** As the first release saved it, under its whole link. */
function fromFormat1(link) {
  const old = read(FORMAT_1 + link);
  if (
    !Array.isArray(old?.moves) ||
    !old.moves.every((move) => Number.isInteger(move?.[0]) && Number.isInteger(move[1]))
  )
    return null;
  const moves = old.moves.map((change) =>
    wordFor(change[2] ? (change[1] ? "h" : "l") : "t", [change]),
  );
  return {
    address: link,
    link,
    moves,
    done: moves.length,
    seconds: Number(old.seconds) || 0,
    hints: Number(old.hints) || 0,
    saved: old.saved,
  };
}

/** Every game in the browser, the latest first. Those of format 1 stay where they are until played. */
export function browserGames() {
  const saves = new Map();
  const older = keysFrom(FORMAT_1).map((key) => fromFormat1(key.slice(FORMAT_1.length)));
  for (const save of older)
    if (
      save?.moves.length &&
      save.link.includes("board=") &&
      !read(keyFor(save.link))?.older?.includes(save.link)
    )
      saves.set(save.link, save);
  for (const save of keysFrom(GAMES).map(read)) if (save?.link) saves.set(save.address, save);
  return [...saves.values()].sort((one, other) => other.saved - one.saved);
}

export const savedLink = (address) => read(keyFor(address))?.link;

export class BrowserGame {
  /** `address` is what stood in the link, and `link` the position that it leads to. Throws RangeError. */
  constructor(address, link, tilings, changed) {
    const [kept, older] = [read(keyFor(address)), fromFormat1(address)];
    // Format 1 could hold several games for one board, and each that is met keeps a place of its own.
    const isApart = kept && older && !kept.older?.includes(address);
    this.key = isApart ? GAMES + address : keyFor(address);
    const save = read(this.key) ?? older;
    [this.address, this.link, this.changed] = [
      address,
      kept && !isApart ? kept.link : link,
      changed,
    ];
    this.game = new Game(this.link, tilings);
    [this.id, this.older, this.trouble] = [
      save?.id ?? randomName(),
      save?.older ?? (older ? [address] : []),
      "",
    ];
    this.#take(save);
    this.#save();
    for (const solved of browserGames()
      .filter((each) => each.solved)
      .slice(SOLVED_KEPT))
      remove(keyFor(solved.address));
  }

  do(command) {
    this.refresh();
    this.game.obey(command);
    this.#save();
    this.changed();
  }

  tick(seconds) {
    const before = Math.floor(this.game.seconds);
    this.refresh();
    if (!this.game.flow.solved) this.game.seconds += seconds;
    if (Math.floor(this.game.seconds) !== before) this.#save(this.edition);
  }

  /** Another tab may have moved. */
  refresh() {
    const save = read(this.key);
    if (!save || save.edition === this.edition) return;
    this.#take(save);
    this.changed();
  }

  close() {}

  #take(save) {
    if (!Array.isArray(save?.moves)) return;
    this.game.load(save.moves.map(String), save.done);
    [this.game.seconds, this.game.hints, this.edition] = [
      Number(save.seconds) || 0,
      Number(save.hints) || 0,
      save.edition,
    ];
  }

  #save(edition = randomName()) {
    const { id, older, address, link, game } = this;
    const { name, moves, done, seconds, hints } = game;
    const save = {
      id,
      older,
      address,
      link,
      name,
      moves,
      done,
      seconds,
      hints,
      edition,
      solved: game.flow.solved,
      saved: Date.now(),
    };
    if (write(this.key, save)) [this.edition, this.trouble] = [edition, ""];
    else this.trouble = "page.not_saved";
  }
}
