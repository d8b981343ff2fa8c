// Opens Games and How to play. Each covers the page, and Back or Escape returns to the board.

import { browserGames } from "./browser-game.js";
import { byId, captionedButton, element } from "./dom.js";
import { ask } from "./requests.js";
import { clockText, words } from "./words.js";

export const OWN = "own&"; // On the live page, this before a link means that the browser keeps it.

export function openSheet(name) {
  byId("play").hidden = true;
  byId(name).hidden = false;
  byId(name).querySelector("button").focus();
}

export function closeSheets() {
  const open = document.querySelector(".sheet:not([hidden])");
  if (!open) return;
  open.hidden = true;
  byId("play").hidden = false;
  byId(`open-${open.id}`).focus();
}

function gameButton(name, caption, open) {
  return captionedButton(name, caption, () => {
    closeSheets();
    open();
  });
}

function nameOf({ name, address }) {
  const fields = new URLSearchParams(address);
  return name ?? fields.get("code") ?? fields.get("board").split(":")[0].toLowerCase();
}

/** Lists the browser's games at once, and the computer's above them when it answers. */
export async function listGames({ role, isShared, address, resume }) {
  const visit = (hash) => () => (location.hash = hash);
  const show = (rows, otherwise) =>
    byId("game-list").replaceChildren(...(rows.length ? rows : [element("p", words(otherwise))]));
  const rows = browserGames()
    .filter((save) => save.address !== address && save.moves.length)
    .map((save) => {
      const caption = save.solved ? words("page.solved") : clockText(save.seconds);
      return gameButton(nameOf(save), caption, visit((role === "live" ? OWN : "") + save.address));
    });
  if (role === "live" && !isShared)
    rows.unshift(gameButton(words("page.shared_game"), "", visit("")));
  show(rows, isShared ? "page.asking" : "page.no_games");
  if (!isShared) return;
  const saves = await ask("games").catch(() => null);
  const shared = (saves ?? []).map(({ slot, name, seconds }) =>
    gameButton(name, clockText(seconds), () => resume(slot)),
  );
  show([...shared, ...rows], saves ? "page.no_games" : "page.needs_computer");
}
