// A friend's result goes to the desktop, and everybody's comes back.

import { Trouble, ask } from "./requests.js";
import { PREFIX, read, write } from "./storage.js";

const POLL_MS = 2000;

/** Keeps asking while `session` is open and solved, so a result sent out of reach arrives later. */
export function followRace(session, form, changed) {
  const key = `${PREFIX}name.${session.id}`;
  async function exchange() {
    const { board, tiles, seconds, turns, flow } = session.game;
    if (!flow.solved || document.hidden) return;
    const entry = {
      id: session.id,
      solved: board.id(tiles),
      seconds: Math.floor(seconds),
      turns,
      name: session.name,
    };
    try {
      [session.state, session.trouble] = [await ask("race", {}, entry), ""];
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      session.trouble = session.name ? error.key : "";
    }
    changed();
  }
  session.name = read(key) ?? "";
  form.onsubmit = (event) => {
    event.preventDefault();
    write(key, (session.name = form.elements.name.value.trim()));
    exchange();
  };
  const timer = setInterval(exchange, POLL_MS);
  session.close = () => clearInterval(timer);
}
