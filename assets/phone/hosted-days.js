// The daily boards of a hosted page, which has no computer to ask. The export brings a year of them
// in days.json, and the browser keeps the wins. The rules are those of play/daily/.

import { PREFIX, read, write } from "./storage.js";
import { words } from "./words.js";

const WINS = `${PREFIX}days`; // By code, this holds a first win's seconds and whether it was in time.
const DAY_MS = 86_400_000;
const FIRST_DAY = "2026-01-01";

const shifted = (day, by) => new Date(Date.parse(day) + by * DAY_MS).toISOString().slice(0, 10);
const daysBetween = (earlier, later) => (Date.parse(later) - Date.parse(earlier)) / DAY_MS;
const dayOf = (game) => game?.name.match(/-daily-(\d{4}-\d\d-\d\d)$/)?.[1];

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function heading(day) {
  const number = daysBetween(FIRST_DAY, day) + 1;
  const style = { day: "numeric", month: "long", timeZone: "UTC" };
  const date = new Date(day).toLocaleDateString(document.documentElement.lang, style);
  return `${words("daily.board_number", { number })}\n${date}`;
}

export class HostedDays {
  #links;
  #sizes;

  /** `links` holds each day's boards by difficulty, and `sizes` holds their sizes. */
  constructor(links, sizes) {
    [this.#links, this.#sizes] = [links, sizes];
  }

  link(day, difficulty) {
    return this.#links[day]?.[difficulty];
  }

  /** Returns the day of a game, if it is one of the boards that are here. */
  dayOf(game) {
    return this.#links[dayOf(game)] && dayOf(game);
  }

  noteIfWon(game) {
    const [wins, day] = [read(WINS) ?? {}, dayOf(game)];
    if (!day || !game.isWon || wins[game.name]) return;
    const isInTime = Math.abs(daysBetween(day, today())) <= 1;
    write(WINS, { ...wins, [game.name]: { seconds: game.seconds, day, isInTime } });
  }

  /** Describes the day and the open board as the computer would. See phone/snapshot.py. */
  stateFor(game) {
    const wins = read(WINS) ?? {};
    const kept = new Set(Object.values(wins).flatMap((win) => (win.isInTime ? win.day : [])));
    const boardsOf = (day) =>
      Object.entries(this.#sizes).map(([name, size]) => {
        const seconds = wins[`${size}-daily-${day}`]?.seconds ?? null;
        return { day, name, label: size.replace("x", "×"), seconds };
      });
    const [now, day] = [today(), this.dayOf(game)];
    const sizes = boardsOf(day).map(({ name, label, seconds }) => ({
      name,
      label,
      isOpen: this.#sizes[name] === game?.board.size,
      isSolved: seconds !== null,
    }));
    let streak = 0;
    while (kept.has(shifted(now, -streak - !kept.has(now)))) streak += 1;
    const boards = boardsOf(now);
    const canBeMended = !kept.has(shifted(now, -1)) && kept.has(shifted(now, -2));
    if (canBeMended && this.#links[shifted(now, -1)])
      boards.push({ ...boardsOf(shifted(now, -1))[0], label: words("home.yesterday") });
    return {
      sizes,
      heading: day && heading(day),
      today: this.#links[now] && { heading: heading(now), streak, boards, canBeMended },
      win: day && { streak: kept.has(day) && streak, ...nextOf(boardsOf(day), day === now) },
    };
  }
}

function nextOf(boards, isToday) {
  const board = boards.find((each) => each.seconds === null);
  if (board) return { next: words("win.next_daily", { size: board.label }), board };
  return { next: words(isToday ? "daily.done_today" : "daily.done"), isDayDone: true };
}
