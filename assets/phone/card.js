// Chooses what the card beside the board says, and shows it.

import { sentences } from "./describe.js";
import { byId, setText } from "./dom.js";
import { say } from "./speech.js";
import { wastesNoTurn } from "./turns.js";
import { warningsFor } from "./warnings.js";
import { clockText, counted, words } from "./words.js";

const LARGEST_PLAIN = 11 * 11; // A larger board gets the tip about zooming.

/**
 * Returns the most pressing thing that there is to say. `notice` is a message's key, and each of
 * the card's `buttons` is a message's key and a command. A card that points at the drawing has other
 * words to be said `aloud`.
 */
export function cardFor(
  { game, trouble, news, hasLeftABoard },
  state,
  { notice, tool, role, rivalSeen, describer },
) {
  if (!game) return { text: words(notice || trouble || "page.asking") };
  const rival = state.rival === rivalSeen ? "" : state.rival;
  if (game.isWon) return winCard(game, state, role, news || trouble, rival);
  if (trouble) return { text: words(trouble), footnote: news && words(news), style: "trouble" };
  if (notice || news) return { text: words(notice || news) };
  if (game.showsSolution) return solutionCard(game, state.hint);
  if (state.busy) return { text: words("page.asking"), style: "quiet" };
  if (state.hint) return hintCard(state.hint, describer);
  if (state.wrongLocks?.length || state.wrongMarks?.length) {
    const cells = [...state.wrongLocks, ...state.wrongMarks.map(([cell]) => cell)];
    const aloud = sentences(describer.list("page.wrong_at", cells), words("page.key.withdraw"));
    return { text: words("page.wrong"), aloud, buttons: [["page.withdraw", ["withdraw"]]] };
  }
  if (state.note) {
    const aloud = sentences(state.noteAloud, describer.list("page.among", state.shaded));
    return { text: state.note, aloud };
  }
  if (rival) return { text: rival, buttons: [["page.got_it", ["dismiss"]]] };
  const fault = tool === "turn" && faultCard(game, describer);
  if (fault) return fault;
  if (
    hasLeftABoard &&
    state.canTakeBack &&
    !game.moves.length &&
    !state.caption &&
    isPlain(game, tool)
  )
    return { text: words("page.take_back"), style: "quiet" };
  if (state.caption && tool === "turn") return state.caption;
  return tipCard(game, tool);
}

/** A fault's words take no more room than a tip, so the board holds still under a finger. */
function faultCard(game, describer) {
  const { loops, sealed } = warningsFor(game);
  const [key, aloud] = loops.size
    ? ["page.loop", describer.list("page.in_loop", [...loops.keys()])]
    : ["page.island", describer.list("page.cut_off", sealed)];
  return aloud && { text: words(key), aloud: sentences(aloud) };
}

const isPlain = (game, tool) => tool === "turn" && !game.board.wrap;

function tipCard(game, tool) {
  let tip = tool;
  if (tool === "turn" && game.board.wrap) tip = "wrap";
  else if (tool === "turn" && game.tiles.length > LARGEST_PLAIN) tip = "zoom";
  return { text: words(`page.tip.${tip}`), style: "quiet" };
}

/** Only the first page offers the step, since the others are about other tiles. */
function hintCard({ title, text, aloud, marks, index, count, step }, describer) {
  const buttons = [index ? null : [`page.step.${step}`, ["hint"]]];
  if (count > 1) buttons.push([index + 1 < count ? "page.why" : "page.to_hint", ["why"]]);
  const place = words("page.place", { number: index + 1, total: count });
  const keys = buttons.map((each, number) => each && `${"HW"[number]}: ${words(each[0])}`);
  return {
    title: index ? `${title} · ${place}` : title,
    text,
    aloud: sentences(
      index && place,
      title,
      describer.address(marks.target),
      aloud,
      describer.evidence(marks),
      keys,
    ),
    buttons,
    style: "hint",
  };
}

/** The computer steps through its reasons by itself, so the page offers only the way back. */
function solutionCard(game, hint) {
  const { title, text } = hint ?? { title: words("page.solution"), text: words("page.game_waits") };
  const buttons = [["page.my_game", ["undo"]]];
  return { title, text, buttons, style: game.flow.solved ? "" : "hint" };
}

/** Only the computer can say how a win compares with others. It puts that in `win`. */
function winCard(game, { win, today, results = [], isKeptWin }, role, message, rival) {
  const alone = game.hints ? `${counted("win.hints", game.hints)}.` : "";
  const sentence =
    win?.sentence ?? (alone || (game.turns && wastesNoTurn(game) && words("win.no_waste")));
  const streak = win?.streak && counted("daily.streak", win.streak);
  const player = words(role === "live" ? "page.you" : "page.host");
  const standings = results.map(([name, seconds, turns], index) => {
    const who = name === null ? player : name || words("page.friend");
    const figures = [clockText(seconds), turns && counted("page.turns", turns)].filter(Boolean);
    return `${index + 1}. ${who}: ${figures.join(", ")}`;
  });
  const key = message || (isKeptWin && "page.win_kept");
  return {
    title: win?.headline ?? words("page.solved"),
    time: clockText(game.seconds),
    text: [sentence, streak, streak && today?.canBeMended && words("home.make_up"), ...standings]
      .filter(Boolean)
      .join("\n"),
    footnote: key ? words(key) : !results.length && rival,
    style: win?.isRecord ? "won record" : "won",
  };
}

/** Says the card that is showing once more. */
export const repeatCard = () => say(byId("card-aloud").textContent);

/** A card is spoken when it changes, unless it is only a tip. */
export function showCard(card, send) {
  const { title, time, text, footnote, style = "", buttons = [], onward } = card;
  const aloud = card.aloud ?? sentences(title, time, text?.split("\n") ?? [], footnote, onward);
  if (aloud !== byId("card-aloud").textContent && style !== "quiet") say(aloud);
  byId("card-aloud").textContent = aloud;
  byId("card").className = style;
  setText("card-title", title);
  setText("card-text", text);
  setText("card-footnote", footnote);
  byId("card-buttons").hidden = !buttons.length;
  [...byId("card-buttons").children].forEach((node, index) => {
    const [label, command] = buttons[index] ?? [];
    node.hidden = !label;
    setText(node.id, label && words(label));
    node.dataset.repeats = label === "page.why" ? "yes" : "no";
    node.onclick = () => send(...command);
  });
}
