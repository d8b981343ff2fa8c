// Sends a friend's result to the computer, and brings back everybody's.

import { Trouble, ask, isRefusal } from "./requests.js";
import { PREFIX, read, write } from "./storage.js";

const POLL_MS = 2000;

function messageFor(error) {
  if (isRefusal(error)) return "page.result_refused";
  return error.key === "page.unreachable" ? "page.result_waits" : error.key;
}

/** Keeps asking while `session` is open and solved, so a result sent out of reach arrives later. */
export function followRace(session, form, changed) {
  const key = `${PREFIX}name.${session.id}`;

  async function exchange() {
    const { board, tiles, seconds, turns, flow } = session.game;
    if (!flow.solved || document.hidden) return;
    const { id, name } = session;
    const entry = { id, name, solved: board.id(tiles), seconds: Math.floor(seconds), turns };
    try {
      session.state = await ask("race", {}, entry);
      session.trouble = "";
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      session.trouble = name ? messageFor(error) : "";
    }
    changed();
  }

  session.name = read(key) ?? "";
  form.onsubmit = (event) => {
    event.preventDefault();
    session.name = form.elements.name.value.trim();
    write(key, session.name);
    exchange();
  };
  const timer = setInterval(exchange, POLL_MS);
  session.close = () => clearInterval(timer);
}
