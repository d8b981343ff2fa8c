// Today: its button, with a tick for each board and the streak, and the sheet that it opens.

import { byId, setText, showButtons } from "./dom.js";
import { clockText, counted, words } from "./words.js";

const BOARDS_A_DAY = 3; // Any that follow these, such as the challenge, are extras.

const isSolved = (board) => board.seconds !== null;

/** `play` opens one of the boards. With no `today`, there is nothing to offer. */
export function showToday(today, play) {
  byId("open-today").hidden = !today;
  if (!today) return;
  const { heading, streak, boards, canBeMended } = today;
  const three = boards.slice(0, BOARDS_A_DAY);
  const isDone = three.every(isSolved);
  const running = streak ? counted("daily.streak", streak) : words("daily.no_streak");
  const news = canBeMended ? words("home.make_up") : running;
  const solved = words("page.boards_solved", { number: three.filter(isSolved).length });
  setText("ticks", three.map((each) => (isSolved(each) ? "✓" : "○")).join(""));
  setText("streak", streak && String(streak));
  byId("flame").toggleAttribute("hidden", !streak);
  const label = [words("page.today"), solved, streak && running].filter(Boolean).join(", ");
  byId("open-today").setAttribute("aria-label", label);

  setText("today-title", words(isDone ? "daily.done_today" : "page.today"));
  setText("today-about", [heading, news, isDone && timeToNewBoards()].filter(Boolean).join("\n"));
  const rows = boards.map((each) => [
    each.label,
    isSolved(each) ? `✓ ${words("page.solved")} · ${clockText(each.seconds)}` : (each.about ?? ""),
    () => play(each),
  ]);
  showButtons(byId("today-list"), rows);
}

function timeToNewBoards() {
  const minutes = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
  const parts = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
  return words("daily.new_boards", {
    span: words(parts.hours ? "date.hours" : "date.minutes", parts),
  });
}
