// What the card under the board says.

import { clockText, words } from "./words.js";

const LARGEST_PLAIN = 11 * 11;

/** The most pressing thing that there is to say. `button` is a message's key and a command. */
export function cardFor({ game, state = {}, trouble, news }, notice, tool, role) {
  if (notice || news) return { text: words(notice || news) };
  if (!game) return { text: words(trouble || "page.asking") };
  if (game.flow.solved) return wonCard(game, state.results ?? [], role, trouble);
  if (trouble) return { text: words(trouble), style: "trouble" };
  if (state.busy) return { text: words("page.asking") };
  if (state.hint) return hintCard(state.hint);
  if (state.wrongLocks?.length || state.wrongMarks?.length)
    return { text: words("page.wrong"), button: ["page.withdraw", ["withdraw"]] };
  if (state.note) return { text: state.note };
  const aboutTheBoard = game.board.wrap
    ? "wrap"
    : game.tiles.length > LARGEST_PLAIN
      ? "zoom"
      : "turn";
  return { text: words(`page.tip.${tool === "turn" ? aboutTheBoard : tool}`), style: "quiet" };
}

function hintCard({ title, text, index, count, again }) {
  const place = words("hint.page", { number: index + 1, total: count });
  return {
    title: count > 1 ? `${title} · ${place}` : title,
    text,
    footnote: index ? "" : again,
    button: count > 1 ? [index + 1 < count ? "action.why" : "action.to_hint", ["why"]] : [],
  };
}

function wonCard(game, results, role, trouble) {
  const host = words(role === "live" ? "page.you" : "page.host");
  const lines = results.map(
    ([name, seconds, turns], place) =>
      `${place + 1}. ${words("page.standing", { name: name ?? host, time: clockText(seconds), turns })}`,
  );
  const own = words("page.result", {
    time: clockText(game.seconds),
    turns: game.turns,
    hints: game.hints,
  });
  return {
    title: words("app.solved"),
    text: [own, ...lines].join("\n"),
    footnote: trouble ? words(trouble) : "",
    style: "won",
  };
}
