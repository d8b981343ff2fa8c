// Opens Today, Games and How to play. Each covers the page, and has a step of its own in the browser's
// history, so that Back returns to the board just as Escape does.

import { browserGames } from "./browser-game.js";
import { sentences } from "./describe.js";
import { byId, setText, showButtons } from "./dom.js";
import { ask } from "./requests.js";
import { say } from "./speech.js";
import { clockText, words } from "./words.js";

export const OWN = "own&"; // On the live page, this before a link means that the browser keeps it.

let afterClosing = null;
let opener = null; // This had the focus before the sheet did.

export const openedSheet = () => document.querySelector(".sheet:not([hidden])");

export function openSheet(name) {
  opener = document.activeElement;
  history.pushState({ sheet: name }, "");
  followHistory();
}

/** `then` is called once the board is back. */
export function closeSheet(then = null) {
  if (!openedSheet()) return then?.();
  afterClosing = then;
  history.back();
}

/** Shows the sheet that the present step of the history names, or else the board. */
export function followHistory() {
  const [before, name] = [openedSheet(), history.state?.sheet];
  for (const each of document.querySelectorAll(".sheet")) each.hidden = each.id !== name;
  byId("play").hidden = Boolean(name);
  if (name) enter(byId(name));
  else if (before) opener?.focus();
  const then = afterClosing;
  afterClosing = null;
  then?.();
}

/** Orca says nothing of a dialog that takes the place of the focused tile, so the page does. */
function enter(sheet) {
  const first = sheet.querySelector(".list button") ?? sheet.querySelector("button");
  first.focus();
  const lines = [...sheet.querySelectorAll("h1, p"), first].map((each) => each.innerText);
  say(sentences(lines.join("\n").split("\n")));
}

/** A board that has no code is called by its size. */
export function nameOf({ name, address }) {
  const fields = new URLSearchParams(address);
  return name ?? fields.get("code") ?? fields.get("board").split(":")[0].toLowerCase();
}

/** Lists the browser's games at once, and the computer's above them when it answers. */
export async function listGames({ role, isShared, address, resume }) {
  const visit = (hash) => () => closeSheet(() => (location.hash = hash));
  const show = (rows, otherwise) => {
    showButtons(byId("game-list"), rows);
    setText("no-games", !rows.length && words(otherwise));
    if (rows.length && document.activeElement.matches("#games .back"))
      byId("game-list").firstChild.focus();
    if (!rows.length && otherwise !== "page.asking") say(words(otherwise));
  };
  const rows = browserGames()
    .filter((save) => save.address !== address && save.moves.length)
    .map((save) => {
      const caption = save.solved ? words("page.solved") : clockText(save.seconds);
      return [nameOf(save), caption, visit((role === "live" ? OWN : "") + save.address)];
    });
  if (role === "live" && !isShared) rows.unshift([words("page.shared_game"), "", visit("")]);
  show(rows, isShared ? "page.asking" : "page.no_games");
  if (!isShared) return;
  const saves = await ask("games").catch(() => null);
  const shared = (saves ?? []).map(({ slot, name, seconds }) => [
    name,
    seconds ? clockText(seconds) : "",
    () => closeSheet(() => resume(slot)),
  ]);
  show([...shared, ...rows], saves ? "page.no_games" : "page.needs_computer");
}
